//go:build unix

package scratch

import (
	"os"

	"golang.org/x/sys/unix"
)

// claim locks a file before it gives it its name, so that nobody finds it unlocked. It returns nil if it cannot.
func claim(path string) *os.File {
	file, err := os.Create(path + ".new")
	if err != nil {
		return nil
	}
	if !lock(file) || os.Rename(file.Name(), path) != nil {
		file.Close()
		return nil
	}
	return file
}

func lock(file *os.File) bool { return unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB) == nil }

// abandoned reports whether a claim is there, and nobody holds it.
func abandoned(path string) bool {
	file, err := os.OpenFile(path, os.O_RDWR|unix.O_NOFOLLOW|unix.O_NONBLOCK, 0)
	if err != nil {
		return false
	}
	defer file.Close()
	return lock(file)
}
