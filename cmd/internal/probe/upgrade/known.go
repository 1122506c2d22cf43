package upgrade

import (
	"regexp"
	"strings"
	"sync"

	"playwhy/cmd/internal/project"
)

// table lists names by the kind of value that they give.
type table []struct {
	kind  kind
	names string
}

func kindIn(t table, name string) kind {
	for _, row := range t {
		if isOneOf(name, row.names) {
			return row.kind
		}
	}
	return unknown
}

var filterKinds = table{
	{boolean, "bool"},
	{number, "abs count float int length round sum"},
	{list, "batch dictsort fileglob flatten map product regex_findall shuffle split subelements symmetric_difference union zip"},
	{dictionary, "combine items2dict"},
	{text, "b64decode b64encode basename capitalize dirname expanduser hash join quote realpath regex_replace replace title urlencode"},
	{text | list | boolean, "ipaddr ipv4 ipv6"}, // the address, or false
	{list | dictionary | null, "json_query"},
}

var methodKinds = table{
	{boolean, "endswith isalnum isalpha isdigit islower isnumeric isupper startswith"},
	{number, "count"},
	{list, "items keys split splitlines values"},
	{text, "format join lstrip replace rstrip strip"},
	{suspect, "find index rfind"}, // -1 is true, and 0 false
}

var lookupKinds = table{
	{input, "env file ini pipe template"},
	{text | list, "fileglob first_found"}, // an empty list if there is none
}

// Ansible's own variables and the usual facts, which are written without ansible_.
var builtInKinds = table{
	{boolean, "check_mode diff_mode fips"},
	{number, "memfree_mb memtotal_mb processor_cores processor_count processor_nproc processor_vcpus swapfree_mb swaptotal_mb " +
		"uptime_seconds user_gid user_uid verbosity"},
	{list, "all_ipv4_addresses all_ipv6_addresses group_names interfaces mounts play_batch play_hosts play_hosts_all run_tags skip_tags"},
	{dictionary, "default_ipv4 default_ipv6 devices env local lsb"},
	{text, "architecture distribution distribution_major_version distribution_release distribution_version domain fqdn hostname inventory_hostname " +
		"inventory_hostname_short kernel limit machine nodename os_family pkg_mgr service_mgr system user_dir user_id virtualization_role virtualization_type"},
}

func builtIn(name string) values {
	short, isPrefixed := strings.CutPrefix(name, "ansible_")
	if !isPrefixed && !isOneOf(name, "group_names inventory_hostname inventory_hostname_short play_hosts") {
		return of(unknown)
	}
	if k := kindIn(builtInKinds, short); k != list || short == "mounts" {
		return of(k)
	}
	return listOf(text)
}

var resultKinds = table{
	{boolean, "changed failed skipped"},
	{number, "attempts examined matched rc"},
	{list, "files stderr_lines stdout_lines"},
	{text, "content msg stderr stdout"},
}

var (
	printsWord = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(echo|printf)( -n)? ["']?(true|false|yes|no|on|off|0|1)\b`)
	})
	printsFalse = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\b(echo|printf)( -n)? ["']?(false|no|off|0)\b`) })
	printsCount = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bwc -|grep (-\w+ )*(-\w*c|--count)`) })
)

// resultField returns a key of what a task registers.
func resultField(t *project.Task, key string) values {
	command := t.Command().Value()
	switch {
	case key == "results":
		return values{{kind: list, elements: values{{kind: suspect, result: t}}}}
	case key == "stat":
		return values{{kind: suspect, fields: map[string]values{"exists": of(boolean), "size": of(number), "checksum": of(text), "mode": of(text), "lnk_target": of(text)}}}
	case key == "stdout" && printsCount().MatchString(command): // "0" is true
		return of(suspect)
	case key == "stdout" && printsFalse().MatchString(command) && len(printsWord().FindAllString(command, 2)) > 1:
		return of(word)
	case key == "stdout" && printsFalse().MatchString(command):
		return of(word | text)
	}
	return of(kindIn(resultKinds, key))
}
