package kb

import (
	"fmt"
	"sync"

	"go.yaml.in/yaml/v3"

	"playwhy/corpus"
)

// Cause is one of the reasons that can lie behind a signature's text.
type Cause struct {
	When   Conditions `yaml:"when,omitempty"`   // settles it; without this it is not offered, unless it is Usual
	Usual  bool       `yaml:"usual,omitempty"`  // it stays a possibility where When does not hold
	Likely Conditions `yaml:"likely,omitempty"` // puts it first among the possibilities
	Unless Conditions `yaml:"unless,omitempty"` // rules it out

	Cause Template `yaml:"cause"`
	Fix   []Step   `yaml:"fix"`

	Title      string     `yaml:"title,omitempty"`      // replaces the signature's once it is settled
	Confidence Confidence `yaml:"confidence,omitempty"` // once it is settled; high if empty
	Retryable  *bool      `yaml:"retryable,omitempty"`  // replaces the signature's where it leads
}

// Conditions hold when any one of them does. A file has either one or a list.
type Conditions []Condition

// UnmarshalYAML implements yaml.Unmarshaler.
func (c *Conditions) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.MappingNode {
		*c = make(Conditions, 1)
		return node.Decode(&(*c)[0])
	}
	return node.Decode((*[]Condition)(c))
}

// The values that a signature with Missing has besides its own.
const (
	MissingValue = "missing"      // what the message says is missing
	MissingKind  = "missing_kind" // the noun for it
)

var missingKinds = []string{"file", "folder", "program", "command", "user", "group", "package", "service", "host", "url", "name"}

// Malformed returns the causes that every signature with Missing shares:
// the shapes which show that a value is wrong in itself. They must not be changed.
func Malformed() []Cause { return malformed() }

// Uncreated returns the other causes that every signature with Missing shares:
// the reasons why the thing was never made. They must not be changed.
func Uncreated() []Cause { return uncreated() }

var (
	malformed = shared[[]Cause](corpus.Malformed)
	uncreated = shared[[]Cause](corpus.Uncreated)
	commands  = shared[Signature](corpus.Commands)
)

// addWhatIsKnownOfCommands makes a missing command a missing program with further causes.
func (s *Signature) addWhatIsKnownOfCommands() {
	name, found := s.Missing["command"]
	if !found {
		return
	}
	if name != "program" {
		s.Values = append(s.Values, Value{Name: "program", Default: Template("%{" + name + "|}")})
	}
	s.Missing = map[string]string{"program": name}
	s.Values, s.Causes = append(s.Values, commands().Values...), append(s.Causes, commands().Causes...)
}

// shared panics on a fault: the file is part of the program, and its tests validate it.
func shared[T any](file []byte) func() T {
	return sync.OnceValue(func() (content T) {
		if err := yaml.Unmarshal(file, &content); err != nil {
			panic(fmt.Sprintf("built-in causes: %v", err))
		}
		return content
	})
}
