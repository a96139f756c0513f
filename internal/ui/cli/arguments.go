package cli

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"
	"unicode"

	"example.com/gridsim/internal/lang"
)

// duration is a flag that takes seconds, as judges give them, or a unit, as in 500ms.
type duration time.Duration

func (d *duration) Type() string { return "seconds" }

func (d *duration) String() string {
	return strconv.FormatFloat(time.Duration(*d).Seconds(), 'f', -1, 64)
}

func (d *duration) Set(text string) error {
	parsed, err := time.ParseDuration(text)
	if err != nil {
		parsed, err = time.ParseDuration(text + "s")
	}
	if err == nil && parsed <= 0 {
		err = errors.New("not positive")
	}
	*d = duration(parsed)
	return err
}

// pause is a duration that may be 0.
type pause duration

func (p *pause) Type() string   { return (*duration)(p).Type() }
func (p *pause) String() string { return (*duration)(p).String() }

func (p *pause) Set(text string) error {
	*p = 0
	if text == "0" {
		return nil
	}
	return (*duration)(p).Set(text)
}

// expandPatterns does for *.java what the shells of Windows leave undone.
func expandPatterns(args []string) (paths []string) {
	for _, arg := range args {
		matches, _ := filepath.Glob(arg) // a bad pattern is a file name, and is reported as one
		if _, err := os.Stat(arg); err == nil || len(matches) == 0 {
			matches = []string{arg}
		}
		paths = append(paths, matches...)
	}
	return paths
}

// oneLine makes a user's name for something safe to show within a line.
func oneLine(name string) string {
	return strings.NewReplacer("\n", `\n`, "\t", `\t`).Replace(lang.Harmless(name))
}

// shellWord writes a path so that a shell takes it as one word, and as a path.
func shellWord(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "." + string(filepath.Separator) + path
	}
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_-./:", r) || r == filepath.Separator
	}
	path = oneLine(path)
	switch {
	case strings.TrimFunc(path, plain) == "":
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	default:
		return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
}
