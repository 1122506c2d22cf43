package result

import (
	"bytes"
	"slices"
	"strings"

	"playwhy/parse/internal/txt"

	"go.yaml.in/yaml/v3"
)

// YAML collects a result that is printed as indented YAML.
type YAML struct {
	lead   string // what followed the arrow
	text   txt.Clip
	indent int  // of the first key; -1 before it
	quoted bool // the text so far stops inside single quotes
	width  int  // of the last line
}

// NewYAML starts a result with what followed its arrow.
func NewYAML(lead []byte) *YAML {
	return &YAML{lead: string(bytes.TrimSpace(lead)), text: txt.Clip{Limit: txt.MaxRecord}, indent: -1}
}

// IsYAMLLead matches what the yaml callback puts between the arrow and the body.
func IsYAMLLead(text []byte) bool {
	return string(text) == "changed=true" || string(text) == "changed=false"
}

func indentOf(line []byte) int { return len(line) - len(bytes.TrimLeft(line, " \t")) }

var yamlKey = txt.LazyPattern(`^([a-z_][\w.-]*):(?: |$)`)

// Add takes a line, or returns false if the result ended before it. isRecord says that the line could start something else.
func (b *YAML) Add(line []byte, isRecord bool) bool {
	indent := indentOf(line)
	if indent == len(line) {
		b.text.AddLine(nil)
		return true
	}
	if b.indent < 0 {
		// A paste may have lost its indentation, but then it starts with a key.
		if indent == 0 && (isRecord || !yamlKey().Match(line)) {
			return false
		}
		b.indent = indent
	}
	before := bytes.TrimSuffix(b.text.Data, []byte{'\n'})
	inQuote := b.quoted && (txt.HasSuffix(txt.TrimRight(line), "'") || len(line) == b.width)
	if indent == 0 && (b.indent > 0 && !inQuote || isRecord || txt.HasPrefix(line, "```") || txt.HasSuffix(b.text.Data, "\n\n")) {
		return false
	}
	switch {
	case indent >= b.indent || !b.quoted:
	case isTerminalBreak(before, b.width, line):
		b.text.Data = before
	default: // wrapped by a mailer
		b.text.Add([]byte{' '})
	}
	b.width = len(line)
	line = line[min(indent, b.indent):]
	b.followQuotes(line, indent == b.indent)
	b.text.AddLine(line)
	return true
}

// followQuotes counts them, which works because a quote inside is doubled.
func (b *YAML) followQuotes(line []byte, mayBeKey bool) {
	if key, value, isPair := bytes.Cut(line, []byte(": ")); mayBeKey && isPair && !txt.Contains(key, " ") {
		b.quoted, line = txt.HasPrefix(value, "'"), bytes.TrimPrefix(value, []byte("'"))
	}
	b.quoted = b.quoted && bytes.Count(line, []byte("'"))%2 == 0
}

// IsCut reports whether the result was too large to keep whole.
func (b *YAML) IsCut() bool { return b.text.Cut > 0 }

// Decode returns as much of the result as can be read.
func (b *YAML) Decode() Body {
	changed, lead := cutChanged(b.lead)
	text := b.text.Bytes()
	if yamlKey().MatchString(lead) && (changed != "" || strings.HasPrefix(lead, "msg: ")) { // a paste lost its line ends
		text, lead = append([]byte(runOnKey().ReplaceAllString(lead, "\n$1")+"\n"), text...), ""
	}
	body := DecodeYAML(text)
	if changed != "" {
		body["changed"] = changed == "true"
	} else if lead != "" {
		body["msg"] = txt.JoinLines(lead, body.Text("msg")) // Ansible 1 puts plain text there
	}
	return body
}

var runOnKey = txt.LazyPattern(` +((?:msg|cmd|rc|start|end|delta|item|invocation|exception|results|(?:module_)?std(?:err|out)(?:_lines)?): )`)

func cutChanged(lead string) (changed, rest string) {
	after, found := strings.CutPrefix(lead, "changed=")
	if !found {
		return "", lead
	}
	changed, rest, _ = strings.Cut(after, " ")
	return changed, strings.TrimSpace(rest)
}

// DecodeYAML decodes key by key, so that one damaged value costs only itself,
// and a huge one is cut before the decoder sees it.
func DecodeYAML(text []byte) Body {
	body := Body{}
	for len(bytes.TrimSpace(text)) > 0 {
		var entry []byte
		entry, text = cutYAMLEntry(text)
		key, raw := "msg", entry
		if m := yamlKey().FindSubmatch(entry[:bytes.IndexByte(append(entry[:len(entry):len(entry)], '\n'), '\n')]); m != nil {
			key, raw = string(m[1]), entry[len(m[0]):]
		}
		if len(body) >= maxElements && !slices.Contains(errorKeys, key) {
			continue
		}
		if value, ok := decodeYAMLValue(entry); ok {
			body[key] = value
		} else if _, taken := body[key]; !taken {
			body[key] = rawYAMLValue(raw)
		}
	}
	return body
}

// cutYAMLEntry splits before the second top-level key.
func cutYAMLEntry(text []byte) (entry, rest []byte) {
	text = bytes.TrimLeft(text, "\n")
	at := 0
	for line := range bytes.Lines(text) {
		if at > 0 && !txt.IsIndented(line) && yamlKey().Match(bytes.TrimSuffix(line, []byte{'\n'})) {
			break
		}
		at += len(line)
	}
	return text[:at], text[at:]
}

func decodeYAMLValue(entry []byte) (any, bool) {
	var document yaml.Node
	if len(entry) > 4*txt.MaxDetail || yaml.Unmarshal(entry, &document) != nil || len(document.Content) == 0 {
		return nil, false
	}
	mapping := document.Content[0]
	if mapping.Kind != yaml.MappingNode || len(mapping.Content) != 2 {
		return nil, false
	}
	budget := min(maxYAMLValues, 4*len(entry))
	return yamlValue(mapping.Content[1], 0, &budget), true
}

// yamlValue converts to the types that JSON decodes to. The budget stops aliases from multiplying.
func yamlValue(node *yaml.Node, depth int, budget *int) any {
	if *budget--; *budget < 0 || depth > maxNesting {
		return nil
	}
	switch node.Kind {
	case yaml.AliasNode:
		*budget -= len(node.Alias.Value)
		return yamlValue(node.Alias, depth+1, budget)
	case yaml.MappingNode:
		object := map[string]any{}
		for i := 0; i+1 < len(node.Content) && *budget > 0; i += 2 {
			object[node.Content[i].Value] = yamlValue(node.Content[i+1], depth+1, budget)
		}
		return object
	case yaml.SequenceNode:
		list := []any{}
		for i := 0; i < len(node.Content) && *budget > 0; i++ {
			list = append(list, yamlValue(node.Content[i], depth+1, budget))
		}
		return list
	default:
		if node.Style == 0 && node.Value != "" {
			return BareValue(node.Value)
		}
		return node.Value
	}
}

// rawYAMLValue is the best reading of a value that does not decode.
func rawYAMLValue(raw []byte) string {
	text := strings.TrimSpace(txt.Shorten(string(raw), txt.MaxText))
	if header, rest, _ := strings.Cut(text, "\n"); len(header) <= 3 && strings.IndexAny(header, "|>") == 0 {
		text = rest
	}
	if strings.HasPrefix(text, "'") {
		text = strings.ReplaceAll(strings.TrimSuffix(text[1:], "'"), "''", "'")
	}
	return text
}
