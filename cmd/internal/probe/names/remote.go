package names

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/inventory"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/parse"
)

func stepName(step jinja.Step) string { return step.Text }

// onTheHost is the answer for a `src` that an earlier task put on the host, or nil.
func (m *missing) onTheHost() *probe.Answer {
	t := m.task
	if t == nil || t.Play == nil || !t.Is("copy", "unarchive", "win_copy") || !t.Argument("src").Span().Contains(m.at) {
		return nil
	}
	for _, play := range slices.Backward(m.Run.Plays()) {
		for _, earlier := range slices.Backward(play.Tasks()) {
			result, ran := m.Run.Result(earlier, m.Failure.Host)
			if !ran || result.State > parse.StateChanged || !m.Run.IsBefore(earlier, t) || isDelegated(earlier) || !m.isWrittenBy(earlier) {
				continue
			}
			reason := fmt.Sprintf("%s puts %s on the host, but %s looks for it on the controller, because `remote_src` is not true.", earlier.Title(), code(m.name.String()), m.at)
			answer := finding(m.at, reason, "Set `remote_src: true` in "+t.Title()+".")
			if !t.Argument("remote_src", "copy").Exists() && len(m.names) == 1 && !isDelegated(t) {
				answer.Patch = probe.AddOption(t, "src", "remote_src", "true")
			}
			return answer
		}
	}
	return nil
}

func isDelegated(t *project.Task) bool {
	for holder := range t.Lineage() {
		if to := holder.Node.Get("delegate_to"); to.Exists() || holder.Node.Get("local_action").Exists() || holder.Node.Get("connection").Value() == "local" || inventory.IsLocalhost(to.Value()) {
			return true
		}
	}
	return false
}

func (m *missing) isWrittenBy(t *project.Task) bool {
	src := m.task.Argument("src").Value()
	if result := t.Node.Get("register").Value(); result != "" && t.Is("get_url", "tempfile", "copy", "template", "archive") {
		if uses := jinja.Parse(src).Uses; len(uses) == 1 && uses[0].Text == result && len(uses[0].Path) == 1 && slices.Contains([]string{"dest", "path"}, uses[0].Path[0].Text) {
			return true
		}
	}
	target := t.Argument("dest", "creates")
	if t.Is("file") && t.Argument("state").Value() == "touch" || t.Is("lineinfile", "blockinfile") {
		target = t.Argument("path", "dest")
	}
	if !target.Exists() || t.Is("fetch") || t.Argument("state").Value() == "absent" {
		return false
	}
	rendered, name := m.Run.Scope(t, m.Failure.Host).Render(target), m.name.String()
	isUnpacked := t.Is("git", "unarchive") && strings.HasPrefix(name, strings.TrimSuffix(rendered, "/")+"/")
	isDownloaded := t.Is("get_url") && path.Join(rendered, path.Base(m.Run.Scope(t, m.Failure.Host).Render(t.Argument("url")))) == name
	return target.Value() == src || rendered == name || isUnpacked || isDownloaded
}
