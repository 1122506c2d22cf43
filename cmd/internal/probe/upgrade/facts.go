package upgrade

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

var interfaceName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(lo|(eth|em|bond|br|docker|wlan|tun|wg)\d[\d_]*|en[ospx]\d\w*)$`)
})

// What setup returns beyond the usual facts.
const rarerFacts = "board_asset_tag board_serial board_version chassis_asset_tag chassis_serial chassis_vendor chassis_version distribution_cpe_name " +
	"distribution_file_search_string fibre_channel_wwn flags hostnqn is_chroot iscsi_iqn loadavg systemd ip_addresses os_installation_type os_name " +
	"os_product_type powershell_version reboot_pending windows_domain windows_domain_member windows_domain_role"

func isFact(name string) bool {
	return project.FactSubset(strings.TrimSuffix(name, "_keytype")) != "" || isOneOf(name, rarerFacts) || interfaceName().MatchString(name)
}

// InjectedFacts reads each fact from ansible_facts, in place of the variable that core 2.24 stops making of it.
func InjectedFacts(c *probe.Case) *probe.Answer {
	s := newSurvey(c)
	gathered := map[string]bool{} // the facts without a prefix
	for _, t := range s.tasks("package_facts", "service_facts", "getent") {
		gathered["packages"] = gathered["packages"] || t.Is("package_facts")
		gathered["services"] = gathered["services"] || t.Is("service_facts")
		if t.Is("getent") {
			gathered["getent_"+t.Argument("database").Value()] = true
		}
	}
	var sites []site
	for _, e := range s.allExpressions() {
		sites = append(sites, factReader{s, e, gathered}.sites()...)
	}
	return answerFirst(c, sites)
}

type factReader struct {
	*survey
	e        *project.Expression
	gathered map[string]bool
}

// key returns a variable's key in ansible_facts, or "" if it is not an injected fact. ansible_local stays a variable.
func (r factReader) key(variable string) string {
	if r.gathered[variable] && len(r.Definitions(variable)) == 0 {
		return variable
	}
	if fact, found := strings.CutPrefix(variable, "ansible_"); found && fact != "local" && isFact(fact) {
		return fact
	}
	return ""
}

func (r factReader) sites() (sites []site) {
	done := map[int]bool{}
	add := func(name jinja.Name, successor string, changes ...change) {
		if done[name.Start] {
			return
		}
		done[name.Start] = true
		reason, fix := "`"+name.Text+"` is a fact, and from ansible-core 2.24 facts are only in `ansible_facts`.", "Write "+code(successor)+"."
		switch {
		case len(r.Definitions(name.Text)) > 0:
			fix, changes = "The project also sets `"+name.Text+"`, so read `ansible_facts` only where the gathered value is meant.", nil
		case successor == "":
			fix = "Read it from `ansible_facts`, without `ansible_` before its name."
		}
		sites = append(sites, siteIn(r.e, name.Start, name.End, reason, fix, changes...))
	}
	for _, use := range r.e.Uses {
		name := use.Name
		if use.Text == "hostvars" && len(use.Path) > 1 {
			name = use.Path[1].Name
		}
		if key := r.key(name.Text); key != "" && r.e.Source()[name.Start:name.End] == name.Text {
			add(name, "ansible_facts['"+key+"']", rename(name, r.successor(name, key)))
		}
	}
	for x := range r.e.All() {
		r.inStrings(x, add)
	}
	return sites
}

// successor returns what to write over a fact's name, which may be a variable, an attribute, or a string in brackets.
func (r factReader) successor(name jinja.Name, key string) string {
	source := r.e.Source()
	if head := source[:name.Start]; strings.HasSuffix(head, "'") || strings.HasSuffix(head, `"`) {
		quote := head[len(head)-1:]
		if strings.HasSuffix(strings.TrimSpace(head[:len(head)-1]), "[") {
			return "ansible_facts" + quote + "][" + quote + key
		}
		return "ansible_facts." + key // as the attribute of map or selectattr
	}
	if !r.takesQuotes(name) {
		return "ansible_facts." + key
	}
	return "ansible_facts[" + probe.QuoteFor(r.e) + key + probe.QuoteFor(r.e) + "]"
}

// takesQuotes is false where brackets or quotation marks would end what the name stands in.
func (r factReader) takesQuotes(name jinja.Name) bool {
	for x := range r.e.All() {
		if x.Kind == jinja.String && x.Start <= name.Start && name.End <= x.End {
			return false
		}
	}
	if !r.e.Node.Exists() {
		return !r.isInventory(r.e.File)
	}
	isYAML, inFlow := placement(r.e.Node)
	return isYAML && (!inFlow || r.e.Node.Quote() != "") && (r.e.Bare || !strings.Contains(r.e.Source()[:name.Start], "='"))
}

// inStrings finds the facts that are named by a string, and mends those that can only be facts.
func (r factReader) inStrings(x jinja.Expr, add func(jinja.Name, string, ...change)) {
	arguments := x.Args
	switch {
	case (x.Kind == jinja.Attribute || x.Kind == jinja.Subscript) && isOneOf(keyOf(x), "ipv4 ipv4_secondaries ipv6 macaddress mtu"):
		// Only an interface has these keys, so the name is a fact's whatever it comes to.
		if entry := arguments[0]; entry.Kind == jinja.Subscript && isHostEntry(entry.Args[0]) && isPrefixed(entry.Args[1]) {
			prefix, rest := entry.Args[1].Args[0], entry.Args[1].Args[1]
			add(prefix.Name(), "hostvars[host]['ansible_facts'][interface]", rename(prefix.Name(), "ansible_facts"), change{prefix.End, rest.Start, "]["})
		}
	case x.Kind == jinja.Binary && (x.Text == "in" || x.Text == "not in"):
		r.askedOfHost(arguments[1], arguments[0], add)
	case x.Kind == jinja.Call && len(arguments) > 1 && arguments[0].Kind == jinja.Attribute && arguments[0].Text == "get":
		r.askedOfHost(arguments[0].Args[0], arguments[1], add)
	case x.Kind == jinja.Filter && len(arguments) > 2 && arguments[len(arguments)-2].Text == "hostvars":
		keys := arguments[len(arguments)-1]
		first := keys
		if keys.Kind == jinja.List && len(keys.Args) > 0 {
			first = keys.Args[0]
		}
		if key := r.key(first.Text); first.Kind == jinja.String && key != "" {
			quote := r.e.Source()[first.Start : first.Start+1]
			changes := []change{rename(first.Name(), "ansible_facts"+quote+", "+quote+key)}
			if first == keys {
				changes = append(changes, insert(keys.Start, "["), insert(keys.End, "]"))
			}
			add(first.Name(), "['ansible_facts', '"+key+"']", changes...)
		}
	case x.Kind == jinja.String && (x.Text == "ansible_" || strings.HasPrefix(x.Text, "ansible_") && r.key(strings.Split(x.Text, ".")[0]) != ""):
		add(x.Name(), "")
	}
}

// askedOfHost mends 'ansible_fqdn' in hostvars[host] and hostvars[host].get('ansible_fqdn'), which would go wrong without an error.
func (r factReader) askedOfHost(host, name jinja.Expr, add func(jinja.Name, string, ...change)) {
	if key := r.key(name.Text); isHostEntry(host) && name.Kind == jinja.String && key != "" {
		add(name.Name(), "hostvars[host].ansible_facts", rename(name.Name(), key), insert(host.End, ".ansible_facts"))
	}
}

// isPrefixed is true of 'ansible_' + name.
func isPrefixed(x jinja.Expr) bool {
	return x.Kind == jinja.Binary && isOneOf(x.Text, "+ ~") && !x.Grouped && x.Args[0].Kind == jinja.String && x.Args[0].Text == "ansible_" && !x.Args[0].Grouped
}

// PlayHosts renames the variable play_hosts.
func PlayHosts(c *probe.Case) *probe.Answer {
	const old, successor = "play_hosts", "ansible_play_batch"
	s := newSurvey(c)
	var sites []site
	for _, e := range s.expressions(old) {
		for _, use := range e.Uses {
			if use.Text == old && len(s.Definitions(old)) == 0 {
				sites = append(sites, siteIn(e, use.Start, use.End, "`play_hosts` is an old name of `"+successor+"`.", "Write `"+successor+"`.", rename(use.Name, successor)))
			}
		}
	}
	return answer(c, sites)
}

// VarsDictionary reads a variable with the vars lookup in place of the `vars` dictionary.
func VarsDictionary(c *probe.Case) *probe.Answer {
	const reason = "`vars` is a dictionary that Ansible keeps for itself."
	s := newSurvey(c)
	var sites []site
	for _, e := range s.expressions("vars") {
		for _, use := range e.Uses {
			if use.Text != "vars" || slices.ContainsFunc(sites, func(other site) bool { return other.at == e.At(use.Name) }) {
				continue
			}
			found := siteIn(e, use.Start, use.End, reason, "Use the `vars` lookup, with `default=` for a name that may be undefined, or the `varnames` lookup.")
			for x := range e.All() {
				// Before core 2.19 the lookup fails on an undefined name, whatever guards it.
				if x.Kind == jinja.Subscript && x.Args[0].Start == use.Start && x.Args[0].Kind == jinja.Variable && !x.Grouped && !use.Guarded {
					opening := change{x.Start, x.Args[1].Start, "lookup(" + probe.QuoteFor(e) + "vars" + probe.QuoteFor(e) + ", "}
					found = siteIn(e, use.Start, use.End, reason, "Write `lookup('vars', name)`.", opening, change{x.Args[1].End, x.End, ")"})
				}
			}
			sites = append(sites, found)
		}
	}
	return answer(c, sites)
}
