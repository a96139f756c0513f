//go:build unix && !linux

package process

import (
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
)

func launch(cmd *exec.Cmd, _ int64) error { return cmd.Start() }

func forget(int) {}

func peakOf(child *syscall.Rusage) int64 {
	if runtime.GOOS == "darwin" {
		return int64(child.Maxrss) //nolint:unconvert // it has 32 bits on some machines
	}
	return int64(child.Maxrss) << 10 //nolint:unconvert // likewise
}

// resident returns the size of the largest process. With no /proc and no cgo, ps must say.
func (t *tree) resident() (largest int64) {
	table, _ := exec.Command("ps", "-A", "-o", "pgid=", "-o", "rss=").Output() // the peak is checked again at the end
	for line := range strings.Lines(string(table)) {
		var group int
		var kilobytes int64
		if _, err := fmt.Sscan(line, &group, &kilobytes); err == nil && group == t.leader {
			largest = max(largest, kilobytes<<10)
		}
	}
	return largest
}

// KillStrays has nothing to go by here: a process that leaves its session cannot be traced.
func KillStrays() {}
