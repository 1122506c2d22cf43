package result

import (
	"slices"
	"strings"

	"playwhy/parse/internal/txt"
)

var (
	// Core 2.19 and later give an Origin for each link in a chain of causes.
	originLine = txt.LazyPattern(`(?m)^Origin: ([^<\s].*?)(?:(:\d+)(?::\d+)?)?[ \t]*$`)
	oldOrigin  = txt.LazyPattern(`The\s+error\s+appears\s+to\s+(?:be|have\s+been)\s+in\s+'([^']+)':\s+line\s+(\d+)`)
	errorMark  = txt.LazyPattern(`^(?:ERROR!|\[ERROR\]:|ERROR:|CRITICAL) +`)
	messageEnd = txt.LazyPattern(`(?m)^(?:Origin: |The error appears to |Traceback \(|the full traceback was|to see the full traceback)`)
)

// DescribeError fills in what an error that was printed outside any result says.
func DescribeError(text string, a *Account) {
	text = errorMark().ReplaceAllString(text, "")
	a.Message, a.Detail = splitError(text)
	a.Path, a.Origin = findOrigins(text)
	a.SourceLine = lastSourceLine(text)
	a.Exceptions, a.Module = parseTraceback(text), findModule(text)
}

func splitError(text string) (message, detail string) {
	end := len(text)
	if mark := messageEnd().FindStringIndex(text); mark != nil && mark[0] > 0 {
		end = mark[0]
	}
	// Before 2.19 a YAML error gives its reason in a second paragraph.
	if blank := strings.Index(text[:end], "\n\n"); blank >= 0 && !strings.Contains(text[blank:end], "Syntax Error while loading") {
		end = blank
	}
	return strings.TrimSpace(text[:end]), strings.TrimSpace(text[end:])
}

// Origins returns each place that core 2.19 and later name in a message, as file:line or a bare file.
func Origins(text string) []string {
	if !strings.Contains(text, "Origin: ") {
		return nil
	}
	var places []string
	for _, m := range originLine().FindAllStringSubmatch(text, -1) {
		places = append(places, m[1]+m[2])
	}
	return places
}

func hasLineNumber(place string) bool {
	return strings.HasSuffix(strings.TrimRight(place, "0123456789"), ":")
}

// findOrigins returns the first line that an error names, and the last place if that is another.
func findOrigins(text string) (path, origin string) {
	if places := Origins(text); places != nil {
		if at := slices.IndexFunc(places, hasLineNumber); at >= 0 {
			path = places[at]
		}
		if last := places[len(places)-1]; last != path {
			origin = last
		}
		return path, origin
	}
	if strings.Contains(text, "appears") {
		if m := oldOrigin().FindStringSubmatch(text); m != nil {
			return strings.ReplaceAll(m[1], "\n", "") + ":" + m[2], ""
		}
	}
	return "", ""
}

var sourceExcerpt = txt.LazyPattern(`(?m)^(Origin: .*)\n\n(?: *\d+(?: .*)?\n)+(?: *\^.*)?`)

// WithoutExcerpts drops the source lines that core 2.19 and later quote below an origin.
func WithoutExcerpts(text string) string {
	return strings.TrimSpace(sourceExcerpt().ReplaceAllString(text+"\n", "$1"))
}

var pointedLine = txt.LazyPattern(`(?m)^ *\d+ +(\S.*)\n *\^ column \d+`)

// lastSourceLine returns the line that the last of those excerpts points at, or "".
func lastSourceLine(text string) string {
	if !strings.Contains(text, "^ column ") {
		return ""
	}
	line := ""
	for _, m := range pointedLine().FindAllStringSubmatch(text, -1) {
		line = m[1]
	}
	return strings.Clone(txt.Shorten(line, txt.Brief)) // the text may be huge
}
