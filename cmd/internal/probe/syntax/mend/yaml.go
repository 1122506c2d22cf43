package mend

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
)

// document is a YAML file that may not parse.
type document struct {
	*checkout.File
	lines []line
}

// YAML returns the first mistake in a YAML file, or nil if it has none or it cannot be told.
func YAML(f *checkout.File) *Mistake {
	if f.Err != nil || IsSound(f) {
		return nil
	}
	d := document{f, readLines(f)}
	for _, find := range []func() *Mistake{d.conflict, d.strayCharacter, d.asJSON, d.oddMargins, d.badValues, d.secondDocument, d.lostModule, d.layout} {
		if m := find(); m != nil {
			if p := m.Patch(); !p.IsEmpty() && !IsSound(Apply(f, p.Edits)) {
				m.Unsettled()
			}
			return m
		}
	}
	return nil
}

func (d document) conflict() *Mistake { return Conflict(d.File) }

func (d document) strayCharacter() *Mistake {
	for at, r := range d.Text {
		switch here := span(d.File, at, at+1); {
		case r == utf8.RuneError && !strings.HasPrefix(d.Text[at:], "\uFFFD"):
			return New(here, fmt.Sprintf("The line holds the byte 0x%02X, which is not UTF-8.", d.Text[at]), "Save the file as UTF-8.")
		case unicode.IsControl(r) && !strings.ContainsRune("\t\r\n\u0085", r):
			return New(here, fmt.Sprintf("The line holds the invisible control character %U, which YAML forbids.", r),
				"Delete it, or if it is meant, write it as an escape in double quotes.")
		}
	}
	return nil
}

// HasSeveralDocuments reports whether a second document is all that keeps a file from being read.
func HasSeveralDocuments(f *checkout.File) bool { return errors.Is(check(f.Text), errSecondDocument) }

// secondDocument joins the documents only where that is what one document would have meant: plays or tasks in a row.
func (d document) secondDocument() *Mistake {
	if !HasSeveralDocuments(d.File) {
		return nil
	}
	var edits []patch.Edit
	isPast := false
	for number := 1; number <= d.LineCount(); number++ {
		line := d.Line(number)
		if isPast && isDocumentMark(line.Text()) {
			edits = append(edits, patch.Replace(span(d.File, line.Start, d.Line(number+1).Start), ""))
		}
		isPast = isPast || withoutComment(line.Text()) != "" && line.Text()[0] != '%'
	}
	if len(edits) == 0 {
		return nil
	}
	m := New(d.Line(edits[0].Line()), code(edits[0].Text())+" starts a second YAML document here, and Ansible reads only files that hold one.", "Delete that line.", edits...)
	if root, _ := Apply(d.File, edits).YAML(); hasRepeatedKey(root) {
		return m.Unsettled().Or("Move the second document to a file of its own: the two set the same keys.")
	}
	return m
}

// badValues finds the values that are no YAML even on their own.
func (d document) badValues() *Mistake {
	const most = 500
	var found []*Mistake
	for i, l := range d.lines {
		if l.isText || l.follows || l.isOpen() || l.key != "" && !l.hasKey() || l.isBare() && (i == 0 || !d.lines[i-1].isOpen()) {
			continue
		}
		if m := d.badValue(l); m != nil {
			if found = append(found, m); len(found) == most {
				break
			}
		}
	}
	if len(found) == 0 {
		return nil
	}
	return found[0].absorb(found[1:])
}

func (d document) hasKey(key string) bool {
	return slices.ContainsFunc(d.lines, func(l line) bool { return l.key == key })
}
