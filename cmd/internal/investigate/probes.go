package investigate

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/probe/action"
	"playwhy/cmd/internal/probe/earlier"
	"playwhy/cmd/internal/probe/names"
	"playwhy/cmd/internal/probe/syntax"
	"playwhy/cmd/internal/probe/upgrade"
	"playwhy/cmd/internal/probe/value"
	"playwhy/cmd/internal/probe/variable"
	"playwhy/kb"
)

// question is a probe as signatures know it.
type question struct {
	ask       probe.Probe
	arguments []string // that it may be given
	logOnly   bool     // it has something to say without a checkout too
}

// The probes, by the names that docs/signatures.md gives them.
var questions = map[string]question{
	"choice":             {ask: names.Choice, arguments: []string{"option", "value", "choices"}},
	"delegate":           {ask: names.Delegate},
	"file":               {ask: names.File, arguments: []string{"name"}},
	"first-found":        {ask: names.FirstFound},
	"handler":            {ask: names.Handler, arguments: []string{"name"}},
	"hosts":              {ask: names.Hosts, arguments: []string{"name", "in"}},
	"inventory-path":     {ask: names.InventoryPath, arguments: []string{"name"}},
	"jinja-plugin":       {ask: names.JinjaPlugin, arguments: []string{"name", "kind"}},
	"macro":              {ask: names.Macro, arguments: []string{"name"}},
	"module":             {ask: names.Module, arguments: []string{"name"}},
	"misspelt-module":    {ask: names.MisspeltModule, arguments: []string{"name"}},
	"option":             {ask: names.Option, arguments: []string{"names", "module", "supported"}},
	"playbook":           {ask: names.Playbook, arguments: []string{"name"}},
	"required-option":    {ask: names.RequiredOption, arguments: []string{"names"}},
	"role":               {ask: names.Role, arguments: []string{"name"}},
	"role-file":          {ask: names.RoleFile, arguments: []string{"name"}},
	"skipped-play":       {ask: names.SkippedPlay, arguments: []string{"variable", "file"}},
	"skipped-vars-file":  {ask: names.SkippedVarsFile, arguments: []string{"name"}},
	"undefined-variable": {ask: variable.Undefined, arguments: []string{"name"}, logOnly: true},
	"missing-key":        {ask: variable.MissingKey, arguments: []string{"key", "in"}, logOnly: true},
	"undefined-operand":  {ask: variable.Unnamed},
	"required-variable":  {ask: variable.Required},
	"checked-value":      {ask: value.Checked},
	"wrong-type":         {ask: value.WrongType, arguments: []string{"wanted", "key"}},
	"value-source":       {ask: value.Source, arguments: []string{"value"}},
	"filter-key":         {ask: variable.KeyForPlugin, arguments: []string{"name"}},
	"stray-entry":        {ask: value.StrayEntry, arguments: []string{"key"}},
	"overridden-name":    {ask: value.Overridden, arguments: []string{"name"}},
	"placeholder":        {ask: value.Placeholder},
	"program-mode":       {ask: earlier.Mode, arguments: []string{"path"}},
	"encoded-content":    {ask: variable.Encoded},
	"unpacked-keys":      {ask: variable.UnpackedKeys},
	"variable-cycle":     {ask: variable.Cycle},
	"looped-import":      {ask: action.LoopedImport},
	"shell-syntax":       {ask: action.ShellSyntax, arguments: []string{"operator"}},
	"path-creator":       {ask: earlier.Creator, arguments: []string{"path"}},

	"bare-include":          {ask: upgrade.Include},
	"bare-loop":             {ask: upgrade.BareLoop},
	"braces-in-condition":   {ask: upgrade.Braces},
	"built-as-text":         {ask: upgrade.BuiltAsText},
	"condition-not-boolean": {ask: upgrade.NotBoolean},
	"condition-not-string":  {ask: upgrade.NotString},
	"empty-args":            {ask: upgrade.EmptyArgs},
	"filter-argument":       {ask: upgrade.FilterArgument, arguments: []string{"name"}},
	"injected-facts":        {ask: upgrade.InjectedFacts},
	"moved-filter":          {ask: upgrade.MovedFilter, arguments: []string{"filter"}},
	"old-choice":            {ask: upgrade.Choice, arguments: []string{"option", "value"}},
	"old-setting":           {ask: upgrade.Setting, arguments: []string{"name", "to"}},
	"old-setting-value":     {ask: upgrade.SettingValue, arguments: []string{"name", "variable", "value", "to"}},
	"omitted-key":           {ask: upgrade.OmittedKey, arguments: []string{"key"}},
	"option-as-list":        {ask: upgrade.OptionList, arguments: []string{"option"}},
	"play-hosts":            {ask: upgrade.PlayHosts},
	"python2-method":        {ask: upgrade.DictMethod},
	"range-as-list":         {ask: upgrade.Range},
	"removed-keyword":       {ask: upgrade.Keyword},
	"skipped-delegate":      {ask: upgrade.SkippedDelegate},
	"test-as-filter":        {ask: upgrade.TestAsFilter, arguments: []string{"name"}},
	"vars-dictionary":       {ask: upgrade.VarsDictionary},
	"vars-list":             {ask: upgrade.VarsList},
	"warn-option":           {ask: upgrade.Warn},
	"yaml-callback":         {ask: upgrade.YAMLCallback, arguments: []string{"name"}},

	"yaml-syntax":       {ask: syntax.YAML},
	"data-syntax":       {ask: syntax.Data, arguments: []string{"filter", "line"}},
	"jinja-syntax":      {ask: syntax.Jinja},
	"argument-syntax":   {ask: syntax.Arguments},
	"inventory-syntax":  {ask: syntax.Inventory},
	"variables-syntax":  {ask: syntax.Variables},
	"config-syntax":     {ask: syntax.Config},
	"misplaced-keyword": {ask: syntax.Keyword, arguments: []string{"options"}},
	"ignored-keyword":   {ask: syntax.IgnoredKeyword, arguments: []string{"variable", "topic"}},
	"glued-value":       {ask: syntax.GluedValue, arguments: []string{"key"}},
	"task-structure":    {ask: syntax.Structure, arguments: []string{"key", "role", "play"}},
}

// Problems returns what is wrong with the probes that a signature asks for.
func Problems(s *kb.Signature) []string {
	var problems []string
	for _, asked := range s.Probes {
		q, exists := questions[asked.Ask]
		if !exists {
			problems = append(problems, fmt.Sprintf("unknown probe %q; the choices are %s", asked.Ask, strings.Join(slices.Sorted(maps.Keys(questions)), ", ")))
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(asked.With)) {
			if !slices.Contains(q.arguments, name) {
				problems = append(problems, fmt.Sprintf("the probe %s takes no %q; it takes %v", asked.Ask, name, q.arguments))
			}
		}
	}
	return problems
}
