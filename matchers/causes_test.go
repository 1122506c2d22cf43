package matchers

import (
	"fmt"
	"strings"
	"testing"

	"playwhy/kb"
	"playwhy/parse"
)

func diagnose(t *testing.T, m Matcher, lines ...string) *Diagnosis {
	t.Helper()
	failures := failuresIn(t, lines...)
	d := m.Diagnose(failures[len(failures)-1])
	if d == nil {
		t.Fatalf("no diagnosis for %q", lines)
	}
	return d
}

func stepsOf(d *Diagnosis) string {
	var steps []string
	for _, step := range d.Fix {
		steps = append(steps, strings.TrimSpace(step.Text+" "+step.Code))
	}
	return strings.Join(steps, " | ")
}

// ran is the result of a command that printed these lines and failed.
func ran(command string, stderr ...string) string {
	return fmt.Sprintf(`"changed": true, "cmd": %q, "msg": "non-zero return code", "rc": 1, "stderr": %q`, command, strings.Join(stderr, "\n"))
}

func TestTheLogChoosesAmongCauses(t *testing.T) {
	m := matcherOf(t, map[string]string{"jam": `confidence: high
match: {text: gizmo jammed}
cause: The gizmo from Acme is stuck.
fix: [{do: Look inside.}]
causes:
  - {when: {pattern: 'by a (?P<thing>\w+)'}, unless: {value: {thing: hair}}, title: Blocked, retryable: true, cause: 'A %{thing} is in it.', fix: [{do: Take it out.}]}
  - {unless: [{text: oiled}, {text: new}], cause: It is dry. Oil evaporates., fix: [{do: Add oil.}, {do: Wait.}]}
  - {when: {text: snapped}, usual: true, confidence: medium, unless: {text: new}, cause: The belt is worn., fix: [{do: Replace it.}]}
  - {likely: {warning: frost}, cause: Acme's grease froze., fix: [{do: Warm it.}]}`})
	for _, c := range []struct{ before, message, want string }{
		{"", "by a spanner", "Blocked high true 0: A spanner is in it. Take it out."},
		{"", "by a hair, and snapped", "x medium false 0: The belt is worn. Replace it."},
		{"", "and snapped", "x medium false 0: The belt is worn. Replace it."},
		{"", "though new", "x high false 0: The gizmo from Acme is stuck. Acme's grease froze. Warm it."},
		{"", "", "x medium false 3: The gizmo from Acme is stuck. Most often it is dry. Oil evaporates. " +
			"The log does not rule out that the belt is worn, or that Acme's grease froze. " +
			"Look inside. | Add oil. | Wait. | If the belt is worn: replace it. | If Acme's grease froze: warm it."},
		{"[WARNING]: frost tonight", "though oiled", "x medium false 2: The gizmo from Acme is stuck. Most likely Acme's grease froze. " +
			"The log does not rule out that the belt is worn. Warm it. | Look inside. | If the belt is worn: replace it."},
	} {
		d := diagnose(t, m, "PLAY [all] ***", "TASK [Spin] ***", c.before, fatal("a", `"msg": "gizmo jammed `+c.message+`"`))
		if got := fmt.Sprintf("%s %s %t %d: %s %s", d.Title, d.Confidence, d.Retryable, len(d.Possible), d.Cause, stepsOf(d)); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.message, got, c.want)
		}
	}
	if d := diagnose(t, m, fatal("a", `"msg": "gizmo jammed though oiled"`)); fmt.Sprint(d.Evidence) != "[ruled out: it is dry]" {
		t.Errorf("got %q", d.Evidence)
	}
}

func TestAMissingCommandGetsWhatIsKnownOfItsProgram(t *testing.T) {
	m := matcherOf(t, map[string]string{"lacks": "match: {pattern: 'gizmo lacks <(?P<it>[^>]*)>'}\nmissing: {command: it}"})
	for program, want := range map[string]string{"netstat": "net-tools", "python2": "`python3`", "git --version": "arguments and all"} {
		if got := m.Diagnose(&parse.Failure{Message: "gizmo lacks <" + program + ">"}).Cause; !strings.Contains(got, want) {
			t.Errorf("%s: got %s", program, got)
		}
	}
}

func TestAMalformedValueIsNotMissing(t *testing.T) {
	signatures := map[string]string{}
	for _, kind := range []string{"folder", "program", "user"} {
		signatures[kind] = "match: {pattern: 'gizmo lacks " + kind + " <(?P<it>[^>]*)>'}\nmissing: {" + kind + ": it}"
	}
	m := matcherOf(t, signatures)
	unused := map[string]bool{}
	for _, cause := range kb.Malformed() {
		unused[cause.Title] = true
	}
	for lacks, want := range map[string]string{
		"folder </srv/{{ app }}>":            "Jinja",
		"folder </srv/{ app }}>":             "opening brace",
		"user <$(whoami)>":                   "substitution",
		"folder <${APP_HOME}/conf>":          "environment variable",
		`folder </srv/app\n>`:                "line break",
		`program <git\r>`:                    "line break",
		"folder <['/a', '/b']>":              "list",
		"folder </srv/app/srv/app/conf>":     "twice",
		"folder <https://https://a.test>":    "twice",
		"program <git --version>":            "command line",
		"user <ann bob>":                     "Several",
		`user <"ann">`:                       "quotes",
		"folder </srv/Team Portal>":          "x",
		"folder <lib/Outer$Inner.class>":     "x",
		"folder </api/users?$top=1>":         "x",
		"folder </srv/app//srv/app/conf>":    "twice",
		"user <ann:staff>":                   "as one",
		"folder </srv/*.d>":                  "wildcard",
		"folder </srv/item.name>":            "loop",
		"folder </srv/None/conf>":            "never set",
		"program <None>":                     "never set",
		"folder </srv/none/conf>":            "x",
		"folder </conf>":                     "is empty",
		"folder </opt/app-.linux>":           "name is empty",
		"folder <~pi/conf>":                  "home of a user",
		"user </srv/app>":                    "A path was taken",
		"program <gtar:>":                    "colon",
		"folder </srv/a\n/srv/b>":            "Several paths",
		"folder </srv/{a,b}>":                "in braces",
		"folder <–l>":                        "typographic",
		"user <ansible_user_id>":             "name was taken as text",
		"folder </root/Users/ann/conf>":      "joined",
		"folder </home/ann/home/bob/c>":      "joined",
		"folder </home//.ssh>":               "user's name in a path",
		"folder </home/root/.ssh>":           "root's home",
		"folder <etc/nginx/conf.d>":          "leading slash",
		"folder </opt/app/users/ann/keys>":   "x",
		"folder </home//ann/conf>":           "x",
		"folder </home/rootless/conf>":       "x",
		"folder <var/cache>":                 "x",
		"folder <../../../../conf>":          "x",
		"folder </etc/ssl/_.example.org>":    "x",
		"folder </srv/app/app>":              "x",
		"program </opt/My App/bin/run>":      "x",
		`user <CORP\web01$>`:                 "x",
		`folder <\\files\c$\share>`:          "x",
		"user <domain users>":                "x",
		"folder </usr/lib/python3/lib/site>": "x",
	} {
		d := diagnose(t, m, fatal("a", fmt.Sprintf(`"changed": false, "cmd": "cd $APP/conf", "msg": %q`, "gizmo lacks "+lacks)))
		if delete(unused, d.Title); !strings.Contains(d.Title, want) || want == "x" && d.Title != want || d.Unfilled != nil {
			t.Errorf("%s: got %q, which leaves %v empty", lacks, d.Title, d.Unfilled)
		}
	}
	if len(unused) > 0 {
		t.Errorf("no value has the shape of %v", unused)
	}
}

func TestContext(t *testing.T) {
	module := `"changed": false, "msg": "no"`
	for want, log := range map[string][]string{
		"program target":            {fatal("a", ran("./build", "no"))},
		"ansible controller":        {fatal("a", ran("ansible-playbook inner.yml", "no"))},
		"galaxy controller":         {"ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list."},
		"module controller local":   {fatal("centos7 -> localhost", module)},
		"module target redhat":      {fatal("centos7", module)},
		"module target debian":      {"TASK [Refresh the apt cache] ***", "ok: [a]", "TASK [Add EPEL] ***", "skipping: [a]", "TASK [Use dnf] ***", fatal("a", module)},
		"module target":             {"TASK [Set up Debian and CentOS] ***", fatal("darwinian-adapter", module)},
		"target molecule":           {"TASK [Destroy molecule instance(s)] ***", fatal("a", `"msg": "no"`)},
		"module target molecule":    {"PLAY [Converge] ***", "TASK [x] ***", fatal("a", module)},
		"ansible controller ssh":    {`fatal: [a]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: no", "unreachable": true}`},
		"ansible controller awx":    {"TASK [Only on Ubuntu] ***", fatal("a", `"msg": "The error appears to be in '/runner/project/site.yml'"`)},
		"module target windows":     {fatal("a", `"changed": false, "msg": "no C:\\Windows\\Temp\\x"`)},
		"ansible controller redhat": {fatal("centos7", `"changed_when_result": "Error while evaluating conditional: no", "cmd": ["ls"], "msg": "", "rc": 0`)},
		"target":                    {fatal("a", `"msg": "no"`)},
		"program target redhat":     {fatal("ubuntu-builder", ran("./build", "no gcc-8.5.0.el8"))},
		"module target suse packer": {"TASK [Tune (SLES)] ***", fatal("a", `"changed": false, "msg": "no /tmp/ansible-key42"`)},
	} {
		c := newSubject(failuresIn(t, log...)[0]).context()
		if got := strings.Join(strings.Fields(fmt.Sprintln(c.speaker, c.machine, c.osFamily, c.connection, c.runBy)), " "); got != want {
			t.Errorf("%q: got %q, want %q", log, got, want)
		}
	}
}

func TestAScriptsJinjaErrorIsNotThePlaybooks(t *testing.T) {
	m := matcherOf(t, nil)
	const message = "jinja2.exceptions.UndefinedError: 'port' is undefined"
	if d := diagnose(t, m, fatal("a", ran("python3 render.py", message))); d.Signature.Area == "templating" || !strings.Contains(d.Cause, "'port' is undefined") {
		t.Errorf("got %s: %s", d.Signature.ID, d.Cause)
	}
	if d := diagnose(t, m, fatal("a", ran("ansible-playbook inner.yml", message))); d.Signature.Area != "templating" {
		t.Errorf("a nested run got %s", d.Signature.ID)
	}
}

func TestStepsFitTheFailure(t *testing.T) {
	m := matcherOf(t, map[string]string{"jam": `match: {pattern: 'gizmo (?P<file>\S+) jammed'}
missing: {file: file}
cause: It jammed on %{host}.
fix:
  - {do: 'Move:', yaml: 'gizmo: /opt/gizmo'}
  - {do: 'Push:', yaml: 'force: true'}
  - {do: 'Get oil:', run: apt-get install oil}
  - {do: 'On Alpine, pray.'}
  - {do: Script., when: {speaker: program}}
  - {do: Tools., unless: {os_family: redhat}}`})
	for log, want := range map[string]string{
		fatal("a", `"msg": "gizmo /g jammed"`):                  "Move: gizmo: /opt/gizmo | Push: force: true | Get oil: apt-get install oil | On Alpine, pray. | Tools.",
		fatal("centos", ran("spin", "gizmo /opt/gizmo jammed")): "Push: force: true | Get oil. | Script.",

		fatal("ubuntu", `"msg": "gizmo /g jammed", "invocation": {"module_args": {"force": true}}`): "Move: gizmo: /opt/gizmo | Get oil: apt-get install oil | Tools.",
	} {
		if got := stepsOf(diagnose(t, m, log)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", log, got, want)
		}
	}
	if d := diagnose(t, m, fatal("a -> b", `"msg": "gizmo /g jammed"`)); d.Cause != "It jammed on b." {
		t.Errorf("a delegated task: %s", d.Cause)
	}
	if d := diagnose(t, m, " [ERROR]: failed to download the file: HTTP Error 401: Unauthorized"); strings.Contains(stepsOf(d), "force_basic_auth") {
		t.Errorf("ansible-galaxy is offered a module's options: %s", stepsOf(d))
	}
}

func TestAStepSaysWhatToFillIn(t *testing.T) {
	m := matcherOf(t, map[string]string{"jam": `match: {pattern: 'gizmo (?P<name>\w+ )?jammed'}
cause: x
fix: [{do: 'Oil it:', run: 'oil %{name|GIZMO} %{host} %{item} %{role|all}'}]`})
	if got := stepsOf(diagnose(t, m, fatal("a", `"msg": "gizmo jammed"`))); got != "Oil it (fill in GIZMO and ITEM, which the log does not show): oil GIZMO a ITEM all" {
		t.Errorf("got %s", got)
	}
}

func TestTheErrorThatEndedTheCommandWins(t *testing.T) {
	m := matcherOf(t, map[string]string{
		"busy":    "confidence: high\nmatch: {pattern: 'gizmo is far too busy to take any call'}",
		"gone":    "level: family\nmatch: {pattern: 'gizmo (?P<name>\\w+) not found'}\ncause: '%{name}'\nfix: [{do: x}]",
		"offline": "warns: true\nmatch: {text: gizmo is offline}",
	})
	const busy = "gizmo is far too busy to take any call"
	for want, lines := range map[string][]string{
		"gone medium b":    {"WARNING: " + busy, "gizmo b not found"},
		"gone medium c":    {"gizmo a not found, retrying", busy + ", retrying in 2s", "gizmo c not found"},
		"gone medium d":    {"Failed: W:" + busy + " at http://one.test/x, E:gizmo d not found at http://two.test/y"},
		"busy high x":      {"W: " + busy + " at http://one.test/x", "E: gizmo e not found at http://one.test/y"},
		"busy medium x":    {"WARNING: " + busy, "the widget cannot turn"},
		"offline medium x": {"WARNING: gizmo is offline", "gizmo f not found"},
	} {
		d := diagnose(t, m, fatal("a", ran("spin", lines...)))
		if got := fmt.Sprint(d.Signature.ID, " ", d.Confidence, " ", d.Cause); got != want {
			t.Errorf("%q: got %s, want %s", lines, got, want)
		}
	}
}

func TestAStatedReasonBeatsAFamilysStockCauses(t *testing.T) {
	m := matcherOf(t, map[string]string{
		"stock": "level: family\nmatch: {text: gizmo gave up}",
		"aware": "level: family\nmatch: {text: 'widget gave up: out of oil'}",
		"dry":   "level: system\nconfidence: high\nmatch: {text: out of oil}",
	})
	for message, want := range map[string]string{"gizmo gave up": "stock", "gizmo gave up: out of oil": "dry", "widget gave up: out of oil": "aware"} {
		if d := diagnose(t, m, fatal("a", `"msg": "`+message+`"`)); d.Signature.ID != want {
			t.Errorf("%s: got %s", message, d.Signature.ID)
		}
	}
}

func TestFactsAboutAPlugin(t *testing.T) {
	m := matcherOf(t, map[string]string{"jam": `match: {pattern: 'gizmo lacks (?P<name>\S+)'}
values: {it: {plugin: name}}
cause: '%{it|-} %{it_collection|-} %{it_added|-} %{it_removed|-} %{it_instead|-} %{it_meant|-}'
fix: [{do: x}]`})
	for name, want := range map[string]string{
		"deb822_repository":    "ansible.builtin.deb822_repository ansible.builtin 2.15 - - -",
		"docker_compose":       "community.docker.docker_compose community.docker - 4.0.0 community.docker.docker_compose_v2 -",
		"ansible.posix.sysclt": "- - - - - ansible.posix.sysctl",
	} {
		if d := diagnose(t, m, fatal("a", `"msg": "gizmo lacks `+name+`"`)); d.Cause != want {
			t.Errorf("%s: got %s", name, d.Cause)
		}
	}
}

func TestADelegatedTaskFailsOnItsDelegate(t *testing.T) {
	m := matcherOf(t, nil)
	for _, message := range []string{"Could not find the requested service gizmo: host", "chown failed: failed to look up user gizmo"} {
		d := diagnose(t, m, fatal("web1 -> lb1(192.0.2.7)", `"changed": false, "msg": "`+message+`"`))
		if advice := d.Cause + stepsOf(d); !strings.Contains(advice, "lb1") || strings.Contains(advice, "web1") {
			t.Errorf("%s blames the wrong machine: %s", d.Signature.ID, advice)
		}
	}
}

func TestACauseMayRestOnTheLineThatAnsiblePointsAt(t *testing.T) {
	m := matcherOf(t, map[string]string{"jam": `match: {text: gizmo jammed}
unless: [{text: spin}]
cause: It is stuck.
fix: [{do: Look inside.}]
causes:
  - {when: {value: {source_line: '^speed: (?P<speed>\d+)'}}, cause: '%{speed} is too fast.', fix: [{do: Slow down.}]}`})
	const chain = `[ERROR]: Task failed: gizmo jammed

Task failed.
Origin: /srv/site.yml:7:7

7     - name: Spin
        ^ column 7

<<< caused by >>>

gizmo jammed
Origin: /srv/site.yml:9:16

8       gizmo:
9         speed: 9000
                 ^ column 16
`
	result := fatal("a", `"msg": "Task failed: gizmo jammed"`)
	if d := diagnose(t, m, "TASK [Go] ***", chain, result); d.Cause != "9000 is too fast." {
		t.Errorf("got %s", d.Cause)
	}
	if d := diagnose(t, m, "TASK [Go] ***", result); d.Cause != "It is stuck." {
		t.Errorf("without the line, got %s", d.Cause)
	}
}

func TestTheLastErrorIsTheOneThatGivesAReason(t *testing.T) {
	for output, want := range map[string]string{
		"cannot spin\n2020-12-02T09:33:00.48Z 0 [ERROR] Aborting":                   "cannot spin",
		"cannot spin\n2024-01-02T09:33:00Z 0 [ERROR] [MY-010119] [Server] Aborting": "cannot spin",
		"cannot spin\nFAILED":            "cannot spin",
		"cannot spin\nAborting the spin": "Aborting the spin",
		"Error:\n  nothing to spin\nBye": "Error: nothing to spin",
		"Aborted":                        "Aborted",
	} {
		if got := lastError(output); got != want {
			t.Errorf("%q: got %q", output, got)
		}
	}
}

func TestAModulesErrorNeedsNoResultBelowIt(t *testing.T) {
	m := matcherOf(t, map[string]string{"jam": `match: {text: gizmo, speaker: module, jq: '.msg == "gizmo is\nstuck"'}
values: {state: {pattern: 'gizmo ([^.]*k)'}, remedy: {of: state, table: {Is stuck: Oil it.}}}
cause: '%{remedy}'
fix: [{do: x}]`})
	if d := diagnose(t, m, "[ERROR]: Task failed: Module failed: gizmo is", "stuck"); d.Cause != "Oil it." {
		t.Errorf("got %s", d.Cause)
	}
}
