package redact

import (
	"fmt"
	"strings"
	"testing"

	"playwhy/parse"
)

func TestSecretsAreHidden(t *testing.T) {
	// The token shapes are put together here so that no scanner takes this file for a leak.
	filler := strings.Repeat("a1B2", 9)
	for _, marked := range []string{
		`{"login_password": "«it's \"x\"»", "user": "app"}`,
		`{\"api_key\": \"«abc123»\"}`,
		`(item={'name': 'bob', 'password': u'«s3 cret»'})`,
		`"VMadminPassword": {"value": "«Example-pw-1»"}`,
		`{"name": "DB_PASSWORD", "value": "«hunter2»"}`,
		`{"secret": «123456»}`,
		`PGPASSWORD=«hunter2» psql`,
		`mysql --user=root --password=«hunter2» app`,
		`mysql -u root -p«hunter2» app`,
		`tool --token '«a b»' --verbose`,
		`["tool", "--client-secret", "«hunter2»"]`,
		`sshpass -p «hunter2» ssh web1`,
		`docker login -u bob -p «hunter2» registry`,
		`curl -s -u bob:«hunter2» https://example.test`,
		`git clone https://bob:«p@ss»@example.test/repo.git`,
		`postgres://app:«hunter2»@db1:5432/app`,
		`https://example.test/blob?sv=1&sig=«abc%3D»&se=2`,
		`curl -H 'Authorization: Bearer «abc.def»'`,
		`-H "X-Vault-Token: «abcdef»"`,
		`CREATE USER bob IDENTIFIED BY '«hunter2»'`,
		"  db_pass: «two words» # comment",
		"12     password: «hunter2»\n       ^ column 5",
		"- {name: bob, password: «hunter2»}",
		"VMadminPassword:\n  value: «hunter2»",
		"- name: API_TOKEN\n  value: «hunter2»",
		"parameters.adminPassword.value: «hunter2»",
		"private_key: |\n    «line: one\n\n    line two»\nmode: x",
		"  - api_token: !unsafe >-\n      «abc»\n    mode: x",
		"db_password:\n  «hunter2»\nport: 5",
		"db_password: «x»",
		`vault_api_key: "«x»"`,
		"+ db_password: !unsafe «a{b»",
		"passphrase: «correct horse battery»\r\n",
		"web1 ansible_become_pass=«x» ansible_user=bob",
		"group_vars/all.yml has `db_password: «hunter2»`, and hosts does not",
		"It sets `ansible_password=«hunter2»` there",
		"`db_password` is `«hunter2»` on web1",
		"token: «abc123xyz» is not valid",

		"DB_PASSWORD=«Xy7&tail» ./migrate",
		"DB_PASSWORD=«Xy7;t'a\\il&x=1»; ./migrate",
		"https://example.test/?token=«abc»&page=2",
		"curl -d 'password=«a&b»&user=bob'",
		"Server=db;Password=«a;b»;Database=app",
		"SECRET_KEY_BASE=«0a1b2c»",
		"DB_PASSWORD_PROD=«0a1b2c»",
		"postgres://app:«ab/cd»@db",
		"postgres://app:«12/cd»@db/app",
		"https://bob:«a/b+c»@example.test/x",
		"<password>«x y»</password>",
		"<ns:AdminPassword><![CDATA[«a<b»]]></ns:AdminPassword>",
		`<add key="DbPassword" value="«x»"/>`,
		"keytool -list -storepass «changeit» -v",
		"tool -password «x»",
		"openssl pkcs12 -passin pass:«x» -in a.p12",
		"redis-cli -h db -a «x» ping",
		`['redis-cli', '-a', '«x»', 'ping']`,
		"ldapadd -x -D cn=admin -w «x» -f a.ldif",
		"smbclient //nas/a -U bob%«x»",
		"htpasswd -cb /etc/users bob «x»",
		"ALTER ROLE app PASSWORD '«it''s»';",
		"SET PASSWORD = PASSWORD('«x»')",
		"echo «x» | docker login -u bob --password-stdin",
		`printf '%s' "«a b»" | helm registry login r --password-stdin`,
		"echo 'bob:«x»' | chpasswd",

		"The offending line appears to be:\n\n  user: app\n  password: «not: so'secret»\n               ^ here",
		"The offending line appears to be:\n\npassword:«hunter2»\n^ here",
		"2   user: app\n3   password: «\"ab\"cd»\n                  ^ column 17",
		"3 db_password: «@must not: x»",
		"«" + filler + "\n" + filler + "\nAb==»\n-----END RSA PRIVATE" + " KEY-----",
		"aws_secret_access_key = «abc/def»",
		"-----BEGIN OPENSSH PRIVATE" + " KEY-----\n«b3BlbnNzaC1r\nZXktdjEAAAAA»\n-----END OPENSSH PRIVATE KEY-----",
		`-----BEGIN RSA PRIVATE` + ` KEY-----\n«MIIEow\nIBAAKC»`,
		"remote: «ghp" + "_" + filler + "» is revoked",
		"key «AKIA" + "IOSFODNN7EXAMPLE» is unknown",
		"«eyJ" + filler + ".eyJ" + filler + ".sig» expired",
		"usermod -p «$6$salt$" + filler + "» bob",
	} {
		before, rest, _ := strings.Cut(marked, "«")
		secret, after, _ := strings.Cut(rest, "»")
		if got := New().Mask(before + secret + after); got != before+Hidden+after {
			t.Errorf("%s\ngives %s", marked, got)
		}
	}
}

func TestErrorsAreLeftReadable(t *testing.T) {
	for _, text := range []string{
		"List`1[[System.String, mscorlib, PublicKeyToken=b77a5c561934e089]]",
		"Permission denied (publickey,password).",
		"Access denied for user 'root'@'localhost' (using password: YES)",
		"failed to get token: connection refused",
		"sudo: a password is required",
		"Password: su: Authentication failure",
		`{"update_password": "always", "password_file": "/etc/pw", "token": null, "no_log_password": "x"}`,
		`"password": "VALUE_SPECIFIED_IN_NO_LOG_PARAMETER"`,
		`password: "{{ vault_db_password }}"`,
		"password={{ db_password }}",
		"PWD=/srv/app bypass=cache proxy_pass=http://app",
		"ssh://git@example.test:2222/repo.git",
		"mysql --port=3306 --protocol tcp",
		"ansible-playbook --ask-pass -i hosts",
		"passwd: Authentication token manipulation error\npasswd: password unchanged",
		"gpasswd: user 'bob' does not exist",
		"chpasswd: (user bob) pam_chauthtok() failed, error:",
		"htpasswd: cannot create file /etc/users",
		"sshpass: command not found",
		"token: permission denied",
		"  - client_secret: must not be empty",
		"token: 401 Unauthorized",
		"token:\n  permission denied",
		"--token must be provided",
		"one of --password or --token is needed",
		"usage: tool [--api-token API_TOKEN]",
		"ansible-playbook --ask-become-pass site.yml --private-key ~/.ssh/id",
		"--- PASS: TestLogin (0.01s)",
		"docker://registry:5000/app@sha256:0a1b",
		"ldapsearch -W -b dc=x; redis-cli --version; unzip -p a.zip; wc -w notes",
		"expected -----END RSA PRIVATE" + " KEY-----",
		"lookup('hashi_vault', 'secret=kv/data/app:key')",
		"tool --password $DB_PASSWORD",
		`db_password: "{{ vault_db_password }}" # from the vault`,
		`3   db_password: "{{ vault_db_password }}`,
		`Authorization: "Bearer {{ api_token }}"`,
		"db_password: {{ vault_db_password }}",
		"db_password: !vault |\n  $ANSIBLE_VAULT;1.1;AES256",
		"credentials:\n  user: bob",
		"`db_password` is not defined, and 'api_token' is undefined",
		"Rename `db_pass` to `db_password`.",
		"when: db_password is defined and db_password != ''",
		"task-runner-with-a-very-long-name-that-is-no-token",
	} {
		if got := New().Mask(text); got != text {
			t.Errorf("%s\ngives %s", text, got)
		}
	}
}

func TestASecretIsHiddenWhereItRecurs(t *testing.T) {
	run, err := parse.Read(strings.NewReader(`fatal: [web1]: FAILED! => {"cmd": "tool --password=fr0m-cmd", "msg": "no", "invocation": {"module_args": `+
		`{"parameters": {"adminPassword": {"value": "n3sted &pw"}}, "login_password": "postgres", "key_data": "first line\nsecond line", "pass": "ab"}}}`), "")
	if err != nil {
		t.Fatal(err)
	}
	got := New(run.Failures...).Mask("fr0m-cmd, n3sted &pw, n3sted+%26pw, postgres, -ppostgres, postgresql, postgres_port, second line, ab")
	if want := strings.ReplaceAll("*, *, *, *, -p*, postgresql, postgres_port, *, ab", "*", Hidden); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAFileIsMaskedLineByLine(t *testing.T) {
	const file = "db_password: do not tell\r\napi_key: |\r\n  first: half\r\n  second\r\n# old_token: gone4good\r\nport: 5\r\nansible_password=two words\r\n"
	m := New()
	m.Learn(file)
	var got string
	for line := range strings.Lines(file) {
		got += m.Mask(line)
	}
	if want := "db_password: *\r\napi_key: |\r\n  *\r\n  *\r\n# old_token: *\r\nport: 5\r\nansible_password=*\r\n"; got != strings.ReplaceAll(want, "*", Hidden) {
		t.Errorf("got %q", got)
	}
}

func TestEachEntryUnderAPluralNameIsHidden(t *testing.T) {
	const file = `db_passwords:
  ann: %s # the owner
  # retired
  bob: "%s"
api_tokens:
- %s
user_passwords:
  - user: carol
    shell: zsh
old_tokens: %s
max_tokens: 4096
port: 5432
`
	text := fmt.Sprintf(file, "tr0ub4dor", "two words", "abc123def", "[one1, two2]")
	m := New()
	m.Learn(text)
	if got := m.Mask(text); got != fmt.Sprintf(file, Hidden, Hidden, Hidden, Hidden) {
		t.Errorf("got\n%s", got)
	}
}

func TestTheEnvironmentsSecretsAreHidden(t *testing.T) {
	dir := t.TempDir()
	for name, value := range map[string]string{
		"DEPLOY_TOKEN": `t0k"en`, "STRIPE_KEY": "0123456789abcdefg", "DATABASE_URL": "postgres://app:in-a-url@db", "DB_PASSWORD": "password",
		"PLAYWHY_MASK_ENV": "licence, ACME_*", "LICENCE": "L-77", "ACME_PIN": "4711",
		"REGION": "eu-west-1", "SSH_KEY": dir, "USE_TOKEN": "true", "MAX_TOKEN": "4096",
	} {
		t.Setenv(name, value)
	}
	kept := " eu-west-1 true 4096 " + dir
	got := New().Mask(`t0k"en t0k\"en 0123456789abcdefg in-a-url L-77 4711 password=other` + kept)
	if want := strings.ReplaceAll("* * * * * * *=*", "*", Hidden) + kept; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// Of a longer text the parser keeps the first and last 32 KiB.
func TestAKeyAcrossTheCutIsHidden(t *testing.T) {
	const half = 32 << 10
	key := "-----BEGIN RSA PRIVATE" + ` KEY-----\n` + strings.Repeat(strings.Repeat("Zq", 32)+`\n`, 20) + `ZqZq==\n-----END RSA PRIVATE` + ` KEY-----\n`
	filler := func(size int) string { return strings.Repeat(". ", size/2) }
	for inside := 10; inside < len(key); inside += 101 {
		for _, text := range []string{filler(half-inside) + key + filler(3*half), filler(3*half) + key + filler(half-inside)} {
			run, err := parse.Read(strings.NewReader(`fatal: [a]: FAILED! => {"msg": "`+text+`"}`), "")
			if err != nil {
				t.Fatal(err)
			}
			if _, rest, shows := strings.Cut(New(run.Failures...).Mask(run.Failures[0].Message), "Zq"); shows {
				t.Fatalf("with %d bytes of the key kept, it shows before %.80q", inside, rest)
			}
		}
	}
}

func FuzzMask(f *testing.F) {
	f.Add(`{"password": "x"} --token y https://a:b@c`)
	f.Add("a.password.value: x\n- name: TOKEN\n  value: y")
	f.Fuzz(func(t *testing.T, text string) {
		m := New()
		m.Learn("password=s3cr3t-v4lue")
		if got := m.Mask(text + "s3cr3t-v4lue" + text); strings.Contains(got, "s3cr3t-v4lue") {
			t.Errorf("the secret is still in %q", got)
		}
	})
}

func BenchmarkMaskRepeatedNames(b *testing.B) {
	for _, unit := range []string{"password=", "password>", "<password>", "--token ", "token: a\n"} {
		text := strings.Repeat(unit, 64<<10/len(unit))
		b.Run(strings.TrimSpace(unit), func(b *testing.B) {
			for b.Loop() {
				New().Mask(text)
			}
		})
	}
}
