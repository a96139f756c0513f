// Package folder is a problem that lives in a folder, laid out as the testcase-ac archive
// or oj does: references, generators, fixed inputs, a validator and a checker.
package folder

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/cache"
	"go.yaml.in/yaml/v3"
)

// Layout names a problem's files.
type Layout struct {
	// Name is the problem's, and Dir where testlib.h is looked for from.
	Name, Dir              string
	References, Generators []string
	Validator, Checker     string
	// singles are generators of one input, and fixed are inputs as they stand.
	singles, fixed []fixedInput
	// unused look like tests, and are none.
	unused []string
	// lent says that the reference is the user's, and not the folder's own.
	lent     bool
	metadata metadata
}

type metadata struct {
	Title          string            `yaml:"title"`
	TimeLimitMs    float64           `yaml:"timeLimitMs"`
	MemoryLimitMb  float64           `yaml:"memoryLimitMb"`
	IsSpecialJudge bool              `yaml:"isSpecialJudge"`
	OutputOnly     bool              `yaml:"outputOnly"`
	Codes          map[string]string `yaml:"codes"`
}

// shelves are where an archive may keep its problems.
var shelves = [...]string{"testcase/boj", "boj", "testcase", "."}

// List returns the folders of an archive that may be problems.
func List(archive string) (dirs []string) {
	for _, under := range shelves {
		entries, _ := os.ReadDir(filepath.Join(archive, under)) // an archive has only some of them
		for _, entry := range entries {
			if !entry.Type().IsRegular() {
				dirs = append(dirs, filepath.Join(archive, under, entry.Name()))
			}
		}
		if len(dirs) > 0 {
			break
		}
	}
	return dirs
}

// Find returns the folder that a name means, by itself or in an archive, or "".
func Find(name, archive string) string {
	places := []string{name}
	for _, under := range shelves {
		if archive != "" && filepath.IsLocal(name) {
			places = append(places, filepath.Join(archive, under, name))
		}
	}
	if archive != "" && strings.Trim(name, "0123456789") == "" { // a learner's own folder may have the number too
		places = append(places[1:], name)
	}
	for _, dir := range places {
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			return dir
		}
	}
	return ""
}

// InArchive returns the folder of one of Baekjoon's problems, or "".
func InArchive(number, archive string) string {
	if dir := Find(number, archive); archive != "" && dir != number {
		return dir
	}
	return ""
}

// Read sorts a folder's files by their names.
func Read(dir string) (Layout, error) {
	whole, err := filepath.Abs(dir)
	files, listErr := filesBelow(dir)
	l := Layout{Name: filepath.Base(whole), Dir: dir}
	if err := cmp.Or(err, listErr); err != nil {
		return l, err
	}
	var others []string
	for _, name := range files {
		path := filepath.Join(dir, name)
		switch {
		case strings.HasPrefix(name, "rejected"):
		case strings.Contains(name+".", ".out."):
			others = append(others, name)
		case name == "metadata.yaml":
			if err := l.readMetadata(path); err != nil {
				return l, blame(path, lang.Explain(err))
			}
		case name == "validator.cpp":
			l.Validator = path
		case name == "checker.cpp":
			l.Checker = path
		case strings.HasPrefix(name, "correct"):
			l.References = append(l.References, path)
		case strings.HasPrefix(name, "generator"):
			l.Generators = append(l.Generators, path)
		case strings.HasPrefix(name, "singlegen"):
			l.singles = append(l.singles, fixedInput{path: path})
		default:
			others = append(others, name)
		}
	}
	l.pairTests(others)
	if len(l.References)+len(l.fixed)+len(l.Generators)+len(l.singles) == 0 && l.Validator == "" && l.metadata.Title == "" {
		return l, blame(dir, lang.Join(". ", lang.T("this folder holds no problem. It needs a reference solution named correct*, or pairs of NAME.in and NAME.out",
			"문제 폴더가 아닙니다. correct로 시작하는 정답 코드나 NAME.in, NAME.out 쌍이 있어야 합니다"), l.unusedNote()))
	}
	return l, nil
}

// Title returns the problem's, or "".
func (l Layout) Title() string { return l.metadata.Title }

// Supports lists the commands that the folder has the files for.
func (l Layout) Supports() (commands []string) {
	hasInputs := len(l.fixed)+len(l.singles)+len(l.Generators) > 0 || l.Validator != "" || l.metadata.OutputOnly
	canTest := hasInputs && l.Unanswerable() == nil
	has := []bool{canTest, len(l.References) > 0, l.Validator != "", len(l.Generators) > 0 || l.Validator != "", canTest}
	for i, command := range []string{"test", "solve", "validate", "gen", "debug"} {
		if has[i] {
			commands = append(commands, command)
		}
	}
	return commands
}

// Lend has the user's own program give the answers.
func (l *Layout) Lend(reference string) { l.References, l.lent = []string{reference}, true }

// Unanswerable says why the folder cannot judge, if nothing in it gives an answer.
func (l Layout) Unanswerable() error {
	if len(l.References) > 0 || slices.ContainsFunc(slices.Concat(l.fixed, l.singles), func(f fixedInput) bool { return f.answer != "" }) {
		return nil
	}
	return blame(l.Dir, lang.Join(". ", lang.T("this problem lacks a reference solution (correct*). Lend it one that you trust, such as a friend's accepted one, with --reference FILE",
		"이 문제에는 정답 코드(correct*)가 없습니다. 친구가 맞힌 풀이처럼 믿을 만한 코드를 --reference FILE로 주세요"), l.unusedNote()))
}

func (l Layout) unusedNote() lang.Text {
	if len(l.unused) == 0 {
		return lang.Text{}
	}
	return lang.F("These files look like tests, but make no pair of an input and its answer, and are not used: %s",
		"테스트 파일처럼 보이지만 입력과 정답의 짝이 맞지 않아 쓰지 않는 파일: %s", lang.Harmless(strings.Join(l.unused, ", ")))
}

// Stamp changes whenever a file of the problem does.
func (l Layout) Stamp() string {
	paths := slices.Concat(l.References, l.Generators, []string{l.Validator, l.Checker, l.header()})
	for _, f := range slices.Concat(l.fixed, l.singles) {
		paths = append(paths, f.path, f.answer)
	}
	parts := append([]string{fmt.Sprint(l.metadata)}, l.unused...)
	for _, path := range paths {
		text, _ := os.ReadFile(path) // one that cannot be read is reported where it is used
		parts = append(parts, cache.Key(filepath.Base(path), string(text)))
	}
	return cache.Key(parts...)
}

func (l *Layout) readMetadata(path string) error {
	text, err := readText(path)
	return cmp.Or(err, yaml.Unmarshal([]byte(text), &l.metadata))
}

// header returns the nearest testlib.h, or "".
func (l Layout) header() string {
	dir, _ := filepath.Abs(l.Dir) // it fails only with no working folder
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		for _, name := range []string{"testlib.h", "third_party/testlib/testlib.h"} {
			if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
				return filepath.Join(dir, name)
			}
		}
	}
	return ""
}

// mostBytes bounds an input, and an answer.
const mostBytes = 64 << 20

// ReadText reads an input or an answer, without a byte order mark or carriage returns.
func ReadText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(lang.Decoded(r), mostBytes+1))
	if len(data) > mostBytes {
		return "", lang.Errorf("an input may have up to %d MiB here", "여기서는 입력을 %d MiB까지만 받습니다", mostBytes>>20)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n"), err
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return ReadText(file)
}

// blame names the file that is at fault.
func blame(path string, why lang.Text) error {
	return lang.Errorf("%s: %s", "%s: %s", lang.Harmless(path), why)
}
