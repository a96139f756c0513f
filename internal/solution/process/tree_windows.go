package process

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	memoryInfo    = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")
)

// tree is a command and its children, in a job that none can leave and that
// dies with gridsim.
type tree struct{ job, leader windows.Handle }

func start(cmd *exec.Cmd, _ int64) (*tree, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	t := &tree{job: job}
	// Suspended, so that it has no child before it is in the job.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	err = cmd.Start()
	if err == nil {
		err = t.adopt(cmd.Process.Pid)
		if err != nil {
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
		}
	}
	if err != nil {
		t.finish(nil)
		return nil, err
	}
	return t, nil
}

func (t *tree) adopt(pid int) (err error) {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// The second flag keeps a crash from waiting in a dialog box.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if _, err := windows.SetInformationJobObject(t.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))); err != nil {
		return err
	}
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME |
		windows.PROCESS_QUERY_INFORMATION | windows.PROCESS_VM_READ
	t.leader, err = windows.OpenProcess(access, false, uint32(pid))
	if err != nil {
		return err
	}
	if err := windows.AssignProcessToJobObject(t.job, t.leader); err != nil {
		return err
	}
	if code, _, _ := resumeProcess.Call(uintptr(t.leader)); code != 0 {
		return windows.NTStatus(code)
	}
	return nil
}

// kill fails only when there is nothing left to kill.
func (t *tree) kill() { _ = windows.TerminateJobObject(t.job, 1) }

// census returns the highest peak working set in the job, and how many processes it holds.
// The first may be only a launcher, as python.exe is in a virtual environment.
func (t *tree) census() (largest int64, processes int) {
	var list struct { // JOBOBJECT_BASIC_PROCESS_ID_LIST
		assigned, listed uint32
		ids              [64]uintptr
	}
	// With more processes than that it fails, but still lists the first.
	_ = windows.QueryInformationJobObject(t.job, windows.JobObjectBasicProcessIdList, uintptr(unsafe.Pointer(&list)), uint32(unsafe.Sizeof(list)), nil)
	largest = peakOf(t.leader)
	for _, id := range list.ids[:min(list.listed, uint32(len(list.ids)))] {
		if member, err := windows.OpenProcess(windows.PROCESS_QUERY_INFORMATION|windows.PROCESS_VM_READ, false, uint32(id)); err == nil {
			largest = max(largest, peakOf(member))
			_ = windows.CloseHandle(member)
		}
	}
	return largest, int(list.assigned)
}

// keptWaiting cannot be measured here, so half of the time is put down to it.
func (*tree) keptWaiting(elapsed time.Duration) time.Duration { return elapsed / 2 }

func peakOf(process windows.Handle) int64 {
	var counters struct { // PROCESS_MEMORY_COUNTERS
		size, pageFaults uint32
		peakWorkingSet   uintptr
		_                [7]uintptr
	}
	counters.size = uint32(unsafe.Sizeof(counters))
	_, _, _ = memoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), uintptr(counters.size)) // 0 on a failure
	return int64(counters.peakWorkingSet)
}

// finish ends what the leader left behind, and returns the peak of resident memory.
func (t *tree) finish(*os.ProcessState) int64 {
	peak, _ := t.census()
	t.kill()
	_ = windows.CloseHandle(t.leader)
	_ = windows.CloseHandle(t.job)
	return peak
}

func describeExit(state *os.ProcessState) string {
	switch code := uint32(state.ExitCode()); windows.NTStatus(code) {
	case windows.STATUS_ACCESS_VIOLATION:
		return "access violation"
	case windows.STATUS_STACK_OVERFLOW:
		return "stack overflow"
	default:
		if code > 255 {
			return fmt.Sprintf("exit code %#x", code)
		}
		return fmt.Sprint("exit code ", code)
	}
}

// KillStrays has nothing to do here: no process can leave its job.
func KillStrays() {}
