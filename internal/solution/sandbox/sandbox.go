// Package sandbox confines compilers and solutions, on Linux, with Landlock. Go has no
// hook between fork and exec, so gridsim runs itself in between: see Wrap and Enter.
package sandbox

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The caps on a confined command.
const (
	MostProcesses = 64
	mostFileBytes = 512 << 20
)

// Policy says what a command may touch beyond the system's own programs and libraries.
type Policy struct {
	Read  []string `json:"read"`
	Write []string `json:"write"`
}

// marker is the argument that tells gridsim to confine itself and become another program.
const marker = "--confined-as"

// Wrap returns the command line that runs argv under the policy.
func (p *Policy) Wrap(argv []string) []string {
	policy, _ := json.Marshal(p) // it holds only strings
	return append([]string{"/proc/self/exe", marker, string(policy)}, argv...)
}

// With returns a policy that may also read some paths. Without a sandbox it returns none.
func (p *Policy) With(read ...string) *Policy {
	if p == nil {
		return nil
	}
	return &Policy{slices.Concat(p.Read, read), p.Write}
}

// Writing returns a policy that may write to one folder. Without a sandbox it returns none.
func (p *Policy) Writing(dir string) *Policy {
	if p == nil {
		return nil
	}
	return &Policy{p.Read, []string{dir}}
}

// Enter never returns in a process that Wrap started. Any program that uses Wrap must call it first.
func Enter(args []string) {
	if len(args) < 3 || args[0] != marker {
		return
	}
	var policy Policy
	err := json.Unmarshal([]byte(args[1]), &policy)
	if err == nil {
		err = become(policy, args[2:])
	}
	fmt.Fprintln(os.Stderr, "gridsim: sandbox:", err)
	os.Exit(126)
}

// Installation returns the folder that a tool needs to read: the one above its bin, unless that holds the user's own files.
func Installation(tool string) string {
	if target, err := filepath.EvalSymlinks(tool); err == nil {
		tool = target
	}
	root := filepath.Dir(filepath.Dir(tool))
	home, _ := os.UserHomeDir() // with none, there is none to protect
	if filepath.Base(filepath.Dir(tool)) != "bin" || root == filepath.Dir(root) || strings.HasPrefix(home+"/", root+"/") || root == filepath.Join(home, ".local") {
		return tool
	}
	return root
}
