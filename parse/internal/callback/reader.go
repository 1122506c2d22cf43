// Package callback turns lines into a run's events. Each way in which Ansible's output can be
// printed or stored is one type with its own state, listed in formats.go; Reader picks among them.
package callback

import (
	"strings"

	"playwhy/parse/internal/lines"
	"playwhy/parse/internal/run"
	"playwhy/parse/internal/txt"
)

// Reader gives each line to the format whose record it starts or continues. It is a lines.Handler.
type Reader struct {
	log *run.Log
	*aside
	records recordIndex
	atEnd   []func() // for formats that hold something back
	carried *Reader  // of the text that JSON values carry

	line    lines.Line
	whole   []byte // the line with its margin
	margin  lines.Margin
	foreign bool    // the margin is not the one that the run's banners have
	opener  *record // the last to be read

	tallies tallyReader

	open       block
	ungluing   bool
	afterBlank bool
	afterBrace bool // the line before was only a "{"
	inSuccess  bool // indented lines are the body of a result that did not fail
}

// NewReader returns a reader that sends its events to the log.
func NewReader(log *run.Log) *Reader {
	return newReader(log, &aside{loose: looseText{text: txt.Clip{Limit: txt.MaxText}}})
}

func newReader(log *run.Log, shared *aside) *Reader {
	r := &Reader{log: log, aside: shared}
	for i, format := range formats() {
		records := format(r)
		for j := range records {
			records[j].format = i
			r.records.add(&records[j])
		}
	}
	return r
}

// Line reads one line.
func (r *Reader) Line(line *lines.Line) {
	r.line, r.log.At, r.whole = *line, line.Number, r.withoutAnnotation(line.Text)
	text := r.whole
	if len(r.margin) > 0 {
		var found bool
		if text, found = r.margin.Cut(r.whole); !found && r.open != nil && r.margin.IsSibling(r.whole) && r.records.anchors.Find(r.whole) < 0 {
			return // another container's line, in the middle of a record
		}
	}
	r.read(text)
}

// withoutAnnotation drops the mark that GitHub and Azure put before a line that they highlight.
func (r *Reader) withoutAnnotation(line []byte) []byte {
	if !txt.HasPrefix(line, "##[") {
		return line
	}
	for _, mark := range [...]string{"##[error]", "##[warning]", "##[group]"} {
		if txt.HasPrefix(line, mark) && r.records.anchors.Find(line) == len(mark) {
			return line[len(mark):]
		}
	}
	return line
}

// Piece takes a JSON document that is all on one line.
func (r *Reader) Piece(piece *lines.Line, first bool) bool {
	switch {
	case first && !startsCompactDocument(piece.Text):
		return false
	case first:
		r.Line(piece)
	case r.open != nil:
		r.open.add(piece.Text, nil)
	}
	return true
}

// read takes a line of Ansible's own text.
func (r *Reader) read(line []byte) {
	if r.open != nil || len(line) == 0 || !r.isNoise(line) {
		r.dispatch(line)
	}
	line = txt.TrimRight(line)
	r.afterBlank, r.afterBrace = len(line) == 0, string(line) == "{"
}

func (r *Reader) dispatch(line []byte) {
	rec := r.records.find(line)
	if r.open != nil {
		if r.open.add(line, rec) {
			return
		}
		r.closeBlock()
	}
	if rec == nil && !txt.IsBlank(line) {
		rec, line = r.learnMargin(line)
	} else if rec.in(classTask, classPlay, classFailure) && len(line) == len(r.whole) {
		r.margin = r.margin[:0]
	}
	if rec == nil {
		rec = r.records.findWeak(line)
	}
	if rec == nil {
		r.inSuccess = r.inSuccess && txt.IsBlank(line)
		r.loose.add(line, r.line.Number)
		if !r.log.InPlay() {
			r.versions.read(line)
			r.invocations.read(line)
		}
		return
	}
	r.foreign = r.foreign && !rec.in(classPlay, classTask, classSuccess, classFailure)
	r.inSuccess, r.opener = false, rec
	rec.read(line)
}

// learnMargin returns the record further along a line that starts with none, or else the line.
func (r *Reader) learnMargin(line []byte) (*record, []byte) {
	rec, start := r.behindMargin()
	if rec == nil {
		return nil, line
	}
	r.margin.Learn(r.whole[:start])
	r.foreign = r.log.InPlay()
	return rec, r.whole[start:]
}

func (r *Reader) behindMargin() (rec *record, start int) {
	if start = r.records.anchors.Find(r.whole); start < 0 {
		return nil, 0
	}
	return r.records.find(r.whole[start:]), start
}

// endsText reports whether a line ends a block of free text, because it starts
// a record, be it behind another margin.
func (r *Reader) endsText(line []byte, rec *record) bool {
	if rec == nil && !txt.IsBlank(line) {
		rec, _ = r.behindMargin()
	}
	return rec != nil || txt.HasAnyPrefix(line, "```", "##[")
}

func (r *Reader) closeBlock() {
	if open := r.open; open != nil {
		r.open = nil
		open.close()
	}
}

// readCarried reads text that a JSON value only carries. An error may come as one
// value a line, so it has a reader of its own, whose block stays open until endCarried.
func (r *Reader) readCarried(text string) {
	if r.carried == nil {
		r.carried = newReader(r.log, r.aside)
	}
	line := r.line
	for part := range strings.SplitSeq(string(txt.AppendWithoutEscapes(nil, []byte(text))), "\n") {
		line.Text = []byte(strings.TrimRight(part, "\r"))
		r.carried.Line(&line)
	}
}

func (r *Reader) endCarried() {
	if r.carried != nil {
		r.carried.closeBlock()
	}
}

func (r *Reader) flush() {
	r.closeBlock()
	for _, end := range r.atEnd {
		end()
	}
	if r.carried != nil {
		r.carried.flush()
	}
}

// Close ends the input. It returns notes on what was cut, and any text at the end that may be an error pasted on its own.
func (r *Reader) Close() (notes []string, fragment *run.Failure) {
	r.flush()
	r.abandonTraceback()
	if !r.log.IsSettled() {
		fragment = r.readFragment()
		if r.attempt != nil {
			r.Note(r.attempt.note())
		}
	}
	return r.notes, fragment
}
