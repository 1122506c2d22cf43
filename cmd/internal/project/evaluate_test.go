package project

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/parse"
)

const withData = `
- hosts: localhost
  vars:
    users:
      - {name: ann, uid: 5, admin: yes, tags: [a, b]}
      - {name: bob, uid: 12, admin: no, tags: []}
      - {name: cy, uid: 7, admin: no, shell: "{{ unknown }}", tags: [c]}
    weak: {a: 1, in: {x: 1, y: 2}}
    strong: {b: 2, in: {y: 3}}
    holes: [a, null, [b]]
    itself: {in: "{{ itself }}"}
  tasks:
    - set_fact: {uids: "{{ uids | default({}) | combine({item.name: item.uid}) }}"}
      loop: "{{ users }}"
      when: not item.admin
    - set_fact: {doubled: [1]}
    - set_fact: {doubled: "{{ doubled + doubled }}"}
      loop: "{{ users | product(users) | product(users) | product(users) }}"
    - set_fact: {highest: "{{ item.name }}"}
      loop: "{{ users | sort(attribute='uid') }}"
    - debug:
`

func lastScope(t *testing.T, playbook string) *Scope {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "site.yml"), []byte(playbook), 0o644); err != nil {
		t.Fatal(err)
	}
	p, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.Close() })
	tasks := p.PlaysIn(p.File("site.yml"))[0].Tasks()
	return p.RunOf(&parse.Timeline{}).Scope(tasks[len(tasks)-1], "localhost")
}

func TestEvaluateFollowsDataOrKnowsNothing(t *testing.T) {
	s := lastScope(t, withData)
	for source, want := range map[string]string{
		"users | selectattr('admin') | map(attribute='name')":              "[ann]",
		"users | rejectattr('uid', '>', 6) | map(attribute='name')":        "[ann]",
		"users | selectattr('uid', 'eq', '5') | list":                      "[]",
		"users | selectattr('tags', 'contains', 'c') | first":              "{name:cy uid:7 admin:no shell:? tags:[c]}",
		"users | map(attribute='name') | select('match', '.y')":            "[cy]",
		"users | map(attribute='name') | difference(['bob'])":              "[ann cy]",
		"users | map(attribute='tags') | flatten":                          "[a b c]",
		"users | subelements('tags') | map(attribute='0.name')":            "[ann ann cy]",
		"users[0].shell | default('sh')":                                   "sh",
		"weak | combine(strong)":                                           "{a:1 b:2 in:{y:3}}",
		"weak | combine(strong, recursive=true)":                           "{a:1 b:2 in:{x:1 y:3}}",
		"weak.in | dict2items | rejectattr('key', 'eq', 'x') | items2dict": "{y:2}",
		"weak.in.values()":                       "[1 2]",
		"users[1].tags | default('none', true)":  "none",
		"users[1].tags | default('none', false)": "[]",
		"0 | default(3, boolean=true)":           "3",
		"holes | flatten":                        "[a b]",
		"{'a': 1, 'a': 2}":                       "{a:2}",
		"uids":                                   "{bob:12 cy:7}",

		"users | selectattr('shell', 'defined')":                     "?",
		"users | selectattr('name', 'in', passed)":                   "?",
		"users | sort(attribute='uid') | last":                       "?",
		"(users | sort(attribute='uid') | map(attribute='name'))[1]": "?",
		"strong | dictsort | first":                                  "?",
		"highest":                                                    "?",
		"weak | combine(passed)":                                     "?",
		"passed | default('dev')":                                    "?",
		"doubled":                                                    "?",
		"itself | combine(itself, recursive=true)":                   "{in:{in:?}}",
	} {
		if got := printed(s.one(jinja.ParseExpression(source).Only)); got != want {
			t.Errorf("%s is %s, want %s", source, got, want)
		}
	}
}

func TestEvaluateGivesUpOnFactsThatDoubleEachOther(t *testing.T) {
	const doubling = `    - set_fact: {list: "{{ list + list }}", table: "{{ table | combine(table) }}"}`
	s := lastScope(t, "- hosts: localhost\n  vars: {list: [1], table: {a: 1}}\n  tasks:\n"+strings.Repeat(doubling+"\n", 20)+"    - debug:\n")
	for _, name := range []string{"list", "table"} {
		if got := printed(s.only(s.Variable(name))); got != "?" {
			t.Errorf("%s is %.40s, want it unknown", name, got)
		}
	}
}

func printed(v Value) string {
	var parts []string
	if text, isLiteral := v.Literal(); isLiteral {
		return text
	}
	switch v.Kind() {
	case checkout.List:
		for _, item := range v.Items() {
			parts = append(parts, printed(item))
		}
		return "[" + strings.Join(parts, " ") + "]"
	case checkout.Dictionary:
		for _, entry := range v.Entries() {
			parts = append(parts, entry.key()+":"+printed(entry.Elements[1]))
		}
		return "{" + strings.Join(parts, " ") + "}"
	default:
		return "?"
	}
}
