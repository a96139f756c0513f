//go:build unix

package process

import (
	"fmt"
	"io"
	"os/exec"
	"sync"
	"syscall"
)

// janitorScript keeps the last list of process groups that it is sent, and kills them when its input ends.
const janitorScript = `while read list; do groups=$list; done; for group in $groups; do kill -s KILL -- "-$group"; done`

// janitor is a shell that outlives a gridsim that is killed outright. The system would
// end only gridsim's own children, and a compiler does its work in a grandchild.
var janitor struct {
	sync.Mutex
	groups map[int]bool
	// lists is nil where there is no shell.
	lists io.Writer
}

// entrust tells the janitor whether a process group is running.
func entrust(group int, running bool) {
	janitor.Lock()
	defer janitor.Unlock()
	if janitor.groups == nil {
		janitor.groups, janitor.lists = map[int]bool{}, startJanitor()
	}
	if running {
		janitor.groups[group] = true
	} else {
		delete(janitor.groups, group)
	}
	var list []any
	for group := range janitor.groups {
		list = append(list, group)
	}
	if janitor.lists != nil {
		_, _ = fmt.Fprintln(janitor.lists, list...) // without a janitor, gridsim still clears up after itself
	}
}

func startJanitor() io.Writer {
	shell := exec.Command("/bin/sh", "-c", janitorScript)
	shell.Dir = "/"
	shell.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // out of reach of a signal to gridsim's group
	lists, err := shell.StdinPipe()
	if err != nil || shell.Start() != nil {
		return nil
	}
	return lists
}
