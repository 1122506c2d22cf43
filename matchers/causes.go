package matchers

import (
	"cmp"
	"slices"
	"strings"

	"playwhy/kb"
)

// weighing is what the log makes of a signature's causes. Their steps are those that fit the failure.
type weighing struct {
	settled  *kb.Cause
	open     []kb.Cause // if none is settled; the likeliest first
	favoured bool       // evidence put the first one there, and not just the order in the file
	ruledOut []kb.Template
	steps    []kb.Step // the signature's own
	seen     []sighting
}

// weigh lets the first cause that the log settles stand alone, and otherwise orders those that it leaves open.
// A value's shape that proves it malformed beats a cause of the signature's own that has only strong evidence,
// and so does an earlier task that should have made the missing thing.
func (a *attempt) weigh() weighing {
	causes := a.signature.Causes
	if a.values[kb.MissingValue] == "" || a.signature.Missing == nil {
		return a.weighAmong(causes)
	}
	w := a.weighAmong(slices.Concat(causes, kb.Malformed()))
	if w.settled != nil {
		if isProof(w.settled) {
			return w
		}
		if byShape := a.weighAmong(kb.Malformed()); byShape.settled != nil && isProof(byShape.settled) {
			return byShape
		}
	}
	if byHistory := a.weighAmong(kb.Uncreated()); byHistory.settled != nil {
		return byHistory
	}
	return w
}

func isProof(settled *kb.Cause) bool { return cmp.Or(settled.Confidence, kb.High) == kb.High }

func (a *attempt) weighAmong(causes []kb.Cause) weighing {
	var w weighing
	var likely, others []kb.Cause
	for _, cause := range causes {
		offered := len(cause.When) == 0 || cause.Usual
		settling := a.firstToHold(cause.When)
		switch {
		case cmp.Or(settling, a).firstToHold(cause.Unless) != nil:
			if offered {
				w.ruledOut = append(w.ruledOut, cause.Cause)
			}
		case a.adopt(settling, &w):
			cause.Fix = a.fitting(cause.Fix)
			return weighing{settled: &cause, seen: w.seen}
		case !offered:
		case a.adopt(a.firstToHold(cause.Likely), &w):
			likely = append(likely, cause)
		default:
			others = append(others, cause)
		}
	}
	w.open, w.favoured, w.steps = slices.Concat(likely, others), likely != nil, a.fitting(a.signature.Fix)
	for i := range w.open {
		w.open[i].Fix = a.fitting(w.open[i].Fix)
	}
	return w
}

func (a *attempt) firstToHold(conditions kb.Conditions) *attempt {
	for _, condition := range conditions {
		if trial := a.trial(condition); trial != nil {
			return trial
		}
	}
	return nil
}

// adopt keeps what a condition captured and saw, if it held.
func (a *attempt) adopt(trial *attempt, w *weighing) bool {
	if trial != nil {
		a.keep(trial.values)
		w.seen = append(w.seen, trial.sightings()...)
	}
	return trial != nil
}

// state words the cause and the fix.
func (d *Diagnosis) state(w weighing) {
	s := d.Signature
	d.Title, d.Confidence, d.Retryable = s.Title, s.Confidence, s.Retryable
	switch {
	case w.settled != nil:
		d.Title, d.Confidence = cmp.Or(w.settled.Title, s.Title), cmp.Or(w.settled.Confidence, kb.High)
		d.Cause = d.prose(w.settled.Cause)
		d.lead(*w.settled)
	case len(w.open) == 0:
		d.Cause, d.Fix = d.prose(s.Cause), d.steps(w.steps)
	case len(w.open) == 1:
		d.Cause = d.prose(s.Cause) + " " + d.prose(w.open[0].Cause)
		d.lead(w.open[0])
	default:
		d.stateChoice(w)
	}
}

func (d *Diagnosis) lead(cause kb.Cause) {
	d.Fix = append(d.Fix, d.steps(cause.Fix)...)
	if cause.Retryable != nil {
		d.Retryable = *cause.Retryable
	}
}

// stateChoice leads with the likeliest cause. The signature's own steps tell the causes
// apart, so they come first unless the log favours one.
func (d *Diagnosis) stateChoice(w weighing) {
	if d.Confidence == kb.High {
		d.Confidence = kb.Medium
	}
	var clauses []string
	for _, cause := range w.open {
		d.Possible = append(d.Possible, d.prose(cause.Cause))
		clauses = append(clauses, d.clauseOf(d.prose(cause.Cause)))
	}
	opening := " Most often "
	if w.favoured {
		opening = " Most likely "
		d.lead(w.open[0])
		d.Fix = append(d.Fix, d.steps(w.steps)...)
	} else {
		d.Fix = d.steps(w.steps)
		d.lead(w.open[0])
	}
	d.Cause = d.prose(d.Signature.Cause) + opening + d.midSentence(d.Possible[0]) +
		" The log does not rule out that " + strings.Join(clauses[1:], ", or that ") + "."
	for i, cause := range w.open[1:] {
		for _, step := range d.steps(cause.Fix[:min(len(cause.Fix), 1)]) {
			step.Text = strings.TrimSpace("If " + clauses[i+1] + ": " + d.midSentence(step.Text))
			d.Fix = append(d.Fix, step)
		}
	}
}
