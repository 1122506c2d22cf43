// Package parse turns the output of an Ansible or linchpin run into its failures.
//
// It reads a log once, as a stream, and needs no hint about the callback, the
// encoding, the compression or the CI system that wrapped it. It knows nothing
// about causes: see package matchers for those.
package parse

import (
	"encoding/json"
	"errors"
	"io"
	"time"

	"playwhy/parse/internal/callback"
	"playwhy/parse/internal/lines"
	"playwhy/parse/internal/run"
)

// Outcome is how a run ended.
type Outcome string

// The outcomes of a run.
const (
	Passed     Outcome = "passed"
	Failed     Outcome = "failed"
	Incomplete Outcome = "incomplete" // no failure was seen, but a run stops in mid-play
	Unknown    Outcome = "unknown"    // nothing marks the text as Ansible's or linchpin's
)

// Status is what became of a failure.
type Status string

// The statuses of a failure.
const (
	StatusFailed      Status = "failed"
	StatusUnreachable Status = "unreachable"
	StatusError       Status = "error" // outside any task
	StatusIgnored     Status = "ignored"
	StatusRescued     Status = "rescued"

	// StatusSuperseded ended its own run, but a later run of the same play got past the same task on the same host.
	StatusSuperseded Status = "superseded"

	// StatusDeprecated is that of a deprecation warning that is put to a matcher. Read gives it to no failure.
	StatusDeprecated Status = "deprecated"
)

// EndsRun reports whether a failure with this status makes the run fail.
func (s Status) EndsRun() bool {
	return s != StatusIgnored && s != StatusRescued && s != StatusSuperseded && s != StatusDeprecated
}

// Run is what one log says, of one run of Ansible or of several.
type Run struct {
	Source   string // the name given to Read
	Outcome  Outcome
	Failures []*Failure // in the order of the log
	Ansible  string     // the version, where the log shows it
	LastTask string     // the last task that started; if the outcome is Incomplete, in the run that stopped
	Notes    []string   // what was cut or could not be read

	// Timelines are the runs of Ansible in the log, in order.
	Timelines []*Timeline

	// Versions has the last version that the log shows of the controller's Python, under "python", and of each collection.
	Versions map[string]string

	// Fragment is text that may be an error pasted without its surroundings. It
	// is set only when the outcome is Unknown or Incomplete.
	Fragment *Failure
}

// Failure is one run of a task on one host, or an error outside any task.
// A field that the log does not show is empty. Secrets are not masked.
type Failure struct {
	Source   string // the name given to Read
	Line     int    // in the log, from 1
	Time     time.Time
	Status   Status
	Host     string
	Delegate string // the host that ran the task on Host's behalf
	Role     string
	Task     string
	Path     string // of the task, as file:line
	Origin   string // the most precise place that Ansible blames, as file:line or a bare file, if it differs from Path
	Module   string
	Command  string // what the task ran
	Ansible  string // the version
	Items    int    // how many items of a loop failed
	Item     string // the label of the first of them
	Message  string // the most telling error text
	Detail   string // the rest of the error text

	// SourceLine is the last line of the project that core 2.19 and later point at, without its indentation.
	SourceLine string

	// Exceptions is the Python traceback, with the final exception last.
	Exceptions []Exception

	timeline *Timeline
	result   []byte // JSON, which takes a fraction of the decoded form's memory
}

// Result decodes the task's result (the first failed item's, in a loop), or
// returns nil if the log shows none. Very long values are shortened.
func (f *Failure) Result() map[string]any {
	var decoded map[string]any
	if json.Unmarshal(f.result, &decoded) != nil {
		return nil
	}
	return decoded
}

var errEmpty = errors.New("the input is empty")

// Read parses one log, which it calls source in the failures. It returns an
// error if the input is empty, binary, past a limit or unreadable, unless a
// failure came first: then the error becomes one of the run's notes.
func Read(r io.Reader, source string) (*Run, error) {
	log := run.NewLog()
	reader := callback.NewReader(log)
	err := lines.Read(r, reader)
	notes, fragment := reader.Close()
	parsed := export(log.Close(), fragment, source)
	parsed.Notes, parsed.Versions = append(notes, parsed.Notes...), reader.Versions()
	switch {
	case err != nil && parsed.Outcome != Failed:
		return nil, err
	case err != nil:
		parsed.Notes = append(parsed.Notes, "reading stopped early: "+err.Error())
	case parsed.Outcome == Unknown && parsed.Fragment == nil && len(parsed.Timelines) == 0:
		return nil, errEmpty
	}
	return parsed, nil
}
