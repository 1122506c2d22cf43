// Package check replays signatures' examples through the real parser and matcher.
package check

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/deprecation"
	"playwhy/cmd/internal/investigate"
	"playwhy/kb"
	"playwhy/matchers"
	"playwhy/parse"
)

// Replay returns what is wrong when the signature meets its own examples and near misses in this catalog.
func Replay(catalog *kb.Catalog, s *kb.Signature) []kb.Problem {
	m := matchers.Matcher{Catalog: catalog}
	var problems []kb.Problem
	note := func(example kb.Example, what string, err error) {
		if err != nil {
			problems = append(problems, kb.Problem{File: s.File, Line: example.Line, Message: what + " " + err.Error()})
		}
	}
	for _, message := range investigate.Problems(s) {
		problems = append(problems, kb.Problem{File: s.File, Message: message})
	}
	for _, example := range Examples(s) {
		note(example, "the example", Wins(m, s, example.Log))
	}
	for _, miss := range s.NearMisses {
		note(miss, "the near miss", misses(m, s, miss))
	}
	return problems
}

// Examples returns every log that the signature must win.
func Examples(s *kb.Signature) []kb.Example { return slices.Concat(s.Examples, s.ProofRuns) }

// Wins returns nil if the signature fully explains a failure in the log, and otherwise what it does instead.
func Wins(m matchers.Matcher, s *kb.Signature, log string) error {
	failures, err := failuresOf(log)
	if err != nil {
		return err
	}
	for _, f := range failures {
		d := m.Diagnose(f)
		switch {
		case d == nil || d.Signature.ID != s.ID:
		case len(d.Unfilled) > 0:
			return fmt.Errorf("leaves %%{%s} empty; give it a fallback or a guard", strings.Join(d.Unfilled, "}, %{"))
		default:
			return nil
		}
	}
	for _, f := range failures {
		if own := verdictOn(m, s, f); own.Matched {
			return lostTo(m.Trace(f, s)[0], own)
		}
	}
	return fmt.Errorf("does not match: %s", verdictOn(m, s, failures[len(failures)-1]).Reason)
}

func lostTo(winner, own matchers.Verdict) error {
	if winner.Signature.ID == own.Signature.ID {
		return errNoKeyword
	}
	return fmt.Errorf("is won by %s (%s) over this signature (%s)", winner.Signature.ID, winner.Reason, own.Reason)
}

func misses(m matchers.Matcher, s *kb.Signature, miss kb.Example) error {
	examples, err := borrowed(m.Catalog, miss)
	if err != nil {
		return fmt.Errorf("cannot be borrowed: %w", err)
	}
	for _, example := range examples {
		failures, err := failuresOf(example.Log)
		if err != nil && miss.Like == "" {
			return err
		}
		for _, f := range failures {
			if m.DiagnoseBy(s, f) != nil {
				return fmt.Errorf("matches: %.100q", f.Message)
			}
		}
	}
	return nil
}

// borrowed returns the logs that a near miss stands for.
func borrowed(catalog *kb.Catalog, miss kb.Example) ([]kb.Example, error) {
	if miss.Like == "" {
		return []kb.Example{miss}, nil
	}
	other, err := catalog.Get(miss.Like)
	if err != nil {
		return nil, err
	}
	examples := Examples(other)
	if len(examples) == 0 {
		return nil, fmt.Errorf("%s has no examples", miss.Like)
	}
	return examples, nil
}

func verdictOn(m matchers.Matcher, s *kb.Signature, f *parse.Failure) matchers.Verdict {
	verdicts := m.Trace(f, s)
	return verdicts[slices.IndexFunc(verdicts, func(v matchers.Verdict) bool { return v.Signature == s })]
}

var (
	errNoFailure = errors.New("holds no failure")
	errNoKeyword = errors.New("matches, but has none of the signature's keywords, so it is never tried")
)

func failuresOf(log string) ([]*parse.Failure, error) {
	run, err := parse.Read(strings.NewReader(log), "example")
	if err != nil {
		return nil, fmt.Errorf("cannot be read: %w", err)
	}
	failures := slices.Concat(deprecation.Failures(run), run.Failures)
	if run.Fragment != nil {
		failures = append(failures, run.Fragment)
	}
	if len(failures) == 0 {
		return nil, errNoFailure
	}
	return failures, nil
}
