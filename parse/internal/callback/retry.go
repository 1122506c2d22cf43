package callback

import (
	"bytes"

	"playwhy/parse/internal/result"
	"playwhy/parse/internal/txt"
)

// attempt is a try that failed with more to come. A job that is killed while it waits leaves no other word of why.
type attempt struct {
	*Reader
	body txt.Clip // printed from -vvv on, and decoded only if the log ends here
}

var retriedTask = txt.LazyPattern(`^FAILED - RETRYING: (?:\[[^\]]+\]: )?(?:TASK: |HANDLER: )?(.+) \(\d+ retries left\)`)

func (s *standard) readRetry(line []byte) {
	if len(s.log.TaskTitle()) == 0 { // a paste that starts below the banner
		if title := retriedTask().FindSubmatch(line[:min(len(line), 1<<10)]); title != nil {
			s.log.Task(title[1], false)
		}
	}
	s.forgetAside()
	s.log.Busy()
	s.attempt = &attempt{Reader: s.Reader, body: txt.Clip{Limit: txt.MaxDetail}}
	if _, start, found := bytes.Cut(line, []byte("Result was:")); found {
		s.attempt.body.AddLine(bytes.TrimSpace(start))
		s.open = s.attempt
	}
}

func (a *attempt) add(line []byte, _ *record) bool {
	if len(line) > 0 && !continuesBody(line) {
		return false
	}
	a.body.AddLine(line)
	return true
}

func (a *attempt) close() {}

// note is for a log that ends after this attempt.
func (a *attempt) note() string {
	const retrying = "the log ends while the task is being retried"
	body := result.DecodeBody(a.body.Bytes())
	if !body.HasError() {
		return retrying
	}
	var account result.Account
	body.Describe(&account)
	return retrying + "; its last attempt said: " + txt.Shorten(txt.Squeeze(account.Message), txt.Brief)
}
