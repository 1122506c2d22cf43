package kb

import (
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"playwhy/corpus"
)

// Catalog is the built-in signatures with any folders layered over them. It is safe for concurrent use.
type Catalog struct {
	builtIns *builtIns
	layered  map[string]layered
	hash     [sha256.Size]byte // of all the content, to key the search index
	search   searchIndex
}

// layered is what a folder says of an id. It hides any built-in signature of that id.
type layered struct {
	signature *Signature // nil if it is switched off
	keywords  []string
}

// Load layers the signature files in each folder over the built-in ones; a later
// folder wins. A file with problems is left out, and the catalog works without it.
// In a folder called .playwhy, so is a link that leads out of the folder above.
func Load(dirs ...string) (*Catalog, []Problem) {
	return load(newBuiltIns(corpus.Files, corpus.Index), dirs)
}

func load(b *builtIns, dirs []string) (*Catalog, []Problem) {
	c := &Catalog{builtIns: b, layered: map[string]layered{}, hash: sha256.Sum256([]byte(b.hash))}
	var problems []Problem
	for i, dir := range dirs {
		problems = append(problems, c.addLayer(dir, i+1)...)
	}
	return c, problems
}

func (c *Catalog) addLayer(dir string, layer int) []Problem {
	files, problems := signatureFiles(dir)
	seen := map[string]string{}
	for _, file := range files {
		s, found := c.readFile(file)
		problems = append(problems, found...)
		switch {
		case s == nil:
			continue
		case seen[s.ID] != "":
			problems = append(problems, Problem{File: file, Message: fmt.Sprintf("the id %q is already used by %s", s.ID, seen[s.ID])})
			continue
		case s.Disabled && c.get(s.ID) == nil:
			problems = append(problems, Problem{File: file, Message: "there is nothing to switch off: " + c.unknownID(s.ID).Error()})
		case s.Disabled:
			c.layered[s.ID] = layered{}
		default:
			s.Layer = layer
			c.layered[s.ID] = layered{s, s.keywords()}
		}
		seen[s.ID] = file
	}
	return problems
}

func (c *Catalog) readFile(path string) (*Signature, []Problem) {
	file, err := os.Open(path)
	if err != nil {
		return nil, []Problem{{File: path, Message: err.Error()}}
	}
	defer file.Close()
	content := sha256.New()
	content.Write(c.hash[:])
	content.Write([]byte(path))
	s, problems := Parse(io.TeeReader(file, content), path)
	content.Sum(c.hash[:0])
	return s, problems
}

// IDs returns every signature's id, sorted.
func (c *Catalog) IDs() []string {
	ids := map[string]bool{}
	for id := range c.builtIns.areas.startingWith("") {
		ids[id] = true
	}
	for id, l := range c.layered {
		ids[id] = l.signature != nil
	}
	return sortedTrue(ids)
}

func sortedTrue(set map[string]bool) []string {
	maps.DeleteFunc(set, func(_ string, in bool) bool { return !in })
	return slices.Sorted(maps.Keys(set))
}

// Get returns a signature, or an error that names the nearest id.
func (c *Catalog) Get(id string) (*Signature, error) {
	if s := c.get(id); s != nil {
		return s, nil
	}
	return nil, c.unknownID(id)
}

func (c *Catalog) get(id string) *Signature { return c.find(request{id: id}) }

func (c *Catalog) head(id string) *Signature { return c.find(request{id: id, headOnly: true}) }

func (c *Catalog) find(r request) *Signature {
	if l, found := c.layered[r.id]; found {
		return l.signature
	}
	return c.builtIns.get(r)
}

func (c *Catalog) unknownID(id string) error {
	if nearest := Nearest(id, c.IDs()); nearest != "" {
		return fmt.Errorf("no signature has the id %q; did you mean %q?", id, nearest)
	}
	return fmt.Errorf("no signature has the id %q", id)
}

// All returns every signature, sorted by id.
func (c *Catalog) All() []*Signature { return loadAll(c.IDs(), c.get) }

// Layered returns the signatures that come from folders, sorted by id. Unlike All, it parses nothing.
func (c *Catalog) Layered() []*Signature {
	var signatures []*Signature
	for _, id := range slices.Sorted(maps.Keys(c.layered)) {
		if s := c.layered[id].signature; s != nil {
			signatures = append(signatures, s)
		}
	}
	return signatures
}

// Candidates returns, sorted by id, the signatures that could match a failure
// with this text, which should include its task's title and its command.
func (c *Catalog) Candidates(text string) []*Signature { return loadAll(c.candidateIDs(text), c.get) }

// CandidateHeads is several times quicker than Candidates, since a signature may have only
// the fields that decide whether it matches and how it ranks. Get has the rest.
func (c *Catalog) CandidateHeads(text string) []*Signature {
	return loadAll(c.candidateIDs(text), c.head)
}

func (c *Catalog) candidateIDs(text string) []string {
	folded, ids := foldForKeywords(text), map[string]bool{}
	c.builtIns.candidates(folded, ids)
	occurs := func(word string) bool { return strings.Contains(folded, word) }
	for id, l := range c.layered {
		ids[id] = l.signature != nil && (l.keywords == nil || slices.ContainsFunc(l.keywords, occurs))
	}
	return sortedTrue(ids)
}

// loadAll parses on all cores: YAML is most of the time that a small log takes.
func loadAll(ids []string, load func(id string) *Signature) []*Signature {
	signatures := make([]*Signature, len(ids))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(ids)) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(ids)); i = next.Add(1) - 1 {
				signatures[i] = load(ids[i])
			}
		})
	}
	workers.Wait()
	return signatures
}
