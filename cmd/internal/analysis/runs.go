package analysis

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"playwhy/matchers"
	"playwhy/parse"
)

// Run is one run of Ansible as it went, whatever later runs in its log did.
type Run struct {
	Outcome   parse.Outcome
	Time      time.Time // zero if the log gives none
	LastTask  string    // only when the outcome is incomplete
	Breakages []Breakage
}

// Breakage is a finding that ended a run.
type Breakage struct {
	Finding
	Topic string // the signature's own title, which holds for all its causes

	// Where the log tells the cause, and in what words. It may be in a warning or an earlier failure.
	Line    int
	Message string
}

// Runs explains each run of a log apart from the others.
func (a Analyzer) Runs(log *parse.Run) []Run {
	timelines := slices.DeleteFunc(slices.Clone(log.Timelines), func(t *parse.Timeline) bool { return t.Outcome == parse.Unknown })
	if len(timelines) == 0 {
		timelines = []*parse.Timeline{{Outcome: log.Outcome}}
	}
	failures := map[*parse.Timeline][]*parse.Failure{}
	for _, f := range log.Failures {
		t := cmp.Or(f.Timeline(), timelines[len(timelines)-1]) // a fragment is the end of its log
		failures[t] = append(failures[t], f)
	}
	b := a.newBuilder(log.Failures)
	runs := make([]Run, len(timelines))
	for i, t := range timelines {
		runs[i] = b.run(t, failures[t])
	}
	return runs
}

func (b builder) run(t *parse.Timeline, failures []*parse.Failure) Run {
	run := Run{Outcome: t.Outcome, Time: t.Time}
	var fatal []*parse.Failure
	for _, f := range failures {
		run.Time = cmp.Or(run.Time, f.Time)
		if EndedItsRun(f.Status) {
			run.Outcome, fatal = parse.Failed, append(fatal, f)
		}
	}
	for i, found := range b.matcher().Findings(fatal) {
		run.Breakages = append(run.Breakages, b.breakage(found, i))
	}
	if run.Outcome == parse.Incomplete {
		run.LastTask = b.clean(lastTask(t))
	}
	return run
}

// EndedItsRun is true also of a failure that a later run got past.
func EndedItsRun(s parse.Status) bool { return s.EndsRun() || s == parse.StatusSuperseded }

func lastTask(t *parse.Timeline) string {
	if len(t.Plays) == 0 {
		return ""
	}
	tasks := t.Plays[len(t.Plays)-1].Tasks
	if len(tasks) == 0 {
		return ""
	}
	last := tasks[len(tasks)-1]
	return Failure{Role: last.Role, Task: last.Name}.Title()
}

func (b builder) breakage(found matchers.Finding, position int) Breakage {
	f := b.finding(found, position)
	broke := Breakage{Finding: f, Line: f.Failures[0].Line, Message: f.Failures[0].Message}
	if f.Diagnosis == nil {
		return broke
	}
	broke.Topic = f.Diagnosis.topic
	if f.Earlier != nil && !f.IsTeachable() {
		broke.Line, broke.Message = f.Earlier.Line, f.Earlier.Message
	} else if w := b.tellingWarning(found.Failures[0], f.Diagnosis.ID); w != nil {
		broke.Line, broke.Message = w.Line, b.clean(warningMark+" "+w.Message)
	}
	return broke
}

const warningMark = "[WARNING]:"

// tellingWarning returns the warning that gives an error outside any task its diagnosis, or nil if the error needs none.
func (b builder) tellingWarning(f *parse.Failure, id string) *parse.Warning {
	if f.Host != "" || f.Timeline() == nil || !strings.Contains(f.Message+f.Detail, warningMark) {
		return nil
	}
	bare := *f
	bare.Message, _, _ = strings.Cut(f.Message, warningMark)
	detail, _, _ := strings.Cut(f.Detail, warningMark)
	explainsWith := func(warning string) bool {
		bare.Detail = detail + warning
		d := b.matcher().Diagnose(&bare)
		return d != nil && d.Signature.ID == id
	}
	if explainsWith("") {
		return nil
	}
	const most = 20 // each costs a diagnosis
	warnings := f.Timeline().Warnings
	for _, w := range warnings[:min(len(warnings), most)] {
		if explainsWith(warningMark + " " + w.Message) {
			return &w
		}
	}
	return nil
}
