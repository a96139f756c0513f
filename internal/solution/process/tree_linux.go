package process

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

var (
	// launching guards running, and gridsim's own stack limit while a child inherits it.
	launching sync.Mutex
	running   = map[int]bool{}

	prepare = sync.OnceFunc(func() {
		// Orphans come to gridsim, so that KillStrays finds even one that left its session.
		_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
		_ = unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{})
	})
)

// launch lends gridsim's own stack limit to the child. Go has no hook between
// fork and exec, and a shell in between would cost more than all else in a run.
func launch(cmd *exec.Cmd, stack int64) error {
	prepare()
	cmd.SysProcAttr.Pdeathsig = syscall.SIGKILL
	launching.Lock()
	defer launching.Unlock()
	var own unix.Rlimit
	if stack > 0 && unix.Getrlimit(unix.RLIMIT_STACK, &own) == nil {
		if err := unix.Setrlimit(unix.RLIMIT_STACK, &unix.Rlimit{Cur: min(uint64(stack), own.Max), Max: own.Max}); err != nil {
			return err
		}
		defer func() { _ = unix.Setrlimit(unix.RLIMIT_STACK, &own) }()
	}
	err := cmd.Start()
	if err == nil {
		running[cmd.Process.Pid] = true
	}
	return err
}

func forget(leader int) {
	launching.Lock()
	defer launching.Unlock()
	delete(running, leader)
}

// peakOf returns 0 for a peak that may be gridsim's own, which a child inherits.
func peakOf(child *syscall.Rusage) int64 {
	var own syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &own) != nil || child.Maxrss <= own.Maxrss {
		return 0
	}
	return int64(child.Maxrss) << 10 //nolint:unconvert // it has 32 bits on some machines
}

// member is a process, as /proc describes it.
type member struct {
	pid, parent, session int
	resident             int64
}

func describe(pid int) (m member, ok bool) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:])) // the name before may hold anything
	if err != nil || len(fields) < 22 {
		return m, false
	}
	number := func(i int) int {
		n, _ := strconv.Atoi(fields[i]) // the kernel wrote it
		return n
	}
	return member{pid, number(1), number(3), int64(number(21)) * int64(os.Getpagesize())}, true
}

// processesFrom lists the processes with ids from oldest on.
func processesFrom(oldest int) (members []member) {
	entries, _ := os.ReadDir("/proc") // without /proc there is nothing to list
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil && pid >= oldest {
			if m, ok := describe(pid); ok {
				members = append(members, m)
			}
		}
	}
	return members
}

func (t *tree) members() []member {
	// Children have higher ids, but for a rare wrap.
	return slices.DeleteFunc(processesFrom(t.leader), func(m member) bool { return m.session != t.leader })
}

// census returns the size of the largest process, as the system's peak does, and how many there are.
func (t *tree) census() (largest int64, processes int) {
	for _, m := range t.members() {
		largest, processes = max(largest, m.resident), processes+1
	}
	return largest, processes
}

// keptWaiting returns the longest that any thread has waited for a processor, as the scheduler counts it.
func (t *tree) keptWaiting(time.Duration) (longest time.Duration) {
	for _, m := range t.members() {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", m.pid)) // the pattern is sound
		for _, path := range threads {
			var ran, waited time.Duration
			text, _ := os.ReadFile(path) // a thread that has gone waits no more
			if _, err := fmt.Sscan(string(text), &ran, &waited); err == nil {
				longest = max(longest, waited)
			}
		}
	}
	return longest
}

// KillStrays ends and reaps the processes that ended commands left behind.
func KillStrays() {
	launching.Lock()
	defer launching.Unlock()
	self, _ := describe(os.Getpid())
	for found := true; found; { // killing one makes orphans of its children
		found = false
		for _, m := range processesFrom(0) {
			if m.parent == self.pid && m.session != self.session && !running[m.session] && syscall.Kill(m.pid, syscall.SIGKILL) == nil {
				_, err := syscall.Wait4(m.pid, nil, 0, nil)
				found = found || err == nil
			}
		}
	}
}
