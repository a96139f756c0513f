package games

import (
	"context"
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
)

func forEach(t *testing.T, test func(t *testing.T, kit judge.Kit)) {
	for _, kit := range All {
		t.Run(kit.Identity().ID, func(t *testing.T) {
			t.Parallel()
			test(t, kit)
		})
	}
}

func requireLegal(t *testing.T, kit judge.Kit, in judge.Input) {
	t.Helper()
	var solved strings.Builder
	if _, err := kit.Load(scan.New(strings.NewReader(in.Text()))); err != nil {
		t.Fatalf("%v, in\n%s", err, in.Text())
	}
	if err := kit.Solve(scan.New(strings.NewReader(in.Text())), &solved); err != nil || solved.String() != in.Answer() {
		t.Fatalf("solve gives %q, %v, and the input claims %q:\n%s", solved.String(), err, in.Answer(), in.Text())
	}
}

func TestSuiteIsLegalAndTheEngineAgreesWithIt(t *testing.T) {
	forEach(t, func(t *testing.T, kit judge.Kit) {
		names := map[string]bool{}
		for _, trial := range kit.Suite(7) {
			requireLegal(t, kit, trial.Input)
			if names[trial.Name] || judge.Exposes(kit, trial.Input) {
				t.Errorf("%s is there twice, or the engine gets it wrong with no mistake on", trial.Name)
			}
			names[trial.Name] = true
		}
		for _, in := range kit.Probes(7)[:400] {
			if requireLegal(t, kit, in); judge.Exposes(kit, in) {
				t.Fatalf("the engine is wrong on\n%s", in.Text())
			}
		}
	})
}

func TestGeneratedInputsAndTheirSmallerOnesAreLegal(t *testing.T) {
	forEach(t, func(t *testing.T, kit judge.Kit) {
		for seed := range uint64(12) {
			recipe := judge.Recipe{Seed: seed, Density: []float64{-1, 0, 0.5, 1}[seed%4]}
			in, err := kit.Generate(context.Background(), recipe)
			if err != nil {
				t.Fatal(err)
			}
			if again, _ := kit.Generate(context.Background(), recipe); again.Text() != in.Text() {
				t.Errorf("seed %d gives two inputs", seed)
			}
			requireLegal(t, kit, in)
			for smaller := range in.Smaller() {
				requireLegal(t, kit, smaller)
			}
		}
	})
}

func TestSuiteShowsEveryBehaviourOfEveryMistake(t *testing.T) {
	forEach(t, func(t *testing.T, kit judge.Kit) {
		fixed := slices.DeleteFunc(kit.Suite(1), func(trial judge.Trial) bool { return strings.HasPrefix(trial.Name, "random") })
		for _, mistake := range kit.Catalogue() {
			for _, on := range mistake.Switches {
				i := slices.IndexFunc(fixed, func(trial judge.Trial) bool { return judge.Exposes(kit, trial.Input, on) })
				if i < 0 {
					t.Errorf("nothing shows switch %d of %s", on, mistake.ID)
					continue
				}
				checkParting(t, mistake.ID, kit.Part(fixed[i].Input, on))
			}
		}
	})
}

// checkParting holds the traces of a parting to what every renderer may rely on.
func checkParting(t *testing.T, id string, p *judge.Parting) {
	t.Helper()
	if p == nil {
		return
	}
	for _, scene := range []trace.Scene{p.Right, p.Wrong} {
		var saved strings.Builder
		if scene.Trace == nil {
			continue
		}
		if err := scene.Write(&saved); err != nil {
			t.Fatal(err)
		}
		if _, err := trace.Read(strings.NewReader(saved.String())); err != nil {
			t.Errorf("%s: %v", id, err)
		}
	}
	if stills, _ := p.Stills(); len(stills) == 0 {
		t.Errorf("%s has nothing to draw", id)
	}
}

func TestCatalogueHasTheMistakesThatPeopleMake(t *testing.T) {
	const both = `plays-turn-1001 stops-before-turn-1000 no-red-after-bounce red-reverses-whole-stack red-lands-underneath
		carried-not-updated bounce-heading-not-kept bounce-turns-only bounce-enters-blue blocked-on-red-reverses
		last-row-is-outside other-game turns-from-zero `
	seen := map[string]string{
		"newgame": both, "newgame2": both + "checks-at-turn-end blocked-turns-back",
		"pinball": `stale-board skips-wall-starts wormhole-same-line prunes-starts edge-cell-skipped start-does-not-end
			teleport-half-updated wormhole-scores block-table best-not-reset wormholes-not-reset cases-from-zero
			missing-case-number first-case-only`,
	}
	forEach(t, func(t *testing.T, kit judge.Kit) {
		catalogue := kit.Catalogue()
		for id := range strings.FieldsSeq(seen[kit.Identity().ID]) {
			if !slices.ContainsFunc(catalogue, func(m judge.Mistake) bool { return m.ID == id }) {
				t.Errorf("%s is missing", id)
			}
		}
		for _, m := range catalogue {
			if slices.ContainsFunc([]lang.Text{m.AsIf, m.Rule, m.Advice}, lang.Text.IsZero) {
				t.Errorf("%s lacks some of its words", m.ID)
			}
		}
	})
}
