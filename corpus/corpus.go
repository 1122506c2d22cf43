// Package corpus holds facts about Ansible and the built-in signatures, one YAML file each, in a
// folder for each area. Read them through package kb.
package corpus

import "embed"

//go:generate go test ../kb -run TestIndexIsCurrent -update
//go:generate go test ../cmd/internal/cli -run TestCatalogPageIsCurrent -update

// Files holds <area>/<id>.yaml for every signature.
//
//go:embed */*.yaml
var Files embed.FS

// Index lets package kb start without reading the files. Its form is private to that package.
//
//go:embed index.tsv
var Index string

// Plugins says which collection has each of Ansible's modules and plugins, and what became
// of it. cmd/internal/pluginfacts writes it, and its form is private to package kb.
//
//go:embed plugins.tsv
var Plugins string

// Malformed holds the causes that all signatures for a missing thing share.
//
//go:embed malformed.yml
var Malformed []byte

// Uncreated holds the causes that say why a missing thing was never made.
//
//go:embed uncreated.yml
var Uncreated []byte

// Commands holds what is known of the programs that tasks' commands miss. Its form is private to package kb.
//
//go:embed commands.yml
var Commands []byte
