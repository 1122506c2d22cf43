package matchers

import (
	"slices"
	"strings"
	"testing"
)

func TestAnEarlierTaskExplainsWhatIsMissing(t *testing.T) {
	const (
		byIgnored = "install failed earlier"
		byCheck   = "check run"
		service   = "Could not find the requested service nginx: host"
	)
	failedInstall := func(host, pkg string) []string {
		return []string{"PLAY [all] ***", "TASK [Install it] ***", fatal(host, `"changed": false, "msg": "No package matching '`+pkg+`' is available"`), "...ignoring"}
	}
	checkRun := []string{"PLAY [all] [CHECK MODE] ***", "TASK [Install nginx] [CHECK MODE] ***", "changed: [a]"}
	realRun := []string{"PLAY [all] ***", "TASK [Install nginx] ***", "changed: [a]"}
	m := matcherOf(t, nil)
	for _, c := range []struct {
		before        []string
		message, want string
	}{
		{failedInstall("a", "nginx"), service, byIgnored},
		{failedInstall("a", "docker-ce"), "Group docker does not exist", byIgnored},
		{failedInstall("a", "apache2"), "chown failed: failed to look up user www-data", byIgnored},
		{failedInstall("a", "php-fpm"), "Destination directory /etc/php/8.2/fpm does not exist", byIgnored},
		{failedInstall("b", "nginx"), service, "no service"},
		{failedInstall("a", "htop"), service, "no service"},
		{failedInstall("a", "htop"), "Destination directory /etc/nginx/sites-available does not exist", "brings this folder"},
		{checkRun, service, byCheck},
		{checkRun, "Path /etc/nginx/nginx.conf does not exist !", byCheck},
		{checkRun, "Destination directory /srv/{{ app }} does not exist", "Jinja"},
		{checkRun, "Could not find or access '/srv/site.tar'", "controller"},
		{realRun, service, "no service"},
		{append(slices.Clone(realRun), "[WARNING]: failed to look up user nginx. Create user up to this point in real play"), service, byCheck},
	} {
		d := diagnose(t, m, slices.Concat(c.before, []string{"TASK [Go on] ***", fatal("a", `"changed": false, "msg": "`+c.message+`"`)})...)
		if !strings.Contains(d.Title, c.want) || d.Unfilled != nil {
			t.Errorf("%q after %q: got %q, which leaves %v empty; want %q", c.message, c.before, d.Title, d.Unfilled, c.want)
		}
	}
	m.CheckMode = true
	if d := diagnose(t, m, append(realRun, "TASK [Go on] ***", fatal("a", `"changed": false, "msg": "`+service+`"`))...); !strings.Contains(d.Title, byCheck) {
		t.Errorf("a run that the caller knows to be in check mode: got %q", d.Title)
	}
}

func TestAPathShowsWhatShouldHaveMadeIt(t *testing.T) {
	m := matcherOf(t, map[string]string{
		"file":    "match: {pattern: 'gizmo lacks file (?P<it>\\S+)'}\nmissing: {file: it}",
		"program": "match: {pattern: 'gizmo lacks program (?P<it>\\S+)'}\nmissing: {program: it}",
	})
	for lacks, want := range map[string]string{
		"file /home/deploy":                            "home of an account",
		"file /home/backups":                           "x",
		"file /etc/kubernetes/admin.conf":              "kubeadm",
		"file /etc/rancher/k3s/k3s.yaml":               "first server",
		"file /srv/ci/secrets/initialAdminPassword":    "Jenkins",
		"file /var/lib/pgsql/data/pg_hba.conf":         "not initialised",
		"file /etc/postgresql/14/main/pg_hba.conf":     "version of PostgreSQL",
		"file /etc/postgresql/14/main/recovery.conf":   "x",
		"file /etc/php/8.1/fpm/php.ini":                "PHP",
		"file /etc/php/8.1/fpm/conf.d/20-redis.ini":    "x",
		"file /etc/mysql/mysql.conf.d/mysqld.cnf":      "other database",
		"file /etc/mysql/mysql.conf.d/tuning.cnf":      "x",
		"file /etc/httpd/conf/httpd.conf":              "Apache",
		"file /usr/lib/jvm/java-11-openjdk":            "Java",
		"file /usr/lib/jvm/java-11-openjdk/app.jks":    "x",
		"file /usr/lib/python3.11/EXTERNALLY-MANAGED":  "Python version",
		"file /boot/config-6.1.0-9-amd64":              "kernel",
		"file /var/run/reboot-required":                "No reboot",
		"file /run/app/app.sock":                       "socket",
		"file /run/app/app.sock to bind":               "x",
		"file /run/user/1001/bus":                      "login session",
		"file /run/user/1001/notes.txt":                "x",
		"file /run/systemd/resolve/resolv.conf":        "systemd-resolved",
		"file /etc/letsencrypt/options-ssl-nginx.conf": "certbot",
		"file /etc/gitlab/initial_root_password":       "initial password",
		"program /opt/app/venv/bin/pip":                "virtualenv",
		"program /opt/envoy/bin/python":                "x",
		"program /etc/init.d/app":                      "init script",
	} {
		d := diagnose(t, m, fatal("a", `"changed": false, "cmd": "spin", "msg": "gizmo lacks `+lacks+`"`))
		if !strings.Contains(d.Title, want) || want == "x" && d.Title != want || d.Unfilled != nil {
			t.Errorf("%s: got %q, which leaves %v empty", lacks, d.Title, d.Unfilled)
		}
	}
}
