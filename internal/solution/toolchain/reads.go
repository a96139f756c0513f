package toolchain

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/gridsim/internal/solution/cache"
)

// readsFile is where a compiler lists the files that it read, as a rule for make.
const readsFile = "reads.d"

// searchPaths are the variables that change which files a compiler finds.
const searchPaths = "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH COMPILER_PATH GCC_EXEC_PREFIX SDKROOT DEVELOPER_DIR JAVA_HOME"

// HasSearchPaths reports whether the user has given compilers folders of headers of their own.
func HasSearchPaths() bool {
	return os.Getenv("CPATH")+os.Getenv("C_INCLUDE_PATH")+os.Getenv("CPLUS_INCLUDE_PATH") != ""
}

// key names a build by its compiler, its environment and some texts.
func (j *job) key(texts ...string) string {
	parts := []string{j.identity}
	for name := range strings.FieldsSeq(searchPaths) {
		parts = append(parts, os.Getenv(name))
	}
	return cache.Key(append(parts, texts...)...)
}

func (j *job) buildKey(command string) string {
	texts := []string{strings.Join(j.expand(command), " "), j.Copy.Name, j.Copy.Text}
	for _, name := range slices.Sorted(maps.Keys(j.Copy.Beside)) {
		texts = append(texts, name, j.Copy.Beside[name])
	}
	return j.key(texts...)
}

// cacheable is false for a source that reads what no compiler lists.
func (j *job) cacheable() bool {
	if j.products == "" || j.Transient || len(j.Copy.Units) > 0 { // of several units, only the last is listed
		return false
	}
	return !regexp.MustCompile(`incbin|__has_include|\.include|env!`).MatchString(j.Copy.Text)
}

// reads returns the files outside its folder that a finished build read.
func (j *job) reads(command string) ([]string, error) {
	if !strings.Contains(command, readsFile) {
		return nil, nil
	}
	reads, err := readsIn(j.Dir)
	if err != nil || j.precompiled == "" {
		return reads, err
	}
	if j.Header != "" { // its precompiled form stood in for it
		reads = append(reads, j.Header)
	}
	behindHeader, err := readsIn(j.precompiled)
	inCache := func(path string) bool { return strings.HasPrefix(path, j.precompiled) }
	return append(slices.DeleteFunc(reads, inCache), behindHeader...), err
}

// readsIn reads the list that a compiler left in a folder.
func readsIn(dir string) (paths []string, err error) {
	rule, err := os.ReadFile(filepath.Join(dir, readsFile))
	for _, path := range prerequisites(string(rule)) {
		switch {
		case filepath.IsLocal(path): // it is in the key
		case filepath.IsAbs(path):
			paths = append(paths, path)
		default:
			paths = append(paths, filepath.Join(dir, path))
		}
	}
	return paths, err
}

// prerequisites returns those of the first rule of a makefile.
func prerequisites(makefile string) (paths []string) {
	joined := strings.NewReplacer("\\\r\n", " ", "\\\n", " ", `\ `, "\x00", `\#`, "#", "$$", "$").Replace(makefile)
	rule, _, _ := strings.Cut(joined, "\n")
	_, list, _ := strings.Cut(rule, ": ")
	for path := range strings.SplitSeq(strings.TrimSpace(list), " ") {
		if path != "" {
			paths = append(paths, strings.ReplaceAll(path, "\x00", " "))
		}
	}
	return paths
}
