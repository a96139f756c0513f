// Package cache keeps builds between runs of gridsim, in the user's cache folder. An
// entry is a folder that appears whole, by a rename, and never changes, so any number
// of gridsims can share it. It is verified before each use, and every failure only costs time.
package cache

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"
)

// mostBytes is the cap. Above it, the entries that were used longest ago go.
var mostBytes int64 = 1 << 30

// Key names an entry by all that went into it.
func Key(parts ...string) string {
	sum := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(sum, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}

// root returns the cache's folder, or "" if there is none.
func root() string {
	dir := os.Getenv("GRIDSIM_CACHE")
	if dir == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return ""
		}
		dir = filepath.Join(user, "gridsim")
	}
	dir, _ = filepath.Abs(filepath.Join(dir, "builds")) // it fails only with no working folder
	return dir
}

// Find returns an entry's folder, which must not be written to, or "".
func Find(key string) string {
	dir, _ := find(key)
	return dir
}

// find removes an entry that is damaged or out of date, so that it can be made again.
func find(key string) (string, manifest) {
	dir := filepath.Join(root(), key)
	if _, err := os.Stat(dir); err != nil || root() == "" {
		return "", manifest{}
	}
	m, sound := verified(dir)
	if !sound {
		remove(key)
		return "", manifest{}
	}
	_ = os.Chtimes(dir, time.Time{}, time.Now()) // a read-only cache still serves
	return dir, m
}

// Forget removes an entry, if there is one.
func Forget(key string) {
	if root() != "" {
		remove(key)
	}
}

// remove renames an entry first, so that nobody finds half of it.
func remove(name string) bool {
	gone := filepath.Join(root(), "gone-"+name)
	_ = os.RemoveAll(gone) // a killed gridsim may have left one
	if os.Rename(filepath.Join(root(), name), gone) != nil {
		return false
	}
	_ = os.RemoveAll(gone) // the next trim tries again
	return true
}

// making holds a lock for each key, so that one gridsim does not make an entry twice at once.
var making sync.Map

// Make returns an entry's folder, which fill makes if there is none. It returns "" if that fails.
// fill returns the files that it read, beyond those in the key: the entry holds while they are unchanged.
func Make(key string, fill func(dir string) (reads []string, err error)) string {
	lock, _ := making.LoadOrStore(key, new(sync.Mutex))
	lock.(*sync.Mutex).Lock()
	defer lock.(*sync.Mutex).Unlock()
	if dir := Find(key); dir != "" || root() == "" || os.MkdirAll(root(), 0o700) != nil {
		return dir
	}
	draft, err := os.MkdirTemp(root(), "draft-")
	if err != nil {
		return ""
	}
	defer os.RemoveAll(draft)
	reads, err := fill(draft)
	if err != nil || seal(draft, reads) != nil {
		return ""
	}
	_ = os.Rename(draft, filepath.Join(root(), key)) // another gridsim may have been first
	trim(key)
	return Find(key)
}

// Restore copies an entry's files into a folder, and reports whether all are there.
func Restore(key, into string) bool {
	dir, m := find(key)
	return dir != "" && copyFiles(dir, into, slices.Collect(maps.Keys(m.Files))) == nil
}

// Store keeps the files of a folder that match some patterns. reads are as for Make.
func Store(key, from string, reads []string, patterns ...string) {
	Make(key, func(dir string) ([]string, error) { return reads, Copy(from, dir, patterns...) })
}

// Copy copies the files of a folder that match some patterns. It refuses a link.
func Copy(from, into string, patterns ...string) error {
	for _, pattern := range patterns {
		names, err := fs.Glob(os.DirFS(from), pattern)
		if err := cmp.Or(err, copyFiles(from, into, names)); err != nil {
			return err
		}
	}
	return nil
}

func copyFiles(from, into string, names []string) error {
	folder, err := os.OpenRoot(from)
	if err != nil {
		return err
	}
	defer folder.Close()
	for _, name := range names {
		info, err := folder.Lstat(name)
		if err != nil || !info.Mode().IsRegular() {
			return cmp.Or(err, fs.ErrInvalid)
		}
		data, err := folder.ReadFile(name)
		if err != nil {
			return err
		}
		// A child forked meanwhile would hold the file open, and it could then not be run.
		syscall.ForkLock.RLock()
		err = os.WriteFile(filepath.Join(into, name), data, 0o700)
		syscall.ForkLock.RUnlock()
		if err != nil {
			return err
		}
	}
	return nil
}

// trim removes the oldest entries but one until the rest fit the cap, and what killed gridsims left.
func trim(kept string) {
	type entry struct {
		name string
		used time.Time
		size int64
	}
	var entries []entry
	var total int64
	dirs, _ := os.ReadDir(root()) // what cannot be listed cannot be trimmed
	for _, dir := range dirs {
		info, err := dir.Info()
		if err != nil || strings.HasPrefix(dir.Name(), "draft-") && time.Since(info.ModTime()) < time.Hour {
			continue
		}
		e := entry{name: dir.Name(), used: info.ModTime()}
		_ = filepath.WalkDir(filepath.Join(root(), e.name), func(_ string, file fs.DirEntry, err error) error {
			if err == nil {
				if info, err := file.Info(); err == nil {
					e.size += info.Size()
				}
			}
			return nil
		})
		entries, total = append(entries, e), total+e.size
	}
	slices.SortFunc(entries, func(a, b entry) int { return a.used.Compare(b.used) })
	for _, e := range entries {
		abandoned := strings.HasPrefix(e.name, "draft-") || strings.HasPrefix(e.name, "gone-")
		if (abandoned || total > mostBytes) && e.name != kept && remove(e.name) {
			total -= e.size
		}
	}
}
