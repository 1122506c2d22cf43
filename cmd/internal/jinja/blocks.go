package jinja

import (
	"fmt"
	"slices"
	"strings"
)

// reader goes through a template's tags in order, and keeps track of the open blocks.
type reader struct {
	Template
	text      string
	blocks    []*block       // the first stands for the whole template
	surplus   map[string]int // for each keyword, how many more end tags it has than opening ones
	misclosed *block         // the first block whose end tag is indented like that of the block around it
	inMacros  []int          // which of Uses are in a macro
}

type block struct {
	statement
	context   context
	otherwise context               // of an else or elif that follows
	names     map[string]*reference // what is bound in it; nil in an if, which has no scope
	hasElse   bool
}

func newReader(text string) *reader {
	return &reader{text: text, blocks: []*block{{names: map[string]*reference{}}}}
}

func (r *reader) top() *block { return r.blocks[len(r.blocks)-1] }

func (r *reader) fail(t tag, err *Error) {
	if r.Err == nil && err != nil {
		r.Err, err.Tag = err, Name{r.text[t.start:t.end], t.start, t.end}
	}
}

func (r *reader) failAt(t tag, needs, format string, args ...any) {
	r.fail(t, errorAt(t.start, t.end, fmt.Sprintf(format, args...)).needing(needs))
}

func (r *reader) template(tags []tag) {
	statements := make([]statement, len(tags))
	for i, t := range tags {
		s := parseTag(t)
		if word, isEnd := strings.CutPrefix(s.word, "end"); isEnd {
			r.count(word, 1)
		} else if s.opens {
			r.count(s.word, -1)
		}
		statements[i] = s
		r.Tags = append(r.Tags, Tag{t.start, t.end, s.word, s.value, s.others, s.targets, s.imported})
		if s.condition != nil {
			r.Tags[i].Others = []Expr{s.condition}
		}
	}
	for _, s := range statements {
		if r.fail(s.tag, s.err); len(r.blocks) > maxDepth {
			r.failAt(s.tag, "", "the blocks are nested too deeply to read")
			return
		}
		r.statement(s)
	}
	if len(r.blocks) > 1 {
		r.unclosed()
	}
	if len(tags) == 1 && r.Err == nil && tags[0].kind == printTag && tags[0].start == 0 && strings.TrimRight(r.text[tags[0].end:], "\r\n") == "" {
		r.Only = statements[0].value
	}
}

func (r *reader) count(word string, by int) {
	if r.surplus == nil {
		r.surplus = map[string]int{}
	}
	r.surplus[word] += by
}

func (r *reader) statement(s statement) {
	if word, isEnd := strings.CutPrefix(s.word, "end"); isEnd {
		r.close(s, word)
		return
	}
	if s.word == "else" || s.word == "elif" {
		r.alternative(s)
		return
	}
	c := r.top().context
	r.visit(s.value, c)
	for _, other := range s.others {
		r.visit(other, c)
	}
	switch s.word {
	case "include", "import", "from", "extends":
		r.include(s.value)
		r.bind(s.targets, nil)
	case "set", "macro":
		r.bind(s.targets, r.resolve(s.value))
	}
	if s.opens {
		r.open(s, c)
	}
}

func (r *reader) include(file Expr) {
	if file.Kind != List {
		r.Includes = append(r.Includes, file.literal())
		return
	}
	for _, choice := range file.Args {
		r.Includes = append(r.Includes, choice.literal())
	}
}

func (r *reader) open(s statement, c context) {
	b := &block{statement: s, context: c, otherwise: c.branched()}
	if s.word == "if" {
		b.context, b.otherwise = r.given(s.value, true, c), r.given(s.value, false, c)
		r.blocks = append(r.blocks, b)
		return
	}
	elements := r.elements(s)
	b.names = map[string]*reference{}
	r.blocks = append(r.blocks, b)
	switch s.word {
	case "for":
		b.names["loop"] = nil
		r.bind(s.targets, nil)
		if elements != nil {
			b.names[s.targets[len(s.targets)-1].Text] = elements
		}
		r.visit(s.condition, c.branched())
		b.context = r.given(s.condition, true, c)
	case "with", "trans":
		r.bind(s.targets, nil)
	case "macro", "call":
		b.names["caller"], b.names["varargs"], b.names["kwargs"] = nil, nil, nil
		r.bind(s.params, nil)
		b.context.branch, b.context.inMacro = true, true
	}
}

func (r *reader) alternative(s statement) {
	accepts := func(b *block) bool { return !b.hasElse && (b.word == "if" || b.word == "for" && s.word == "else") }
	if !accepts(r.top()) && r.surplus[r.top().word] < 0 && slices.ContainsFunc(r.blocks, accepts) {
		r.unclosed()
	}
	b := r.top()
	if !accepts(b) {
		r.failAt(s.tag, "", "`{%% %s %%}` belongs to no open `{%% if %%}`", s.word)
		r.visit(s.value, b.context)
		return
	}
	clear(b.names)
	b.context, b.hasElse = b.otherwise, s.word == "else"
	if s.word == "elif" {
		r.visit(s.value, b.context)
		b.context, b.otherwise = r.given(s.value, true, b.context), r.given(s.value, false, b.context)
	}
}

func (r *reader) close(s statement, word string) {
	isOpen := slices.ContainsFunc(r.blocks[1:], func(b *block) bool { return b.word == word })
	for isOpen && r.top().word != word && r.surplus[word] <= 0 && r.surplus[r.top().word] < 0 {
		r.unclosed()
	}
	b, last := r.top(), len(r.blocks)-1
	switch {
	case last > 0 && b.word == word:
		if r.misclosed == nil && r.surplus[word] < 0 && last > 1 && r.blocks[last-1].word == word &&
			r.indentation(s.tag) != r.indentation(b.tag) && r.indentation(s.tag) == r.indentation(r.blocks[last-1].tag) {
			r.misclosed = b
		}
	case last == 0 || r.surplus[b.word] >= 0 && !isOpen:
		r.failAt(s.tag, "", "`{%% %s %%}` closes no open `{%% %s %%}`", s.word, word)
		return
	default:
		r.failAt(s.tag, "end"+b.word, "`{%% %s %%}` stands where the open block needs `{%% end%s %%}`", s.word, b.word)
	}
	r.blocks = r.blocks[:last]
}

// unclosed drops the innermost block, which lacks an end tag or lost it to a block inside it.
func (r *reader) unclosed() {
	b := r.top()
	r.blocks = r.blocks[:len(r.blocks)-1]
	if r.misclosed != nil && r.misclosed.word == b.word && r.misclosed.start > b.start {
		b = r.misclosed
	}
	r.failAt(b.tag, "end"+b.word, "`{%% %s %%}` has no `{%% end%[1]s %%}`", b.word)
}

// indentation is the column of a tag's keyword, since people indent before the mark or after it.
func (r *reader) indentation(t tag) int {
	const widest = 200
	before := r.text[max(0, t.tokens[0].Start-widest):t.tokens[0].Start]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return len(line) - strings.Count(line, "%-") - strings.Count(line, "%+")
}

func (r *reader) bind(names []Name, source *reference) {
	scope := r.top()
	for i := len(r.blocks) - 1; scope.names == nil; i-- {
		scope = r.blocks[i]
	}
	for _, name := range names {
		if name.Text == "" {
			continue
		}
		// What is set again under a condition may hold either value.
		if _, again := scope.names[name.Text]; len(names) > 1 || again && scope != r.top() {
			source = nil
		}
		scope.names[name.Text] = source
		r.Bound = append(r.Bound, name)
	}
}

// finish drops what a macro uses and the template sets after it: a macro runs when it is called.
func (r *reader) finish() *Template {
	for _, i := range r.inMacros {
		if _, isSet := r.blocks[0].names[r.Uses[i].Text]; isSet {
			r.Uses[i].Text = ""
		}
	}
	t := r.Template
	t.Uses = slices.DeleteFunc(t.Uses, func(u Use) bool { return u.Text == "" })
	return &t
}
