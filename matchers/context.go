package matchers

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"playwhy/kb"
	"playwhy/parse"
)

// context is what the log shows of a failure's surroundings. What it does not show is empty.
type context struct {
	speaker    string
	machine    string
	osFamily   string // of the machine that the task was for, also where the controller spoke
	connection string
	runBy      string
	warnings   string // the run's so far, one a line
	earlier    string // the titles of the last tasks that ran on the host, likewise
	ignored    string // those that failed there and did not stop it, likewise, as "title => message"
	checkMode  bool
}

const (
	byAnsible = "ansible"
	byGalaxy  = "galaxy"
	byModule  = "module"
	byProgram = "program"

	onController = "controller"
	onTarget     = "target"
)

func contextOf(s *subject) context {
	c := context{warnings: strings.Join(append(warningsBefore(s.Failure), warningsIn(s.result())...), "\n")}
	c.earlier, c.ignored = tasksBefore(s.Failure)
	c.checkMode = s.knownCheckMode || isMarkedCheckMode(s.Failure) || strings.Contains(c.warnings, checkModeWarning)
	c.speaker = speakerOf(s, strings.ToLower(c.warnings))
	ranOn := cmp.Or(s.Delegate, s.Host)
	switch {
	case c.speaker == byAnsible || c.speaker == byGalaxy || isLocal(ranOn):
		c.machine = onController
	case ranOn != "":
		c.machine = onTarget
	}
	c.osFamily = osFamilyOf(s, c)
	if c.connection = connectionMarks.only(s.folded()); c.connection == "" && isLocal(ranOn) {
		c.connection = "local"
	}
	c.runBy = cmp.Or(runnerMarks.only(s.folded()+strings.ToLower(s.Path+"\n"+c.warnings)), runnerOfPlays(s.Failure))
	return c
}

func isLocal(host string) bool { return host == "localhost" || host == "127.0.0.1" || host == "::1" }

func speakerOf(s *subject, warnings string) string {
	result := s.result()
	msg := asText(result["msg"])
	_, hasRC := result["rc"]
	_, hasChanged := result["changed"]
	_, crashed := result["module_stderr"]
	ranProgram := (hasRC || s.Command != "") && !crashed && (msg == "" || containsAny(msg, programVerdicts))
	_, brokeChangedWhen := result["changed_when_result"].(string)
	_, brokeFailedWhen := result["failed_when_result"].(string)
	switch text := s.folded(); {
	case ranProgram && asText(result["rc"]) == "0" && (brokeChangedWhen || brokeFailedWhen):
		return byAnsible
	case strings.Contains(s.Command, "ansible-galaxy"), s.Host == "" && containsAny(text+warnings, galaxyMarks):
		return byGalaxy
	case ranProgram && !containsAny(s.Command, ansibleCommands) && !containsAny(text, nestedRunMarks):
		return byProgram
	case ranProgram, containsAny(text, controllerMarks), s.status() == string(parse.StatusUnreachable):
		return byAnsible
	case hasChanged || crashed || hasRC:
		return byModule
	case s.Timeline() != nil && s.Host == "":
		return byAnsible
	}
	return "" // a bare or shortened message
}

func warningsBefore(f *parse.Failure) []string {
	const most = 100
	var lines []string
	if run := f.Timeline(); run != nil {
		for _, warning := range run.Warnings[:min(len(run.Warnings), most)] {
			if warning.Line <= f.Line {
				lines = append(lines, strings.Join(strings.Fields(warning.Message), " "))
			}
		}
	}
	return lines
}

// warningsIn returns those that a result carries, also from the modules that gathered facts.
func warningsIn(result map[string]any) []string {
	var lines []string
	warnings, _ := result["warnings"].([]any)
	for _, warning := range warnings {
		lines = append(lines, strings.Join(strings.Fields(asText(warning)), " "))
	}
	modules, _ := result["failed_modules"].(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		inner, _ := modules[name].(map[string]any)
		lines = append(lines, warningsIn(inner)...)
	}
	return lines
}

// checkModeWarning ends what the file module says of an unknown owner or group, in check mode alone.
const checkModeWarning = "up to this point in real play"

func isMarkedCheckMode(f *parse.Failure) bool { return f.Timeline() != nil && f.Timeline().CheckMode }

// tasksBefore returns the tasks that passed on the failure's host, and those whose failure was let pass, the latest first.
func tasksBefore(f *parse.Failure) (passed, ignored string) {
	var titles, failures []string
	for _, task := range latestTasks(f) {
		at := slices.IndexFunc(task.Results, func(r parse.HostResult) bool { return r.Host == f.Host })
		if at < 0 {
			continue
		}
		switch title, result := titleOf(task.Role, task.Name), task.Results[at]; {
		case result.State == parse.StateOK || result.State == parse.StateChanged:
			titles = append(titles, title)
		case result.Failure != nil && result.Failure.Line < f.Line && !result.Failure.Status.EndsRun():
			failures = append(failures, title+" => "+strings.Join(strings.Fields(result.Failure.Message), " "))
		}
	}
	return strings.Join(titles, "\n"), strings.Join(failures, "\n")
}

// latestTasks looks only so far back, since it is asked for each kind of failure in a run of any size.
func latestTasks(f *parse.Failure) []*parse.Task {
	const furthest = 200
	if f.Timeline() == nil {
		return nil
	}
	var tasks []*parse.Task
	for _, play := range slices.Backward(f.Timeline().Plays) {
		before, _ := slices.BinarySearchFunc(play.Tasks, f.Line, func(t *parse.Task, line int) int { return t.Line - line })
		for _, task := range slices.Backward(play.Tasks[:before]) {
			if tasks = append(tasks, task); len(tasks) == furthest {
				return tasks
			}
		}
	}
	return tasks
}

// testContext returns why the condition's questions about the surroundings do not hold, or "".
func (a *attempt) testContext(c kb.Condition) string {
	known := a.subject.context()
	for _, field := range [...]struct {
		what, is string
		wanted   kb.List[string]
	}{
		{"speaker", known.speaker, c.Speaker},
		{"machine", known.machine, c.Machine},
		{"OS family", known.osFamily, c.OSFamily},
		{"connection", known.connection, c.Connection},
		{"tool that ran Ansible", known.runBy, c.RunBy},
	} {
		if !anyOf(a, field.wanted, func(wanted string) bool { return wanted == field.is }) {
			return fmt.Sprintf("the %s is %s, not %s", field.what, orNotShown(field.is), quoteAll(field.wanted))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.Value)) {
		if !anyOf(a, c.Value[name], func(pattern kb.Pattern) bool { return a.finds(pattern, a.values[name]) }) {
			return fmt.Sprintf("the value %s does not match %s", name, quoteAll(c.Value[name]))
		}
	}
	switch {
	case !anyOf(a, c.Warning, a.sighting("Ansible warned: ", known.warnings)):
		return "no warning matches " + quoteAll(c.Warning)
	case !anyOf(a, c.Earlier, a.sighting("an earlier task ran: ", known.earlier)):
		return "no earlier task matches " + quoteAll(c.Earlier)
	case !anyOf(a, c.Ignored, a.sighting("an earlier failure was let pass: ", known.ignored)):
		return "no ignored failure matches " + quoteAll(c.Ignored)
	case c.CheckMode != nil && !known.checkMode:
		return "the log does not show check mode"
	case c.CheckMode != nil:
		a.demands += conditionWeight
	}
	return ""
}

// sighting notes the first of some lines from elsewhere in the log that a pattern matches.
func (a *attempt) sighting(what, lines string) func(kb.Pattern) bool {
	return func(pattern kb.Pattern) bool {
		for line := range strings.SplitSeq(lines, "\n") {
			if a.finds(pattern, line) && line != "" {
				a.seen = append(a.seen, sighting{what, line})
				return true
			}
		}
		return false
	}
}

// speaksOfAnsible is true of the built-in entries about Ansible's own language and settings.
// A script that uses Jinja or YAML prints the same words, and their advice would mislead.
func speaksOfAnsible(s *kb.Signature) bool {
	asksForProgram := func(c kb.Condition) bool { return len(c.Speaker)+len(c.Command) > 0 }
	return s.Layer == 0 && s.Level != kb.Wrapper && isAboutTheProject(s) && !asksForProgram(s.Match) && !slices.ContainsFunc(s.Also, asksForProgram)
}

func isAboutTheProject(s *kb.Signature) bool {
	return slices.Contains([]string{"templating", "playbook", "inventory", "config"}, s.Area)
}
