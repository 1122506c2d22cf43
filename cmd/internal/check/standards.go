package check

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"playwhy/kb"
	"playwhy/matchers"
)

const (
	maxSentences = 3
	maxSteps     = 4

	roomForAChoice = 2 // more of each, where the log leaves several causes open
)

// Standards returns where a signature falls short of what the built-in catalog asks of its own.
func Standards(catalog *kb.Catalog, s *kb.Signature) []kb.Problem {
	var problems []kb.Problem
	require := func(holds bool, line int, format string, args ...any) {
		if !holds {
			problems = append(problems, kb.Problem{File: s.File, Line: line, Message: fmt.Sprintf(format, args...)})
		}
	}
	require(filepath.Base(s.File) == s.ID+".yaml", 0, "the file should be named %s.yaml", s.ID)
	require(len(Examples(s)) > 0, 0, "there is no example")
	require(len(s.NearMisses) > 0, 0, "there is no near miss")
	require(len(s.References) > 0, 0, "there is no reference")
	require((s.Proof != nil) == (len(s.ProofRuns) > 0), 0, "`proof` and `proof_runs` go together; run the proof with -update")
	for _, e := range slices.Concat(Examples(s), s.NearMisses) {
		require(e.Like+e.Recorded+e.Reported+e.Source != "", e.Line, "say where this log came from: recorded, reported or source")
	}
	for _, e := range Examples(s) {
		if d := diagnosisBy(catalog, s, e.Log); d != nil {
			maxSentences, maxSteps := maxSentences, maxSteps
			if len(d.Possible) > 0 {
				maxSentences, maxSteps = maxSentences+roomForAChoice, maxSteps+roomForAChoice
			}
			require(sentences(d.Cause) <= maxSentences, e.Line, "for this example the cause has more than %d sentences", maxSentences)
			require(len(d.Fix) > 0 && len(d.Fix) <= maxSteps, e.Line, "for this example the fix has %d steps, not 1 to %d", len(d.Fix), maxSteps)
			for _, step := range d.Fix {
				require(step.Language != "yaml" || yaml.Unmarshal([]byte(step.Code), &yaml.Node{}) == nil, e.Line, "for this example the fix's YAML does not parse: %q", step.Code)
			}
		}
	}
	return problems
}

func diagnosisBy(catalog *kb.Catalog, s *kb.Signature, log string) *matchers.Diagnosis {
	failures, _ := failuresOf(log) // Replay reports the error
	for _, f := range failures {
		if d := (matchers.Matcher{Catalog: catalog}).DiagnoseBy(s, f); d != nil {
			return d
		}
	}
	return nil
}

func sentences(text string) int {
	withoutQuotes := regexp.MustCompile("`[^`]*`|\"[^\"]*\"|e\\.g\\.").ReplaceAllString(strings.TrimSpace(text), "X")
	return 1 + len(regexp.MustCompile(`[.?!] \w`).FindAllString(withoutQuotes, -1))
}
