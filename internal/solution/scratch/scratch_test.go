package scratch

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/gridsim/internal/fixture"
)

func TestOnlyTheFoldersOfTheDeadAreCleared(t *testing.T) {
	dir := fixture.Folder(t, map[string]string{
		"gridsim-1/" + claimName: "", "gridsim-2/build-7/a.c": "", "gridsim-3/build-7/a.c": "", "gridsim-2024/notes.txt": "", "gridsim-4/run-1/x": "",
	})
	held := claim(filepath.Join(dir, "gridsim-4", claimName))
	defer held.Close()
	for _, old := range []string{"gridsim-2", "gridsim-2024", "gridsim-4"} {
		if err := os.Chtimes(filepath.Join(dir, old), time.Time{}, time.Now().AddDate(0, -1, 0)); err != nil {
			t.Fatal(err)
		}
	}
	sweep(dir)
	for name, stays := range map[string]bool{"gridsim-1": false, "gridsim-2": false, "gridsim-3": true, "gridsim-2024": true, "gridsim-4": true} {
		if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != stays {
			t.Error(name, err)
		}
	}
}
