package redact

import (
	"slices"
	"strings"
)

// Only the end of a name counts: password_file, token_url and secret_name are not secrets.
var (
	secretEndings = []string{
		"password", "passwords", "passwd", "passphrase", "passcode", "pass", "secret", "token", "credential", "credentials", "authorization",
		"apikey", "privatekey", "secretkey", "accesskey", "accountkey", "authkey", "sharedkey", "masterkey", "licensekey", "appkey", "signingkey",
		"unsealkey", "activationkey", "encryptionkey", "keydata", "keycontent", "secretid", "passwordhash", "connectionstring", "bindpw", "rootpw",
	}
	// These count only as the last of several words: PWD alone is the working directory.
	secretLastWords = []string{"pwd", "pat"}
	// These count only as a word of their own, so as to spare "krpw".
	secretWords = []string{"pw", "psk"}
	// What may follow a secret's name and leave it one, as in SECRET_KEY_BASE.
	qualifiers = []string{"base", "value", "plain", "b", "old", "new", "confirm", "confirmation", "dev", "test", "staging", "prod", "production"}

	// Options about a secret, whose values are ordinary words.
	innocentEndings = []string{
		"updatepassword", "nologpassword", "nopassword", "nopasswd", "nexttoken", "pagetoken", "continuationtoken",
		"clienttoken", "publickeytoken", "pullsecret", "existingsecret", "unexpectedtoken", "expiredtoken", "invalidtoken",
		"bypass", "compass", "askpass", "proxypass", "fastcgipass", "uwsgipass", "grpcpass",
	}
	switchPrefixes = []string{"--ask-", "--no-", "--prompt-", "--show-", "--skip-"}
)

// isSecretName reports whether a variable, key or flag of this name holds a secret.
func isSecretName(name string) bool {
	if len(name) < 2 || slices.ContainsFunc(switchPrefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
		return false
	}
	lower := strings.ToLower(strings.TrimRight(name, "0123456789_"))
	rest, lastWord := cutLastWord(lower)
	if rest != "" && slices.Contains(qualifiers, lastWord) {
		lower = rest
		rest, lastWord = cutLastWord(rest)
	}
	if slices.Contains(secretWords, lastWord) || rest != "" && slices.Contains(secretLastWords, lastWord) {
		return true
	}
	return endsInAny(lower, secretEndings...) && !endsInAny(lower, innocentEndings...)
}

// NamesSeveral reports whether each entry under this name is a secret, whatever its own key, as in db_passwords.
// Under secrets and credentials there are mostly names and users too.
func NamesSeveral(name string) bool {
	one, isPlural := strings.CutSuffix(strings.ToLower(name), "s")
	return isPlural && endsInAny(one, "password", "passphrase", "token", "apikey", "psk") && isSecretName(one)
}

func cutLastWord(name string) (rest, last string) {
	at := strings.LastIndexAny(name, "_-. ")
	return name[:max(at, 0)], name[at+1:]
}

// endsInAny disregards what parts the words of a name in lower case.
func endsInAny(name string, endings ...string) bool {
	squeezed := strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == ' ' {
			return -1
		}
		return r
	}, name)
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(squeezed, ending) })
}
