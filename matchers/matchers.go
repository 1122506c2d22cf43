// Package matchers explains failures: it ranks a catalog's signatures against
// each, fills the best one in with the run's own values, and tells one cause once.
package matchers

import (
	"fmt"
	"maps"
	"slices"

	"playwhy/kb"
	"playwhy/parse"
)

// Matcher explains failures from a catalog. It is safe for concurrent use if its functions are.
type Matcher struct {
	Catalog *kb.Catalog

	// Mask, if set, is applied to each value from the log before it goes into a diagnosis.
	Mask func(string) string

	// Variables, if set, lists the variables that the user's project defines.
	// It is called only for a signature that suggests one.
	Variables func() []string

	// CheckMode says that the runs were in check mode, which a log seldom shows.
	CheckMode bool
}

func (m Matcher) subjectOf(f *parse.Failure) *subject {
	s := newSubject(f)
	s.knownCheckMode = m.CheckMode
	return s
}

// Finding is one cause and the failures that it accounts for.
type Finding struct {
	Diagnosis *Diagnosis       // nil if no signature matches
	Failures  []*parse.Failure // those that ended the run first; the diagnosis is in terms of the first
	Shape     string           // the first failure's message without its variable parts
}

// EndsRun reports whether any of the failures made the run fail.
func (f Finding) EndsRun() bool { return f.Failures[0].Status.EndsRun() }

// Diagnosis is a signature filled in for one failure.
type Diagnosis struct {
	Signature  *kb.Signature
	Title      string        // the signature's, or that of the cause that the log settles
	Confidence kb.Confidence // in the cause as it is stated
	Retryable  bool
	Cause      string
	Fix        []Step
	Evidence   []string
	Values     map[string]string // what the templates could use
	Unfilled   []string          // captured values that the advice needed and the log did not give
	Possible   []string          // the causes that the log leaves open, the likeliest first; none if there is no choice
	Probes     []Probe           // what the signature wants investigated
}

// Probe is one of a signature's probes with its arguments, which are not masked.
type Probe struct {
	Ask  string
	With map[string]string
}

// Step is one step of a fix.
type Step struct {
	Text     string
	Code     string // to paste; may be empty
	Language string // of the code: "sh", "yaml", a code step's own, or ""
}

// Diagnose returns the best explanation of a failure, or nil if there is none.
func (m Matcher) Diagnose(f *parse.Failure) *Diagnosis {
	s := m.subjectOf(f)
	attempts := tryAll(m.Catalog.CandidateHeads(s.keywordText()), s)
	if len(attempts) == 0 || attempts[0].mismatch != "" {
		return nil
	}
	winner := attempts[0]
	winner.signature, _ = m.Catalog.Get(winner.signature.ID) // the catalog gave the id
	return winner.diagnosis(m)
}

// DiagnoseBy returns what one signature makes of a failure, whatever else matches, or nil if it does not match.
func (m Matcher) DiagnoseBy(signature *kb.Signature, f *parse.Failure) *Diagnosis {
	a := try(signature, m.subjectOf(f))
	if a.mismatch != "" {
		return nil
	}
	return a.diagnosis(m)
}

// Verdict says whether one signature matches a failure.
type Verdict struct {
	Signature *kb.Signature
	Matched   bool
	Reason    string
}

// Trace gives a verdict on each signature that has a keyword in the failure,
// and on any others given. Matches come first, the winner before the rest.
func (m Matcher) Trace(f *parse.Failure, others ...*kb.Signature) []Verdict {
	s := m.subjectOf(f)
	candidates := m.Catalog.Candidates(s.keywordText())
	for _, other := range others {
		if !slices.Contains(candidates, other) {
			candidates = append(candidates, other)
		}
	}
	attempts := tryAll(candidates, s)
	verdicts := make([]Verdict, len(attempts))
	for i, a := range attempts {
		verdicts[i] = Verdict{a.signature, a.mismatch == "", a.mismatch}
		if a.mismatch == "" {
			verdicts[i].Reason = a.standing()
		}
	}
	return verdicts
}

// tryAll returns the best attempt first.
func tryAll(candidates []*kb.Signature, s *subject) []*attempt {
	attempts := make([]*attempt, len(candidates))
	for i, signature := range candidates {
		attempts[i] = try(signature, s)
	}
	rank(attempts)
	return attempts
}

// Findings groups failures by cause. The causes that ended the run come first.
func (m Matcher) Findings(failures []*parse.Failure) []Finding {
	var findings []Finding
	byKey := map[string]int{}
	placeOf := func(f *parse.Failure) int {
		finding := Finding{Diagnosis: m.Diagnose(f), Shape: shapeOf(f.Message, f)}
		keys := finding.keys(f)
		at := len(findings)
		if known := slices.IndexFunc(keys, func(key string) bool { _, found := byKey[key]; return found }); known >= 0 {
			at = byKey[keys[known]]
		} else {
			findings = append(findings, finding)
		}
		for _, key := range keys {
			byKey[key] = at
		}
		return at
	}
	// A diagnosis takes a millisecond, so in a flood of failures fewer details may set two apart.
	const manyKinds = 1000
	alike := map[likeness]int{}
	for _, endsRun := range []bool{true, false} {
		for _, f := range failures {
			if f.Status.EndsRun() != endsRun {
				continue
			}
			like := likenessOf(f, len(alike) > manyKinds)
			at, found := alike[like]
			if !found {
				at = placeOf(f)
				alike[like] = at
			}
			findings[at].Failures = append(findings[at].Failures, f)
		}
	}
	return findings
}

// keys returns what other failures of the same cause will share with this one: any of them is enough.
func (f Finding) keys(failure *parse.Failure) []string {
	// The message counts as it stands too: the host that it names for all may be one of those that failed.
	if f.Diagnosis == nil {
		return []string{f.Shape + namesIn(failure), failure.Message}
	}
	values := maps.Clone(f.Diagnosis.Values)
	maps.DeleteFunc(values, func(name, value string) bool { return name == "host" && value == failure.Host })
	kind := f.Diagnosis.Signature.ID
	if f.Diagnosis.Signature.Level != kb.Specific {
		// A general entry covers many causes, so the error itself must agree too.
		kind += "\x00" + f.Shape
	}
	advice := f.Diagnosis.Cause
	for _, step := range f.Diagnosis.Fix {
		advice += "\n" + step.Text + "\n" + step.Code
	}
	advice = temporaryPath().ReplaceAllString(withoutHost(advice, failure), "*")
	telling := func(word string) string {
		if isVersionedName(word, failure) {
			return word
		}
		return stemOf(word)
	}
	// Numbers vary from host to host, but between two tasks they tell port 80 from port 443.
	return []string{
		kind + "\x00" + advice,
		kind + "\x00" + blur(advice, telling) + "\x00" + failure.Role + "\x00" + failure.Task,
		f.Diagnosis.Signature.ID + "\x00" + failure.Message + "\x00" + fmt.Sprint(values),
	}
}
