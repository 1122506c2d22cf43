package mend

import (
	"errors"
	"io"
	"sort"
	"strings"

	"go.yaml.in/yaml/v3"

	"playwhy/cmd/internal/checkout"
)

var (
	errSecondDocument = errors.New("a second document")
	errUnhashable     = errors.New("a key that is a mapping")
	errTag            = errors.New("a tag that Ansible does not know")
	errEscape         = errors.New(`the escape \'`)
)

// check reads YAML as strictly as Ansible does, which is more so than our library alone.
func check(text string) error {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var first, second yaml.Node
	if err := decoder.Decode(&first); errors.Is(err, io.EOF) {
		return nil
	} else if err != nil {
		return err
	}
	if err := decoder.Decode(&second); err == nil {
		return errSecondDocument
	} else if !errors.Is(err, io.EOF) {
		return err
	}
	if hasUnhashableKey(&first) {
		return errUnhashable
	}
	if hasUnknownTag(&first) {
		return errTag
	}
	if strings.Contains(text, `\'`) {
		root, _ := checkout.NewFile("", text).YAML()
		for scalar := range root.Scalars() {
			if scalar.Quote() == `"` && strings.Contains(strings.ReplaceAll(scalar.Span().Text(), `\\`, ""), `\'`) {
				return errEscape
			}
		}
	}
	return nil
}

// hasUnhashableKey is how an unquoted {{ name }} fails: it is a mapping whose key is a mapping.
func hasUnhashableKey(node *yaml.Node) bool {
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 0 && (child.Kind == yaml.MappingNode || child.Kind == yaml.SequenceNode) || hasUnhashableKey(child) {
			return true
		}
	}
	return false
}

// isValue reports whether text can follow a key. An alias in it may have its anchor elsewhere.
func isValue(text string) bool {
	err := check("key: " + text)
	return err == nil || strings.Contains(err.Error(), "unknown anchor") && !strings.HasPrefix(text, "*")
}

// IsSound reports whether Ansible can load a file as YAML.
func IsSound(f *checkout.File) bool { return check(f.Text) == nil && strayTab(f).IsZero() }

// strayTab finds a line of blanks or a comment whose margin holds a tab, which only our library allows.
func strayTab(f *checkout.File) checkout.Span {
	if !strings.Contains(f.Text, "\t") {
		return checkout.Span{}
	}
	if stray := strayTabs(f, readLines(f)); len(stray) > 0 {
		return stray[0]
	}
	return checkout.Span{}
}

// problemLine is the line at which the parser gives up. Its error names only
// where the enclosing block began, so this looks for the shortest start of the file that fails alike.
func problemLine(f *checkout.File, problem error) int {
	return 1 + sort.Search(f.LineCount()-1, func(i int) bool {
		err := check(f.Text[:f.Line(i+2).Start])
		return err != nil && err.Error() == problem.Error()
	})
}
