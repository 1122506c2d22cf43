package project

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
)

// Task is a task or handler, or else something that holds them: a block, or an entry of `roles` or `dependencies`.
type Task struct {
	Node    checkout.Node
	Action  checkout.Node // what names its module; absent for a block or a role's entry
	Module  string        // as it is written
	Section string        // the key that it stands under, such as tasks, rescue or roles; empty at the top of a file
	Parent  *Task         // the block, include or role's entry that holds it

	// The rest is set only for the tasks of a Play.
	Play      *Play
	Role      *RoleUse
	Order     int // in Play.Tasks or Play.Handlers
	Handler   bool
	Uncertain bool // it comes from one of the files that a templated include may name
}

func newTask(node checkout.Node, section string, parent *Task) *Task {
	t := &Task{Node: node, Section: section, Parent: parent}
	if t.IsRoleEntry() || t.IsBlock() {
		return t
	}
	for key, value := range node.Pairs() {
		switch name := key.Value(); {
		case t.Action.Exists():
		case (name == "action" || name == "local_action") && value.IsMap():
			t.Action, t.Module = value.Get("module"), value.Get("module").Value()
		case name == "action" || name == "local_action":
			t.Action = value
			t.Module, _, _ = strings.Cut(value.Value(), " ")
		case !IsTaskKeyword(name):
			t.Action, t.Module = key, name
		}
	}
	return t
}

// IsBlock reports whether it is a block.
func (t *Task) IsBlock() bool { return t.Node.Get("block").Exists() }

// IsRoleEntry reports whether it is an entry of a play's `roles` or of a role's `dependencies`.
func (t *Task) IsRoleEntry() bool { return t.Section == "roles" || t.Section == "dependencies" }

// Is reports whether the task calls one of these modules, given by their short names.
func (t *Task) Is(modules ...string) bool { return slices.Contains(modules, ShortName(t.Module)) }

// Name is the task's name as it is written.
func (t *Task) Name() string { return t.Node.Get("name").Value() }

// Title is how a sentence calls the task.
func (t *Task) Title() string {
	if t.Name() == "" {
		return "the `" + t.Module + "` task at " + t.Start().String()
	}
	return `"` + checkout.Squeeze(t.Name()) + `" (` + t.Start().String() + ")"
}

// Start is the task's first line.
func (t *Task) Start() checkout.Span { return t.Node.File.Line(t.Node.Line()) }

// Lineage yields the task and then each thing that holds it, from the innermost.
func (t *Task) Lineage() iter.Seq[*Task] {
	return func(yield func(*Task) bool) {
		for holder := t; holder != nil && yield(holder); {
			holder = holder.Parent
		}
	}
}

// Conditions returns the `when` expressions of the task and of all that holds it.
func (t *Task) Conditions() []checkout.Node {
	var conditions []checkout.Node
	for holder := range t.Lineage() {
		conditions = append(conditions, holder.Node.Get("when").Items()...)
	}
	return conditions
}

// SetsOnDelegate reports whether the facts that the task sets go to the host in its delegate_to.
func (t *Task) SetsOnDelegate() bool {
	return IsTrue(t.Node.Get("delegate_facts").Value()) && t.Delegate() != ""
}

// Delegate returns the delegate_to that holds for the task, as it is written, or "".
func (t *Task) Delegate() string {
	for holder := range t.Lineage() {
		if to := holder.Node.Get("delegate_to"); to.Exists() {
			return to.Value()
		} else if holder.Node.Get("local_action").Exists() {
			return "localhost"
		}
	}
	return ""
}

// Loop returns the task's `loop` or `with_*` and its value, which are absent if it has none.
func (t *Task) Loop() (key, value checkout.Node) {
	for key, value := range t.Node.Pairs() {
		if key.Value() == "loop" || strings.HasPrefix(key.Value(), "with_") {
			return key, value
		}
	}
	return key, value
}

// LoopVariable is the name under which a loop's body sees each item, or "" if the task has no loop.
func (t *Task) LoopVariable() string {
	if key, _ := t.Loop(); !key.Exists() {
		return ""
	}
	if name := t.Node.Get("loop_control").Get("loop_var").Value(); name != "" {
		return name
	}
	return "item"
}

// Body is the value of the module's key.
func (t *Task) Body() checkout.Node {
	for _, key := range []string{t.Module, "action", "local_action"} {
		if body := t.Node.Get(key); body.Exists() {
			return body
		}
	}
	return checkout.Node{}
}

// Argument is one option of a module, written in a mapping, under `args` or as key=value.
type Argument struct {
	Name  string
	Key   checkout.Span
	Value checkout.Node
}

var keyValue = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:(\w+)=)?((?:\{\{.*?\}\}|\{%.*?%\}|"(?:[^"\\]|\\.)*"|'[^']*'|\S)+)`)
})

// Arguments returns the module's options. In a command line, any word with = is taken for one.
func (t *Task) Arguments() []Argument {
	var arguments []Argument
	for _, mapping := range []checkout.Node{t.Node.Get("args"), t.Body()} {
		for key, value := range mapping.Pairs() {
			arguments = append(arguments, Argument{key.Value(), nameSpan(key), value})
		}
	}
	body := t.Body()
	if !strings.Contains(body.Value(), "=") {
		return arguments
	}
	for _, at := range keyValue().FindAllStringSubmatchIndex(body.Value(), -1) {
		if at[2] >= 0 {
			arguments = append(arguments, Argument{body.Value()[at[2]:at[3]], body.Within(at[2], at[3]), body.Within(at[4], at[5]).AsString()})
		}
	}
	return arguments
}

// Argument returns the value of an option, under the first of its names that is given.
func (t *Task) Argument(names ...string) checkout.Node {
	for _, argument := range slices.Backward(t.Arguments()) {
		if slices.Contains(names, argument.Name) {
			return argument.Value
		}
	}
	return checkout.Node{}
}

// Command is the line that a command, shell, raw or script task runs.
func (t *Task) Command() checkout.Node {
	if !t.Is("command", "shell", "raw", "script", "win_command", "win_shell") {
		return checkout.Node{}
	}
	if t.Body().Value() != "" {
		return t.Body()
	}
	return t.Argument("cmd")
}

// IncludedFile is what names the file of an include or import of tasks, variables or a playbook.
func (t *Task) IncludedFile() checkout.Node {
	if file := t.Argument("file"); file.Exists() || !t.Body().IsScalar() {
		return file
	}
	body := t.Body()
	for _, at := range keyValue().FindAllStringSubmatchIndex(body.Value(), -1) {
		if at[2] >= 0 && at[0] > 0 { // the old form, with parameters after the file
			return body.Within(0, at[0]).Trimmed().AsString()
		} else if at[2] >= 0 {
			return checkout.Node{}
		}
	}
	return body
}

// RoleName is what names the role of a role's entry, an include_role or an import_role.
func (t *Task) RoleName() checkout.Node {
	switch {
	case t.Is("include_role", "import_role"):
		return t.Argument("name", "role")
	case !t.IsRoleEntry():
		return checkout.Node{}
	case t.Node.IsScalar():
		return t.Node
	case t.Node.Get("role").Exists():
		return t.Node.Get("role")
	}
	return t.Node.Get("name")
}

// IsCalled reports whether a log could show the task under this title.
func (t *Task) IsCalled(title string) bool {
	if t.Name() == "" {
		return t.Module != "" && ShortName(t.Module) == ShortName(strings.TrimSpace(title))
	}
	return CouldRender(t.Name(), title)
}

func nameSpan(key checkout.Node) checkout.Span { return key.Within(0, len(key.Value())) }

// IsDynamic reports whether the task is an include that is read only when it runs.
func (t *Task) IsDynamic() bool { return t.Is("include_tasks", "include_role") }

// SourceFolder is the folder of a role or playbook in which the task's src is looked for.
func (t *Task) SourceFolder() string {
	if t.Is("template") {
		return "templates"
	}
	return "files"
}
