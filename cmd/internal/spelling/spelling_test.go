package spelling

import (
	"slices"
	"testing"
)

func TestCompare(t *testing.T) {
	for likeness, pairs := range map[Likeness][][2]string{
		Reformatted: {{"appPort", "app_port"}, {"app-port", "app_port"}, {"port_app", "app_port"}, {"appport", "app_port"}, {"Restart Nginx", "restart nginx"}},
		Misspelt:    {{"app_prot_x", "app_prto_x"}, {"shedule", "schedule"}, {"listen_addres", "listen_address"}, {"ngnix_user", "nginx_user"}},
		Inflected:   {{"app_user", "app_users"}, {"conf_dir", "config_directory"}, {"proxy", "proxies"}, {"pkgs", "packages"}, {"postgres", "postgresql"}},
		Reworded:    {{"app_port", "app_host"}, {"app_port", "app_http_port"}, {"http_port", "https_port"}, {"db1_host", "db2_host"}, {"app_port", "app_post"}, {"min_size", "max_size"}},
		Unrelated:   {{"port", "port"}, {"port", "sort"}, {"db1", "db2"}, {"app_port", "db_host"}, {"_", "a"}},
	} {
		for _, pair := range pairs {
			if got, back := Compare(pair[0], pair[1]), Compare(pair[1], pair[0]); got != likeness || back != likeness {
				t.Errorf("%q is %d one way and %d the other, want %d", pair, got, back, likeness)
			}
		}
	}
}

func TestBestPrefersASlipToARewording(t *testing.T) {
	got, likeness := Best("backup_shedule", []string{"backup_user", "backup_schedule", "backup_schedules", "other"})
	if !slices.Equal(got, []string{"backup_schedule"}) || likeness != Misspelt {
		t.Errorf("got %v, %d", got, likeness)
	}
}

func TestSiblingsAreNoSlips(t *testing.T) {
	for want, pairs := range map[bool][][2]string{
		true:  {{"dc1", "dc2"}, {"web", "web2"}, {"gateway-b", "gateway-c"}, {"site_eu", "site_us"}, {"app.key", "app.crt"}, {"site", "site_old"}},
		false: {{"web1", "wbe1"}, {"db_hosts", "bd_hosts"}, {"db", "dbs"}, {"prod", "production"}, {"site_old", "site"}},
	} {
		for _, pair := range pairs {
			if AreSiblings(pair[0], pair[1]) != want {
				t.Errorf("%q: want %t", pair, want)
			}
		}
	}
}
