package names

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// topic is something that can be notified: a handler's name, or what it listens for.
type topic struct {
	node    checkout.Node
	handler *project.Task
}

func (t topic) name() string { return t.node.Value() }

func topicsOf(handlers []*project.Task) []topic {
	var topics []topic
	for _, h := range handlers {
		if h.IsBlock() || h.Is("import_tasks") { // only the tasks in them are handlers
			continue
		}
		for _, node := range append(h.Node.Get("name").Items(), h.Node.Get("listen").Items()...) {
			topics = append(topics, topic{node, h})
		}
	}
	return topics
}

// unqualified drops the role from "role : handler".
func unqualified(name string) string {
	if _, own, found := strings.Cut(name, " : "); found {
		return own
	}
	return name
}

func notifications(t *project.Task, name string) []checkout.Node {
	return where(t.Node.Get("notify").Items(), func(n checkout.Node) bool { return unqualified(n.Value()) == name })
}

// notice is a notification that no handler of its play answers.
type notice struct {
	*probe.Case
	name   string
	task   *project.Task // that sends it
	places []checkout.Span
	topics []topic // of the play
}

// Handler asks which handler a notification was meant for.
func Handler(c *probe.Case) *probe.Answer {
	n := notice{Case: c, name: unqualified(c.With["name"])}
	n.task = findTask(c, func(t *project.Task) bool { return len(notifications(t, n.name)) > 0 })
	if n.name == "" || n.task == nil {
		return nil
	}
	n.topics = topicsOf(n.task.Play.Handlers())
	n.places = each(notifications(n.task, n.name), n.place)
	if own := where(n.topics, func(t topic) bool { return t.name() == n.name }); len(own) > 0 {
		return n.defined(own[0])
	}
	if answer := n.elsewhere(); answer != nil {
		return answer
	}
	return doubting(n.among(), where(n.task.Play.Gaps(), func(gap project.Gap) bool { return strings.HasPrefix(gap.What, "the role") && n.mayBeInUnreadRole() }))
}

func (n notice) place(node checkout.Node) checkout.Span { return inside(node, n.name) }

// mayBeInUnreadRole is false of a name that is plainly misspelt.
func (n notice) mayBeInUnreadRole() bool {
	best, likeness := alike(n.name, each(n.topics, topic.name))
	return likeness != spelling.Misspelt || !isOdd(n.name, best[0])
}

func (n notice) opening() string {
	return fmt.Sprintf("%s notifies %s, which no handler of the play is called or listens for.", n.places[0], code(n.name))
}

// defined explains why a handler that the play has did not answer.
func (n notice) defined(t topic) *probe.Answer {
	use := t.handler.Role
	if role, _, isQualified := strings.Cut(n.With["name"], " : "); isQualified && use != nil && project.ShortName(role) != project.ShortName(use.Name) {
		var at []checkout.Span
		for _, task := range slices.Concat(n.task.Play.Tasks(), n.task.Play.Handlers()) {
			for _, node := range where(task.Node.Get("notify").Items(), func(node checkout.Node) bool { return node.Value() == n.With["name"] }) {
				at = append(at, node.Within(0, len(role)))
			}
		}
		reason := fmt.Sprintf("%s notifies %s in the role %s, but that handler is in the role %s (%s).", n.places[0], code(n.name), code(role), code(use.Name), t.node.Span())
		return repair(n.places[0], reason, writeAt(use.Name, at), rewrite(at, role, use.Name))
	}
	for holder := range t.handler.Parent.Lineage() {
		switch {
		case holder.Is("include_role") && holder.Order > n.task.Order:
			reason := fmt.Sprintf("%s is a handler of the role %s, which is included only at %s, after %s has notified it.", code(n.name), code(use.Name), holder.Start(), n.places[0])
			return finding(holder.Start(), reason, "Use `import_role` there, whose handlers are known from the start, or include the role earlier.")
		case holder.Is("include_tasks") && holder.Handler:
			at := []checkout.Span{inside(holder.Action, "include_tasks")}
			reason := fmt.Sprintf("%s is in %s, which %s brings in with `include_tasks`. The tasks of such a file cannot be notified.", code(n.name), t.node.File.Name, at[0])
			if holder.Name() != "" && n.isNotified(holder.Name()) || project.IsTemplated(holder.IncludedFile().Value()) || holder.LoopVariable() != "" || holder.Node.Get("listen").Exists() {
				return finding(at[0], reason, "Notify the include by its own name, or define the handler outside that file.")
			}
			return repair(at[0], reason, writeAt("import_tasks", at), rewrite(at, "include_tasks", "import_tasks"))
		}
	}
	return probe.Stale(fmt.Sprintf("the play has a handler %s, at %s", code(n.name), t.node.Span()))
}

// elsewhere looks for a handler of exactly this name that the play does not load.
func (n notice) elsewhere() *probe.Answer {
	p := n.Project
	var foreign []topic
	for _, t := range topicsOf(tasksSaying(p, n.name)) {
		file := t.node.File
		role := p.RoleOf(file.Name)
		switch {
		case t.name() != n.name:
		case role != nil && n.usesRole(role) && isHandlerFolder(role, file):
			return n.unloaded(t, role)
		case t.handler.Section == "handlers" || role != nil && isHandlerFolder(role, file):
			foreign = append(foreign, t)
		}
	}
	if best, _ := alike(n.name, each(n.topics, topic.name)); len(foreign) == 0 || len(best) > 0 || len(n.renamed(n.orphans())) > 0 {
		return nil
	}
	at := foreign[0].node.Span()
	if role := p.RoleOf(at.File.Name); role != nil {
		reason := fmt.Sprintf("%s notifies %s, a handler of the role %s (%s), which %s does not use.", n.places[0], code(n.name), code(role.Name), at, n.task.Play.Title())
		return finding(n.places[0], reason, "Add the role "+code(role.Name)+" to the play or to this role's `dependencies`.", "Or define the handler in the play, or in the role that notifies it.")
	}
	reason := fmt.Sprintf("%s notifies %s, which is a handler only of another play (%s). Plays do not share handlers.", n.places[0], code(n.name), at)
	return finding(n.places[0], reason, "Define the handler in "+n.task.Play.Title()+" too.")
}

func (n notice) usesRole(role *project.Role) bool {
	return slices.ContainsFunc(n.task.Play.Roles(), func(use *project.RoleUse) bool { return use.Role == role })
}

// isHandlerFolder also takes a misspelt folder, and handlers.yml at the top of the role.
func isHandlerFolder(role *project.Role, f *checkout.File) bool {
	top, _, _ := strings.Cut(stem(checkout.Relative(role.Dir, f.Name)), "/")
	return top == "handlers" || spelling.Compare(top, "handlers") >= spelling.Inflected
}

func (n notice) unloaded(t topic, role *project.Role) *probe.Answer {
	file, main := t.node.File, path.Join(role.Dir, "handlers", "main.yml")
	reason := fmt.Sprintf("%s is defined in %s, which is never loaded: Ansible reads a role's handlers from handlers/main.yml.", code(n.name), file.Name)
	if loaded := n.Project.RoleFiles(role, "handlers", ""); len(loaded) > 0 {
		return finding(loaded[0].Whole(), reason, "Add `- import_tasks: "+checkout.Relative(path.Dir(main), file.Name)+"` to "+loaded[0].Name+".")
	}
	if len(n.Project.Saying("handlers_from")) > 0 {
		return finding(file.Whole(), reason, "Move it to "+main+", or name it in `handlers_from`.")
	}
	move := moveFile(file, main)
	if dir := path.Dir(file.Name); dir != role.Dir && stem(path.Base(file.Name)) == "main" {
		move = probe.Move(n.Project.Checkout, dir, path.Dir(main))
	}
	return repair(file.Whole(), reason, "Move "+file.Name+" to "+main+".", move)
}

// isNotified looks at the whole project, since another play may use a role's handler.
func (n notice) isNotified(name string) bool {
	return slices.ContainsFunc(tasksSaying(n.Project, name), func(t *project.Task) bool {
		return len(notifications(t, name)) > 0 && n.sharesHandlers(t)
	})
}

// sharesHandlers is false of a task in a role that has no part in the play, and a handler of its own for the name.
func (n notice) sharesHandlers(t *project.Task) bool {
	role := n.Project.RoleOf(t.Node.File.Name)
	return role == nil || n.usesRole(role) || len(n.Project.RoleFiles(role, "handlers", "")) == 0
}

// orphans returns the names of the handlers that nothing notifies, and the topics that nothing is sent to.
func (n notice) orphans() []topic {
	return where(n.topics, func(t topic) bool {
		if t.node != t.handler.Node.Get("name") {
			return !n.isNotified(t.name())
		}
		return !project.IsTemplated(t.name()) && !slices.ContainsFunc(topicsOf([]*project.Task{t.handler}), func(own topic) bool { return n.isNotified(own.name()) })
	})
}

// renamed returns the orphans that do what the notification says, to the thing that it names.
func (n notice) renamed(orphans []topic) []topic {
	words := telling(n.name)
	verbs := where(words, spelling.IsHandlerVerb)
	tied := where(orphans, func(t topic) bool {
		text := t.name() + " " + t.handler.Node.Span().Text()
		if len(verbs) > 0 && !saysAll(text, verbs) || spelling.AreSiblings(n.name, t.name()) {
			return false
		}
		return saysAll(text, words) || t.handler.Role != nil && saysAll(text+" "+t.handler.Role.Name, words)
	})
	// Of a handler's name and its topic, the topic is there to be notified.
	return where(tied, func(t topic) bool {
		return t.node != t.handler.Node.Get("name") || !slices.ContainsFunc(tied, func(other topic) bool { return other.handler == t.handler && other != t })
	})
}

// among looks for what was meant among the play's own handlers.
func (n notice) among() *probe.Answer {
	orphans := n.orphans()
	best, likeness := alike(n.name, each(n.topics, topic.name))
	if len(best) == 0 {
		best = distinct(each(n.renamed(orphans), topic.name))
	}
	beside := where(orphans, func(t topic) bool {
		return n.Project.RoleOf(t.node.File.Name) == n.Project.RoleOf(n.task.Node.File.Name) && !spelling.AreSiblings(n.name, t.name())
	})
	switch {
	case len(best) == 1:
		return n.meantFor(where(n.topics, func(t topic) bool { return t.name() == best[0] }), likeness)
	case len(best) > 1:
		return finding(n.places[0], n.opening()+" It could mean "+either(best)+".", "Notify the one that you mean.")
	case len(beside) == 1:
		reason := fmt.Sprintf("%s Nothing notifies %s (%s).", n.opening(), code(beside[0].name()), beside[0].node.Span())
		return guess(n.places[0], reason, untied, "If that is the one, notify "+code(beside[0].name())+".", "Otherwise add a handler called "+code(n.name)+".")
	case len(n.topics) == 0:
		return finding(n.places[0], fmt.Sprintf("%s notifies %s, but the play and its roles have no handlers.", n.places[0], code(n.name)), "Add a handler of that name, or drop the `notify`.")
	}
	return finding(n.places[0], n.opening()+" There is only "+probe.List(probe.Quoted(distinct(each(n.topics, topic.name))))+".", "Add a handler of that name, or notify one of those.")
}

func (n notice) meantFor(topics []topic, likeness spelling.Likeness) *probe.Answer {
	meant, places := topics[0].name(), n.everyPlace(topics)
	m := pair{used: n.name, defined: meant, likeness: likeness, uses: len(places), isInUse: n.isNotified(meant)}
	noun := "The handler is called"
	if topics[0].node != topics[0].handler.Node.Get("name") {
		noun = "The handler listens for"
	}
	reason := fmt.Sprintf("%s %s %s (%s)", n.opening(), noun, code(meant), topics[0].node.Span())
	if !m.isInUse {
		reason += ", which nothing notifies"
	}
	switch reason += "."; {
	case !m.isProof(n.Project):
		return guess(n.places[0], reason, "Other tasks notify that one, so this may be another.", "If that is the one, notify "+code(meant)+".", "Otherwise add a handler called "+code(n.name)+".")
	case m.isDefinitionWrong(n.Project):
		definitions := each(topics, func(t topic) checkout.Span { return content(t.node) })
		return repair(definitions[0], reason, writeAt(n.name, definitions), rewrite(definitions, meant, n.name))
	}
	return repair(places[0], reason, writeAt(meant, places), rewrite(places, n.name, meant))
}

// everyPlace returns the notifications that the same handlers would answer: those of the play, and the rest of their role's.
func (n notice) everyPlace(topics []topic) []checkout.Span {
	tasks := slices.Concat(n.task.Play.Tasks(), n.task.Play.Handlers())
	for _, play := range playsOf(n.Case) {
		others := topicsOf(play.Handlers())
		if slices.ContainsFunc(others, func(t topic) bool { return t.node == topics[0].node }) && !slices.ContainsFunc(others, func(t topic) bool { return t.name() == n.name }) {
			tasks = slices.Concat(tasks, play.Tasks(), play.Handlers())
		}
	}
	if role := n.Project.RoleOf(topics[0].node.File.Name); role != nil {
		tasks = append(tasks, where(tasksSaying(n.Project, n.name), func(t *project.Task) bool { return n.Project.RoleOf(t.Node.File.Name) == role })...)
	}
	places := slices.Clone(n.places)
	for _, t := range tasks {
		places = append(places, each(notifications(t, n.name), n.place)...)
	}
	return distinct(places)
}
