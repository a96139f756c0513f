// Package folder is a problem that lives in a folder, laid out as the testcase-ac archive
// or oj does: references, generators, fixed inputs, a validator and a checker.
package folder

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.com/gridsim/internal/lang"
	"go.yaml.in/yaml/v3"
)

// Layout names a problem's files.
type Layout struct {
	// Name is the problem's, and Dir where testlib.h is looked for from.
	Name, Dir              string
	References, Generators []string
	Validator, Checker     string
	// singles are generators of one input, and fixed are inputs as they stand.
	singles, fixed []string
	metadata       metadata
}

type metadata struct {
	Title          string            `yaml:"title"`
	TimeLimitMs    float64           `yaml:"timeLimitMs"`
	MemoryLimitMb  float64           `yaml:"memoryLimitMb"`
	IsSpecialJudge bool              `yaml:"isSpecialJudge"`
	OutputOnly     bool              `yaml:"outputOnly"`
	Codes          map[string]string `yaml:"codes"`
}

// Find returns the folder that a name means, by itself or in an archive, or "".
func Find(name, archive string) string {
	places := []string{name}
	for _, under := range []string{"testcase/boj", "boj", "testcase", "."} {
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

// Read sorts a folder's files by their names.
func Read(dir string) (Layout, error) {
	whole, err := filepath.Abs(dir)
	entries, listErr := os.ReadDir(dir)
	l := Layout{Name: filepath.Base(whole), Dir: dir}
	if err := cmp.Or(err, listErr); err != nil {
		return l, err
	}
	for _, entry := range entries {
		switch name, path := entry.Name(), filepath.Join(dir, entry.Name()); {
		case entry.IsDir(), strings.HasPrefix(name, "."), strings.HasPrefix(name, "rejected"), strings.Contains(name+".", ".out."):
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
			l.singles = append(l.singles, path)
		case strings.HasPrefix(name, "testcase"), strings.Contains(name, ".in"):
			l.fixed = append(l.fixed, path)
		}
	}
	if len(l.References)+len(l.fixed) == 0 {
		return l, blame(dir, lang.T("this folder holds no problem. It needs a reference solution named correct*, or pairs of NAME.in and NAME.out",
			"문제 폴더가 아닙니다. correct로 시작하는 정답 코드나 NAME.in, NAME.out 쌍이 있어야 합니다"))
	}
	return l, nil
}

func (l *Layout) readMetadata(path string) error {
	text, err := readText(path)
	return cmp.Or(err, yaml.Unmarshal([]byte(text), &l.metadata))
}

// answerFile returns where the answer to a fixed input, or to a single generator's, would be.
func answerFile(path string) string {
	if name := filepath.Base(path); !strings.HasPrefix(name, "singlegen") && strings.Contains(name, ".in") {
		return filepath.Join(filepath.Dir(path), strings.Replace(name, ".in", ".out", 1))
	}
	return path + ".out"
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
