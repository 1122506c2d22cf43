package callback

import (
	"bytes"
	"strings"

	"playwhy/parse/internal/result"
	"playwhy/parse/internal/run"
	"playwhy/parse/internal/txt"
)

// failureBlock reads a failed result: a header that names the host and perhaps
// an item, a body in JSON or YAML, and any text that trails it.
type failureBlock struct {
	*Reader
	report  run.Report
	host    []byte // while its bracket is open, since the line was wrapped there
	header  []byte // until the body's start is found
	inBody  bool
	lines   int
	json    *result.JSON
	yaml    *result.YAML
	decoded bool
	trailer sections
}

// openFailure reads on from header, the rest of the line after the host.
func (r *Reader) openFailure(report run.Report, header []byte) {
	r.newFailureBlock(report).addHeader(header)
}

// openFailureAtHost reads on from the bracket before the host.
func (r *Reader) openFailureAtHost(line []byte) {
	r.newFailureBlock(r.newReport("", run.StatusFailed)).addHost(line)
}

func (r *Reader) newFailureBlock(report run.Report) *failureBlock {
	b := &failureBlock{Reader: r, report: report, trailer: sections{Reader: r}}
	r.open = b
	return b
}

func (b *failureBlock) addHost(line []byte) {
	if txt.HasSuffix(b.host, "->") || txt.HasPrefix(line, "->") && !txt.HasSuffix(b.host, " ") {
		b.host = append(b.host, ' ') // word wrap dropped it
	}
	if len(b.host) > 0 {
		line, b.host = append(b.host, line...), nil
	}
	end := hostEnd(line)
	if mark := bytes.Index(line[:end], []byte(": FAILED!")); mark >= 0 { // the bracket was lost when the name was blanked out
		end = mark
	}
	b.report.Host, b.report.Delegate = splitHost(string(line[:end]))
	if end < len(line) {
		b.addHeader(line[end+1:])
	} else if end <= txt.MaxName {
		b.host = bytes.Clone(line)
	}
}

const maxHeaderLines = 200

func (b *failureBlock) addHeader(line []byte) {
	if b.lines++; b.lines > 1 {
		b.header = append(b.header, '\n')
		line = append(b.header, line...)
	}
	lead, body, found := splitHeader(line)
	if !found {
		b.header = append(b.header[:0], line...)
		return
	}
	b.header, b.inBody = nil, true
	b.readLead(lead)
	b.startBody(body)
}

func (b *failureBlock) readLead(lead []byte) {
	lead = bytes.TrimLeft(lead, ": \n=>")
	switch {
	case txt.HasPrefix(lead, "UNREACHABLE"):
		b.report.Status = run.StatusUnreachable
	case txt.HasPrefix(lead, "("):
		_, label, _ := bytes.Cut(bytes.TrimSpace(lead), []byte("="))
		b.report.IsItem = true
		b.report.Item = txt.Plain(txt.Shorten(strings.TrimSuffix(string(label), ")"), txt.Brief))
	}
}

// splitHeader finds the "=>" before the body. An item's label may hold false ones.
func splitHeader(header []byte) (lead, body []byte, found bool) {
	const arrow, maxTries = "=>", 64
	if !txt.HasPrefix(bytes.TrimLeft(header, ": =>"), "(") {
		return bytes.Cut(header, []byte(arrow))
	}
	for at, tries := 0, 0; tries < maxTries; tries++ {
		next := bytes.Index(header[at:], []byte(arrow))
		if next < 0 {
			break
		}
		lead, at = header[:at+next], at+next+len(arrow)
		if txt.HasSuffix(bytes.TrimRight(lead, " \n"), ")") && isBodyStart(bytes.TrimSpace(header[at:])) {
			return lead, header[at:], true
		}
	}
	return nil, nil, false
}

func isBodyStart(text []byte) bool {
	if len(text) == 0 || string(text) == "{" || result.IsYAMLLead(text) {
		return true
	}
	if !txt.HasAnyPrefix(text, `{"`, `{ `, `{'`, `{u'`, `{\"`, "{}") {
		return false
	}
	var span result.Span
	end := span.Scan(text)
	return end < 0 || !txt.Contains(text[end:], ") =>")
}

func (b *failureBlock) startBody(text []byte) {
	text = bytes.TrimLeft(text, " \t\n")
	switch {
	case len(text) == 0: // the next line shows the format
	case text[0] == '{':
		b.json = result.NewJSON()
		b.addJSON(text)
	default:
		b.yaml = result.NewYAML(text)
	}
}

func (b *failureBlock) addJSON(line []byte) {
	if b.json.Add(line, b.line.Stamped) {
		b.decode()
	}
}

func (b *failureBlock) add(line []byte, rec *record) bool {
	switch {
	case b.decoded:
		return b.trailer.add(line, rec)
	case len(b.host) > 0 && rec == nil && txt.Contains(line, "]"):
		b.addHost(line)
		return true
	case !b.inBody:
		if rec != nil && !txt.HasAnyPrefix(line, "FAILED!", "UNREACHABLE!") || b.lines > maxHeaderLines || len(b.header) > txt.MaxDetail {
			return false
		}
		b.addHeader(line)
		return true
	case b.json != nil && rec != nil && isSection(line): // the JSON above it was cut short
		b.decode()
		return b.trailer.add(line, rec)
	case b.json != nil:
		if rec != nil && !txt.IsIndented(line) && !b.inWrappedString(rec) || !b.json.Continues(line) {
			return false
		}
		b.addJSON(line)
		return true
	case b.yaml == nil && txt.HasPrefix(bytes.TrimSpace(line), "{"):
		b.startBody(line)
		return true
	case b.yaml == nil && txt.IsBlank(line):
		return true
	case b.yaml == nil:
		b.yaml = result.NewYAML(nil)
	}
	if b.yaml.Add(line, rec != nil) {
		return true
	}
	b.decode()
	return b.trailer.add(line, rec)
}

// inWrappedString reports whether a line that looks like this record is
// more likely the rest of a message. Banners and results always end the body.
func (b *failureBlock) inWrappedString(rec *record) bool {
	return b.json.InString() && rec.in(classError, classWarning, classTraceback)
}

func (b *failureBlock) decode() {
	switch {
	case b.json != nil:
		b.report.Body = b.json.Decode()
	case b.yaml != nil:
		b.report.Body = b.yaml.Decode()
	default:
		// The header never ended, so it is all the text that there is.
		b.readLead(b.header)
		b.report.Body = result.Body{}
		if text := strings.Trim(string(b.header), ": \n"); text != "FAILED!" || b.traceback.text == "" {
			b.report.Body["msg"] = text
		}
	}
	if b.json != nil && b.json.IsCut() || b.yaml != nil && b.yaml.IsCut() {
		b.noteCut(b.report.Line)
	}
	b.decoded = true
	b.trailer.into = b.report.Body
	b.trailer.takeAnyText = !b.report.Body.HasError()
}

func (b *failureBlock) close() {
	if !b.decoded {
		b.decode()
	}
	b.trailer.close()
	b.fail(b.report)
}
