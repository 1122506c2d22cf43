package jinja

import "slices"

// Functions are those of Jinja and Ansible. A name that is not called is a variable, as namespace often is.
var Functions = []string{"range", "dict", "lipsum", "cycler", "joiner", "namespace", "super", "lookup", "query", "q", "now", "undef"}

// visit records what an expression uses.
func (r *reader) visit(e Expr, c context) {
	if e == nil {
		return
	}
	plain := c.handling(false)
	switch e.Kind {
	case Variable, Attribute, Subscript:
		r.visitPath(e, c)
	case String:
		r.visitString(e, plain)
	case Call:
		r.visitCall(e, plain)
	case Filter:
		r.visitFilter(e, c)
	case Test:
		name := shortName(e.Text)
		r.visit(e.Args[0], c.handling(name == "defined" || name == "undefined"))
		r.Tests = appendName(r.Tests, e.Name())
		r.visitAll(e.Args[1:], plain)
	case Conditional:
		r.visit(e.Args[0], r.given(e.Args[1], true, c))
		r.visit(e.Args[1], plain)
		r.visitAll(e.Args[2:], r.given(e.Args[1], false, c))
	case Binary:
		r.visit(e.Args[0], plain)
		if e.Text == "and" || e.Text == "or" {
			plain = r.given(e.Args[0], e.Text == "and", c)
		}
		r.visit(e.Args[1], plain)
	default:
		r.visitAll(e.Args, plain)
	}
}

func (r *reader) visitAll(exprs []Expr, c context) {
	for _, e := range exprs {
		r.visit(e, c)
	}
}

func (r *reader) visitPath(e Expr, c context) {
	var indexes []Expr
	root := e
	for ; root.Kind == Attribute || root.Kind == Subscript; root = root.Args[0] {
		indexes = append(indexes, root.Args[1:]...)
	}
	if root.Kind != Variable {
		r.visit(root, c)
	} else if _, isLocal := r.variable(root.Name()); isLocal && root != e || !isLocal && root.Text != "omit" {
		r.use(r.resolve(e), c)
	}
	slices.Reverse(indexes)
	r.visitAll(indexes, c.handling(false))
}

func (r *reader) use(ref *reference, c context) {
	if ref == nil {
		return
	}
	if c.inMacro && ref.Start >= r.macroStart() {
		r.inMacros = append(r.inMacros, len(r.Uses))
	}
	u := Use{Name: ref.Name, Path: ref.path, Branch: c.branch}
	u.Guarded, u.PathGuarded = r.guards(ref, c)
	r.Uses = append(r.Uses, u)
}

func (r *reader) macroStart() int {
	outermost := slices.IndexFunc(r.blocks, func(b *block) bool { return b.context.inMacro })
	return r.blocks[max(outermost, 0)].start
}

func (r *reader) visitString(e Expr, c context) {
	if !c.rendersStrings || !hasTags(e.Text) {
		return
	}
	c.rendersStrings = false
	for _, t := range scan(r.text[:e.textEnd], e.textStart) {
		if s := parseTag(t); s.kind == printTag && s.err == nil {
			r.visit(s.value, c)
		}
	}
}

func (r *reader) visitCall(e Expr, c context) {
	switch callee := e.Args[0]; {
	case callee.Kind == Attribute:
		r.visit(callee.Args[0], c)
	case callee.Kind != Variable || !slices.Contains(Functions, callee.Text):
		r.visit(callee, c)
	case callee.Text == "lookup" || callee.Text == "query" || callee.Text == "q":
		if args := e.Positional(); len(args) > 0 {
			r.Lookups = append(r.Lookups, Lookup{args[0].literal(), args[1:]})
		}
		c.rendersStrings = true
	}
	r.visitAll(e.Args[1:], c)
}

func (r *reader) visitFilter(e Expr, c context) {
	name, input, args := shortName(e.Text), e.Args[0], e.Positional()
	r.visit(input, c.handling(isDefault(name) || isMapped(input) && dropsUndefined(name, args)))
	r.Filters = appendName(r.Filters, e.Name())
	switch name {
	case "map":
		r.Filters = appendLiteral(r.Filters, args, 0)
	case "select", "reject":
		r.Tests = appendLiteral(r.Tests, args, 0)
	case "selectattr", "rejectattr":
		if r.Tests = appendLiteral(r.Tests, args, 1); len(args) > 0 {
			r.use(r.resolve(input).attribute(args[0]), c.handling(dropsUndefined(name, args[1:])))
		}
	case "default", "d":
		r.visitAll(e.Args[1:], c.branched())
		return
	case "ternary":
		for i, arg := range e.Args[1:] {
			r.visit(arg, r.given(input, i == 0, c))
		}
		return
	}
	if attribute := e.Argument("attribute"); attribute != nil {
		r.use(r.resolve(input).attribute(attribute), c.handling(c.handled || e.Argument("default") != nil))
	}
	r.visitAll(e.Args[1:], c.handling(false))
}

func isMapped(e Expr) bool { return e.Kind == Filter && shortName(e.Text) == "map" }

// dropsUndefined is true of select('defined'), map('default') and their kin.
func dropsUndefined(filter string, args []Expr) bool {
	if len(args) == 0 {
		return false
	}
	switch named := args[0].literal().Text; filter {
	case "map":
		return isDefault(named)
	case "select", "reject", "selectattr", "rejectattr":
		return named == "defined" || named == "undefined"
	}
	return false
}

func appendLiteral(names []Name, args []Expr, index int) []Name {
	if index >= len(args) {
		return names
	}
	return appendName(names, args[index].literal())
}

func appendName(names []Name, name Name) []Name {
	if name.Text == "" {
		return names
	}
	return append(names, name)
}
