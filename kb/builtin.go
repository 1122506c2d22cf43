package kb

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"sort"
	"strings"
	"sync"
	"unicode"

	"go.yaml.in/yaml/v3"
)

// builtIns is the built-in signatures and their index. The index is searched
// where it lies, and a signature is parsed only when a failure has one of its
// keywords, so that starting takes no longer with a larger catalog.
type builtIns struct {
	files    fs.FS
	hash     string
	areas    table    // id, area
	keywords table    // keyword, id; the keyword is empty for a signature that has none
	loaded   sync.Map // request to func() *Signature
}

// request asks for a signature, or for only its head.
type request struct {
	id       string
	headOnly bool
}

// newBuiltIns reads an index: a hash of the files and the two tables, with blank lines between.
func newBuiltIns(files fs.FS, index string) *builtIns {
	hash, rest, _ := strings.Cut(index, "\n\n")
	areas, keywords, _ := strings.Cut(rest, "\n\n")
	return &builtIns{files: files, hash: hash, areas: table(areas), keywords: table(keywords)}
}

// table is sorted lines of two cells with a tab between.
type table string

// startingWith yields the rows that start with the prefix.
func (t table) startingWith(prefix string) func(yield func(first, second string) bool) {
	text := string(t)
	lineStart := func(at int) int { return strings.LastIndexByte(text[:at], '\n') + 1 }
	start := sort.Search(len(text), func(at int) bool { return text[lineStart(at):] >= prefix })
	return func(yield func(string, string) bool) {
		for row := range strings.Lines(text[start:]) {
			first, second, _ := strings.Cut(strings.TrimSuffix(row, "\n"), "\t")
			if !strings.HasPrefix(row, prefix) || !yield(first, second) {
				return
			}
		}
	}
}

// candidates notes the id of each signature that has a keyword in the folded text, or has none.
func (b *builtIns) candidates(folded string, into map[string]bool) {
	for _, id := range b.keywords.startingWith("\t") {
		into[id] = true
	}
	places := map[string][]int{}
	for at := 0; at+minKeyword <= len(folded); at++ {
		start := folded[at : at+minKeyword]
		places[start] = append(places[start], at)
	}
	for start, offsets := range places {
		for word, id := range b.keywords.startingWith(start) {
			if slices.ContainsFunc(offsets, func(at int) bool { return strings.HasPrefix(folded[at:], word) }) {
				into[id] = true
			}
		}
	}
}

// get returns a signature, or nil if there is none with this id.
func (b *builtIns) get(r request) *Signature {
	for _, area := range b.areas.startingWith(r.id + "\t") {
		load, _ := b.loaded.LoadOrStore(r, sync.OnceValue(func() *Signature { return b.read(path.Join(area, r.id+".yaml"), r.headOnly) }))
		return load.(func() *Signature)() //nolint:forcetypeassert // nothing else is stored
	}
	return nil
}

// read panics on a fault: the files are part of the program, and its tests validate them.
func (b *builtIns) read(file string, headOnly bool) *Signature {
	s := &Signature{}
	data, err := fs.ReadFile(b.files, file)
	if headOnly {
		data = headOf(data)
	}
	if err == nil {
		err = yaml.Unmarshal(data, s)
	}
	if err != nil {
		panic(fmt.Sprintf("built-in signature %s: %v", file, err))
	}
	s.fillDefaults(path.Join("corpus", file))
	return s
}

// headKeys decide whether a signature matches, and how it ranks.
var headKeys = []string{"id", "area", "level", "confidence", "warns", "match", "also", "unless"}

// headOf keeps those sections of a file, which are about a tenth of it.
func headOf(file []byte) []byte {
	var head []byte
	wanted := false
	for line := range bytes.Lines(file) {
		if key, _, _ := bytes.Cut(line, []byte(":")); unicode.IsLetter(rune(line[0])) {
			wanted = slices.Contains(headKeys, string(key))
		}
		if wanted {
			head = append(head, line...)
		}
	}
	return head
}
