package analysis

import (
	"fmt"
	"strings"

	"playwhy/cmd/internal/inert"
	"playwhy/kb"
	"playwhy/matchers"
)

func newDiagnosis(d *matchers.Diagnosis) *Diagnosis {
	s := d.Signature
	out := &Diagnosis{
		ID: s.ID, Title: inert.Printable(d.Title), Level: s.Level, Confidence: d.Confidence, Cause: inert.Printable(d.Cause), Retryable: d.Retryable,
		Steps: []Step{}, Evidence: []string{}, References: []string{}, Probed: len(d.Probes) > 0, topic: inert.Printable(s.Title),
	}
	for _, step := range d.Fix {
		out.Steps = append(out.Steps, Step{inert.Printable(step.Text), inert.Printable(step.Code), step.Language})
	}
	for _, evidence := range d.Evidence {
		out.Evidence = append(out.Evidence, inert.Printable(evidence))
	}
	for _, cause := range d.Possible {
		out.Possible = append(out.Possible, inert.Printable(cause))
	}
	for _, reference := range s.References {
		out.References = append(out.References, inert.Printable(reference))
	}
	out.Fix = PlainSteps(out.Steps)
	return out
}

// settle replaces all that was guessed from the log alone.
func (d *Diagnosis) settle(cause string, fix []Step) {
	d.Settled, d.Confidence = true, kb.High
	d.Title, d.Cause, d.Possible, d.Evidence = d.topic, cause, nil, []string{}
	d.Steps, d.Fix = fix, PlainSteps(fix)
}

// PlainSteps writes a fix as plain text.
func PlainSteps(steps []Step) string {
	var lines []string
	for i, step := range steps {
		if len(steps) > 1 {
			step.Text = fmt.Sprintf("%d. %s", i+1, step.Text)
		}
		lines = append(lines, step.Text)
		for line := range strings.Lines(step.Code) {
			lines = append(lines, "  "+strings.TrimSuffix(line, "\n"))
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
