package result

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"

	"playwhy/parse/internal/txt"
)

// A terminal breaks a line at one width and drops nothing. Word wrap drops a space.
const (
	narrowestWrap  = 40
	widestWordWrap = 140 // mailers, editors and Molecule stay below it
)

// unwrapLines rejoins strings that were broken over lines of the given widths.
func unwrapLines(text []byte, widths []int) []byte {
	widest := slices.Max(widths)
	fixed := widest >= narrowestWrap && slices.Min(widths) >= widest-1 && (len(widths) > 1 || widest%10 == 0)

	joined := make([]byte, 0, len(text))
	for _, width := range widths {
		var line []byte
		line, text, _ = bytes.Cut(text, []byte{'\n'})
		joined = append(joined, line...)
		switch {
		case width == widest && (fixed || bytes.IndexByte(line, ' ') < 0), txt.HasSuffix(line, " "), txt.HasSuffix(line, `\`):
		case width < narrowestWrap || width < widest/2:
			joined = append(joined, `\n`...)
		case isTerminalBreak(line, width, text), endsInHyphenatedWord(line):
		default:
			joined = append(joined, ' ')
		}
	}
	return append(joined, text...)
}

// isTerminalBreak goes by the width alone, which blanked-out names may have changed from line to line.
// Where a sentence seems to end, the break is more likely the message's own.
func isTerminalBreak(line []byte, width int, next []byte) bool {
	if width <= widestWordWrap || len(line) == 0 || len(next) == 0 {
		return false
	}
	return bytes.IndexByte([]byte(".:'>"), line[len(line)-1]) < 0 || next[0] < 'A' || next[0] > 'Z'
}

// endsInHyphenatedWord is true where word wrap broke "epel-release", which drops nothing.
func endsInHyphenatedWord(line []byte) bool {
	stem, found := bytes.CutSuffix(line, []byte("-"))
	last, _ := utf8.DecodeLastRune(stem)
	return found && (unicode.IsLetter(last) || unicode.IsDigit(last))
}
