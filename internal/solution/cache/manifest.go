package cache

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

const manifestName = "manifest.json"

// manifest holds a checksum, by path, of each file of an entry and of each outside it that went into it.
type manifest struct {
	Files map[string]string `json:"files"`
	Reads map[string]string `json:"reads"`
}

// checksum guards against accidents only, and must be quick on a precompiled header of 100 MB.
func checksum(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	size, err := io.Copy(sum, file)
	return fmt.Sprintf("%d:%08x", size, sum.Sum32()), err
}

// seal writes the manifest of a finished entry.
func seal(dir string, reads []string) error {
	m := manifest{Files: map[string]string{}, Reads: map[string]string{}}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, file fs.DirEntry, err error) error {
		switch {
		case err != nil || file.IsDir():
			return err
		case !file.Type().IsRegular():
			return fs.ErrInvalid
		}
		m.Files[name], err = checksum(filepath.Join(dir, name))
		return err
	})
	if err != nil {
		return err
	}
	for _, path := range reads {
		m.Reads[path], err = checksum(path)
		if err != nil {
			return err
		}
	}
	text, err := json.Marshal(m)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, manifestName), text, 0o600)
}

// verified returns an entry's manifest, and whether the entry is whole and all that it read is unchanged.
func verified(dir string) (m manifest, sound bool) {
	text, err := os.ReadFile(filepath.Join(dir, manifestName))
	if err != nil || json.Unmarshal(text, &m) != nil || len(m.Files) == 0 {
		return m, false
	}
	for name, want := range m.Files {
		if !hasChecksum(filepath.Join(dir, name), want) {
			return m, false
		}
	}
	for path, want := range m.Reads {
		if !hasChecksum(path, want) {
			return m, false
		}
	}
	return m, true
}

func hasChecksum(path, want string) bool {
	got, err := checksum(path)
	return err == nil && got == want
}
