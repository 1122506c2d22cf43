package parse

import (
	"playwhy/parse/internal/result"
	"playwhy/parse/internal/run"
)

// The promised types are apart from the run model's, so that the model is free to change.

// Exception is one Python exception and the calls that led to it, innermost last.
type Exception struct {
	Type    string // empty if the traceback stops before naming it
	Message string
	Frames  []Frame
}

// Frame is one call in a traceback.
type Frame struct {
	File     string
	Line     int
	Function string
}

func export(s run.Summary, fragment *run.Failure, source string) *Run {
	parsed := &Run{Source: source, Outcome: Outcome(s.Outcome), Ansible: s.Ansible, LastTask: s.LastTask, Notes: s.Notes}
	if fragment != nil && (parsed.Outcome == Unknown || parsed.Outcome == Incomplete) {
		fragment.Ansible = s.Ansible
		parsed.Fragment = exportFailure(fragment, source)
	}
	failures := make(map[*run.Failure]*Failure, len(s.Failures))
	for _, f := range s.Failures {
		failures[f] = exportFailure(f, source)
		parsed.Failures = append(parsed.Failures, failures[f])
	}
	timelines := make(map[*run.Run]*Timeline, len(s.Runs))
	for _, r := range s.Runs {
		timelines[r] = exportRun(r, failures)
		parsed.Timelines = append(parsed.Timelines, timelines[r])
	}
	for f, exported := range failures {
		exported.timeline = timelines[f.Run]
	}
	return parsed
}

func exportFailure(f *run.Failure, source string) *Failure {
	return &Failure{
		Source: source, Line: f.Line, Time: f.Time, Status: Status(f.Status), Host: f.Host, Delegate: f.Delegate,
		Role: f.Role, Task: f.Task, Path: f.Path, Origin: f.Origin, Module: f.Module, Command: f.Command, Ansible: f.Ansible,
		Items: f.Items, Item: f.Item, Message: f.Message, Detail: f.Detail, SourceLine: f.SourceLine, result: f.JSON,
		Exceptions: each(f.Exceptions, func(e result.Exception) Exception {
			return Exception{e.Type, e.Message, each(e.Frames, func(f result.Frame) Frame { return Frame(f) })}
		}),
	}
}

func exportRun(r *run.Run, failures map[*run.Failure]*Failure) *Timeline {
	exportResult := func(h run.HostResult) HostResult {
		exported := HostResult{Host: h.Host, State: State(h.State), Looped: h.Looped}
		if h.Failure != nil {
			exported.Failure = failures[h.Failure]
		}
		return exported
	}
	exportTask := func(t *run.Task) *Task {
		return &Task{Role: t.Role, Name: t.Name, Path: t.Path, Line: t.Line, Handler: t.Handler, Results: each(t.Results, exportResult), Included: t.Included}
	}
	return &Timeline{
		Number: r.Number, Line: r.Line, Playbook: r.Playbook, Ansible: r.Ansible, Outcome: Outcome(r.Outcome), Aborted: r.Aborted, Trimmed: r.Trimmed,
		AdHoc: r.AdHoc, CheckMode: r.CheckMode,
		Plays: each(r.Plays, func(p *run.Play) *Play {
			return &Play{Name: p.Name, Line: p.Line, NoHosts: p.NoHosts, Tasks: each(p.Tasks, exportTask)}
		}),
		Time:     r.Time,
		Warnings: each(r.Warnings, func(w run.Warning) Warning { return Warning(w) }),
		Recap: each(r.Recap, func(t run.Tally) Tally {
			t.Failed, t.Unreachable, t.Rescued = max(0, t.Failed), max(0, t.Unreachable), max(0, t.Rescued) // if uncounted
			return Tally(t)
		}),
	}
}

func each[From, To any](all []From, convert func(From) To) []To {
	if len(all) == 0 {
		return nil
	}
	converted := make([]To, len(all))
	for i, one := range all {
		converted[i] = convert(one)
	}
	return converted
}
