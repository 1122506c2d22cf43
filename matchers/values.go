package matchers

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"playwhy/kb"
)

// projectVariables is what `among` names to choose from the user's own variables.
const projectVariables = "project_variables"

// deriveValues works out the signature's further values, each of which may use those before it.
func (a *attempt) deriveValues(variables func() []string) {
	if s := a.subject; s.Delegate != "" && a.values["host"] == s.Host && a.signature.Layer == 0 && !isAboutTheProject(a.signature) {
		a.values["host"] = s.Delegate // that is where the task ran
	}
	for _, v := range a.signature.Values {
		if v.Plugin != "" {
			maps.Copy(a.values, v.PluginFacts(a.values[v.Plugin]))
		}
		value := a.derive(v, variables)
		if value == "" {
			value = v.Default.Expand(a.lookup, func(_, _, value string) string { return value })
		}
		if _, known := a.values[v.Name]; value != "" || !known {
			a.values[v.Name] = value
		}
	}
	for kind, name := range a.signature.Missing {
		a.values[kb.MissingValue], a.values[kb.MissingKind] = a.subject.withLineBreak(a.values[name]), kind
	}
}

// withLineBreak gives a value back the line break that it ends in, which the failure's text has lost.
func (s *subject) withLineBreak(value string) string {
	result := s.result()
	msg := asText(result["msg"])
	_, quotesOutput := result["rc"] // a program ends its lines with one anyway
	for _, broken := range []string{value + "\n", value + "\r", value + "\r\n"} {
		endsMessage := !quotesOutput && strings.HasSuffix(msg, " "+broken) && !strings.Contains(strings.TrimSuffix(msg, broken), "\n")
		if value != "" && (endsMessage || strings.Contains(msg+asText(result["stderr"]), broken+": ")) {
			return broken
		}
	}
	return value
}

func (a *attempt) lookup(name string) string { return a.values[name] }

func (a *attempt) derive(v kb.Value, variables func() []string) string {
	switch {
	case v.Plugin != "":
		return a.values[v.Name]
	case v.JQ != "":
		result, _ := v.JQ.First(a.subject.result(), a.values) // a result of another shape leaves the value empty
		return asText(result)
	case v.Among == projectVariables:
		if word := a.values[v.Nearest]; variables != nil && !slices.Contains(variables(), word) {
			return kb.Nearest(word, variables())
		}
	case v.Nearest != "":
		among := strings.FieldsFunc(a.values[v.Among], func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,()[]'"`, r) })
		for i := range among {
			among[i] = strings.TrimRight(among[i], ".")
		}
		return kb.Nearest(a.values[v.Nearest], slices.Concat(among, v.Choices))
	case v.Of != "":
		if value, found := v.Table[a.values[v.Of]]; found {
			return value
		}
		wanted := fold(a.values[v.Of]) // it may have been wrapped
		for key, value := range v.Table {
			if fold(key) == wanted {
				return value
			}
		}
	case v.In != "":
		return firstGroup(v.Pattern, a.values[v.In])
	}
	return firstGroup(v.Pattern, a.subject.text)
}

// firstGroup returns the first group that any pattern fills, or the whole match of one with no group.
func firstGroup(patterns kb.List[kb.Pattern], text string) string {
	for _, pattern := range patterns {
		groups := pattern.Regexp().FindStringSubmatch(text)
		if len(groups) > 1 {
			groups = groups[1:]
		}
		if at := slices.IndexFunc(groups, func(group string) bool { return group != "" }); at >= 0 {
			return groups[at]
		}
	}
	return ""
}

// asText renders a jq result. Null and false are "unknown", as they are to jq.
func asText(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case string:
		return v
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
	encoded, err := json.Marshal(value)
	if err != nil || value == false {
		return ""
	}
	return string(encoded)
}
