package scratch

import "os"

// claim keeps a file open, which Windows then lets nobody remove. It returns nil if it cannot.
func claim(path string) *os.File {
	file, _ := os.Create(path) // a folder with no claim is only never cleared
	return file
}

// abandoned reports whether a claim is there, and nobody holds it.
func abandoned(path string) bool { return os.Remove(path) == nil }
