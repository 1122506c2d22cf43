package callback

import (
	"bytes"
	"fmt"
	"slices"

	"playwhy/parse/internal/txt"
)

// aside is what was printed outside any result, and may yet explain one. All formats share it.
type aside struct {
	loose       looseText
	traceback   pendingTraceback
	attempt     *attempt // if the last record was a retry
	warnings    []string // as they were printed, since the last task began
	notes       []string
	versions    versions
	invocations invocations
}

// looseText is what came since the last record and belongs to none.
type looseText struct {
	text txt.Clip
	line int // where it starts; 0 while it is empty
}

func (t *looseText) add(line []byte, number int) {
	if isDecoration(line) || t.line == 0 && len(bytes.TrimSpace(line)) == 0 {
		return
	}
	if t.line == 0 {
		t.line = number
	}
	t.text.AddLine(line)
}

// isDecoration matches a paste's code fence, and the clock that profile_tasks prints below each banner.
func isDecoration(line []byte) bool {
	return txt.HasPrefix(line, "```") || txt.HasSuffix(txt.TrimRight(line), "***") && txt.Contains(line, " (0:")
}

func (t *looseText) reset() {
	t.text.Reset()
	t.line = 0
}

func (t *looseText) String() string { return txt.Plain(t.text.String()) }

// Note tells the user of something that could not be read whole.
func (a *aside) Note(text string) {
	const maxNotes = 20
	if len(a.notes) < maxNotes && !slices.Contains(a.notes, text) {
		a.notes = append(a.notes, text)
	}
}

func (a *aside) noteCut(line int) {
	a.Note(fmt.Sprintf("the result at line %d is larger than %d MiB: its middle was not read", line, txt.MaxRecord>>20))
}
