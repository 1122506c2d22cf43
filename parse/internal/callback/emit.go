package callback

import (
	"strings"

	"playwhy/parse/internal/result"
	"playwhy/parse/internal/run"
	"playwhy/parse/internal/txt"
)

// The events that every format emits, each with what it does to the text set aside.

func (r *Reader) startRun() {
	r.abandonTraceback()
	r.log.Start()
}

// startPlay keeps the warnings, which may be about this play's hosts.
func (r *Reader) startPlay(name string) {
	r.clearAside()
	r.log.Play(name)
	r.log.Date(r.line.Time())
	if r.invocations.takeCheckMode() {
		r.log.DryRun()
	}
}

func (r *Reader) startTask(title []byte, handler bool) {
	r.clearAside()
	r.warnings = nil
	r.log.Task(title, handler)
}

func (r *Reader) clearAside() {
	if r.traceback.text != "" {
		r.abandonTraceback()
	}
	r.attempt = nil
	r.loose.reset()
}

// enterTask is for formats whose every result names its task.
func (r *Reader) enterTask(title, path string) {
	if title != "" && title != string(r.log.TaskTitle()) {
		r.startTaskAt(title, path, false)
	}
}

func (r *Reader) startTaskAt(title, path string, handler bool) {
	if r.startTask([]byte(title), handler); path != "" {
		r.log.TaskPath([]byte(path))
	}
}

func (r *Reader) succeed(host []byte, state run.State, looped bool) {
	r.forgetAside()
	r.log.Succeed(host, state, looped)
}

// forgetAside is for a result, after which the text before it explains nothing.
func (r *Reader) forgetAside() {
	r.traceback.text, r.attempt = "", nil
	r.loose.reset()
}

// here starts a failure at the current line, outside any task.
func (r *Reader) here(status run.Status) run.Failure {
	f := run.Failure{Line: r.line.Number, Status: status}
	f.Time = r.line.Time()
	return f
}

// newReport starts a failed result of the current task.
func (r *Reader) newReport(host string, status run.Status) run.Report {
	report := run.Report{Failure: r.here(status)}
	report.Host, report.Delegate = splitHost(host)
	r.log.InTask(&report.Failure)
	return report
}

// splitHost reads "web1" or "web1 -> lb1(192.0.2.7)".
func splitHost(label string) (host, delegate string) {
	host, delegate, _ = strings.Cut(txt.Plain(txt.Shorten(label, 1<<10)), " -> ")
	delegate, _, _ = strings.Cut(delegate, "(")
	return host, delegate
}

// fail emits a failed result, with what was printed before it.
func (r *Reader) fail(report run.Report) {
	if report.Body == nil {
		report.Body = result.Body{}
	}
	body := report.Body
	if printed := r.traceback.text; len(printed) > len(body.Text("exception")) {
		body["exception"] = printed
	}
	if !body.HasError() && body["msg"] == nil && body["failed_when_result"] == nil && report.Module == "" && r.loose.line > 0 {
		// Some callbacks, such as Trellis's, print the message first and leave it out of the body.
		body["msg"] = r.loose.String()
	}
	r.forgetAside()
	r.log.Fail(report)
}

// newRecap starts a recap at the current line.
func (r *Reader) newRecap(tallies []run.Tally) run.Recap {
	return run.Recap{Tallies: tallies, Headed: true, Line: r.line.Number, Time: r.line.Time()}
}

func (r *Reader) endRun(recap run.Recap) {
	recap.Stray, recap.StrayLine = r.loose.String(), r.loose.line
	r.log.Recap(recap)
	r.warnings = nil
}
