package games

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/judge"
)

// TestEveryMistakeHasAWitness holds each prediction to a plain solution that a small change has given that mistake.
// The solutions in testdata share no code with the catalogue's engines.
func TestEveryMistakeHasAWitness(t *testing.T) {
	fixture.Need(t, "python3")
	forEach(t, func(t *testing.T, kit whole) {
		name := "family/" + kit.Identity().ID
		if slices.Contains(Drawn, game.Game(kit)) {
			name = strings.TrimSuffix(kit.Identity().ID, "2")
		}
		plain := fixture.Read(t, "testdata/"+name+".py")
		if kit.Identity().ID == "newgame" {
			plain = strings.Replace(plain, "BOTTOM_ONLY = False", "BOTTOM_ONLY = True", 1)
		}
		changes := fixture.Changes(fixture.Read(t, "testdata/"+name+".changes"))
		inputs := slices.Concat(smallInputs(t, kit), kit.Probes(5)[:300])
		for _, mistake := range kit.Catalogue() {
			i := slices.IndexFunc(changes, func(c fixture.Change) bool { return c.Name == mistake.ID })
			if i < 0 {
				t.Errorf("%s has no witness", mistake.ID)
				continue
			}
			witness, err := changes[i].Apply(plain)
			if err != nil {
				t.Fatal(err)
			}
			checkWitness(t, witness, mistake, inputs)
		}
	})
}

func smallInputs(t *testing.T, kit whole) (inputs []judge.Predictable) {
	for _, trial := range suiteOf(t, kit, 1) {
		if len(trial.Input.Text()) < 500 {
			inputs = append(inputs, trial.Input.(judge.Predictable))
		}
	}
	return inputs
}

// checkWitness wants one of the mistake's behaviours to predict the witness on inputs that show it, and on some that do not.
func checkWitness(t *testing.T, witness string, mistake judge.Mistake, inputs []judge.Predictable) {
	t.Helper()
	const each = 12
	var tried []judge.Predictable
	counts := map[bool]int{}
	for _, in := range inputs {
		shows := slices.ContainsFunc(mistake.Switches[:min(len(mistake.Switches), 8)], func(on judge.Switch) bool { return judge.Exposes(in, on) })
		counts[shows]++
		if counts[shows] <= each*(1+len(mistake.Switches)/8) {
			tried = append(tried, in)
		}
	}
	type run struct {
		Text  string `json:"text"`
		Lines int    `json:"lines"`
	}
	runs := make([]run, len(tried))
	for i, in := range tried {
		runs[i].Text = in.Text()
		if slices.ContainsFunc(mistake.Switches, func(on judge.Switch) bool { return in.Predict(on).Ending == judge.OutOfTime }) {
			runs[i].Lines = 600_000
		}
	}
	var request bytes.Buffer
	var got []string
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	python := exec.CommandContext(ctx, "python3", "testdata/driver.py")
	python.Stdin = &request
	err := errors.Join(json.NewEncoder(&request).Encode(witness), json.NewEncoder(&request).Encode(runs))
	output, runErr := python.Output()
	if err := errors.Join(err, runErr, json.Unmarshal(output, &got)); err != nil {
		t.Fatal(mistake.ID, err)
	}
	fits := func(on judge.Switch) bool {
		shown := false
		for i, in := range tried {
			p := in.Predict(on)
			shown = shown || judge.Exposes(in, on)
			want := cmp.Or(map[judge.Ending]string{judge.OutOfTime: "hangs", judge.Crashed: "crashes"}[p.Ending], p.Output)
			if strings.TrimSuffix(got[i], "\n") != strings.TrimSuffix(want, "\n") {
				return false
			}
		}
		return shown
	}
	if !slices.ContainsFunc(mistake.Switches, fits) {
		t.Errorf("no behaviour of %s predicts its witness, which gives %q", mistake.ID, got)
	}
}
