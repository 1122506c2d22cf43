package parse_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"playwhy/parse"
)

type failer interface {
	Helper()
	Fatal(...any)
}

func read(t failer, log string) *parse.Run {
	t.Helper()
	run, err := parse.Read(strings.NewReader(log), "test.log")
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// outline is what must not depend on how a log was wrapped or saved.
func outline(run *parse.Run) string {
	lines := []string{string(run.Outcome)}
	for _, f := range run.Failures {
		lines = append(lines, fmt.Sprintf("%s|%s|%s|%s", f.Status, f.Host, f.Task, squeeze(f.Message)))
	}
	return strings.Join(lines, "\n")
}

const (
	banner = "TASK [Deploy] ******************************************************************\n"
	fatal  = `fatal: [web1]: FAILED! => {"changed": false, "msg": "disk on fire"}` + "\n"
	recap  = "\nPLAY RECAP *********************************************************************\n"
)

func TestPastesAndOddOutput(t *testing.T) {
	outlineCases{
		"one fatal line":         {fatal, "failed\nfailed|web1||disk on fire"},
		"cut off in JSON":        {banner + `fatal: [web1]: FAILED! => {"changed": false, "msg": "disk on fi`, "failed\nfailed|web1|Deploy|disk on fi"},
		"hard-wrapped":           {banner + "fatal: [web1]: FAILED! => {\"changed\": false, \"msg\": \"disk \non fire\"}\n", "failed\nfailed|web1|Deploy|disk on fire"},
		"wrapped at the host":    {banner + strings.Replace(fatal, "web1", "web1\n-> localhost", 1), "failed\nfailed|web1|Deploy|disk on fire"},
		"wrapped in the host":    {banner + strings.Replace(fatal, "web1", "we\nb1", 1), "failed\nfailed|web1|Deploy|disk on fire"},
		"wrapped after the host": {banner + strings.Replace(fatal, "]: ", "]\n: ", 1), "failed\nfailed|web1|Deploy|disk on fire"},
		"wrapped at a hyphen": {
			banner + "fatal: [web1]: FAILED! => {\"changed\": false, \"msg\": \"No package matching 'epel-\nrelease' found\"}\n",
			"failed\nfailed|web1|Deploy|No package matching 'epel-release' found",
		},
		"wrapped YAML": {
			banner + "fatal: [web1]: FAILED! => changed=false\n  msg: 'it''s bad: disk\non: fire'\n  rc: 1\nAny idea?\n",
			"failed\nfailed|web1|Deploy|it's bad: disk on: fire",
		},
		"wrapped once by a wide terminal": {
			`fatal: [web1]: FAILED! => {"cmd": "` + strings.Repeat("x ", 60) + "\", \"msg\": \"disk on fi\nre\"}\n",
			"failed\nfailed|web1||disk on fire",
		},
		"a long message's own line end": {
			`fatal: [web1]: FAILED! => {"cmd": "` + strings.Repeat("x ", 60) + "\", \"msg\": \"No disk.\nIt burnt\"}\n",
			"failed\nfailed|web1||No disk. It burnt",
		},
		"YAML wrapped twice by a wide terminal": {
			"fatal: [web1]: FAILED! => changed=false\n  msg: 'disk" + strings.Repeat(" ", 144) + "o\nn" + strings.Repeat(" ", 154) + "fi\nre'\n",
			"failed\nfailed|web1||disk on fire",
		},
		"YAML on one line": {
			"fatal: [web1]: FAILED! => changed=true cmd: make msg: non-zero return code rc: 2 stderr: 'disk: on fire' stderr_lines: <omitted>\n",
			"failed\nfailed|web1||disk: on fire",
		},
		"only a YAML message on one line": {"fatal: [web1]: FAILED! => msg: 'it''s on fire'\n", "failed\nfailed|web1||it's on fire"},
		"cut inside a traceback that was summed up": {
			"An exception occurred during task execution. The error was: OSError: disk on fire\n" +
				`fatal: [web1]: FAILED! => {"module_stderr": "Traceback (most recent call last):\n  File \"<stdin>\", line 107,...`,
			"failed\nfailed|web1||OSError: disk on fire",
		},
		"YAML cut inside its quotes": {
			banner + "fatal: [web1]: FAILED! => changed=false\n  msg: 'disk on fi\nError: The job was cancelled.\n",
			"failed\nfailed|web1|Deploy|disk on fi",
		},
		"a program and its changed_when both fail": {
			banner + `fatal: [web1]: FAILED! => {"changed_when_result": "Error while evaluating conditional: no", "msg": "non-zero return code", "rc": 1, "stderr": "disk on fire"}`,
			"failed\nfailed|web1|Deploy|disk on fire",
		},
		"sections after shortened JSON": {
			banner + "fatal: [web1]: FAILED! => {\n    \"cmd\": \"make ...\n\nMSG:\n\ndisk on fire\n",
			"failed\nfailed|web1|Deploy|disk on fire",
		},
		"from inside a key":     {`msg": "disk on\nfire"}`, "failed\nerror|||disk on fire"},
		"from inside a message": {`disk on fire\n\nThe error appears to be in 'C'`, "failed\nerror|||disk on fire The error appears to be in 'C'"},
		"a bare Windows path":   {`AnsibleError: no C:\new`, "failed\nerror|||" + `AnsibleError: no C:\new`},
		"from inside a traceback": {
			`OSError: disk on fire\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 1}`,
			"failed\nerror|||OSError: disk on fire",
		},
		"quoted in a report":    {"It broke again:\n\n> " + banner + "> " + fatal + "\nAny idea?\n", "failed\nfailed|web1|Deploy|disk on fire"},
		"Python 2 repr":         {`fatal: [web1]: FAILED! => {u'changed': False, u'msg': u'disk on fire'}`, "failed\nfailed|web1||disk on fire"},
		"only the result":       {`{"changed": false, "msg": "disk on fire"}`, "failed\nerror|||disk on fire"},
		"not a result":          {"fatal: [web1]: FAILED! => ]]] what", "failed\nfailed|web1||]]] what"},
		"killed in mid-play":    {banner + "ok: [web1]\n", "incomplete"},
		"other text":            {"make: Nothing to be done for 'all'.\n", "unknown"},
		"git's fatal":           {banner + "ok: [web1]\nfatal: not a git repository\n" + recap + "web1 : ok=1 changed=0 unreachable=0 failed=0\n", "passed"},
		"no hosts":              {"PLAY [web] ****\nskipping: no hosts matched\n" + recap, "passed\nignored|||skipping: no hosts matched"},
		"no hosts, on one line": {"PLAY [web] ****skipping: no hosts matched\n" + recap, "passed\nignored|||skipping: no hosts matched"},
		"only in the recap": {
			recap + "web1 : ok=1 changed=0 unreachable=0 failed=1\n",
			"failed\nfailed|web1||the recap counts this host as failed, but the log does not show the error",
		},
		"line ends lost": {
			"PLAY [web] **** TASK [Check] **** ok: [web1] TASK [Deploy] ****Monday (0:00:01) *** " +
				`fatal: [web1]: FAILED! => {"msg": "saw ok: [x] on fire"} ...ignoring ` + strings.Replace(fatal, "web1", "web2", 1),
			"failed\nignored|web1|Deploy|saw ok: [x] on fire\nfailed|web2|Deploy|disk on fire",
		},
		"one star left":            {"TASK [Check] * ok: [web1]\nTASK [Deploy] * " + fatal, "failed\nfailed|web1|Deploy|disk on fire"},
		"line ends and stars lost": {"TASK [Deploy] " + fatal, "failed\nfailed|web1|Deploy|disk on fire"},
		"glued to an exception": {
			"An exception occurred during task execution. To see the full traceback, use -vvv. The error was: OSError: failed: [Errno 5] " + fatal,
			"failed\nfailed|web1||disk on fire",
		},
		"only the exception is left": {
			"An exception occurred during task execution. The error was: OSError: disk on fire\nfatal: [web1]: FAILED!\n",
			"failed\nfailed|web1||OSError: disk on fire",
		},
		"saved as HTML": {
			"<pre>" + banner + `<font color="#C00">fatal: [web1]: FAILED! =&gt; {</font>` + "\n<b>    &quot;msg&quot;: &quot;&lt;b&gt; on fire&quot;</b>\n}</pre>",
			"failed\nfailed|web1|Deploy|<b> on fire",
		},
		"JUnit that quotes a failure": {
			`<testsuites><testcase name="[web1] Site: Deploy cmd=&quot;a&quot;"><failure>{"msg": "fatal: [db]: FAILED! =&gt; &lt;fire&gt;"}</failure></testcase></testsuites>`,
			"failed\nfailed|web1|Deploy|fatal: [db]: FAILED! => <fire>",
		},
		"selective, cut in its last banner": {
			"# Deploy " + strings.Repeat("*", 111) + "\n  * web1 - FAILED!!! ---\n    disk on fire\n# STATS ****",
			"failed\nfailed|web1|Deploy|disk on fire",
		},
		"HTML in a result": {`fatal: [web1]: FAILED! => {"msg": "<b>FAILED! =&gt; &quot;"}`, "failed\nfailed|web1||<b>FAILED! =&gt; &quot;"},
		"a logger's level changes": {
			"[a] 12:00 ERROR cli - fatal: [web1]: FAILED! => {\n[a] 12:01 INFO cli -     \"msg\": \"disk on fire\"\n[a] 12:01 INFO cli - }\n",
			"failed\nfailed|web1||disk on fire",
		},
		"Vagrant's footer": {
			"ERROR: odd\nAnsible failed to complete successfully.\n",
			"failed\nerror|||ERROR: odd Ansible failed to complete successfully.",
		},
		"named only by a retry": {"FAILED - RETRYING: [web1]: Deploy (1 retries left).\n" + fatal, "failed\nfailed|web1|Deploy|disk on fire"},
		"Ansible 1": {
			"TASK: [Deploy] ***\nfailed: [web1] => {\"changed\": true, \"rc\": 1}\nstderr: disk on fire\nstdout: starting\n\nFATAL: all hosts have already failed -- aborting\n",
			"failed\nfailed|web1|Deploy|disk on fire",
		},
		"Ansible 1 with no result": {
			"TASK: [Deploy] ***\nfailed: [web1] => {\"failed\": true, \"parsed\": false}\ndisk on fire\n\nFATAL: all hosts have already failed -- aborting\n",
			"failed\nfailed|web1|Deploy|disk on fire",
		},
		"curly quotes":            {banner + `fatal: [web1]: FAILED! => {“changed”: false, “msg”: “disk on fire”}`, "failed\nfailed|web1|Deploy|disk on fire"},
		"a result's start is cut": {`-v", "changed": false, "msg": "disk on fire", "rc": 2}`, "failed\nerror|||disk on fire"},
		"error beside a placeholder": {
			`fatal: [web1]: FAILED! => {"changed": false, "message": "vars does not exist", "msg": "Task failed: Action failed: Unknown error."}`,
			"failed\nfailed|web1||vars does not exist",
		},
		"YAML with only stdout": {
			banner + "fatal: [web1]: FAILED! => changed=true\n  msg: non-zero return code\n  stderr: ''\n  stderr_lines: <omitted>\n  stdout: disk on fire\n  stdout_lines: <omitted>\n",
			"failed\nfailed|web1|Deploy|disk on fire",
		},
		"a clock before a result with no error": {
			banner + "Saturday 26 December 2026  07:21:34 +0000 (0:00:00.769)       0:00:00.864 ***** \n" + `fatal: [web1]: FAILED! => {"rc": 1, "stdout": "disk on fire"}`,
			"failed\nfailed|web1|Deploy|disk on fire",
		},
		"changed_when cannot be evaluated": {
			banner + `fatal: [web1]: FAILED! => {"changed_when_result": "Error while evaluating conditional: 'x' is undefined", "msg": "", "rc": 0, "stdout": "fine"}`,
			"failed\nfailed|web1|Deploy|Error while evaluating conditional: 'x' is undefined",
		},
		"other text before failed_when": {
			banner + "Pausing for 5 seconds\n" + `fatal: [web1]: FAILED! => {"failed_when_result": true, "rc": 0, "stdout": "disk on fire"}`,
			"failed\nfailed|web1|Deploy|disk on fire",
		},
		"the message before empty results": {banner + "disk on fire\n" + `fatal: [web1]: FAILED! => {"results": []}`, "failed\nfailed|web1|Deploy|disk on fire"},
		"the host's bracket is lost":       {banner + strings.Replace(fatal, "]", "", 1), "failed\nfailed|web1|Deploy|disk on fire"},
		"the message before its result":    {banner + "disk on fire\n" + `fatal: [web1]: FAILED! => {"changed": false}`, "failed\nfailed|web1|Deploy|disk on fire"},
		"counter_enabled": {
			"TASK 3/9 [Deploy] ***\nok: 1/2 [web2] => {\n    \"msg\": \"fine\"\n}\n" + strings.Replace(fatal, "[", "2/2 [", 1),
			"failed\nfailed|web1|Deploy|disk on fire",
		},
		"usage error": {
			"ansible-playbook: error: unrecognized arguments: --tag\n \nusage: ansible-playbook [-h]\n",
			"failed\nerror|||ansible-playbook: error: unrecognized arguments: --tag",
		},
	}.check(t)
}

func TestFailureCarriesItsContext(t *testing.T) {
	f := read(t, `ansible-playbook [core 2.14.18]
TASK [db : Create the schema] ***
task path: /srv/roles/db/tasks/main.yml:7
Using module file /usr/lib/python3/dist-packages/ansible/modules/uri.py
The full traceback is:
Traceback (most recent call last):
  File "/tmp/uri.py", line 12, in fetch
    settings["port"]
KeyError: 'port'

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "/tmp/uri.py", line 40, in main
    fetch()
ValueError: no port
2025-03-04T05:16:25Z fatal: [db1 -> lb1(192.0.2.7)]: FAILED! => {"invocation": {"module_args": {"url": "x"}}, "msg": "MODULE FAILURE"}
`).Failures[0]

	got := fmt.Sprintln(f.Line, f.Host, f.Delegate, f.Role, f.Path, f.Module, f.Ansible, f.Time.Format(time.DateTime), f.Message, f.Exceptions, f.Result()["invocation"])
	want := "17 db1 lb1 db /srv/roles/db/tasks/main.yml:7 uri 2.14.18 2025-03-04 05:16:25 ValueError: no port " +
		"[{KeyError 'port' [{/tmp/uri.py 12 fetch}]} {ValueError no port [{/tmp/uri.py 40 main}]}] map[module_args:map[url:x]]\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestTheYAMLCallbacksChangedIsPartOfTheResult(t *testing.T) {
	f := read(t, "fatal: [web1]: FAILED! => changed=true \n  msg: disk on fire\n").Failures[0]
	if f.Result()["changed"] != true {
		t.Errorf("got %v", f.Result())
	}
}

func TestTextAroundAnErrorIsKept(t *testing.T) {
	for log, want := range map[string]string{
		"Starting galaxy collection install process\nProcess install dependency map\nERROR! Unexpected Exception\n": "dependency map",
		banner + "objc[7]: fork() was called.\nERROR! A worker was found in a dead state\n":                         "fork() was called",
		"[WARNING]: Failed to parse inventory with 'script' plugin: exit code 1.\n\nStandard error from inventory script:\nKeyError: 'REGION'\n\n" +
			"PLAY [web] ***\nskipping: no hosts matched\n": "KeyError: 'REGION'",
	} {
		if got := read(t, log).Failures[0].Detail; !strings.Contains(got, want) {
			t.Errorf("the detail %q lacks %q", got, want)
		}
	}
}

func TestALogThatEndsInRetriesSaysSo(t *testing.T) {
	const (
		retry    = "FAILED - RETRYING: [web1]: Deploy (9 retries left)."
		retrying = "the log ends while the task is being retried"
		said     = retrying + "; its last attempt said: disk on fire"
	)
	for log, want := range map[string]string{
		retry + "\n": retrying,
		retry + "Result was: {\n    \"msg\": \"earlier\"\n}\n" + retry + "Result was: {\n    \"msg\": \"disk on fire\"\n}\n": said,
		retry + "Result was:\n    attempts: 1\n    msg: disk on fire\n":                                                      said,
		retry + "Result was: changed=false\n  attempts: 1\n  msg: disk on fire\n":                                            said,
		retry + "\nok: [web1]\n": "",
		retry + "\n" + banner:    "",
	} {
		run := read(t, banner+log)
		if got := strings.Join(run.Notes, "\n"); got != want || run.Outcome != parse.Incomplete {
			t.Errorf("%q is %s, with the note %q; want %q", log, run.Outcome, got, want)
		}
	}
}
