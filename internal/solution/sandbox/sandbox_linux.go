package sandbox

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/landlock-lsm/go-landlock/landlock"
	kernel "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"

	"example.com/gridsim/internal/lang"
)

// leastVersion of Landlock is the first that can refuse TCP.
const leastVersion = 4

// Check says why there is no sandbox here, if there is none.
func Check() error {
	if version, err := kernel.LandlockGetABIVersion(); err != nil || version < leastVersion {
		return lang.Errorf("--sandbox needs Landlock with its network rules (Linux 6.7 or later, with Landlock on), which this system lacks. Nothing was run",
			"--sandbox에는 네트워크 규칙을 지원하는 Landlock(Linux 6.7 이상)이 필요한데 이 시스템에는 없습니다. 아무것도 실행하지 않았습니다")
	}
	return nil
}

// system matches what compilers and runtimes read outside their own folders.
const system = `/usr /bin /sbin /lib /lib32 /lib64 /proc /sys/devices/system/cpu /sys/fs/cgroup /dev/zero /dev/random /dev/urandom
	/etc/ld.so.* /etc/alternatives /etc/java* /etc/python* /etc/pypy* /etc/localtime /etc/passwd /etc/nsswitch.conf /etc/ssl/openssl.cnf`

func become(policy Policy, argv []string) error {
	program, err := exec.LookPath(argv[0])
	if err := cmp.Or(Check(), err); err != nil {
		return err
	}
	rules := []landlock.Rule{landlock.RWDirs(policy.Write...).WithRefer(), landlock.RWFiles(os.DevNull)}
	for pattern := range strings.FieldsSeq(system) {
		matches, _ := filepath.Glob(pattern) // the patterns are sound
		policy.Read = append(policy.Read, matches...)
	}
	for _, path := range policy.Read {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	// Check has made sure of version 4. What later ones add is taken where the system has it.
	if err := cmp.Or(capResources(), landlock.V11.BestEffort().Restrict(rules...)); err != nil {
		return err
	}
	return syscall.Exec(program, argv, os.Environ())
}

func capResources() error {
	// The limit counts every thread of the user's, so it leaves room above those that there are.
	const moreThreads = 1024
	var info unix.Sysinfo_t
	if err := unix.Sysinfo(&info); err != nil {
		return err
	}
	for resource, most := range map[int]uint64{unix.RLIMIT_FSIZE: mostFileBytes, unix.RLIMIT_NPROC: uint64(info.Procs) + moreThreads} {
		var limit unix.Rlimit
		if err := unix.Getrlimit(resource, &limit); err != nil {
			return err
		}
		most = min(most, limit.Max)
		if err := unix.Setrlimit(resource, &unix.Rlimit{Cur: most, Max: most}); err != nil {
			return err
		}
	}
	return nil
}
