package investigate_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"playwhy/cmd/internal/analysis"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/project"
	"playwhy/kb"
)

var update = flag.Bool("update", false, "rewrite the expected answers")

// brokenProject is one file of testdata. Its comment says what is wrong, and may have the lines
//
//	ansible: 2.14 2.20    the versions on which it fails; by default 2.20
//	command: ...          by default ansible-playbook site.yml
//	warnings left: 0      it passes, with deprecation warnings, of which the patch leaves so many
//
// Its files are the project, VERSION.log as real Ansible printed it, and the answer: `want`, or VERSION.want where one differs.
type brokenProject struct {
	path string
	*txtar.Archive
}

func brokenProjects(t *testing.T, test func(*testing.T, brokenProject)) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(path), "testdata/"), ".txtar"), func(t *testing.T) {
			t.Parallel()
			test(t, caseAt(t, path))
		})
	}
}

func caseAt(t *testing.T, path string) brokenProject {
	t.Helper()
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return brokenProject{path, archive}
}

func (b brokenProject) setting(name, otherwise string) string {
	for line := range strings.Lines(string(b.Comment)) {
		if value, found := strings.CutPrefix(line, name+":"); found {
			return strings.TrimSpace(value)
		}
	}
	return otherwise
}

func (b brokenProject) versions() []string { return strings.Fields(b.setting("ansible", "2.20")) }

func (b brokenProject) file(name string) []byte {
	if at := slices.IndexFunc(b.Files, func(f txtar.File) bool { return f.Name == name }); at >= 0 {
		return b.Files[at].Data
	}
	return nil
}

// save replaces a file of the case, or with no data removes it.
func (b brokenProject) save(t *testing.T, name string, data []byte) {
	t.Helper()
	b.Files = slices.DeleteFunc(b.Files, func(f txtar.File) bool { return f.Name == name })
	if data != nil {
		b.Files = append(b.Files, txtar.File{Name: name, Data: data})
	}
	if err := os.WriteFile(b.path, txtar.Format(b.Archive), 0o644); err != nil {
		t.Fatal(err)
	}
}

func (b brokenProject) want(version string) string {
	if own := b.file(version + ".want"); own != nil {
		return string(own)
	}
	return string(b.file("want"))
}

// layOut writes the project to a new folder, each file as an editor would save it.
func (b brokenProject) layOut(tb testing.TB, save func([]byte) []byte) string {
	tb.Helper()
	home, err := os.MkdirTemp("", "ci") //nolint:usetesting // older cores would wrap TempDir's long name, which then stays in a recorded log
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = os.RemoveAll(home) })
	dir, files := filepath.Join(home, "project"), &txtar.Archive{}
	for _, f := range b.Files {
		if f.Name != "want" && filepath.Ext(f.Name) != ".want" && filepath.Ext(f.Name) != ".log" {
			files.Files = append(files.Files, txtar.File{Name: f.Name, Data: save(f.Data)})
		}
	}
	if err := txtar.Write(files, dir); err != nil {
		tb.Fatal(err)
	}
	return dir
}

func asItIs(text []byte) []byte { return text }

var catalog = sync.OnceValues(func() (*kb.Catalog, []kb.Problem) { return kb.Load() })

func analyze(tb testing.TB, dir string, log []byte) (*analysis.Report, patch.Folder) {
	tb.Helper()
	signatures, problems := catalog()
	if len(problems) > 0 {
		tb.Fatal(problems)
	}
	p, err := project.Open(dir)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = p.Close() })
	a := analysis.Analyzer{Catalog: signatures, Project: p, Folder: patch.Folder{Dir: dir}, Deprecations: true}
	run, err := a.Read(bytes.NewReader(log), "run.log")
	if err != nil {
		tb.Fatal(err)
	}
	return a.Report(run), a.Folder
}

// answer is what the first finding says, and the whole repair.
func answer(r *analysis.Report) string {
	if len(r.Findings) == 0 && len(r.Deprecations) > 0 {
		return deprecations(r)
	}
	if len(r.Findings) == 0 || r.Findings[0].Diagnosis == nil {
		return "unexplained\n"
	}
	return told(r.Findings[0]) + r.ExactDiff(r.Repair(false))
}

// deprecations is the answer for a run that only warned.
func deprecations(r *analysis.Report) string {
	var out strings.Builder
	for _, d := range r.Deprecations {
		fmt.Fprintf(&out, "warning: %.60s\nremoved in: %q\nplaces: %v\n", d.Message, d.RemovedIn, d.Places)
		if d.Finding.Diagnosis != nil {
			out.WriteString(told(*d.Finding))
		}
		out.WriteString("\n")
	}
	return out.String() + r.ExactDiff(r.Repair(true))
}

func told(f analysis.Finding) string {
	d := f.Diagnosis
	var out strings.Builder
	if f.Culprit != nil {
		fmt.Fprintf(&out, "culprit: %s:%d\n", f.Culprit.File, f.Culprit.Line)
	}
	if f.Earlier != nil {
		fmt.Fprintf(&out, "leads with: %s\n", f.Earlier.Task)
	}
	if d.Settled {
		fmt.Fprintf(&out, "confidence: %s\ncause: %s\nfix: %s\n", d.Confidence, d.Cause, d.Fix)
	} else {
		fmt.Fprintf(&out, "not settled: %s\n", d.ID)
	}
	for _, evidence := range d.Evidence {
		fmt.Fprintf(&out, "evidence: %s\n", evidence)
	}
	if f.PatchNote != "" {
		fmt.Fprintf(&out, "note: %s\n", f.PatchNote)
	}
	return out.String()
}

func TestAnswers(t *testing.T) {
	brokenProjects(t, func(t *testing.T, b brokenProject) {
		t.Helper()
		for i, version := range b.versions() {
			report, _ := analyze(t, b.layOut(t, asItIs), b.file(version+".log"))
			switch got := answer(report); {
			case strings.Contains(got, " ``"):
				t.Errorf("on %s a name is empty in\n%s", version, got)
			case *update && i == 0:
				b.save(t, version+".want", nil)
				b.save(t, "want", []byte(got))
			case *update && got == string(b.file("want")):
				b.save(t, version+".want", nil)
			case *update:
				b.save(t, version+".want", []byte(got))
			case got != b.want(version):
				t.Errorf("on %s got\n%s\nwant\n%s", version, got, b.want(version))
			}
		}
	})
}

func TestASettledAnswerKeepsNoGuessFromTheLog(t *testing.T) {
	signatures, _ := catalog()
	brokenProjects(t, func(t *testing.T, b brokenProject) {
		t.Helper()
		report, _ := analyze(t, b.layOut(t, asItIs), b.file(b.versions()[0]+".log"))
		for _, f := range report.Findings {
			d := f.Diagnosis
			if d == nil || !d.Settled {
				continue
			}
			if s, _ := signatures.Get(d.ID); d.Title != s.Title || d.Possible != nil || d.Retryable && f.Culprit != nil {
				t.Errorf("the title is %q, still possible: %q, retryable: %v", d.Title, d.Possible, d.Retryable)
			}
		}
	})
}

func TestWindowsLineEndingsGiveTheSameAnswerAndSurvive(t *testing.T) {
	brokenProjects(t, func(t *testing.T, b brokenProject) {
		t.Helper()
		version := b.versions()[0]
		dir := b.layOut(t, func(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")) })
		report, _ := analyze(t, dir, b.file(version+".log"))
		if got := strings.ReplaceAll(answer(report), "\r\n", "\n"); got != b.want(version) && !*update {
			t.Errorf("got\n%s\nwant\n%s", got, b.want(version))
		}
		for _, f := range report.Repair(true).Files() {
			if strings.Count(f.Text, "\n") != strings.Count(f.Text, "\r\n") {
				t.Errorf("%s gets mixed line endings: %q", f.To, f.Text)
			}
		}
	})
}
