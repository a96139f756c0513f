package toolchain

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"

	"example.com/gridsim/internal/solution/cache"
)

// precompile returns a folder that holds the file's first header, compiled, or "". GCC
// finds it there by itself, and passes over one that does not fit.
func (j *job) precompile(ctx context.Context) string {
	first := regexp.MustCompile(`#\s*include\s*[<"]([^>"\n]*)`).FindStringSubmatch(j.Copy.Text)
	if j.find != "g++" || runtime.GOOS == "darwin" || first == nil { // there, g++ is Clang
		return ""
	}
	name, text := first[1], "#include <bits/stdc++.h>\n"
	if j.Header != "" && name == filepath.Base(j.Header) {
		own, _ := os.ReadFile(j.Header) // the compiler reports one that is missing
		text = string(own)
	} else if name != "bits/stdc++.h" {
		return ""
	}
	flags := j.expand("{tool} {dialect} {mode} {defines}")
	key := j.key(strings.Join(flags, " "), text)
	if !j.Transient && cache.Find(key) == "" && !wasWantedBefore(key) {
		return ""
	}
	return cache.Make(key, func(dir string) ([]string, error) {
		// The text goes under another name, or a compiler that refused the result would read it in place of the real one.
		if err := cmp.Or(os.MkdirAll(filepath.Join(dir, filepath.Dir(name)), 0o700), os.WriteFile(filepath.Join(dir, "text.h"), []byte(text), 0o600)); err != nil {
			return nil, err
		}
		if _, err := j.runCompiler(ctx, dir, append(flags, "-MD", "-MF", readsFile, "-x", "c++-header", "text.h", "-o", name+".gch")); err != nil {
			return nil, err
		}
		return readsIn(dir)
	})
}

// wasWantedBefore keeps a first test from paying for what only later ones gain by: a header takes as long to precompile as three files to build.
func wasWantedBefore(key string) bool {
	const name, earlierTest = "wanted", 20 * time.Second
	dir := cache.Make(cache.Key(name, key), func(dir string) ([]string, error) {
		return nil, os.WriteFile(filepath.Join(dir, name), nil, 0o600)
	})
	mark, err := os.Stat(filepath.Join(dir, name))
	return dir != "" && err == nil && time.Since(mark.ModTime()) > earlierTest
}

// archiveJavac returns a class-data archive of the compiler, which halves its start-up, or "".
func (j *job) archiveJavac(ctx context.Context) string {
	const name, sample = "javac.jsa", `import java.util.*; class A { int f(String s) { List<Integer> l = new ArrayList<>(); l.forEach(x -> f(s + x)); return 0; } }`
	dir := cache.Make(j.key(sample), func(dir string) ([]string, error) {
		if err := os.WriteFile(filepath.Join(dir, "A.java"), []byte(sample), 0o600); err != nil {
			return nil, err
		}
		// A JDK that cannot make one leaves the entry without it, and is not asked again.
		_, _ = j.runCompiler(ctx, dir, []string{j.Path, "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-J-XX:ArchiveClassesAtExit=" + name, "-proc:none", "--release", "11", "A.java"})
		return nil, ctx.Err()
	})
	if _, err := os.Stat(filepath.Join(dir, name)); dir == "" || err != nil {
		return ""
	}
	return filepath.Join(dir, name)
}
