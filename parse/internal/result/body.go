// Package result decodes what Ansible prints of a failure (JSON, YAML, a traceback or an
// error's text), however damaged, and finds the telling text in it.
package result

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"playwhy/parse/internal/txt"
)

// The limits on a result that docs/limits.md states.
const (
	maxNesting    = 200
	maxElements   = 1000 // of a list in a kept result, or keys of a YAML one
	maxYAMLValues = 1 << 20
)

// Body is a task's decoded result.
type Body map[string]any

// Censored is the result of a task under no_log, for callbacks that say only that much.
func Censored() Body {
	return Body{"censored": "the output has been hidden due to the fact that 'no_log: true' was specified for this result"}
}

// Text renders a value for people, or returns "" if there is none.
func (r Body) Text(key string) string { return valueText(r[key]) }

func valueText(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case string:
		return txt.Plain(v)
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case []any:
		lines := make([]string, len(v))
		for i, element := range v {
			lines[i] = valueText(element)
		}
		return txt.JoinLines(lines...)
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // decoded values always encode
	return strings.TrimSpace(text.String())
}

// stream returns stdout or stderr, which some callbacks keep only as lines.
func (r Body) stream(key string) string {
	const alreadyShown = "<omitted>" // the YAML format's stand-in, even for an empty stream
	if text := r.Text(key); text != "" || r[key+"_lines"] == alreadyShown {
		return text
	}
	return r.Text(key + "_lines")
}

// IsTrue reports whether the key holds the boolean true.
func (r Body) IsTrue(key string) bool { return r[key] == true }

// IsFailure reports whether the result says of itself that it failed.
func (r Body) IsFailure() bool { return r.IsTrue("failed") || r.IsTrue("unreachable") }

// HasError reports whether the result says anything about what went wrong.
func (r Body) HasError() bool {
	return slices.ContainsFunc([]string{"msg", "reason", "censored", "stderr", "module_stderr", "exception", "results"}, func(key string) bool {
		list, isList := r[key].([]any)
		return r[key] != nil && r[key] != "" && (!isList || len(list) > 0)
	})
}

// FailedItems returns the failed results of a loop.
func (r Body) FailedItems() []Body {
	list, _ := r["results"].([]any)
	var failed []Body
	for _, element := range list {
		if item, ok := element.(map[string]any); ok && Body(item).IsFailure() {
			failed = append(failed, item)
		}
	}
	return failed
}

// IsLoopSummary reports whether the result only closes a loop whose items were printed.
func (r Body) IsLoopSummary() bool {
	msg := r.Text("msg")
	return r["results"] != nil || r["censored"] != nil || msg == "One or more items failed" || strings.HasPrefix(msg, "All items complete")
}

// ItemLabel names the loop's item as Ansible's own output would.
func (r Body) ItemLabel() string {
	for _, key := range []string{"_ansible_item_label", r.Text("ansible_loop_var"), "item"} {
		if r[key] != nil {
			return txt.Shorten(txt.Squeeze(r.Text(key)), txt.Brief)
		}
	}
	return ""
}

// Shorten bounds the result's size, in place.
func (r Body) Shorten() {
	for _, stream := range [...]string{"stdout", "stderr"} {
		if lines := stream + "_lines"; r[lines] != nil {
			r[stream] = r.stream(stream)
			delete(r, lines)
		}
	}
	shortenValue(map[string]any(r), 0)
}

func shortenValue(value any, depth int) any {
	if depth > maxNesting {
		return nil
	}
	switch v := value.(type) {
	case string:
		return txt.Shorten(v, txt.MaxText)
	case []any:
		if len(v) > maxElements && depth > 1 {
			v = slices.Clone(v[:maxElements])
		}
		for i := range v {
			v[i] = shortenValue(v[i], depth+1)
		}
		return v
	case map[string]any:
		for key := range v {
			v[key] = shortenValue(v[key], depth+1)
		}
	}
	return value
}
