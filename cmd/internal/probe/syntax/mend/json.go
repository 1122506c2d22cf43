package mend

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
)

// JSON returns the first mistake in a JSON file, or nil if it has none. Its repair mends the later ones too, or has no edits.
func JSON(f *checkout.File) *Mistake {
	const most = 100
	first := jsonSlip(f)
	if first == nil {
		return nil
	}
	if m := Conflict(f); m != nil {
		return m
	}
	var edits []patch.Edit
	var others []*Mistake
	for m, grown := first, 0; m != nil; m = jsonSlip(Apply(f, edits)) {
		if m.Patch().IsEmpty() || len(edits) == most {
			return first.Unsettled()
		}
		// Each lies after those before it, so its place in the file is off by what they added.
		e := m.Repairs[0].Edits[0]
		edit := patch.Replace(span(f, e.Start-grown, e.End-grown), e.New)
		if m != first {
			others = append(others, New(edit.Span, "", "", edit))
		}
		edits, grown = append(edits, edit), grown+len(e.New)-len(e.Text())
	}
	return first.absorb(others)
}

var (
	singleQuoted = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^'[^'"\\\n]*'`) })
	bareKey      = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([\w-]+)\s*:`) })
	pythonWord   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:True|False|None)\b`) })
)

// jsonSlip explains the place at which a parser gives up.
func jsonSlip(f *checkout.File) *Mistake {
	var problem *json.SyntaxError
	if !errors.As(json.Unmarshal([]byte(f.Text), new(json.RawMessage)), &problem) {
		return nil
	}
	says := func(words string) bool { return strings.Contains(problem.Error(), words) }
	opening := f.Name + " is not valid JSON: "
	if says("unexpected end") {
		return New(f.Line(f.LineCount()), opening+"it ends before its value is complete.", "Add what is missing, such as a closing bracket.")
	}
	at := int(problem.Offset) - 1
	rest, before := f.Text[at:], strings.TrimRight(f.Text[:at], " \t\r\n")
	here, previous := span(f, at, at+1), span(f, max(len(before)-1, 0), len(before))
	switch wantsKey := says("beginning of object key"); {
	case says("in string"):
		return New(here, opening+"a string holds a line break, a tab or a lone backslash.", `Close the string, or write the character as \n, \t or \\.`)
	case previous.Text() == "," && strings.ContainsAny(here.Text(), "}]"):
		return New(previous, opening+"a comma follows the last entry before "+code(here.Text())+".", "Delete that comma.", patch.Replace(previous, ""))
	case previous.Text() == "," && wantsKey && here.Text() == ",":
		return New(here, opening+"a comma is there twice.", "Delete one.", patch.Replace(here, ""))
	case strings.HasPrefix(rest, "#") || strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "/*"):
		return New(here, opening+"it has a comment, which JSON does not allow.", "Delete the comment.")
	case (says("after object key:value") || says("after array element")) && previous.Line() < here.Line() && !strings.ContainsAny(here.Text(), "}]"):
		return New(previous, opening+"the comma after this entry is missing.", "Add the comma.", insert(f, previous.End, ","))
	case says("beginning of") && singleQuoted().MatchString(rest):
		text := span(f, at, at+len(singleQuoted().FindString(rest)))
		return New(text, opening+"a string is in single quotes.", "Use double quotes.", patch.Replace(text, strings.ReplaceAll(text.Text(), "'", `"`)))
	case wantsKey && bareKey().MatchString(rest):
		key := span(f, at, at+len(bareKey().FindStringSubmatch(rest)[1]))
		return New(key, opening+"the key "+code(key.Text())+" has no quotes.", "Put it in double quotes.", patch.Replace(key, `"`+key.Text()+`"`))
	case says("beginning of value") && pythonWord().MatchString(rest):
		word := span(f, at, at+len(pythonWord().FindString(rest)))
		meant := strings.Replace(strings.ToLower(word.Text()), "none", "null", 1)
		return New(word, opening+code(word.Text())+" is Python's word.", "Write "+code(meant)+".", patch.Replace(word, meant))
	}
	return New(here, opening+problem.Error()+".", "Correct this line, or the end of the one before it.")
}

// asJSON is for a file of variables in JSON. Ansible also tries it as YAML, which allows more, so only a full repair counts.
func (d document) asJSON() *Mistake {
	if !strings.HasSuffix(d.Name, ".json") {
		return nil
	}
	if m := JSON(d.File); m != nil && !m.Patch().IsEmpty() {
		return m
	}
	return nil
}
