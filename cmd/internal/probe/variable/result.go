package variable

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/probe/value"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
	"playwhy/parse"
)

const (
	commandResult = "cmd delta end msg rc start stderr stderr_lines stdout stdout_lines"
	statKeys      = "atime checksum ctime executable exists gid gr_name isdir islnk isreg lnk_source lnk_target mimetype mode mtime path pw_name readable size uid writeable"
)

// What the modules that are most often registered return, beside changed and failed.
var resultKeys = map[string]string{
	"command": commandResult, "shell": commandResult, "raw": commandResult, "script": commandResult,
	"stat": "stat", "slurp": "content encoding source", "find": "examined files matched msg", "tempfile": "path state",
	"copy": "checksum dest gid group md5sum mode owner size src state uid", "template": "checksum dest gid group md5sum mode owner size src state uid",
	"file": "dest diff gid group mode owner path size state uid", "lineinfile": "backup diff msg", "debug": "msg", "set_fact": "ansible_facts",
}

func returns(t *project.Task) []string {
	return strings.Fields(resultKeys[project.ShortName(t.Module)])
}

// result explains a key that a registered result lacks.
func (m *miss) result() *probe.Answer {
	d, s := m.owner.Definition, m.owner.Scope
	t, path := d.Task, m.owner.Path
	reads := fmt.Sprintf("%s reads `%s` of `%s`, which %s registers", m.place(), m.key, d.Name, t.Title())
	outcome, shown := m.Run.Result(t, s.Host)
	isLooped := t.LoopVariable() != ""
	switch {
	case len(path) == 0 && shown && outcome.State == parse.StateSkipped && (!isLooped || m.key == "results"):
		return m.skippedResult(reads)
	case len(path) == 0 && isLooped && m.key != "results":
		if m.Task != nil && m.reference.Text == m.Task.LoopVariable() {
			if answer := value.LoopOverResult(m.Case); answer != nil {
				return answer
			}
		}
		return &probe.Answer{
			Reason: reads + ". That task has a loop, so its result is a list under `results`, with one entry for each item.", Culprit: m.place(),
			Fix: []probe.Step{{Text: "Loop over `" + d.Name + ".results`, pick one, or collect them:", Code: fmt.Sprintf("{{ %s.results | map(attribute='%s') | list }}", d.Name, m.key)}},
		}
	case len(path) == 0 && !isLooped && m.key == "results":
		return &probe.Answer{Reason: reads + ". That task has no loop, so it has no `results`.", Culprit: m.place(), Fix: probe.Do("Read the key from `" + d.Name + "` itself.")}
	case isLooped && len(path) >= 2 && path[0] == "results":
		path = path[2:]
	}
	if answer := m.misnamedInResult(t, path, reads); answer != nil {
		return answer
	}
	if outcome.Failure != nil && t != s.Task {
		return failedEarlier(m.Case, outcome.Failure, reads+", but that failed on "+s.Host)
	}
	if setting := t.Node.Get("failed_when"); project.IsFalse(setting.Value()) && t != s.Task && outcome.State != parse.StateSkipped && len(path) == 0 && slices.Contains(returns(t), m.key) {
		return &probe.Answer{
			Reason:  fmt.Sprintf("%s. `%s` returns that whenever it succeeds, so it failed, and `failed_when: false` hid that.", reads, t.Module),
			Culprit: setting.Span(), Fix: probe.Do(fmt.Sprintf("Remove `failed_when`, or print `%s.msg`, to see its error.", d.Name)),
		}
	}
	if isLooped && len(m.owner.Path) == 2 && len(t.Node.Get("when").Items()) > 0 && slices.Contains(returns(t), m.key) {
		return &probe.Answer{
			Reason: reads + ". That task's `when` skips some items, and their results have no output.", Culprit: m.place(),
			Fix: []probe.Step{{Text: "Leave those out:", Code: fmt.Sprintf("{{ %s.results | rejectattr('skipped', 'defined') }}", d.Name)}},
		}
	}
	return m.overwritten(reads, "")
}

func (m *miss) skippedResult(reads string) *probe.Answer {
	d, s := m.owner.Definition, m.owner.Scope
	why, condition := value.WhySkipped(m.Run.Scope(d.Task, s.Host))
	skipped := fmt.Sprintf(", although it was skipped on %s%s", s.Host, why)
	if answer := m.overwritten(reads, skipped); answer != nil {
		return answer
	}
	answer := &probe.Answer{
		Reason: fmt.Sprintf("%s. That task was skipped on %s%s, and a skipped task registers no output.", reads, s.Host, why), Culprit: m.place(),
		Fix: probe.Do(fmt.Sprintf("Read it only `when: %s is not skipped`, or make that task run on %s.", d.Name, s.Host)),
	}
	if len(d.Task.Conditions()) == 0 && d.Task.LoopVariable() == "" {
		answer.Culprit, answer.Fix = condition, probe.Do("If that task only reads, give it `check_mode: false`.")
	}
	return answer
}

// overwritten is for a name that an earlier task, whose result has the key, registers too.
func (m *miss) overwritten(reads, although string) *probe.Answer {
	d, s := m.owner.Definition, m.owner.Scope
	lacksKey := although != "" || len(returns(d.Task)) > 0 && !slices.Contains(returns(d.Task), m.key)
	for _, earlier := range s.Definitions(d.Name)[1:] {
		if earlier.Source != project.Registered || !lacksKey || len(m.owner.Path) > 0 {
			continue
		}
		outcome, _ := m.Run.Result(earlier.Task, s.Host)
		if known := returns(earlier.Task); outcome.State != parse.StateSkipped && (len(known) == 0 || slices.Contains(known, m.key)) {
			return &probe.Answer{
				Reason:  fmt.Sprintf("%s%s. That overwrites what %s registered under the same name.", reads, although, earlier.Task.Title()),
				Culprit: d.Key, Fix: probe.Do(fmt.Sprintf("Register another name at %s.", d.Key)),
			}
		}
	}
	return nil
}

func (m *miss) misnamedInResult(t *project.Task, path []string, reads string) *probe.Answer {
	known := returns(t)
	if t.Is("stat") && slices.Equal(path, []string{"stat"}) {
		known = strings.Fields(statKeys)
	} else if len(path) > 0 || len(known) == 0 {
		return nil
	}
	if slices.Contains(known, m.key) || m.overwritten(reads, "") != nil {
		return nil
	}
	if t.Is("stat") && len(path) == 0 && slices.Contains(strings.Fields(statKeys), m.key) {
		return m.readUnder("stat", fmt.Sprintf("%s. The `stat` module returns that under `stat`.", reads))
	}
	if like, likeness := spelling.Best(m.key, append(known, "changed", "failed")); len(like) == 1 && likeness >= spelling.Inflected {
		return m.renameKey(m.sameSteps(), like[0], fmt.Sprintf("%s. `%s` returns no such key, but `%s`.", reads, t.Module, like[0]))
	}
	if t.Is("slurp") && m.key == "stdout" && m.isDecoded() {
		return m.renameKey(nil, "content", fmt.Sprintf("%s. `%s` returns the encoded file as `content`.", reads, t.Module))
	}
	if len(path) > 0 || !t.Is("command", "shell", "stat", "slurp") {
		return nil
	}
	return &probe.Answer{
		Reason: fmt.Sprintf("%s. `%s` returns no such key, only %s.", reads, t.Module, strings.Join(probe.Quoted(known), ", ")), Culprit: m.place(), Fix: probe.Do("Read one of those."),
	}
}

func (m *miss) isDecoded() bool {
	rest := m.reference.In.Source()[m.reference.Path[m.step].End:]
	return strings.HasPrefix(strings.TrimLeft(rest, `'"]| `), "b64decode")
}
