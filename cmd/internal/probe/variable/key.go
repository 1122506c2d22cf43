package variable

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/probe/value"
	"playwhy/cmd/internal/project"
)

// miss is a step of a use that may be the one that failed, with a value that may lack its key.
type miss struct {
	*probe.Case
	key       string
	reference project.Reference
	step      int
	owner     project.Value
	peers     []project.Value // the other values that the same step is applied to
	isMethod  bool            // the key is that of a dictionary's method, such as items
	indirect  []checkout.Span // where a template reads the key through a name of its own; nil if the reference does
}

// MissingKey asks why something lacks `key`. If given, `in` says what: a dictionary, hostvars, or a value of another type.
func MissingKey(c *probe.Case) *probe.Answer {
	key, s := c.With["key"], sceneOf(c)
	if s == nil || key == "" {
		return fromTheLog(c)
	}
	if answer := value.RanByMistake(c); answer != nil {
		return answer
	}
	if answer := rangedOverKeys(c, s, key); answer != nil {
		return answer
	}
	if answer := unparsed(c, s, key); answer != nil {
		return answer
	}
	var first *probe.Answer
	for _, m := range missesOf(c, s, key) {
		answer := m.explain()
		switch {
		case answer == nil:
		case first == nil:
			first = answer
		case answer.Culprit != first.Culprit && answer.Culprit.File != first.Culprit.File && !m.reference.Branch:
			first.Doubt = fmt.Sprintf("%s may fail in the same words.", m.place())
			return first
		}
	}
	if first == nil {
		return fromTheLog(c)
	}
	return first
}

// missesOf returns at most one miss for each step with the key: the sure ones first.
func missesOf(c *probe.Case, s *project.Scope, key string) []*miss {
	const most = 8
	var sure, perhaps []*miss
	for _, r := range s.References() {
		for i, step := range r.Path {
			if r.PathGuarded || step.Text != key && !slices.Contains(indexes(r, step), key) || isTestedFirst(s, r, key) {
				continue
			}
			m := &miss{Case: c, key: key, reference: r, step: i}
			switch {
			case !m.findOwner():
			case r.Branch || m.owner.Form == project.Result:
				perhaps = append(perhaps, m)
			default:
				sure = append(sure, m)
			}
		}
	}
	misses := slices.Concat(sure, perhaps, extracted(c, s, key))
	if len(misses) == 0 {
		misses = behindFilters(c, s, key)
	}
	if len(misses) == 0 {
		misses = slices.Concat(calledOnAnotherType(c, s, key), handedOn(c, s, key))
	}
	return misses[:min(len(misses), most)]
}

// behindFilters is for a key that is no step of a use: it is read of what a filter gives, or by one.
func behindFilters(c *probe.Case, s *project.Scope, key string) []*miss {
	var misses []*miss
	for _, read := range s.Reads(key) {
		reference := project.Reference{Use: jinja.Use{Path: []jinja.Step{{Name: jinja.Name{Text: key}}}, Branch: true}, In: read.In}
		m := &miss{Case: c, key: key, reference: reference, indirect: []checkout.Span{read.At}}
		if isStep(s, read.At) || !m.chooseOwner(read.Owners) {
			continue
		}
		if isWritten := m.owner.Node.Exists() || m.owner.Sources != nil || m.owner.Form == project.Entry; !isWritten {
			continue
		}
		if at := slices.IndexFunc(misses, func(other *miss) bool {
			return other.owner.Node == m.owner.Node && other.owner.Label() == m.owner.Label()
		}); at >= 0 {
			misses[at].indirect = append(misses[at].indirect, read.At)
		} else {
			misses = append(misses, m)
		}
	}
	return misses
}

func isStep(s *project.Scope, at checkout.Span) bool {
	return slices.ContainsFunc(s.References(), func(r project.Reference) bool {
		return slices.ContainsFunc(r.Path, func(step jinja.Step) bool { return step.Text == at.Text() && r.In.At(step.Name) == at })
	})
}

// isTestedFirst reports whether the task's condition keeps it from values that lack the key.
func isTestedFirst(s *project.Scope, r project.Reference, key string) bool {
	return slices.ContainsFunc(s.References(), func(other project.Reference) bool {
		return other.In.Bare && other.PathGuarded && other.Text == r.Text && len(other.Path) > 0 && other.Path[len(other.Path)-1].Text == key &&
			!strings.Contains(other.In.Source(), "default") && slices.Contains(s.Task.Conditions(), other.In.Node)
	})
}

func (m *miss) findOwner() bool {
	s := m.reference.In.Scope
	owners := s.Follow(m.reference.Use, m.step)
	if len(owners) == 0 && m.reference.Text == "hostvars" && m.step == 1 {
		owners = anyHost(s, m.reference.In)
	}
	return m.chooseOwner(owners)
}

func (m *miss) chooseOwner(owners []project.Value) bool {
	var lacking []project.Value
	for _, owner := range owners {
		if m.lacks(owner) {
			lacking = append(lacking, owner)
		} else {
			m.peers = append(m.peers, owner)
		}
	}
	if len(lacking) == 0 {
		return false
	}
	m.owner = lacking[max(slices.IndexFunc(lacking, m.isTheFailedItem), 0)]
	return true
}

// anyHost stands in for hosts that cannot be worked out: those of the groups that the text names, or else all.
func anyHost(s *project.Scope, in *project.Reached) []project.Value {
	inv := s.Run.Inventory()
	if inv == nil {
		return nil
	}
	var hosts []string
	for _, r := range slices.Concat([]*project.Reached{in}, s.Reach()) {
		for _, use := range r.Uses {
			if use.Text == "groups" && len(use.Path) > 0 && inv.Group(use.Path[0].Text) != nil {
				hosts = append(hosts, inv.Members(inv.Group(use.Path[0].Text))...)
			}
		}
	}
	if len(hosts) == 0 {
		hosts = inv.Match("all")
	}
	values := make([]project.Value, len(hosts))
	for i, host := range hosts {
		values[i] = project.Value{Form: project.OneHost, Text: host, Scope: s.Of(host)}
	}
	return values
}

// extracted finds the key in map('extract', hostvars, 'key'), where it is no step of a use.
func extracted(c *probe.Case, s *project.Scope, key string) []*miss {
	for _, r := range s.References() {
		rest := r.In.Source()[r.End:]
		at := strings.Index(rest, key)
		if r.Text != "hostvars" || len(r.Path) > 0 || at < 0 || strings.Trim(rest[:at], ", ['\"") != "" {
			continue
		}
		r.Path = []jinja.Step{{}, {Name: jinja.Name{Text: key, Start: r.End + at, End: r.End + at + len(key)}}}
		if m := (&miss{Case: c, key: key, reference: r, step: 1}); m.findOwner() {
			return []*miss{m}
		}
	}
	return nil
}

func (m *miss) lacks(v project.Value) bool {
	in := m.With["in"]
	switch v.Form {
	case project.OneHost:
		return in != "other" && !isCertain(v.Scope.Winner(m.key)) && !slices.Contains(project.MagicVariables, m.key)
	case project.Result, project.Facts:
		return in != "hostvars"
	case project.AllHosts:
		return v.Scope.Run.Inventory() != nil && v.Scope.Run.Inventory().Host(m.key) == nil && m.key != "localhost"
	default:
		isDictionary := v.Kind() == checkout.Dictionary
		return in != "hostvars" && v.Kind() != checkout.Unknown && len(v.Get(m.key)) == 0 && (in == "" || isDictionary == (in == "dictionary")) && !m.isMergedIn(v)
	}
}

// isMergedIn reports whether a dictionary gets the key from a weaker definition, as under hash_behaviour = merge.
func (m *miss) isMergedIn(v project.Value) bool {
	if v.Definition == nil || !v.Node.IsMap() || m.Run.Config().Default("hash_behaviour") != "merge" || slices.ContainsFunc(v.Path, isNumber) {
		return false
	}
	return slices.ContainsFunc(v.Scope.Definitions(v.Definition.Name), func(d *project.Definition) bool {
		return len(d.At(append(slices.Clone(v.Path), m.key))) > 0
	})
}

func (m *miss) isTheFailedItem(v project.Value) bool {
	for scalar := range v.Node.Scalars() {
		if scalar.Value() == m.Failure.Item {
			return true
		}
	}
	return v.Text != "" && v.Text == m.Failure.Item
}

func (m *miss) place() checkout.Span {
	if m.indirect != nil {
		return m.indirect[0]
	}
	if step := m.reference.Path[m.step]; step.Text != "" {
		return m.reference.In.At(step.Name)
	}
	return m.reference.Place()
}

func (m *miss) explain() *probe.Answer {
	var answer *probe.Answer
	switch m.owner.Form {
	case project.OneHost:
		return explain(m.Case, m.key, m.owner.Scope, m.reference, m.place())
	case project.Facts:
		answer = m.factKey()
	case project.AllGroups:
		answer = m.group()
	case project.AllHosts:
		answer = m.host()
	case project.Result:
		answer = m.result()
	case project.Entry:
		answer = m.ofEntry()
	case project.Mapping:
		answer = m.combined()
	default:
		if answer = m.written(); answer != nil && answer.Patch.IsEmpty() {
			answer = cmp.Or(m.lostInCombine(), m.underAnotherName(), answer)
		}
	}
	if answer != nil {
		answer.Settled = true
	}
	return answer
}

// renameKey has no patch for a name that would need quotation marks where there are none.
func (m *miss) renameKey(uses []checkout.Span, meant, reason string) *probe.Answer {
	uses = m.withOwnPlace(uses)
	answer := &probe.Answer{Reason: reason, Culprit: m.place(), Fix: probe.Do(fmt.Sprintf("Write `%s` in place of `%s` at %s.", meant, m.key, probe.Places(uses...)))}
	if isIdentifier(meant) || !slices.ContainsFunc(uses, func(at checkout.Span) bool { return quoteBefore(at) == "" }) {
		answer.Patch = probe.Rename(uses, m.key, meant)
	}
	return answer
}

// readUnder puts another key before the missing one, in the notation of each use.
func (m *miss) readUnder(holder, reason string) *probe.Answer {
	uses := m.withOwnPlace(m.sameSteps())
	answer := m.renameKey(uses, holder+"."+m.key, reason)
	answer.Patch = patch.Patch{}
	var edits []patch.Edit
	for _, at := range uses {
		step := holder + "."
		if quote := quoteBefore(at); quote != "" {
			step = holder + quote + "][" + quote
		}
		isEscaped := strings.ContainsAny(at.File.Text[at.Start-2:at.Start-1], `\'`)
		if at.Text() != m.key || !isIdentifier(holder) || isEscaped {
			return answer
		}
		edits = append(edits, patch.Replace(at, step+m.key))
	}
	answer.Patch = patch.Of(edits...)
	return answer
}

func (m *miss) withOwnPlace(uses []checkout.Span) []checkout.Span {
	if slices.Contains(uses, m.place()) {
		return uses
	}
	return append(uses, m.place())
}

func quoteBefore(at checkout.Span) string {
	if before := at.File.Text[at.Start-1 : at.Start]; before == "'" || before == `"` {
		return before
	}
	return ""
}

// sameSteps returns the places that read the key from the same variable: anywhere, or for a loop's variable in this task.
func (m *miss) sameSteps() []checkout.Span {
	if m.indirect != nil {
		return m.indirect
	}
	s, root := m.reference.In.Scope, m.reference.Text
	isSame := func(use jinja.Use) bool {
		return use.Text == root && len(use.Path) > m.step && use.Path[m.step].Text == m.key &&
			slices.EqualFunc(use.Path[:m.step], m.reference.Path[:m.step], func(a, b jinja.Step) bool { return a.Text == b.Text })
	}
	if d := s.Winner(root); d != nil && d.Source != project.LoopVariable && (d.Source != project.Registered || len(m.Project.Definitions(root)) == 1) {
		return m.Project.KeyUses(m.key, isSame)
	}
	var places []checkout.Span
	for _, r := range s.References() {
		if isSame(r.Use) && !slices.Contains(places, r.In.At(r.Path[m.step].Name)) {
			places = append(places, r.In.At(r.Path[m.step].Name))
		}
	}
	return places
}

func anyUse(jinja.Use) bool { return true }
