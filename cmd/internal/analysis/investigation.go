package analysis

import (
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/inert"
	"playwhy/cmd/internal/investigate"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/kb"
	"playwhy/matchers"
	"playwhy/parse"
)

// investigate puts what the signature's probes find in the place of its general advice.
func (b builder) investigate(f *Finding, found matchers.Finding) {
	answer := investigate.Investigator{Matcher: b.matcher(), Project: b.Project}.Answer(found.Diagnosis, found.Failures)
	if answer == nil {
		return
	}
	if !answer.Culprit.IsZero() {
		b.learn(answer.Culprit.File)
		for i, failure := range found.Failures { // the error may quote a value that only this file marks as a secret
			f.Failures[i] = b.failure(failure)
		}
	}
	if answer.Earlier != nil {
		b.leadWith(f, answer.Earlier)
	}
	d, reason := f.Diagnosis, b.clean(answer.Reason)
	switch {
	case d == nil:
		return
	case !answer.Settled && answer.Earlier != nil:
		d.Cause = reason + " " + d.Cause
		return
	case !answer.Settled:
		if d.Evidence = append(d.Evidence, reason); !answer.Aside {
			d.Confidence = atMostMedium(d.Confidence)
		}
		return
	}
	d.settle(reason, b.steps(answer.Fix))
	if answer.Doubt != "" {
		d.Confidence, d.Evidence = kb.Medium, []string{b.clean(answer.Doubt)}
	}
	if at := answer.Culprit; !at.IsZero() {
		d.Retryable = false // the file stays as it is
		f.Culprit = &Culprit{File: inert.Printable(at.File.Name), Line: at.Line(), Reason: reason}
		if at != at.File.Whole() && !project.HoldsSecrets(at.File) {
			f.Culprit.Excerpt = b.excerpt(at.Lines())
		}
	}
	f.Repair, f.places = answer.Patch, answer.Places
}

// leadWith makes the finding that of the failure which the last one only reports.
func (b builder) leadWith(f *Finding, cause *parse.Failure) {
	earlier := b.failure(cause)
	f.Earlier, f.Location = &earlier, b.location(cause)
	if d := b.matcher().Diagnose(cause); d != nil {
		f.Diagnosis, f.Teach, f.Similar = newDiagnosis(d), "", []Similar{}
	} else if f.Teach != "" {
		f.Teach = teachCommand(b.Catalog, b.OwnCatalog, earlier)
	}
}

func atMostMedium(c kb.Confidence) kb.Confidence {
	if c == kb.High {
		return kb.Medium
	}
	return c
}

func (b builder) steps(fix []probe.Step) []Step {
	steps := []Step{}
	for _, step := range fix {
		steps = append(steps, Step{b.clean(step.Text), b.clean(step.Code), step.Language})
	}
	return steps
}

// learn makes the masker know a file's secrets, so that its lines can be shown one at a time.
func (b builder) learn(f *checkout.File) {
	if !b.learnt[f] {
		b.learnt[f] = true
		b.masker.Learn(strings.TrimPrefix(strings.ReplaceAll(f.Text, "\r\n", "\n"), byteOrderMark))
		clear(b.cleaned)
	}
}
