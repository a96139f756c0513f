package toolchain

import (
	"context"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"example.com/gridsim/internal/judge"
)

// modeFlags asks, of a judged build, for the warnings that predict a failure.
var modeFlags = [...]string{
	Judged:    "-O2 -Wreturn-type -Wuninitialized -Warray-bounds -Wformat -Wempty-body -Wmisleading-indentation -Wparentheses -Wno-unused-result",
	Quick:     "-O0 -w -Wno-narrowing",
	Sanitized: "-O0 -g1 -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
}

// expand splits a command into words before it fills them in, so a path with spaces stays one word.
func (j *job) expand(command string) (argv []string) {
	const mostYoung, mostJVMStack = 16 << 20, 1 << 30
	stack := j.Stack
	if j.Runtime == judge.JVM {
		stack = min(stack, mostJVMStack)
	}
	bytes := func(n int64) string { return strconv.FormatInt(n, 10) }
	words := strings.NewReplacer(
		"{tool}", j.Path, "{source}", j.Copy.Name, "{main}", j.Copy.MainClass, "{dir}", j.Dir,
		"{stack}", bytes(stack), "{nodestack}", bytes(nodeStack(stack)>>10), "{memory}", bytes(j.Memory), "{young}", bytes(min(j.Memory/4, mostYoung)),
	)
	for word := range strings.FieldsSeq(command) {
		if flags, several := j.flagsFor(word); several {
			argv = append(argv, flags...)
		} else {
			argv = append(argv, words.Replace(word))
		}
	}
	return argv
}

func (j *job) flagsFor(word string) (flags []string, several bool) {
	switch word {
	case "{java}":
		flags = []string{j.Java()}
	case "{units}":
		flags = j.Copy.Units
	case "{dialect}":
		flags = strings.Fields(j.dialect.flags)
	case "{mode}":
		flags = strings.Fields(modeFlags[j.Mode])
		if j.Mode == Quick && j.Header != "" && j.find == "g++" && runtime.GOOS != "darwin" && len(j.Copy.Units) == 0 { // most of testlib is never called
			flags = append(flags, "-fwhole-program", "-ftoplevel-reorder")
		}
		if j.Transient && (strings.HasPrefix(j.find, "clang") || runtime.GOOS == "darwin") { // every edit that it refuses must be named
			flags = append(flags, "-ferror-limit=0")
		}
	case "{defines}", "{properties}":
		for _, name := range j.Defines {
			flags = append(flags, "-D"+name+"=1")
		}
	case "{includes}":
		if j.precompiled != "" {
			flags = []string{"-I" + j.precompiled}
		}
		if j.Header != "" {
			flags = append(flags, "-I"+filepath.Dir(j.Header))
		}
	case "{archive}":
		if j.archive != "" {
			flags = []string{"-J-XX:SharedArchiveFile=" + j.archive, "-J-Xshare:auto", "-J-Xlog:disable"}
		}
	case "{libm}":
		if runtime.GOOS != "windows" { // MinGW needs none, and Microsoft's linker has none
			flags = []string{"-lm"}
		}
	case "{gnustack}":
		flags = linkerStack(runtime.GOOS, j.Stack, j.linksWithMicrosoft(), "-Wl,")
	case "{ruststack}":
		microsoft, prefix := j.linksWithMicrosoft(), "-Clink-arg=-Wl,"
		if microsoft {
			prefix = "-Clink-arg="
		}
		flags = linkerStack(runtime.GOOS, j.Stack, microsoft, prefix)
	default:
		return nil, false
	}
	return flags, true
}

func (j *job) linksWithMicrosoft() bool {
	return runtime.GOOS == "windows" && !strings.HasPrefix(j.find, "g") && strings.Contains(ask(context.Background(), j.Path, "--version -v"), "windows-msvc")
}

// linkerStack sets the size of the stack on the systems that take it from the executable.
func linkerStack(system string, size int64, microsoft bool, prefix string) []string {
	const mostOnApple = 512 << 20 // the linker for arm64 refuses more
	switch {
	case system == "darwin":
		return []string{prefix + "-stack_size,0x" + strconv.FormatInt(min(size, mostOnApple), 16)}
	case system != "windows":
		return nil
	case microsoft:
		return []string{prefix + "/STACK:" + strconv.FormatInt(size, 10)}
	default:
		return []string{prefix + "--stack," + strconv.FormatInt(size, 10)}
	}
}

// nodeStack keeps V8 within the real stack, which only Linux lets gridsim enlarge.
func nodeStack(wanted int64) int64 {
	if runtime.GOOS == "linux" {
		return wanted
	}
	return min(wanted, 984<<10)
}
