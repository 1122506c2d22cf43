package mend

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
)

var (
	tagLookalike = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(\{+ ?%|\{\{?|%\{?)([-+]?\s*(?:(?:if|elif|for|set|include) [^\n]*?|else|endif|endfor)\s*-?)(% ?\}|\}\})`)
	})
	tagStart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\{%[-+]?\s*((?i:end[ _-](?:if|for)\b|else if\b)|\w+)`)
	})
)

// malformedTags finds statements whose opening mark is wrong, such as {{ endif }}: Jinja takes most for text.
func (d draft) malformedTags() *Mistake {
	var edits []patch.Edit
	for _, at := range tagLookalike().FindAllStringSubmatchIndex(d.Text, -1) {
		mended := "{%" + d.Text[at[4]:at[5]] + "%}"
		if d.Text[at[2]:at[3]] != "{%" && jinja.IsTag(mended) && !d.isRaw(at[0]) {
			edits = append(edits, patch.Replace(span(d.File, at[0], at[1]), mended))
		}
	}
	if len(edits) == 0 || d.after(edits...).err != nil {
		return nil
	}
	return New(edits[0].Span, code(edits[0].Text())+" is not a Jinja statement, which goes between `{%` and `%}`.", "Write "+code(edits[0].New)+".", edits...)
}

// isRaw reports whether an offset is in a raw block or a comment.
func (d draft) isRaw(at int) bool {
	marked := jinja.Parse(d.Text[:at] + "{{ a_name_that_nothing_sets }}" + d.Text[at:])
	return !slices.ContainsFunc(marked.Uses, func(u jinja.Use) bool { return u.Start == at+len("{{ ") })
}

// What other languages call Jinja's tags.
var foreignWords = map[string][]string{
	"elseif": {"elif"}, "elsif": {"elif"}, "else if": {"elif"}, "fi": {"endif"}, "done": {"endfor"},
	"end": {"endif", "endfor"}, "foreach": {"for"}, "endforeach": {"endfor"},
}

var tagWords = []string{"if", "elif", "else", "endif", "for", "endfor", "set", "endset", "include", "import", "macro", "endmacro", "block", "endblock", "endraw", "endwith", "endfilter"}

func (d draft) wrongKeyword() *Mistake {
	tag := d.tag()
	at := tagStart().FindStringSubmatchIndex(tag.Text())
	if d.bare || at == nil || slices.Contains(tagWords, tag.Text()[at[2]:at[3]]) {
		return nil
	}
	word := span(d.File, tag.Start+at[2], tag.Start+at[3])
	lower := strings.ToLower(word.Text())
	choices := foreignWords[lower]
	if choices == nil {
		choices = Nearest(lower, tagWords)
	}
	var repairs []Repair
	for _, choice := range choices {
		edit := patch.Replace(word, choice)
		if err := d.after(edit).err; err == nil || err.Start > tag.End && len(choices) == 1 {
			repairs = append(repairs, Repair{"Write " + code(choice) + ".", []patch.Edit{edit}})
		}
	}
	if len(repairs) == 0 || word.Start != d.err.Start && !strings.Contains(lower, " ") {
		return nil
	}
	return &Mistake{word, "Jinja has no tag " + code(word.Text()) + "; its word is " + code(repairs[0].Edits[0].New) + ".", repairs}
}

func (d draft) blockEnd() *Mistake {
	tag, needs := d.tag(), d.err.Needs
	at := tagStart().FindStringSubmatchIndex(tag.Text())
	if d.bare || at == nil || d.err.Start != tag.Start || !strings.HasPrefix(needs, "end") && needs != "" {
		return nil
	}
	word := span(d.File, tag.Start+at[2], tag.Start+at[3])
	endTag := "`{% " + needs + " %}`"
	switch {
	case needs == "":
		return New(tag, capital(d.err.Message)+".", "Delete it, or restore the tag that opened its block.")
	case strings.HasPrefix(word.Text(), "end"):
		return New(tag, capital(d.err.Message)+".", "Write "+endTag+".", patch.Replace(word, needs))
	}
	m := New(tag, fmt.Sprintf("The block that %s opens is never closed: its %s is missing.", code(tag.Text()), endTag), "Add "+endTag+" where the block should end.")
	if edit, ok := d.onlyEnd(word); ok {
		m.Repairs = []Repair{{"Add " + endTag + " after the block's last line.", []patch.Edit{edit}}}
	}
	return m
}
