// Package analysis turns parsed runs into a report that is safe to show: every
// format is written from it, so secrets and control characters are removed here, once.
package analysis

import (
	"os"
	"strings"
	"time"

	"playwhy/cmd/internal/patch"
	"playwhy/kb"
	"playwhy/parse"
)

// Schema is the version of the JSON form of a Report.
const Schema = 1

// Report is what playwhy has to say about some logs. Its JSON form is promised to users.
type Report struct {
	Schema    int           `json:"schema"`
	Outcome   parse.Outcome `json:"outcome"`
	Retryable bool          `json:"retryable"` // of everything that ended the run
	Ansible   string        `json:"ansible,omitempty"`
	LastTask  string        `json:"last_task,omitempty"` // only when the outcome is incomplete
	Notes     []string      `json:"notes,omitempty"`

	Standing
	Changes  []Change `json:"changes"`
	Compared bool     `json:"-"` // with a good run

	Deprecations []Deprecation `json:"deprecations"`

	Findings []Finding `json:"findings"`

	repairs repairs
}

// Finding is one cause and its failures. The first of them stands for the rest.
type Finding struct {
	Diagnosis   *Diagnosis  `json:"diagnosis"`
	Similar     []Similar   `json:"similar"`
	Fingerprint string      `json:"fingerprint"` // the same in every run that fails this way and gets this diagnosis
	Shape       string      `json:"-"`           // the message without its variable parts
	Location    *Location   `json:"location,omitempty"`
	Culprit     *Culprit    `json:"culprit,omitempty"`
	Repair      patch.Patch `json:"-"` // not masked
	Offer
	Earlier  *Failure  `json:"earlier,omitempty"` // the ignored or rescued failure that led to these
	Teach    string    `json:"teach,omitempty"`   // the command that drafts a signature for it
	Trace    []Verdict `json:"trace,omitempty"`
	Briefing *Briefing `json:"-"`
	Failures []Failure `json:"failures"`

	places []string // all with the same mistake, where a probe looked for them
}

// Diagnosis is a signature in the run's own terms.
type Diagnosis struct {
	ID         string        `json:"id"`
	Title      string        `json:"title"`
	Level      kb.Level      `json:"level"`
	Confidence kb.Confidence `json:"confidence"`
	Probed     bool          `json:"-"`                 // its signature looks for a cause in the checkout
	Settled    bool          `json:"settled,omitempty"` // an investigation found the cause
	Cause      string        `json:"cause"`
	Possible   []string      `json:"possible,omitempty"` // the causes that the log leaves open, the likeliest first
	Fix        string        `json:"fix"`                // the steps as plain text
	Steps      []Step        `json:"steps"`
	Evidence   []string      `json:"evidence"`
	Retryable  bool          `json:"retryable"`
	References []string      `json:"references"`

	topic string // the signature's title, which holds whatever the cause
}

// Step is one step of a fix.
type Step struct {
	Text     string `json:"text"`
	Code     string `json:"code,omitempty"`
	Language string `json:"language,omitempty"`
}

// Similar is a signature that looks like an unexplained failure but does not match it.
type Similar struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// Location is the failing place in the user's checkout.
type Location struct {
	File    string `json:"file"` // relative to the project, with forward slashes
	Line    int    `json:"line"`
	Excerpt []Line `json:"excerpt,omitempty"`
}

// Culprit is the place to edit.
type Culprit struct {
	File    string `json:"file"` // relative to the project, with forward slashes
	Line    int    `json:"line"`
	Reason  string `json:"reason"`
	Excerpt []Line `json:"excerpt,omitempty"` // none if the file as a whole is at fault
}

// Line is a numbered line of source.
type Line struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
}

// Verdict says why one signature did or did not match.
type Verdict struct {
	ID      string `json:"id"`
	Matched bool   `json:"matched"`
	Reason  string `json:"reason"`
}

// Failure is one run of a task on one host, or an error outside any task.
type Failure struct {
	Source   string       `json:"source"`
	Line     int          `json:"line"`
	Run      RunName      `json:"run,omitzero"`
	Time     time.Time    `json:"time,omitzero"`
	Host     string       `json:"host"`
	Delegate string       `json:"delegate,omitempty"`
	Role     string       `json:"role"`
	Task     string       `json:"task"`
	Path     string       `json:"path"`
	Module   string       `json:"module,omitempty"`
	Status   parse.Status `json:"status"`
	Items    int          `json:"items"`
	Item     string       `json:"item,omitempty"`
	Message  string       `json:"message"`
	Detail   string       `json:"detail"`
}

// Title names the task as Ansible's banner does.
func (f Failure) Title() string {
	if f.Role == "" {
		return f.Task
	}
	return f.Role + " : " + f.Task
}

// When is the time that the log gives the failure, or else when the log was saved, or else now.
func (f Failure) When() time.Time {
	if !f.Time.IsZero() {
		return f.Time.UTC()
	}
	return SavedAt(f.Source)
}

// SavedAt is when a log was last written to, or now if it is no file.
func SavedAt(source string) time.Time {
	if info, err := os.Stat(source); err == nil && source != Stdin {
		return info.ModTime().UTC().Truncate(time.Second)
	}
	return time.Now().UTC().Truncate(time.Second)
}

// IsTeachable is true when the catalog knows no more than the wrapper around the error, such as a fail task.
func (f Finding) IsTeachable() bool { return f.Diagnosis == nil || f.Diagnosis.Level == kb.Wrapper }

// IsExplained is false also when the catalog can only point at the error, as a wrapper of low confidence does.
func (f Finding) IsExplained() bool {
	return f.Diagnosis != nil && (f.Diagnosis.Level != kb.Wrapper || f.Diagnosis.Confidence != kb.Low)
}

// IsSettled is true when an investigation found the cause.
func (f Finding) IsSettled() bool { return f.Diagnosis != nil && f.Diagnosis.Settled }

// Cause is what findings of one cause share across runs: the signature's id, or else a digest of the error.
func (f Finding) Cause() string {
	const digits = 12
	switch {
	case f.Diagnosis == nil:
		return "unexplained-" + Digest(f.Shape)[:digits]
	case f.IsTeachable():
		return f.Diagnosis.ID + "-" + Digest(f.Shape)[:digits]
	}
	return f.Diagnosis.ID
}

// EndsRun reports whether any of the failures made the run fail.
func (f Finding) EndsRun() bool { return f.Failures[0].Status.EndsRun() }

// Title is the cause in one line, or the error's first line if there is no diagnosis.
func (f Finding) Title() string {
	if f.Diagnosis != nil {
		return f.Diagnosis.Title
	}
	const longest = 120
	line, _, _ := strings.Cut(f.Failures[0].Message, "\n")
	return Abridge(line, longest)
}

// Abridge cuts a text to at most limit characters, and marks the cut.
func Abridge(text string, limit int) string {
	const mark = "..."
	if len(text) <= limit {
		return text
	}
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-len(mark)]) + mark
	}
	return text
}
