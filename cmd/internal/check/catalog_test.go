package check

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"playwhy/cmd/internal/analysis"
	"playwhy/kb"
	"playwhy/matchers"
	"playwhy/parse"
)

// An example that its signature wins also shows that the signature can win at all.
func TestBuiltInSignatures(t *testing.T) {
	catalog, _ := kb.Load()
	for _, s := range catalog.All() {
		t.Run(s.ID, func(t *testing.T) {
			t.Parallel()
			problems := append(Replay(catalog, s), Standards(catalog, s)...)
			if MustHaveNoGaps(s) {
				problems = append(problems, Gaps(catalog, s)...)
			} else {
				g := &gaps{matcher: matchers.Matcher{Catalog: catalog}, signature: s}
				g.findUnusedWordings()
				problems = append(problems, g.found...)
			}
			for _, problem := range problems {
				t.Error(problem)
			}
		})
	}
}

func TestHealthyLogsGetNoDiagnosis(t *testing.T) {
	catalog, _ := kb.Load()
	analyzer := analysis.Analyzer{Catalog: catalog}
	for _, pattern := range []string{"healthy/*", "formats/*lookalike*", "linchpin/ok-*"} {
		paths, _ := filepath.Glob("../../../testdata/" + pattern)
		if len(paths) == 0 {
			t.Errorf("no log matches %s", pattern)
		}
		for _, path := range paths {
			log, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			run, err := analyzer.Read(strings.NewReader(string(log)), path)
			if err != nil {
				t.Fatal(err)
			}
			if r := analyzer.Report(run); r.Outcome != parse.Passed || len(r.Findings) > 0 {
				t.Errorf("%s: %s, with %d findings", path, r.Outcome, len(r.Findings))
			}
		}
	}
}

func TestOrdinaryTextIsNoKnownError(t *testing.T) {
	catalog, _ := kb.Load()
	for _, text := range []string{
		"hello world",
		"Reading package lists...\nSetting up nginx (1.22.1-9) ...\nProcessing triggers for man-db",
		"ok  \tplaywhy/parse\t4.067s\n0 errors, 0 failed",
		"- hosts: web\n  tasks:\n    - name: Fail if the disk is full\n      fail: msg=full",
		`{"name": "app", "version": "1.0.0", "error": null}`,
	} {
		if run, err := (analysis.Analyzer{Catalog: catalog}).Read(strings.NewReader(text), ""); err == nil {
			t.Errorf("%q is taken for a run that %s", text, run.Outcome)
		}
	}
}

func TestEveryCommandToPasteParses(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip(err)
	}
	catalog, _ := kb.Load()
	for _, s := range catalog.All() {
		var script strings.Builder
		for _, example := range Examples(s) {
			if d := diagnosisBy(catalog, s, example.Log); d != nil {
				for _, step := range d.Fix {
					if step.Language == "sh" {
						script.WriteString(step.Code + "\n")
					}
				}
			}
		}
		if script.Len() == 0 {
			continue
		}
		if out, err := exec.CommandContext(t.Context(), "bash", "-n", "-c", script.String()).CombinedOutput(); err != nil {
			t.Errorf("%s: %s", s.File, out)
		}
	}
}
