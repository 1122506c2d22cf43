package result

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"playwhy/parse/internal/txt"
)

// Ansible's own words for a failure.
const (
	TaskFailed        = "Task failed"
	NonZeroReturnCode = "non-zero return code"
	ExitedNonZero     = "The command exited with a non-zero return code."
)

// NoErrorText is the message of a result that has none.
const NoErrorText = "the log shows no error text"

// Messages that only say that the real error is somewhere else in the result.
var vagueMessages = []string{
	NonZeroReturnCode, ExitedNonZero, "MODULE FAILURE", "Module result deserialization failed",
	"Unexpected failure during module execution.", "One or more items failed", "All items complete",
	"The following modules failed to execute", "Unknown error.",
}

func isVague(msg string) bool {
	msg = WithoutTaskFailed(msg)
	return msg == "" || slices.ContainsFunc(vagueMessages, func(w string) bool { return strings.HasPrefix(msg, w) })
}

// WithoutTaskFailed drops the words that core 2.19 and later put before every message.
func WithoutTaskFailed(msg string) string {
	for _, prefix := range [...]string{TaskFailed + ": ", "Module failed: ", "Action failed: "} {
		msg = strings.TrimPrefix(msg, prefix)
	}
	return msg
}

// Account is what is known of what went wrong. The fields are those of parse.Failure.
type Account struct {
	Message, Detail string
	Path, Origin    string
	SourceLine      string
	Module, Command string
	Time            time.Time
	Exceptions      []Exception
	JSON            []byte // the result, which takes a fraction of the decoded form's memory
}

// Describe fills in what the result says about a failure.
func (r Body) Describe(f *Account) {
	r.Shorten()
	if encoded, err := json.Marshal(r); err == nil && len(encoded) <= 4*txt.MaxDetail {
		f.JSON = encoded
	}
	shown := r.innermost()
	fields := shown.errorFields()
	for _, key := range [...]string{"exception", "module_stderr", "module_stdout", "stderr", "msg", "stdout"} {
		if f.Exceptions = parseTraceback(fields.get(key)); f.Exceptions != nil {
			break
		}
	}

	f.Message = fields.mostTelling(f.Exceptions)
	if outer := r.Text("msg"); outer != fields.get("msg") {
		fields = append(fields, field{"summary", outer})
	}
	f.Detail = txt.Shorten(fields.labelled(f.Message), txt.MaxDetail)
	f.Command = txt.Shorten(txt.Squeeze(cmp.Or(r.Text("cmd"), r.Text("command"))), txt.MaxName)
	if module := findModule(f.Message + f.Detail); f.Module == "" {
		f.Module = module
	}
	if path, _ := findOrigins(f.Message); f.Path == "" {
		f.Path = path
	} else if path != f.Path {
		f.Origin = path
	}
	if f.Time.IsZero() {
		f.Time = txt.ParseTime(r.Text("end"))
	}
}

// innermost looks through the result in which fact gathering wraps its modules'.
func (r Body) innermost() Body {
	modules, _ := r["failed_modules"].(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		if inner, ok := modules[name].(map[string]any); ok {
			return inner
		}
	}
	return r
}

type field struct{ key, text string }

type fields []field

func (all fields) get(key string) string {
	for _, f := range all {
		if f.key == key {
			return f.text
		}
	}
	return ""
}

// The keys that hold error text, the most telling first.
var errorKeys = []string{"msg", "reason", "censored", "stderr", "module_stderr", "module_stdout", "stdout", "exception"}

// Keys that describe the task or its subject and never the error.
var subjectKeys = []string{
	"changed", "failed", "unreachable", "invocation", "item", "cmd", "command", "start", "end", "delta", "elapsed",
	"diff", "warnings", "deprecations", "uid", "gid", "owner", "group", "mode", "size", "secontext", "checksum",
	"md5sum", "started", "finished", "results_file", "skip_reason", "evaluated_to", "cookies", "cookies_string",
	"cache_update_time", "ansible_facts", "ansible_loop", "ansible_loop_var", "ansible_index_var", "ansible_job_id",
}

// The keys that hold what a task's own conditions came to.
var conditionKeys = []string{"changed_when_result", "failed_when_result"}

const maxOtherFields = 80

func (r Body) errorFields() fields {
	var all fields
	for _, key := range errorKeys {
		if text := r.stream(key); text != "" && !IsPlaceholderTraceback(text) {
			all = append(all, field{key, text})
		}
	}
	for _, key := range conditionKeys {
		if text, _ := r[key].(string); strings.Contains(text, " ") && isVague(r.Text("msg")) && r["rc"] == nil {
			return all.flatten(key, text) // the module did its work, so what it returned is no part of the error
		}
	}
	loopVariable := r.Text("ansible_loop_var")
	for _, key := range slices.Sorted(maps.Keys(r)) {
		if key != loopVariable && !strings.HasPrefix(key, "_ansible") && !slices.Contains(errorKeys, key) && !slices.Contains(subjectKeys, key) {
			all = all.flatten(key, r[key])
		}
	}
	return all
}

func (all fields) flatten(key string, value any) fields {
	if len(all) > maxOtherFields {
		return all
	}
	switch v := value.(type) {
	case map[string]any:
		for _, inner := range slices.Sorted(maps.Keys(v)) {
			if inner != "invocation" && !strings.HasSuffix(inner, "_lines") {
				all = all.flatten(key+"."+inner, v[inner])
			}
		}
		return all
	case []any:
		if slices.ContainsFunc(v, func(element any) bool { _, nested := element.(map[string]any); return nested }) {
			for _, element := range v {
				all = all.flatten(key, element)
			}
			return all
		}
	case bool:
		if key != "failed_when_result" {
			return all
		}
	}
	if text := valueText(value); text != "" {
		all = append(all, field{key, txt.Shorten(text, txt.MaxText)})
	}
	return all
}

// mostTelling picks the message, looking past a vague one to the error inside.
func (all fields) mostTelling(chain []Exception) string {
	msg := all.get("msg")
	if !isVague(msg) && !strings.HasPrefix(msg, TracebackHeader) {
		return msg
	}
	if len(chain) > 0 && chain[len(chain)-1].Type != "" {
		return chain[len(chain)-1].text()
	}
	if summary := all.get("exception"); len(chain) > 0 && NamesException([]byte(summary)) {
		return summary // the traceback was cut before it
	}
	for _, key := range conditionKeys {
		if text := all.get(key); strings.Contains(text, " ") && cmp.Or(all.get("rc"), "0") == "0" {
			return text // in place of true or false stands why the condition could not be evaluated
		}
	}
	for _, key := range errorKeys[1:] {
		if text := Gist(all.get(key)); text != "" {
			return text
		}
	}
	if msg != "" {
		return cmp.Or(all.get("message"), msg)
	}
	for _, f := range all {
		if errorWord().MatchString(f.key) && f.key != "failed_when_result" {
			return f.text
		}
	}
	if rc, err := strconv.Atoi(all.get("rc")); err == nil && rc != 0 {
		return "exit code " + strconv.Itoa(rc)
	}
	return cmp.Or(Gist(all.labelled("")), NoErrorText)
}

// labelled lists the fields that say more than the message.
func (all fields) labelled(message string) string {
	var lines []string
	seen := []string{message}
	for _, f := range all {
		if len(f.text) > 8 && slices.Contains(seen, f.text) || f.text == message {
			continue
		}
		seen = append(seen, f.text)
		if strings.Contains(f.text, "\n") {
			lines = append(lines, f.key+":\n"+f.text)
		} else {
			lines = append(lines, f.key+": "+f.text)
		}
	}
	return txt.Plain(txt.JoinLines(lines...))
}
