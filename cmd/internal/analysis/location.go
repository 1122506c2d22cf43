package analysis

import (
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/inert"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/redact"
	"playwhy/parse"
)

// locate gives each failure that it finds in the project the path and module that it has there.
func (b *builder) locate(failures []*parse.Failure) {
	if b.Project == nil {
		return
	}
	if len(failures) > 0 { // listing the project takes about as long as parsing these
		go b.Catalog.CandidateHeads(failures[0].Message + "\n" + failures[0].Detail)
	}
	b.places = map[*parse.Failure]*project.Place{}
	found := map[project.Clue]*project.Place{}
	for _, f := range failures {
		clue := project.Clue{Path: f.Path, Role: f.Role, Task: f.Task}
		place, tried := found[clue]
		if !tried {
			if place = b.Project.Locate(clue); place == nil && f.Path == "" && f.Task != "" && len(found) < investigated {
				place = project.PlaceOf(b.Project.RunOf(f.Timeline()).TaskOf(f)) // several tasks have its name
			}
			if found[clue] = place; place != nil {
				b.masker.Learn(strings.ReplaceAll(place.Excerpt.Text(), "\r\n", "\n"))
			}
		}
		if place != nil {
			b.places[f] = place
			if !place.Moved { // the probes need to see that it has
				f.Path = place.Line.String()
			}
			if place.Task != nil && f.Module == "" && f.Host != "" {
				f.Module = place.Task.Module
			}
		}
	}
}

func (b builder) location(f *parse.Failure) *Location {
	place := b.places[f]
	if place == nil {
		return nil
	}
	return &Location{File: inert.Printable(place.Line.File.Name), Line: place.Line.Line(), Excerpt: b.excerpt(place.Excerpt)}
}

func (b builder) excerpt(span checkout.Span) []Line {
	const mostLines, longestLine = 14, 200
	var lines []Line
	first := span.Line()
	for text := range strings.Lines(span.Text()) {
		if len(lines) < mostLines {
			lines = append(lines, Line{first + len(lines), Abridge(redact.Line(b.clean(strings.TrimRight(text, "\r\n"))), longestLine)})
		}
	}
	return lines
}
