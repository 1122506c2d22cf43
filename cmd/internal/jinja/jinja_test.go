package jinja

import (
	"slices"
	"strings"
	"testing"
)

// describe writes a use as a.b[*][x], with ? if it is guarded, ?? if its whole path is, and ~ in a branch.
func describe(text string, u Use) string {
	s := text[u.Start:u.End]
	for _, step := range u.Path {
		switch {
		case step.Each:
			s += "[*]"
		case step.Index != nil:
			s += "[" + text[step.Index.Start:step.Index.End] + "]"
		default:
			s += "." + text[step.Start:step.End]
		}
	}
	for i, isSet := range []bool{u.Guarded, u.PathGuarded, u.Branch} {
		if isSet {
			s += "??~"[i : i+1]
		}
	}
	return s
}

func uses(text string, t *Template) string {
	var all []string
	for _, u := range t.Uses {
		all = append(all, describe(text, u))
	}
	return strings.Join(all, " ")
}

func TestUses(t *testing.T) {
	for text, want := range map[string]string{
		"é {{ a.b['c'][0][x].1.2 }}":                                               "a.b.c.0[x].1.2 x",
		"{{ a.b.split(c)[0].d }} {{ e[1:f] }}":                                     "a.b c e f",
		"{{ range(n) }}{{ namespace }}{{ f(k=v) is g true }}{{ omit }}":            "n namespace f v",
		"{# {{ a }} #}{% raw %}{{ b }}{%- endraw %}{{- c -}}":                      "c",
		"#jinja2:variable_start_string:'[%', variable_end_string:'%]'\n{{a}}[%b%]": "b",
		"{{ {'a': {'b': c}} }}{{ '}}' ~ d }}":                                      "c d",
		"{{ a.b | default(c) }}{{ d | int | default(1) }}":                         "a.b?? c~ d",
		"{% if a is defined %}{{ a.b }}{% else %}{{ a }}{% endif %}":               "a?? a.b?~ a~",
		"{% if a is not defined %}{% elif a %}{% endif %}":                         "a?? a??~",
		"{{ a.b if a.b is defined else a.c }}":                                     "a.b??~ a.b?? a.c~",
		"{{ a is undefined or a }}{{ b | d() and b }}{{ c | d(1) and c }}":         "a?? a??~ b?? b??~ c?? c~",
		"{{ 'k' in a and a.k }}":                                                   "a a.k??~",
		"{% for u in users %}{{ u.name }}{{ loop.index }}{% endfor %}{{ u }}":      "users users[*].name~ u",
		"{% for u in us | sort if u.a is defined %}{{ u.a }}{% endfor %}":          "us us[*].a??~ us[*].a??~",
		"{% for k, v in d.items() %}{{ k.a }}{{ v.b }}{% endfor %}":                "d d[*].b~",
		"{{ us | map(attribute='a.b') | map(attribute='c') }}":                     "us us[*].a.b us[*].a.b.c",
		"{{ us | selectattr('a', 'defined') | map(attribute='a') }}":               "us us[*].a?? us[*].a??",
		"{{ us | map(attribute='a') | select('defined') }}":                        "us us[*].a??",
		"{% set a = b.c %}{{ a.d }}{% set x = x + 1 %}{{ x }}":                     "b.c b.c.d x",
		"{% set a = b %}{% if c %}{% set a = d %}{% endif %}{{ a.e }}":             "b c d~",
		"{% macro m(a, b=c) %}{{ a ~ d ~ e }}{% endmacro %}{% set e = m() %}":      "c d~",
		"{% from 'f' import a as b with context %}{{ a }}{{ b }}":                  "a",
		"{% with a = b %}{{ a }}{% endwith %}{% set c | trim %}{% endset %}{{c}}":  "b",
		"{{ lookup('file', '{{ dir }}/a') }}{{ '{{ b }}' }}":                       "dir",
	} {
		parsed := Parse(text)
		if got := uses(text, parsed); got != want || parsed.Err != nil {
			t.Errorf("%s\n got %s (%v)\nwant %s", text, got, parsed.Err, want)
		}
	}
}

func TestBareExpressions(t *testing.T) {
	for text, want := range map[string]string{
		"a.rc != 0 and b":      "a.rc b~",
		"a == '{{ b }}'":       "a b",
		"{{ a }} not in b":     "a b",
		"a_{{ b }} is defined": "b",
	} {
		parsed := ParseExpression(text)
		if got := uses(text, parsed); got != want || parsed.Err != nil {
			t.Errorf("%s: got %s (%v), want %s", text, got, parsed.Err, want)
		}
	}
	if err := ParseExpression("a = 1").Err; err == nil || err.Start != 2 {
		t.Errorf("a = 1: got %+v", err)
	}
}

func TestNames(t *testing.T) {
	const text = `{% include ['a.j2', x] %}{% import "b.j2" as m %}{{ q('env', 'A', k=1) | map('c.d.e') | selectattr('f', 'g') is not h }}`
	parsed := Parse(text)
	for want, names := range map[string][]Name{
		"a.j2,,b.j2": parsed.Includes, "m": parsed.Bound, "map,c.d.e,selectattr": parsed.Filters, "g,h": parsed.Tests,
		"env,A": {parsed.Lookups[0].Plugin, parsed.Lookups[0].Terms[0].Name()},
	} {
		var got []string
		for _, name := range names {
			if got = append(got, name.Text); name.Text != "" && text[name.Start:name.End] != name.Text {
				t.Errorf("%+v is misplaced", name)
			}
		}
		if strings.Join(got, ",") != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}

func TestTree(t *testing.T) {
	const text = "{{ not (a + 1) | f(2) in b if c else -d }}\n"
	var got []string
	for e := range Parse(text).Only.All() {
		got = append(got, text[e.Start:e.End])
	}
	want := []string{text[3:39], "not (a + 1) | f(2) in b", "(a + 1) | f(2) in b", "(a + 1) | f(2)", "(a + 1)", "a", "1", "2", "b", "c", "-d", "d"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if Parse("{{ a }}/b").Only != nil {
		t.Error("text after the expression went unnoticed")
	}
}

// In each text ^ stands before the mistake.
func TestErrorsAreAtTheMistake(t *testing.T) {
	for _, marked := range []string{
		"^{{ a }\n{{ z }}",
		"^{{ a\nb c\n{{ z }}",
		"^{% if a }\n{{ z }}{% endif %}",
		"{{ a ^{{ b }} }}{{ z }}",
		"{% if ^{{ a }} %}{{ z }}{% endif %}",
		"{{ f(^'a) }}\n{{ z('b') }}",
		"{{ f^(a }}\n{{ z }}",
		"{{ a | ^}}{{ z }}",
		"{% if a ^= 1 %}{{ z }}{% endif %}",
		"{% if a ^&& b %}{{ z }}{% endif %}",
		"{% if a %}{% ^elseif b %}{% endif %}{{ z }}",
		"^{% if a %}\n{% if b %}\n{% endif %}{{ z }}",
		"{% if a %}\n  ^{% if b %}\n{% endif %}{{ z }}",
		"{% for a in b %}^{% if a %}{% endfor %}{{ z }}",
		"{% if a %}{% for a in b %}^{% endif %}{% endif %}{{ z }}",
		"{% if a %}^{% for a in b %}{% elif c %}{% endif %}{{ z }}",
		"^{% endif %}{{ z }}",
		"^{% else %}{{ z }}",
		"$^{#a[@]} {{ z }}",
		"^{% raw %}{{ z }}",
		"^{{" + strings.Repeat("(", 9999) + "a" + strings.Repeat(")", 9999) + "}}{{ z }}",
	} {
		parsed := Parse(strings.Replace(marked, "^", "", 1))
		if parsed.Err == nil || parsed.Err.Start != strings.Index(marked, "^") {
			t.Errorf("%.80q: got %#v", marked, parsed.Err)
		}
		if !slices.ContainsFunc(parsed.Uses, func(u Use) bool { return u.Text == "z" }) {
			t.Errorf("%.80q: what follows the mistake was not read", marked)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("{% for k, v in a.items() if v is not b 1 %}{{ v.c[1:] | map(attribute='d.e') }}{% else %}{# #}{% endfor %}")
	f.Add("#jinja2:block_start_string:'<'\n< macro m(a=1) %}{{ q('a', '{{ b }}') if {1: (2,)} }}< endmacro %}< raw %}")
	f.Add("{% set a = b %}{% if a | d() %}{% from 'c' import d %}{% elif -1.5e3 %}{% endif %}")
	f.Fuzz(func(t *testing.T, text string) {
		for _, parsed := range []*Template{Parse(text), ParseExpression(text)} {
			for _, u := range parsed.Uses {
				if !strings.HasPrefix(describe(text, u), u.Text) {
					t.Errorf("%+v is misplaced", u)
				}
			}
			for e := range parsed.Only.All() {
				if e.Start > e.End || e.End > len(text) {
					t.Errorf("%+v is outside the text", e)
				}
			}
			if err := parsed.Err; err != nil && (err.Start > err.End || err.End > len(text)) {
				t.Errorf("%#v is outside the text", err)
			}
		}
	})
}

func TestTagsHoldEveryExpression(t *testing.T) {
	const text = "{# a #}{% for b in c if d %}[{{ e | f(g) }}]{% endfor %}"
	parsed := Parse(text)
	var got []string
	for _, tag := range parsed.Tags {
		got = append(got, tag.Keyword+text[tag.Start:tag.Start+2])
	}
	for e := range parsed.All() {
		got = append(got, e.Text)
	}
	if want := "for{% {{ endfor{% c d f e g"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestAFilterIsKnownByItsFullNameToo(t *testing.T) {
	for text, want := range map[string]bool{
		"a | int": true, "a | ansible.builtin.int": true, "a | acme.tools.int": false, "a is int": false, "a | int | abs": false, "": false,
	} {
		if got := ParseExpression(text).Only.IsFilter("float", "int"); got != want {
			t.Errorf("%q: got %t", text, got)
		}
	}
}
