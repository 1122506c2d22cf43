package callback

import (
	"bytes"

	"playwhy/parse/internal/txt"
)

// A paste can lose its line ends, leaving records glued to a banner or to the word of an exception.

var gluedRecord = txt.LazyPattern(`[* ](?:(?:TASK|PLAY|RUNNING HANDLER|fatal:|ok:|changed:|skipping:) \[|failed: \[[^\]]+\]:? *(?:\(|=>)|skipping: no hosts|PLAY RECAP|An exception occurred during task execution\.|ERROR! |\.\.\.ignoring|[\w.-]+ +: ok=)`)

// readGlued reads such a line as the records that it holds, and reports whether it was one.
func (r *Reader) readGlued(line []byte) bool {
	if r.ungluing || !mayBeGlued(line) {
		return false
	}
	r.ungluing = true
	start, scanned, quotes := 0, 0, 0
	for _, match := range gluedRecord().FindAllIndex(line, -1) {
		at := match[0] + 1
		quotes += bytes.Count(line[scanned:at], []byte(`"`)) - bytes.Count(line[scanned:at], []byte(`\"`))
		if scanned = at; quotes%2 == 0 { // inside a string it is only talked about
			r.readPiece(line[start:at])
			start = at
		}
	}
	r.readPiece(line[start:])
	r.ungluing = false
	return true
}

func mayBeGlued(line []byte) bool {
	return !txt.HasSuffix(txt.TrimRight(line), "*") && (txt.Contains(line, "***") || holdsFailure(line))
}

func holdsFailure(line []byte) bool {
	return txt.Contains(line, " "+fatalResult) || txt.Contains(line, " "+failedResult)
}

func (r *Reader) readPiece(piece []byte) {
	if stars := bytes.Index(piece, []byte("] ***")); stars > 0 && txt.HasAnyPrefix(piece, "TASK", "PLAY", "RUNNING") {
		piece = piece[:stars+len("] ***")] // a timer's line may follow
	}
	r.whole = piece
	r.read(piece)
}
