// Package scratch lends temporary folders, and clears those of gridsims that were killed.
package scratch

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"time"
	"unicode"

	"example.com/gridsim/internal/lang"
)

// claimName is the file that a folder's owner holds for as long as it lives.
const claimName = "owner.lock"

// Folder is a temporary folder. It must be removed.
type Folder struct {
	Path  string
	claim *os.File
}

var sweeping sync.Once

// New makes a folder.
func New() (*Folder, error) {
	sweeping.Do(func() { sweep(root()) })
	dir, err := os.MkdirTemp(root(), "gridsim-")
	if err != nil {
		return nil, lang.Errorf("the temporary folder %s cannot be written to (%s). Set TMPDIR, or TEMP on Windows, to one that can",
			"임시 폴더(%s)에 쓸 수 없습니다(%s). TMPDIR(Windows는 TEMP)을 쓸 수 있는 폴더로 바꿔 주세요", lang.Harmless(root()), lang.Explain(cmp.Or(errors.Unwrap(err), err)))
	}
	return &Folder{Path: dir, claim: claim(filepath.Join(dir, claimName))}, nil
}

// Remove removes the folder, and all in it.
func (f *Folder) Remove() {
	if f.claim != nil {
		f.claim.Close()
	}
	for range 20 { // Windows holds a killed program's files for a moment
		if os.RemoveAll(f.Path) == nil {
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// root avoids a Windows profile named in Hangul, in which MinGW cannot build.
func root() string {
	dir, err := filepath.Abs(os.TempDir())
	if err != nil {
		return ""
	}
	if runtime.GOOS == "windows" && strings.ContainsFunc(dir, func(r rune) bool { return r > unicode.MaxASCII }) {
		return cmp.Or(os.Getenv("ProgramData"), dir)
	}
	return dir
}

// sweep removes the folders whose owners are dead.
func sweep(root string) {
	ours := regexp.MustCompile(`^gridsim-\d+$`)
	entries, _ := os.ReadDir(root) // what cannot be listed cannot be cleared
	for _, entry := range entries {
		dir := filepath.Join(root, entry.Name())
		if entry.IsDir() && ours.MatchString(entry.Name()) && (abandoned(filepath.Join(dir, claimName)) || leftByOlderRelease(dir)) {
			_ = os.RemoveAll(dir) // it may be another user's
		}
	}
}

// leftByOlderRelease knows a folder with no claim by its age and its contents, since a user's own may have such a name.
func leftByOlderRelease(dir string) bool {
	const longDead = 7 * 24 * time.Hour
	info, statErr := os.Stat(dir)
	entries, err := os.ReadDir(dir)
	if statErr != nil || err != nil || time.Since(info.ModTime()) < longDead {
		return false
	}
	ours := regexp.MustCompile(`^(build-\d+|run-\d+|helper)$`)
	for _, entry := range entries {
		if !ours.MatchString(entry.Name()) {
			return false
		}
	}
	return len(entries) > 0
}
