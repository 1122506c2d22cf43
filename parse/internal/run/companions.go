package run

import (
	"cmp"
	"slices"
	"strings"

	"playwhy/parse/internal/result"
	"playwhy/parse/internal/txt"
)

// Ansible often prints one failure twice: as an error that names no host, and
// as a result. The two are merged: the result takes what only the error knew.

const maxUnmerged = 50

// Error takes an error that was printed outside any result.
func (l *Log) Error(f Failure) {
	if f.companion = f.Status == StatusFailed && strings.HasPrefix(f.Message, result.TaskFailed); !l.keep(&f) {
		return
	}
	r := f.Run
	r.errors = append(r.errors[max(0, len(r.errors)-maxUnmerged):], &f)
	if f.Status == StatusError && !f.Survivable {
		r.halt = &f
	}
}

// takeCompanions gives up the errors at the end that only announce a result.
func (l *ledger) takeCompanions() []*Failure {
	at := len(l.errors)
	for at > 0 && l.errors[at-1].companion {
		at--
	}
	taken := slices.Clone(l.errors[at:])
	l.errors = l.errors[:at]
	return taken
}

func (r *Run) adoptErrors(errors []*Failure) {
	for _, f := range errors {
		f.Run.failures--
		f.Run, f.Role, f.Task, f.task, f.midPlay = r, "", "", nil, false
		r.failures++
	}
	r.errors = errors
}

// companion is an error that was merged into a result. Ansible prints equal errors
// only once, so it may stand for later results of the task too.
type companion struct {
	*Failure
	first *result.Account // what the first result that it stood for said itself; nil until there is one
}

func (l *ledger) mergeErrors(f *Failure, kept *store) {
	l.errors = slices.DeleteFunc(l.errors, func(printed *Failure) bool {
		if !announces(printed, f) && !repeats(printed, f) {
			return false
		}
		printed.Task = f.Task
		kept.retract(printed)
		l.companions = append(l.companions[max(0, len(l.companions)-maxUnmerged):], &companion{Failure: printed})
		return true
	})

	var ofTask []*companion // the latest first
	for _, c := range slices.Backward(l.companions) {
		if c.Task == f.Task {
			ofTask = append(ofTask, c)
		}
	}
	if len(ofTask) == 0 {
		return
	}
	if at := slices.IndexFunc(ofTask, func(c *companion) bool { return repeats(c.Failure, f) }); at >= 0 {
		own := ofTask[at]
		f.takeContext(own)
		f.takeChain(own)
	} else if own := fullerAccount(ofTask, f); own != nil {
		f.takeContext(own)
		f.takeText(own)
		f.takeChain(own)
	} else {
		f.Path, f.Module = cmp.Or(f.Path, ofTask[0].Path), cmp.Or(f.Module, ofTask[0].Module)
	}
}

// fullerAccount finds the error that says more than the result, or nil if it could be any of several.
func fullerAccount(ofTask []*companion, f *Failure) *companion {
	if latest := ofTask[0]; latest.first == nil {
		return latest
	}
	differ := func(all []*companion) bool {
		return slices.ContainsFunc(all, func(c *companion) bool { return c.Message != all[0].Message })
	}
	ofTask = slices.DeleteFunc(slices.Clone(ofTask), func(c *companion) bool { return c.first == nil || c.first.Message != f.Message })
	if differ(ofTask) {
		ofTask = slices.DeleteFunc(ofTask, func(c *companion) bool { return c.first.Detail != f.Detail || c.first.Command != f.Command })
	}
	if len(ofTask) == 0 || differ(ofTask) {
		return nil
	}
	return ofTask[0]
}

func (f *Failure) takeContext(own *companion) {
	if own.first == nil {
		own.first = &result.Account{Message: f.Message, Detail: f.Detail, Command: f.Command}
	}
	f.Path, f.Module = cmp.Or(f.Path, own.Path), cmp.Or(f.Module, own.Module)
	if f.Exceptions == nil {
		f.Exceptions = own.Exceptions
	}
}

// takeChain adds the chain of causes, whose last link names the most precise place.
func (f *Failure) takeChain(own *companion) {
	if origin := cmp.Or(own.Origin, own.Path); origin != f.Path && origin != "" {
		f.Origin = origin
	}
	f.SourceLine = own.SourceLine
	if strings.Contains(own.Detail, "<<< caused by >>>") {
		f.Detail = txt.JoinLines(f.Detail, result.WithoutExcerpts(own.Detail))
	}
}

// takeText adds what the result left out: everything under no_log, and since 2.19 the exception behind a module's msg.
func (f *Failure) takeText(own *companion) {
	if full := result.WithoutTaskFailed(own.Message); strings.HasPrefix(full, strings.TrimSuffix(f.Message, ".")+": ") {
		f.Message, f.Detail = full, txt.JoinLines("msg: "+f.Message, f.Detail)
	} else if f.Message == result.NoErrorText {
		f.Message = own.Message
	} else {
		f.Detail = txt.JoinLines(f.Detail, "error: "+own.Message)
	}
}

// announces reports whether an error belongs to the result that follows it in its task, whatever they say. It does if it
// has a companion's form, or if the result has no text of its own, which is how some callbacks print a failed include.
func announces(printed, f *Failure) bool {
	if printed.companion {
		return printed.Task == "" || printed.Task == f.Task
	}
	return f.Message == result.NoErrorText && printed.task != nil && printed.task.Name == f.Task
}

// repeats reports whether the printed error and the result tell the same story.
func repeats(printed, f *Failure) bool {
	const enough = 200
	headline := txt.Squeeze(result.WithoutTaskFailed(txt.FirstLine(printed.Message[:min(len(printed.Message), 2*enough)])))
	headline = strings.TrimRight(headline[:min(len(headline), enough)], ".")
	text := txt.Squeeze(txt.Shorten(f.Message, 8<<10) + " " + txt.Shorten(f.Detail, 8<<10))
	return headline != "" && strings.Contains(text, headline)
}

// dropRepeatedErrors catches the errors of one run that came apart from their result in another, or the same.
func (l *Log) dropRepeatedErrors(withErrors, withResults *Run) {
	for _, printed := range withErrors.errors {
		printed.dropped = printed.dropped || slices.ContainsFunc(l.store.recent(), func(f *Failure) bool {
			return f.Run == withResults && f.JSON != nil && f.counts() && f.Host != "" && repeats(printed, f)
		})
	}
}
