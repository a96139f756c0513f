package toolchain

import (
	"os"
	"slices"
	"strings"
)

// ScratchEnv keeps the temporary files of a killed command in a folder that will be removed.
func ScratchEnv(dir string) []string {
	return []string{"TMPDIR=" + dir, "TMP=" + dir, "TEMP=" + dir, "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1"}
}

// JudgeEnv is the environment of a solution: only what a program needs to start.
func JudgeEnv(dir string) []string {
	env := append(ScratchEnv(dir), "LANG=C.UTF-8")
	for _, name := range []string{"PATH", "HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "SystemRoot", "windir", "ComSpec", "PATHEXT", "USERPROFILE"} {
		if value, set := os.LookupEnv(name); set {
			env = append(env, name+"="+value)
		}
	}
	return env
}

// compilerEnv is the user's, by which compilers find their parts, without what changes how they
// or their runtimes behave. Their messages are in English, so that lines can be read out of them.
func compilerEnv(dir string) []string {
	const changing = `JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS JAVA_OPTS KOTLIN_OPTS CLASSPATH NODE_OPTIONS FORCE_COLOR
		CLICOLOR_FORCE GOFLAGS GOOS GOARCH GOEXPERIMENT GO111MODULE CL _CL_ CCC_OVERRIDE_OPTIONS LANGUAGE LC_ALL LD_PRELOAD`
	names := strings.Fields(changing)
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(strings.ToUpper(variable), "=")
		return slices.Contains(names, name) || strings.HasPrefix(name, "PYTHON")
	})
	return append(append(env, ScratchEnv(dir)...), "LC_MESSAGES=C", "GOWORK=off", "GOTOOLCHAIN=local")
}
