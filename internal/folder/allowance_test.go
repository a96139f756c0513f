package folder

import (
	"testing"
	"time"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/lang"
)

func TestABusyMachineIsGivenLonger(t *testing.T) {
	a := allowance{time: 2 * time.Second}
	for name, c := range map[string]struct {
		elapsed, work time.Duration
		isSpent       bool
	}{
		"many cores, with time left":   {1, 8, false},
		"two idle cores":               {3, 5, true},
		"a busy machine":               {3, 1, false},
		"a busy machine, at last":      {9, 3, true},
		"a generator that only sleeps": {11, 0, true},
	} {
		if a.isSpentAfter(c.elapsed*time.Second, c.work*time.Second) != c.isSpent {
			t.Error(name)
		}
	}
}

func TestGeneratorsAndReferencesCountAsWork(t *testing.T) {
	fixture.Need(t, "python3")
	const burns = "import time\nwhile time.process_time() < 0.2: pass\nprint(1)\n"
	layout, err := Read(fixture.Folder(t, map[string]string{"correct.py": burns, "generator.py": burns}))
	if err != nil {
		t.Fatal(err)
	}
	p := Open(t.Context(), layout, Options{Note: func(lang.Text) {}})
	defer p.Close()
	made := p.generate(t.Context(), 0, 1, generating)[0]
	if made.in == nil {
		t.Fatal(made.fault)
	}
	if counted := time.Duration(p.work.Load()); counted != made.work || counted <= made.in.work {
		t.Errorf("counted %v of %v, with %v for the reference", counted, made.work, made.in.work)
	}
}
