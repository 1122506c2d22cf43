package kb

// BuiltInValues are the values that any template may use. Package matchers takes them from the failure.
type BuiltInValues struct {
	Host, Delegate, Task, Role, Module, Path, Item, Ansible, RC string
	TaskCommand, CommandURL, OSFamily, RunBy, LastError         string
	SourceLine                                                  string
}

// ByName keys the values by their names in a signature.
func (v BuiltInValues) ByName() map[string]string {
	return map[string]string{
		"host": v.Host, "delegate": v.Delegate, "task": v.Task, "role": v.Role, "module": v.Module,
		"path": v.Path, "item": v.Item, "ansible": v.Ansible, "rc": v.RC,
		"task_command": v.TaskCommand, "command_url": v.CommandURL,
		"os_family": v.OSFamily, "run_by": v.RunBy, "last_error": v.LastError, "source_line": v.SourceLine,
	}
}

// What a condition may ask of a failure's context.
var (
	speakers    = []string{"ansible", "galaxy", "module", "program"}
	machines    = []string{"controller", "target"}
	osFamilies  = []string{"debian", "redhat", "suse", "alpine", "arch", "macos", "bsd", "windows"}
	connections = []string{"ssh", "winrm", "local", "container", "network"}
	runners     = []string{"molecule", "packer", "vagrant", "awx", "semaphore"}
)
