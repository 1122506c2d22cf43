package project

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// What the setup module returns on Linux, by the value of gather_subset that gives it.
// Those before "hardware" are in the minimal set, which is gathered unless !min is given.
var factsBySubset = []struct{ subset, names string }{
	{"apparmor", "apparmor"},
	{"caps", "system_capabilities system_capabilities_enforced"},
	{"cmdline", "cmdline proc_cmdline"},
	{"date_time", "date_time"},
	{"distribution", "distribution distribution_file_parsed distribution_file_path distribution_file_variety distribution_major_version " +
		"distribution_minor_version distribution_release distribution_version os_family"},
	{"dns", "dns"},
	{"env", "env"},
	{"fips", "fips"},
	{"local", "local"},
	{"lsb", "lsb"},
	{"pkg_mgr", "pkg_mgr"},
	{"platform", "architecture domain fqdn hostname kernel kernel_version machine machine_id nodename python_version system userspace_architecture userspace_bits"},
	{"python", "python"},
	{"selinux", "selinux selinux_python_present"},
	{"service_mgr", "service_mgr"},
	{"ssh_pub_keys", "ssh_host_key_dsa_public ssh_host_key_ecdsa_public ssh_host_key_ed25519_public ssh_host_key_rsa_public"},
	{"user", "effective_group_id effective_user_id real_group_id real_user_id user_dir user_gecos user_gid user_id user_shell user_uid"},
	{"hardware", "bios_date bios_vendor bios_version board_name board_vendor device_links devices form_factor lvm memfree_mb memory_mb memtotal_mb mounts " +
		"processor processor_cores processor_count processor_nproc processor_threads_per_core processor_vcpus product_name product_serial product_uuid " +
		"product_version swapfree_mb swaptotal_mb system_vendor uptime_seconds"},
	{"network", "all_ipv4_addresses all_ipv6_addresses default_ipv4 default_ipv6 interfaces locally_reachable_ips"},
	{"virtual", "virtualization_role virtualization_tech_guest virtualization_tech_host virtualization_type"},
}

var subsetOf = sync.OnceValue(func() map[string]string {
	subsets := map[string]string{}
	for _, row := range factsBySubset {
		for name := range strings.FieldsSeq(row.names) {
			subsets[name] = row.subset
		}
	}
	return subsets
})

// FactSubset returns the gather_subset that gives a fact, named without ansible_, or "" if it is not a usual fact.
func FactSubset(fact string) string { return subsetOf()[fact] }

// IsMinimalSubset reports whether a subset is gathered even under !all.
func IsMinimalSubset(subset string) bool {
	return subset != "hardware" && subset != "network" && subset != "virtual"
}

// FactNames returns the usual facts, without ansible_, sorted.
func FactNames() []string { return slices.Sorted(maps.Keys(subsetOf())) }

// IsBuiltIn reports whether Ansible may set a variable of this name by itself.
func IsBuiltIn(name string) bool {
	return name == "item" || name == "vars" || strings.HasPrefix(name, "ansible_") || slices.Contains(MagicVariables, name)
}

// MagicVariables are those that Ansible sets itself in every run.
var MagicVariables = []string{
	"ansible_check_mode", "ansible_config_file", "ansible_diff_mode", "ansible_facts", "ansible_forks", "ansible_inventory_sources", "ansible_play_batch",
	"ansible_play_hosts", "ansible_play_hosts_all", "ansible_play_name", "ansible_play_role_names", "ansible_playbook_python", "ansible_role_name",
	"ansible_role_names", "ansible_run_tags", "ansible_skip_tags", "ansible_verbosity", "ansible_version", "group_names", "groups", "hostvars",
	"inventory_dir", "inventory_file", "inventory_hostname", "inventory_hostname_short", "omit", "play_hosts", "playbook_dir", "role_name", "role_names", "role_path",
}
