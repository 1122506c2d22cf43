package redact

import (
	"slices"
	"strings"
	"unicode"
)

var (
	placeholders = []string{
		"", "true", "false", "yes", "no", "on", "off", "none", "null", "nil", "~", "omit", "required", "undefined", "missing", "present", "absent",
		"invalid", "expired", "denied", "unauthorized", "forbidden", "empty", "unset", "value", "{}",
		"value_specified_in_no_log_parameter", "not_logging_parameter", "not_logging_password", "redacted", "|", ">", "|-", ">-",
	}
	// Words that make what follows "token:" a complaint about it.
	complaints = []string{
		"error", "failed", "failure", "denied", "refused", "rejected", "invalid", "incorrect", "wrong", "bad", "required", "missing", "expired", "revoked",
		"unauthorized", "forbidden", "unknown", "unexpected", "expected", "undefined", "unable", "unchanged", "empty", "exceeded", "timeout", "timed",
		"not", "no", "cannot", "can't", "couldn't", "doesn't", "must", "should", "too", "already", "mismatch", "malformed", "sorry", "unavailable",
	}
	// Words that go on with a sentence about a flag, and the types that a usage text gives one.
	connectives = []string{
		"is", "are", "was", "has", "have", "can", "may", "will", "does", "needs", "requires", "expects", "takes", "only", "instead",
		"and", "or", "but", "to", "for", "with", "without", "when", "if", "in", "on", "as", "via", "from",
		"flag", "option", "argument", "parameter", "value", "provided", "specified", "given", "string",
	}
)

// isSecretValue spares what stands in for a secret. Hiding a template would hide the fault in it.
func isSecretValue(value string) bool {
	value = strings.TrimSpace(value)
	for _, start := range []string{"{{", `"{{`, "'{{", "{%", "${", "$(", "__omit_place_holder__", "!vault", "$ANSIBLE_VAULT"} {
		if strings.HasPrefix(value, start) {
			return false
		}
	}
	if strings.Contains(value, "}}") && (strings.Contains(value, "{{ ") || strings.Contains(value, " {{")) {
		return false // as in "Bearer {{ token }}"
	}
	if variable, found := strings.CutPrefix(value, "$"); found && strings.Trim(variable, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == "" {
		return false
	}
	if strings.HasPrefix(value, "<") && strings.HasSuffix(value, ">") {
		return false
	}
	return !slices.Contains(placeholders, strings.ToLower(strings.Trim(value, `*()[].,'"`)))
}

// isSecret also spares the path of a key's file or of a secret in Vault, which is often what the error is about.
func isSecret(name, value string) bool {
	if name == "secret" && strings.Contains(value, "/") && value == strings.ToLower(value) {
		return false
	}
	isPath := strings.HasPrefix(value, "/") || strings.HasPrefix(value, "~/") || strings.HasPrefix(value, "./") || strings.HasSuffix(value, ".pem")
	return isSecretValue(value) && (!isPath || !endsInAny(strings.ToLower(name), "privatekey", "credentials"))
}

func isAmong(words []string, word string) bool {
	return slices.Contains(words, strings.ToLower(strings.Trim(word, ".,;:!()")))
}

// isComplaint tells "token: permission denied" from "passphrase: correct horse".
func isComplaint(text string) bool {
	words := strings.Fields(text)
	return len(words) > 1 && slices.ContainsFunc(words, func(word string) bool { return isAmong(complaints, word) })
}

// looksGenerated is true of a word that mixes letters and digits, and is no path.
func looksGenerated(word string) bool {
	const shortest = 6
	return len(word) >= shortest && word[0] != '/' && strings.ContainsFunc(word, unicode.IsDigit) && strings.ContainsFunc(word, unicode.IsLetter)
}
