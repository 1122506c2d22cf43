package matchers

import (
	"maps"
	"slices"
	"strings"

	"playwhy/kb"
)

const maxValue = 240

// How prose refers to a built-in value that the log does not show.
var unknownInProse = kb.BuiltInValues{
	Host: "the host", Delegate: "the delegate", Task: "the task", Role: "the role", Module: "the module",
	Path: "the task's file", Item: "the item", Ansible: "this version", RC: "its exit code",
	TaskCommand: "the command", CommandURL: "the URL",
	OSFamily: "this OS", RunBy: "the tool that runs Ansible", LastError: "the error", SourceLine: "the line",
}.ByName()

// diagnosis fills in the signature's templates.
func (a *attempt) diagnosis(m Matcher) *Diagnosis {
	mask := m.Mask
	if mask == nil {
		mask = func(text string) string { return text }
	}
	a.deriveValues(m.Variables)
	weighed := a.weigh()
	probes := a.probes()
	for name, value := range a.values {
		a.values[name] = strings.Join(strings.Fields(mask(value)), " ")
	}

	d := &Diagnosis{Signature: a.signature, Values: a.values, Probes: probes}
	d.state(weighed)
	d.Confidence = a.confidence(d.Confidence, weighed.settled != nil)
	for _, seen := range slices.Compact(append(a.sightings(), weighed.seen...)) {
		d.Evidence = append(d.Evidence, seen.what+abridge(mask(seen.text)))
	}
	for _, cause := range weighed.ruledOut {
		d.Evidence = append(d.Evidence, "ruled out: "+d.clauseOf(d.prose(cause)))
	}
	for _, evidence := range a.signature.Evidence {
		// Evidence about a value that the log does not show is no evidence.
		complete := true
		text := evidence.Expand(a.lookup, func(_, _, value string) string {
			complete = complete && value != ""
			return abridge(value)
		})
		if text = strings.TrimSpace(text); complete && text != "" {
			d.Evidence = append(d.Evidence, text)
		}
	}
	return d
}

// sighting is a piece of the log that the reader needs in order to judge the answer.
type sighting struct{ what, text string }

// sightings returns what the match rests on, unless the message shows it.
func (a *attempt) sightings() []sighting {
	switch {
	case a.timing == beforeTheError:
		return append(a.seen, sighting{"this rests on a warning or retry; the last error is: ", a.subject.ending().lastError})
	case a.inDetail && !containsAny(a.line, programVerdicts):
		return append(a.seen, sighting{"the output says: ", a.line})
	}
	return a.seen
}

func (a *attempt) probes() []Probe {
	var probes []Probe
	for _, probe := range a.signature.Probes {
		with := map[string]string{}
		for name, template := range probe.With {
			with[name] = template.Expand(a.lookup, func(_, _, value string) string { return value })
		}
		probes = append(probes, Probe{probe.Ask, with})
	}
	return probes
}

func (d *Diagnosis) step(s kb.Step) Step {
	switch text := d.prose(s.Do); {
	case s.Run != "":
		return Step{text, d.code(s.Run, "sh"), "sh"}
	case s.YAML != "":
		return Step{text, d.code(s.YAML, "yaml"), "yaml"}
	default:
		return Step{text, d.code(s.Code, s.Language), s.Language}
	}
}

func (d *Diagnosis) lookup(name string) string { return d.Values[name] }

func (d *Diagnosis) noteUnfilled(name string) {
	if unknownInProse[name] == "" && !slices.Contains(d.Unfilled, name) {
		d.Unfilled = append(d.Unfilled, name)
	}
}

func (d *Diagnosis) prose(t kb.Template) string {
	return strings.TrimSpace(t.Expand(d.lookup, func(before, name, value string) string {
		if name == "host" && strings.HasSuffix(before, " on ") && d.Values["delegate"] != "" {
			value = d.Values["delegate"] // that is where the task ran
		}
		if value != "" {
			return abridge(value)
		}
		d.noteUnfilled(name)
		phrase := unknownInProse[name]
		switch {
		case phrase == "" || strings.Count(before, "`")%2 == 1:
			return strings.ToUpper(name)
		case before == "" || strings.HasSuffix(before, ". "):
			return "T" + phrase[1:]
		}
		return phrase
	}))
}

// code quotes each value for the language. The name stands in for one that cannot be made safe where it is.
func (d *Diagnosis) code(t kb.Template, language string) string {
	quote := quoterFor(language)
	return strings.TrimRight(t.Expand(d.lookup, func(before, name, value string) string {
		if value == "" {
			d.noteUnfilled(name)
		} else if language == "" && d.isFromTable(name) {
			return value
		} else if quoted, ok := quote(before, value); ok && len(value) <= 2*maxValue {
			return quoted
		}
		return strings.ToUpper(name)
	}), " \n")
}

// isFromTable is true of a value that the signature's author wrote, and the log only chose.
func (d *Diagnosis) isFromTable(name string) bool {
	return slices.ContainsFunc(d.Signature.Values, func(v kb.Value) bool {
		return v.Name == name && slices.Contains(slices.Collect(maps.Values(v.Table)), d.Values[name])
	})
}

func abridge(value string) string {
	if len(value) <= maxValue {
		return value
	}
	return strings.ToValidUTF8(value[:maxValue], "") + "..."
}
