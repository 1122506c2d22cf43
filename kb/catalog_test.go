package kb

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"playwhy/corpus"
)

func signatureFile(id, text string) string {
	return fmt.Sprintf("schema: 1\nid: %s\ntitle: About %[2]s\nmodules: [acme.%[1]s]\nmatch: {text: %[2]s}\ncause: x\nfix: [{do: x}]\n", id, text)
}

func smallBuiltIn(t *testing.T) *builtIns {
	t.Helper()
	files := fstest.MapFS{
		"packages/lock.yaml":   {Data: []byte(signatureFile("lock", "could not get lock"))},
		"system/space.yaml":    {Data: []byte(signatureFile("space", "no space left on device"))},
		"system/resolver.yaml": {Data: []byte(signatureFile("resolver", "could not resolve hostname"))},
	}
	return newBuiltIns(files, indexOf(t, files))
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestLayers(t *testing.T) {
	lower, upper := t.TempDir(), t.TempDir()
	write(t, filepath.Join(lower, "a.yaml"), signatureFile("ours", "lower text"))
	write(t, filepath.Join(lower, "b.yml"), "schema: 1\nid: space\ndisabled: true\n")
	write(t, filepath.Join(lower, ".a.yaml"), "an editor's copy")
	write(t, filepath.Join(upper, "a.yaml"), signatureFile("ours", "upper text"))
	write(t, filepath.Join(upper, "b.yaml"), signatureFile("ours", "duplicate text"))
	write(t, filepath.Join(upper, "c.yaml"), "schema: [")

	c, problems := load(smallBuiltIn(t), []string{lower, upper})
	if got := c.IDs(); !slices.Equal(got, []string{"lock", "ours", "resolver"}) {
		t.Errorf("the ids are %v", got)
	}
	if found := c.Candidates("UPPER\n text, no space left on device"); len(found) != 1 || found[0].Layer != 2 {
		t.Errorf("the candidates are %v", found)
	}
	if len(problems) != 2 || !strings.Contains(problems[0].Message, "already used") {
		t.Errorf("the problems are %v", problems)
	}
}

func useCache(t *testing.T, dir string) {
	t.Helper()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, dir)
	}
}

func best(t *testing.T, builtIn *builtIns, q Query, dirs ...string) string {
	t.Helper()
	c, _ := load(builtIn, dirs)
	defer c.Close()
	hits, err := c.Search(q)
	if err != nil {
		t.Error(err)
	}
	if len(hits) == 0 {
		return ""
	}
	return hits[0].Signature.ID
}

func TestSearch(t *testing.T) {
	useCache(t, t.TempDir())
	builtIn := smallBuiltIn(t)
	for q, want := range map[Query]string{
		{Text: `{"msg": "E: Could not get lock [/var/lib]"}`}: "lock",
		{Text: "no sapce left on devise"}:                     "space",
		{Text: "hostn"}:                                       "resolver",
		{Text: "could not get lock", Area: "system"}:          "resolver",
		{Text: "could not", Module: "other.lock"}:             "lock",
		{Text: "zebra"}:                                       "",
		{Text: `"([`}:                                         "",
	} {
		if got := best(t, builtIn, q); got != want {
			t.Errorf("%+v finds %q, want %q", q, got, want)
		}
	}
}

func cacheEntries(t *testing.T, pattern string) []string {
	t.Helper()
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	found, _ := filepath.Glob(filepath.Join(cache, "playwhy", pattern))
	return found
}

func TestTheIndexIsOnlyACache(t *testing.T) {
	builtIn := smallBuiltIn(t)
	search := func(t *testing.T) {
		t.Helper()
		if got := best(t, builtIn, Query{Text: "get lock"}); got != "lock" {
			t.Errorf("found %q", got)
		}
	}
	t.Run("no home", func(t *testing.T) {
		useCache(t, "")
		search(t)
	})
	t.Run("unwritable home", func(t *testing.T) {
		file := filepath.Join(t.TempDir(), "file")
		write(t, file, "")
		useCache(t, file)
		search(t)
	})
	t.Run("corrupt", func(t *testing.T) {
		useCache(t, t.TempDir())
		search(t)
		segments := cacheEntries(t, "index-*/bleve/store/*")
		if len(segments) == 0 {
			t.Fatal("nothing was cached")
		}
		for _, segment := range segments {
			write(t, segment, "rubbish")
			search(t)
		}
	})
	t.Run("twenty at once", func(t *testing.T) {
		useCache(t, t.TempDir())
		var all sync.WaitGroup
		for range 20 {
			all.Go(func() { search(t) })
		}
		if all.Wait(); len(cacheEntries(t, "*")) != 1 {
			t.Errorf("the cache holds %v", cacheEntries(t, "*"))
		}
	})
}

func TestOldIndexesAreRemoved(t *testing.T) {
	useCache(t, t.TempDir())
	builtIn, team := smallBuiltIn(t), t.TempDir()
	best(t, builtIn, Query{Text: "lock"})
	killed := filepath.Join(filepath.Dir(cacheEntries(t, "*")[0]), "building-killed")
	write(t, killed, "")
	if long := time.Now().Add(-2 * abandonedAge); os.Chtimes(killed, long, long) != nil {
		t.Fatal("cannot age the build")
	}
	for i := range keptIndexes + 1 {
		word := "edition" + string(rune('a'+i))
		write(t, filepath.Join(team, "a.yaml"), signatureFile("ours", word))
		if got := best(t, builtIn, Query{Text: word}, team); got != "ours" {
			t.Errorf("after an edit the search finds %q", got)
		}
	}
	if got := cacheEntries(t, "*"); len(got) != keptIndexes {
		t.Errorf("the cache holds %v", got)
	}
}

// BenchmarkStart loads the catalog and picks the candidates for a failure, at today's size and ten times it.
func BenchmarkStart(b *testing.B) {
	for _, times := range []int{1, 10} {
		files := enlarged(b, times)
		index := indexOf(b, files)
		b.Run(fmt.Sprintf("%dx", times), func(b *testing.B) {
			for b.Loop() {
				if c, _ := load(newBuiltIns(files, index), nil); len(c.CandidateHeads("TypeError: sequence item 6: expected str instance, list found")) == 0 {
					b.Fatal("no candidate")
				}
			}
		})
	}
}

// enlarged adds signatures about other errors: the real keywords, with their letters shifted.
func enlarged(b *testing.B, times int) fs.FS {
	b.Helper()
	files := fstest.MapFS{}
	c, _ := Load()
	for _, s := range c.All() {
		name := strings.TrimPrefix(s.File, "corpus/")
		data, _ := fs.ReadFile(corpus.Files, name)
		files[name] = &fstest.MapFile{Data: data}
		for shift := 1; shift < times && s.keywords() != nil; shift++ {
			shifted := strings.Map(func(r rune) rune {
				if r < 'a' || r > 'z' {
					return r
				}
				return 'a' + (r-'a'+rune(shift))%26
			}, strings.Join(s.keywords(), "\n"))
			texts, _ := json.Marshal(strings.Split(shifted, "\n"))
			id := fmt.Sprintf("%s-%d", s.ID, shift)
			files["more/"+id+".yaml"] = &fstest.MapFile{Data: fmt.Appendf(nil, "schema: 1\nid: %s\ntitle: x\nmatch: {text: %s}\ncause: x\nfix: [{do: x}]\n", id, texts)}
		}
	}
	return files
}

func TestHeadsHaveAllThatMatchingReads(t *testing.T) {
	c, _ := Load()
	for _, s := range c.All() {
		want := &Signature{ID: s.ID, Area: s.Area, Level: s.Level, Confidence: s.Confidence, Warns: s.Warns, Match: s.Match, Also: s.Also, Unless: s.Unless, File: s.File}
		if got := c.head(s.ID); !reflect.DeepEqual(got, want) {
			t.Errorf("the head of %s is\n%+v, want\n%+v", s.ID, got, want)
		}
	}
}
