package project

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
)

// kept returns the list of the items that pass, or nothing unless that is known of each.
func kept(list Value, test func(Value) (holds, known bool)) []Value {
	var items []Value
	for _, item := range list.Items() {
		if holds, known := test(item); !known {
			return nil
		} else if holds {
			items = append(items, item)
		}
	}
	return list.derive(items)
}

// selected is for select, reject, selectattr and rejectattr.
func (s *Scope) selected(list Value, filter string, arguments []jinja.Expr) []Value {
	key, test := "", "truthy"
	if strings.HasSuffix(filter, "attr") && len(arguments) > 0 {
		if key, arguments = s.text(arguments[0]), arguments[1:]; key == "" {
			return nil
		}
	}
	if len(arguments) > 0 {
		test, arguments = s.text(arguments[0]), arguments[1:]
	}
	operands := s.each(arguments)
	return kept(list, func(item Value) (bool, bool) {
		holds, known := passesAt(item, key, test, operands)
		return holds == strings.HasPrefix(filter, "select"), known
	})
}

// holds tells whether a condition is true, if it is simple enough.
func (s *Scope) holds(x jinja.Expr) (holds, known bool) {
	switch {
	case x == nil:
		return false, false
	case x.Kind == jinja.Unary && x.Text == "not":
		holds, known = s.holds(x.Args[0])
		return !holds, known
	case x.Kind == jinja.Binary && (x.Text == "and" || x.Text == "or"):
		if holds, known = s.holds(x.Args[0]); !known || holds == (x.Text == "or") {
			return holds, known
		}
		return s.holds(x.Args[1])
	case x.Kind == jinja.Test && x.Args[0].Kind == jinja.Attribute:
		return passesAt(s.one(x.Args[0].Args[0]), x.Args[0].Text, x.Text, s.each(x.Args[1:]))
	case x.Kind == jinja.Test, x.Kind == jinja.Binary:
		return passes(s.one(x.Args[0]), x.Text, s.each(x.Args[1:]))
	}
	return passes(s.one(x), "truthy", nil)
}

// passesAt tests a key of a value, or with no key the value itself.
func passesAt(v Value, key, test string, operands []Value) (holds, known bool) {
	if key == "" {
		return passes(v, test, operands)
	}
	first, rest, _ := strings.Cut(key, ".")
	switch fields := v.Get(first); {
	case len(fields) == 1:
		return passesAt(fields[0], rest, test, operands)
	case len(fields) == 0 && v.isDictionary():
		return test == "undefined", test == "undefined" || test == "defined"
	}
	return false, false
}

// passes applies a Jinja test or comparison.
func passes(v Value, test string, operands []Value) (holds, known bool) {
	text, isLiteral := v.Literal()
	switch kind := v.Kind(); {
	case kind == checkout.Unknown || v.Form == Result:
	case len(operands) == 1:
		return compares(v, ShortName(test), operands[0])
	case len(operands) > 0:
	case test == "defined" || test == "undefined":
		return test == "defined", true
	case test == "none":
		return kind == checkout.Null, true
	case test == "true" || test == "false":
		return kind == checkout.Boolean && IsTrue(text) == (test == "true"), true
	case test != "truthy":
	case kind == checkout.Boolean || kind == checkout.Null:
		return IsTrue(text), true
	case kind == checkout.String:
		return text != "", isLiteral
	case kind == checkout.Number:
		number, isNumber := v.number()
		return number != 0, isNumber
	case kind == checkout.List || v.Node.IsMap():
		return len(v.Members()) > 0, true
	}
	return false, false
}

func compares(v Value, test string, other Value) (holds, known bool) {
	switch test {
	case "equalto", "eq", "==":
		return equals(v, other)
	case "ne", "!=":
		holds, known = equals(v, other)
		return !holds, known
	case "in":
		return contains(other, v)
	case "not in":
		holds, known = contains(other, v)
		return !holds, known
	case "contains":
		return contains(v, other)
	case "match", "search":
		text, isText := v.Literal()
		pattern, isPattern := other.Literal()
		if test == "match" {
			pattern = "^(?:" + pattern + ")"
		}
		holds, err := regexp.MatchString(pattern, text)
		return holds, isText && isPattern && err == nil && !strings.Contains(pattern, `\\`)
	}
	a, isNumber := v.number()
	b, isOtherNumber := other.number()
	orders, isOrder := map[string][]int{"<": {-1}, "lt": {-1}, "<=": {-1, 0}, "le": {-1, 0}, ">": {1}, "gt": {1}, ">=": {0, 1}, "ge": {0, 1}}[test]
	return slices.Contains(orders, cmp.Compare(a, b)), isOrder && isNumber && isOtherNumber
}

// number declines what YAML may read as octal.
func (v Value) number() (float64, bool) {
	text, _ := v.Literal()
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil && v.Kind() == checkout.Number && (text[0] != '0' || number < 1)
}

func equals(a, b Value) (holds, known bool) {
	first, isFirstKnown := a.Literal()
	second, isSecondKnown := b.Literal()
	switch {
	case !isFirstKnown || !isSecondKnown:
		return false, false
	case a.Kind() != b.Kind():
		return false, a.Kind() == checkout.String || b.Kind() == checkout.String // but 1 equals true
	case a.Kind() == checkout.Boolean || a.Kind() == checkout.Null:
		return IsTrue(first) == IsTrue(second), true
	}
	return first == second, a.Kind() == checkout.String || first == second || !strings.ContainsAny(first+second, "._x") && first[0] != '0' && second[0] != '0'
}

func contains(collection, v Value) (holds, known bool) {
	members := collection.Items()
	if collection.isDictionary() && collection.Form != Entry {
		members = get(collection.Entries(), []string{"key"})
	} else if collection.Kind() != checkout.List {
		return false, false
	}
	known = true
	for _, member := range members {
		isEqual, isSure := equals(member, v)
		if isEqual && isSure {
			return true, true
		}
		known = known && isSure
	}
	return false, known
}
