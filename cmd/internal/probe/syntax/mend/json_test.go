package mend

import (
	"testing"

	"playwhy/cmd/internal/checkout"
)

func TestJSONIsMendedOnlyWhereOneReadingIsLeft(t *testing.T) {
	for broken, want := range map[string]string{
		`{"a": [1, 2,], "b": ",]",}`:       `{"a": [1, 2], "b": ",]"}`,
		`{"a": 1,, "b": 2}`:                `{"a": 1, "b": 2}`,
		"{'a': True\n b: None,\n}":         "{\"a\": true,\n \"b\": null\n}",
		`[1,, 2]`:                          "", // a value may be lost
		`{"a": "say "hi""}`:                "",
		`{"a": 'it's'}`:                    "",
		`{"a": yes}`:                       "",
		`{"a": "C:\dir"}`:                  "",
		"{\"a\": 1, // why\n \"b\": 2}":    "",
		"{\"a\": {\"b\": 1\n \"c\": 2}":    "", // a bracket is lost too
		"{\"a\": [\"x\",\n \"b\": 2}":      "",
		"{\"a\": \"open\n, \"b\": 2}":      "",
		"[\"one half\"\n \"the other\",\n": "",
		"":                                 "",
	} {
		f, got := checkout.NewFile("data.json", broken), ""
		if edits := JSON(f).Patch().Edits; len(edits) > 0 {
			got = Apply(f, edits).Text
		}
		if got != want {
			t.Errorf("%q becomes %q, want %q", broken, got, want)
		}
	}
}
