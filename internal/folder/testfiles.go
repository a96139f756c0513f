package folder

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/gridsim/internal/solution/toolchain"
)

// The words that mark a file as an input, and as an answer. Where there are two answers the earlier
// word wins, since tools that write an .ans keep the learner's own output in the .out.
var (
	inputWords  = []string{"in", "input", "inputs", "입력"}
	answerWords = []string{"ans", "answer", "expected", "정답", "out", "output", "outputs", "출력"}
	// testFolders are looked into, as are those named by the words above.
	testFolders = []string{"test", "tests", "testcases", "sample", "samples", "cases", "data"}
)

// fixedInput is a file, or a program, that gives one input. Its answer's file may be "".
type fixedInput struct{ path, answer string }

// testName is what a file's path says of it.
type testName struct {
	// key is the same for an input and its answer.
	key string
	// word is its last input or answer word, if it has one.
	word string
}

func nameOf(relative string) (name testName) {
	if strings.EqualFold(path.Ext(relative), ".txt") {
		relative = relative[:len(relative)-len(".txt")]
	}
	name.key = regexp.MustCompile(`[A-Za-z]+|입력|출력|정답`).ReplaceAllStringFunc(relative, func(word string) string {
		lower := strings.ToLower(word)
		if !slices.Contains(inputWords, lower) && !slices.Contains(answerWords, lower) {
			return word
		}
		name.word = lower
		return "*"
	})
	return name
}

func (n testName) isAnswer() bool { return slices.Contains(answerWords, n.word) }

// standsAlone reports whether a file is an input even with no answer beside it.
func (n testName) standsAlone(relative string) bool {
	return !n.isAnswer() && (strings.HasPrefix(path.Base(relative), "testcase") || strings.HasSuffix(n.key, ".*"))
}

// isLitter reports whether a file or a folder is one that editors and compilers leave.
func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~") || name == "a.out" ||
		slices.Contains([]string{".bak", ".orig", ".swp", ".class", ".exe", ".pyc"}, strings.ToLower(path.Ext(name)))
}

// filesBelow lists the files of a folder and of its folders of tests, with slashes.
func filesBelow(dir string) (paths []string, err error) {
	err = fs.WalkDir(os.DirFS(dir), ".", func(relative string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || relative == ".":
			return err
		case entry.IsDir() && !slices.Contains(slices.Concat(testFolders, inputWords, answerWords), strings.ToLower(entry.Name())):
			return fs.SkipDir
		case !entry.IsDir() && !isLitter(entry.Name()):
			paths = append(paths, relative)
		}
		return nil
	})
	return paths, err
}

// pairTests finds the inputs among some files, each with its answer, and gives the single generators theirs.
func (l *Layout) pairTests(files []string) {
	answers, unused := map[string]string{}, map[string]bool{}
	for _, file := range files {
		name := nameOf(file)
		_, notSource := toolchain.LanguageOf(file, false)
		if name.word != "" && notSource != nil {
			unused[file] = true
		}
		rival, taken := answers[name.key]
		if name.isAnswer() && unused[file] && (!taken || slices.Index(answerWords, name.word) < slices.Index(answerWords, nameOf(rival).word)) {
			answers[name.key] = file
		}
	}
	answerOf := func(file string) string {
		for _, key := range []string{nameOf(file).key, nameOf(file + ".out").key} {
			if answer, found := answers[key]; found {
				delete(unused, answer)
				return filepath.Join(l.Dir, answer)
			}
		}
		return ""
	}
	for i, single := range l.singles {
		l.singles[i].answer = answerOf(filepath.Base(single.path))
	}
	for _, file := range files {
		name := nameOf(file)
		if name.standsAlone(file) || unused[file] && !name.isAnswer() && answers[name.key] != "" {
			l.fixed = append(l.fixed, fixedInput{filepath.Join(l.Dir, file), answerOf(file)})
			delete(unused, file)
		}
	}
	l.unused = slices.Sorted(maps.Keys(unused))
}
