//go:build unix && !linux

package process

import (
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"
)

func launch(cmd *exec.Cmd, _ int64) error { return cmd.Start() }

// keptWaiting cannot be measured here, so half of the time is put down to it.
func (*tree) keptWaiting(elapsed time.Duration) time.Duration { return elapsed / 2 }

func forget(int) {}

func peakOf(child *syscall.Rusage) int64 {
	if runtime.GOOS == "darwin" {
		return int64(child.Maxrss) //nolint:unconvert // it has 32 bits on some machines
	}
	return int64(child.Maxrss) << 10 //nolint:unconvert // likewise
}

// census returns the size of the largest process, and how many there are. With no /proc and no cgo, ps must say.
func (t *tree) census() (largest int64, processes int) {
	table, _ := exec.Command("ps", "-A", "-o", "pgid=", "-o", "rss=").Output() // the peak is checked again at the end
	for line := range strings.Lines(string(table)) {
		var group int
		var kilobytes int64
		if _, err := fmt.Sscan(line, &group, &kilobytes); err == nil && group == t.leader {
			largest, processes = max(largest, kilobytes<<10), processes+1
		}
	}
	return largest, processes
}

// KillStrays has nothing to go by here: a process that leaves its session cannot be traced.
func KillStrays() {}
