//go:build unix

package process

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// tree is a command and its children, in a session of their own: one signal
// reaches them all, and none can read the terminal.
type tree struct{ leader int }

func start(cmd *exec.Cmd, stack int64) (*tree, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := launch(cmd, stack); err != nil {
		return nil, err
	}
	entrust(cmd.Process.Pid, true)
	return &tree{cmd.Process.Pid}, nil
}

// kill fails only when there is nothing left to kill.
func (t *tree) kill() { _ = syscall.Kill(-t.leader, syscall.SIGKILL) }

// finish ends what the leader left behind, and returns the peak of resident memory.
func (t *tree) finish(state *os.ProcessState) int64 {
	t.kill()
	forget(t.leader)
	entrust(t.leader, false)
	usage, ok := state.SysUsage().(*syscall.Rusage)
	if !ok {
		return 0
	}
	return peakOf(usage)
}

func describeExit(state *os.ProcessState) string {
	if wait, ok := state.Sys().(syscall.WaitStatus); ok && wait.Signaled() {
		return fmt.Sprintf("%s, %s", unix.SignalName(wait.Signal()), wait.Signal())
	}
	return fmt.Sprint("exit code ", state.ExitCode())
}
