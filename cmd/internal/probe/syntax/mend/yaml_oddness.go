package mend

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/modules"
	"playwhy/cmd/internal/project"
)

// judge adds up what is odd about a file. Only the difference between two
// repairs of one file counts, so what was odd in it all along does no harm.
type judge struct {
	cost        int
	first, last int  // the lines that the repair touched
	isPossible  bool // nothing impossible is on them
	habits      map[habit]bool
}

// habit is a choice of layout or naming. A file that repeats its choices is likelier than one with many.
type habit struct {
	kind, word string
	number     int
}

func oddness(root checkout.Node, first, last int) (cost int, isPossible bool) {
	j := judge{first: first, last: last, isPossible: true, habits: map[habit]bool{}}
	if j.node(root, ""); root.Exists() && indentOf(root) > 0 {
		j.cost += unlikely
	}
	if root.IsMap() && slices.ContainsFunc([]string{"when", "register", "loop", "hosts"}, func(key string) bool { return root.Get(key).Exists() }) && hasRepeatedKey(root) {
		j.isPossible = false // tasks or plays that lost their dashes
	}
	if root.IsList() {
		j.entries(root)
	}
	return j.cost, j.isPossible
}

func (j *judge) note(h habit, cost int) {
	if !j.habits[h] {
		j.habits[h], j.cost = true, j.cost+cost
	}
}

func (j *judge) forbid(n checkout.Node) {
	j.cost += impossible
	j.isPossible = j.isPossible && (n.Line() < j.first || n.Line() > j.last)
}

func (j *judge) node(n checkout.Node, parent string) {
	switch {
	case n.IsFlow():
	case n.IsMap():
		j.mapping(n, parent)
	case n.IsList():
		items := n.Items()
		for _, item := range items {
			if item.IsMap() != items[0].IsMap() || item.IsList() || item.Tag() == "!!null" {
				j.cost += unlikely
			}
			j.node(item, parent+"[]")
		}
	case n.IsScalar() && n.Quote() == "" && !n.IsBlock() && strings.Contains(n.Value(), " "):
		j.folded(n)
	}
}

// folded judges an unquoted value. One that runs over several lines has mostly swallowed them.
func (j *judge) folded(n checkout.Node) {
	_, rest, isFolded := strings.Cut(n.Span().Text(), "\n")
	if !isFolded {
		return
	}
	j.cost += 2 * unlikely
	if rest = strings.TrimSpace(rest); strings.HasPrefix(rest, "-") || !strings.Contains(rest, " ") {
		j.forbid(n)
	}
}

func (j *judge) mapping(n checkout.Node, parent string) {
	if hasRepeatedKey(n) {
		j.cost += impossible
	}
	seen := map[string]checkout.Node{}
	for key, value := range n.Pairs() {
		name, column := key.Value(), columnOf(key)
		if earlier := seen[name]; earlier.Exists() && earlier.Line() != key.Line() && columnOf(earlier) == column {
			j.forbid(earlier)
			j.forbid(key)
		}
		seen[name] = key
		prefix, _, _ := strings.Cut(name, "_")
		j.note(habit{"key", name, column}, unusual)
		j.note(habit{"prefix", prefix, column}, 1)
		j.note(habit{"parent", parent + "." + name, 0}, 1)
		if key.Quote() == "" && (strings.ContainsAny(name, ` "`) || strings.HasPrefix(name, "-")) {
			j.forbid(key)
		}
		switch {
		case value.Tag() == "!!null" && value.Value() == "":
			j.cost += decisive
		case value.IsFlow() || value.Line() <= key.Line():
		case value.IsScalar():
			j.cost += unlikely
		default:
			step := indentOf(value) - column
			j.note(habit{"step", value.Tag(), step}, unlikely+stepCost(step))
		}
		if (parent == "hosts" || parent == "children") && value.IsScalar() && value.Tag() != "!!null" {
			j.cost += unlikely // in an inventory these hold hosts and groups
		}
		j.node(value, name)
	}
}

func stepCost(step int) int {
	switch step {
	case 0, 2:
		return 0
	case 4:
		return 1
	}
	return unlikely
}

func columnOf(key checkout.Node) int { return key.Span().Column() }

func indentOf(n checkout.Node) int {
	text := n.File.Line(n.Line()).Text()
	return len(text) - len(strings.TrimLeft(text, " "))
}

func hasRepeatedKey(n checkout.Node) bool {
	seen := map[string]bool{}
	for key := range n.Pairs() {
		if seen[key.Value()] {
			return true
		}
		seen[key.Value()] = true
	}
	return false
}

// TaskLists are the keys of plays and blocks that hold tasks.
var TaskLists = []string{"tasks", "pre_tasks", "post_tasks", "handlers", "block", "rescue", "always"}

// entries judges a list of plays or tasks by what Ansible would make of it.
func (j *judge) entries(list checkout.Node) {
	for _, entry := range list.Items() {
		if !entry.IsMap() || !list.IsList() {
			j.forbid(entry)
			continue
		}
		keywords := project.TaskKeywords
		if entry.Get("hosts").Exists() {
			keywords = project.PlayKeywords
		} else if entry.Get("block").Exists() {
			keywords = project.BlockKeywords
		}
		var modules []checkout.Node
		for key, value := range entry.Pairs() {
			switch name := key.Value(); {
			case (name == "rescue" || name == "always") && !entry.Get("block").Exists():
				j.forbid(key)
			case !slices.Contains(keywords, name) && !strings.HasPrefix(name, "with_"):
				modules = append(modules, key)
				j.arguments(key, value)
			case slices.Contains(TaskLists, name):
				j.entries(value)
			case name == "vars" || name == "environment" || name == "loop_control" || name == "args":
				j.arguments(key, value)
			}
		}
		j.modules(entry, modules)
	}
}

func (j *judge) modules(entry checkout.Node, modules []checkout.Node) {
	wanted := 1
	if slices.ContainsFunc([]string{"hosts", "block", "action", "local_action"}, func(key string) bool { return entry.Get(key).Exists() }) {
		wanted = 0
	}
	if len(modules) < wanted {
		j.forbid(entry)
	}
	if len(modules) > wanted {
		for _, module := range modules {
			j.forbid(module)
		}
	}
}

func (j *judge) arguments(module, arguments checkout.Node) {
	if arguments.IsList() {
		j.forbid(arguments)
	}
	options := modules.Options(module.Value())
	for key := range arguments.Pairs() {
		switch name := key.Value(); {
		case slices.Contains(options, name):
		case IsOnlyKeyword(name):
			j.forbid(key)
		case len(options) > 0:
			j.cost += 2 * unlikely
		}
	}
}
