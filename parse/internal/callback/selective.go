package callback

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"playwhy/parse/internal/result"
	"playwhy/parse/internal/run"
	"playwhy/parse/internal/txt"
)

// selective reads community.general's selective callback, which prints a dot for
// each success and "# Task name ****", then "  * host - FAILED!!!", for a failure.
type selective struct {
	*Reader
	active bool
}

func selectiveFormat(r *Reader) []record {
	s := &selective{Reader: r}
	return []record{
		{class: classStart, prefix: selectiveRecap, is: s.isBanner, read: s.readRecap},
		{class: classStart, prefix: "# ", is: s.isBanner, read: s.readBanner},
		{class: classFailure, prefix: "  * ", is: s.isResult, read: s.readResult},
		{class: classFailure, prefix: ".", is: s.isResult, read: s.readResult},
	}
}

const selectiveRecap = "# STATS *"

// isBanner goes by the width, which tells it from a comment in a script.
func (s *selective) isBanner(line []byte) bool {
	const width, slack = 120, 3 // older versions leave the "# " and a space out of the count
	line = txt.TrimRight(line)
	length := utf8.RuneCount(line[:min(len(line), txt.MaxName)])
	if s.active && (length >= width-1 || txt.Contains(line, " ***")) { // the log may end in the middle of it
		return true
	}
	return txt.HasSuffix(line, "*") && txt.Contains(line, " *") && length >= width && length <= width+slack
}

func (s *selective) enter() {
	if !s.active || !s.log.InPlay() {
		s.active = true
		s.startPlay("")
	}
}

func (s *selective) readBanner(line []byte) {
	s.enter()
	s.startTask(bytes.TrimRight(line[len("# "):], "* "), false)
}

func (s *selective) readRecap(line []byte) {
	s.enter()
	s.active = false
	s.openRecap(line)
}

// An entry is a host's or an item's line and the text below it. A short message stands on the line itself.
var selectiveEntry = txt.LazyPattern(`(?s)^(.*?) *- (FAILED!!!|changed=True|changed=False|skipped)(?: -- (.*?) ?-{9,}| ?-*) *(?:\n|$)(.*)`)

func (s *selective) isResult(line []byte) bool {
	line = bytes.TrimLeft(line, ".")
	return s.active && txt.HasPrefix(line, "  * ") &&
		(txt.Contains(line, "- FAILED!!!") || txt.Contains(line, "- changed=") || txt.Contains(line, "- skipped"))
}

func (s *selective) readResult(line []byte) {
	report := s.newReport("", run.StatusFailed)
	s.openOutput(&outputBlock{failed: true, endsAt: endsSelectiveEntry, done: func(text string) {
		parts := strings.Split(text, "\n      * ")
		host, word, body := readSelectiveEntry(parts[0], "    ")
		switch word {
		case "changed=False":
			s.succeed([]byte(host), run.StateOK, len(parts) > 1)
		case "changed=True":
			s.succeed([]byte(host), run.StateChanged, len(parts) > 1)
		case "skipped":
			s.succeed([]byte(host), run.StateSkipped, false)
		default:
			addSelectiveItems(body, parts[1:])
			report.Host, report.Body, report.MaybeUnreachable = host, body, true
			s.fail(report)
		}
	}}, bytes.TrimLeft(line, ".")[len("  * "):])
}

func endsSelectiveEntry(_ *outputBlock, line []byte, rec *record) bool {
	return !txt.IsIndented(line) && (rec != nil || txt.HasPrefix(line, ".") && len(bytes.Trim(line, ". ")) == 0)
}

func addSelectiveItems(body result.Body, entries []string) {
	var items []any
	for _, entry := range entries {
		if label, word, item := readSelectiveEntry(entry, "        "); word == "FAILED!!!" {
			item["item"], item["failed"] = label, true
			items = append(items, map[string]any(item))
		}
	}
	if items != nil {
		body["results"] = items
	}
}

func readSelectiveEntry(entry, indent string) (name, word string, body result.Body) {
	m := selectiveEntry().FindStringSubmatch(entry)
	if m == nil { // cut off
		name, _, _ = strings.Cut(entry, " ")
		return txt.Plain(name), "", result.Body{"msg": entry}
	}
	below := strings.ReplaceAll("\n"+m[4], "\n"+indent, "\n")
	below = strings.ReplaceAll(below, "\n(traceback unavailable)", "")
	body = result.Body{}
	if at := strings.Index(below, result.TracebackHeader); at >= 0 {
		below, body["exception"] = below[:at], below[at:]
	}
	if body["msg"] = below; m[3] != "" {
		body["msg"], body["module_stderr"] = m[3], below
	}
	return txt.Plain(m[1]), m[2], body
}
