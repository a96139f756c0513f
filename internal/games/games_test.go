package games

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
)

// whole is a game with all that a kit may add.
type whole interface {
	game.Game
	game.Editor
	game.Replayer
	judge.Catalogued
	judge.Generator
}

func suiteOf(t *testing.T, kit game.Game, seed uint64) []judge.Trial {
	suite, err := kit.Suite(t.Context(), seed)
	if err != nil {
		t.Fatal(err)
	}
	return suite.Trials
}

func solve(kit game.Game, text string) (string, error) {
	var solved strings.Builder
	answer, err := kit.Solve(scan.Text(text, scan.Options{}))
	if err == nil {
		err = answer(&solved)
	}
	return solved.String(), err
}

// forEach runs a test on each game that has what it needs.
func forEach[Kit game.Game](t *testing.T, test func(t *testing.T, kit Kit)) {
	forEachOf(t, All(), test)
}

func forEachOf[Kit game.Game](t *testing.T, kits []game.Game, test func(t *testing.T, kit Kit)) {
	for _, each := range kits {
		if kit, isAble := each.(Kit); isAble {
			t.Run(kit.Identity().ID, func(t *testing.T) {
				t.Parallel()
				test(t, kit)
			})
		}
	}
}

func requireLegal(t *testing.T, kit game.Game, in judge.Input) {
	t.Helper()
	if _, err := kit.Load(t.Context(), in.Text()); err != nil {
		t.Fatalf("%v, in\n%s", err, in.Text())
	}
	if solved, err := solve(kit, in.Text()); err != nil || solved != in.Answer() {
		t.Fatalf("solve gives %q, %v, and the input claims %q:\n%s", solved, err, in.Answer(), in.Text())
	}
}

func TestSuiteIsLegalAndTheEngineAgreesWithIt(t *testing.T) {
	forEach(t, func(t *testing.T, kit whole) {
		names := map[string]bool{}
		for _, trial := range suiteOf(t, kit, 7) {
			requireLegal(t, kit, trial.Input)
			if names[trial.Name] || judge.Exposes(trial.Input.(judge.Predictable)) {
				t.Errorf("%s is there twice, or the engine gets it wrong with no mistake on", trial.Name)
			}
			names[trial.Name] = true
		}
		for _, in := range kit.Fresh(t.Context(), 7, 200) {
			requireLegal(t, kit, in)
		}
		for _, in := range kit.Probes(7)[:400] {
			requireLegal(t, kit, in)
			if judge.Exposes(in) {
				t.Fatalf("the engine is wrong on\n%s", in.Text())
			}
		}
	})
}

func TestGeneratedInputsAndTheirSmallerOnesAreLegal(t *testing.T) {
	forEach(t, func(t *testing.T, kit whole) {
		for seed := range uint64(12) {
			recipe := game.Recipe{Seed: seed, Values: map[string]float64{"density": []float64{game.AnyShare, 0, 0.5, 1}[seed%4]}}
			in, err := kit.Generate(context.Background(), recipe)
			if err != nil {
				t.Fatal(err)
			}
			if again, _ := kit.Generate(context.Background(), recipe); again.Text() != in.Text() {
				t.Errorf("seed %d gives two inputs", seed)
			}
			requireLegal(t, kit, in)
			in.(judge.Shrinkable).Shrink(t.Context(), func(smaller []judge.Input) int {
				for _, each := range smaller {
					requireLegal(t, kit, each)
				}
				return -1
			})
		}
	})
}

func TestSuiteShowsEveryBehaviourOfEveryMistake(t *testing.T) {
	forEach(t, func(t *testing.T, kit whole) {
		fixed := slices.DeleteFunc(suiteOf(t, kit, 1), func(trial judge.Trial) bool { return strings.HasPrefix(trial.Name, "random") })
		for _, mistake := range kit.Catalogue() {
			for _, on := range mistake.Switches {
				i := slices.IndexFunc(fixed, func(trial judge.Trial) bool { return judge.Exposes(trial.Input.(judge.Predictable), on) })
				if i < 0 {
					t.Errorf("nothing shows switch %d of %s", on, mistake.ID)
					continue
				}
				checkParting(t, mistake.ID, fixed[i].Input.(judge.Predictable).Part(on))
			}
		}
	})
}

// checkParting holds the traces of a parting to what every renderer may rely on.
func checkParting(t *testing.T, id string, p *judge.Parting) {
	t.Helper()
	// With these, the game itself is played right.
	const onlyInPrint = `turns-from-zero turns-one-too-many no-minus-one no-turn-limit loses-last-move-of-turn-1000 best-not-reset score-not-reset
		cases-from-zero missing-case-number missing-hash missing-space missing-line-break first-case-only last-case-only
		last-second-not-counted purifier-is-counted top-printed-from-the-front last-day-is-counted`
	if p == nil {
		if !slices.Contains(strings.Fields(onlyInPrint), id) {
			t.Errorf("the games never part for %s", id)
		}
		return
	}
	if p.Right.Trace != nil && p.Wrong.Trace != nil && !p.Right.Trail && p.Step > 0 {
		right, wrong := trace.NewTimeline(p.Right.Trace), trace.NewTimeline(p.Wrong.Trace)
		if !slices.Equal(right.Scene(p.Step-1).Placed, wrong.Scene(p.Step-1).Placed) && p.Step <= len(wrong.Steps) {
			t.Errorf("the games of %s part before step %d", id, p.Step)
		}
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
	forEach(t, func(t *testing.T, kit whole) {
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

func TestCasesShowTheMistakesThatTheyAreNamedFor(t *testing.T) {
	other := map[string]string{"ends-on-1000": "stops-before-turn-1000", "ends-on-1001": "plays-turn-1001", "nothing-moves": "standstill-ends-game"}
	forEachOf(t, Drawn, func(t *testing.T, kit whole) {
		for _, c := range fixture.Cases(t, kit.Identity().ID) {
			for _, m := range kit.Catalogue() {
				if m.ID != cmp.Or(other[c.Name], c.Name) {
					continue
				}
				in, err := kit.Load(t.Context(), c.Input)
				if err != nil || !slices.ContainsFunc(m.Switches, func(on judge.Switch) bool { return judge.Exposes(in.(judge.Predictable), on) }) {
					t.Errorf("%s is not shown: %v", c.Name, err)
				}
			}
		}
	})
}

func TestGenerateEndsOnTheTurnAsked(t *testing.T) {
	for _, kit := range Drawn[1:] {
		for _, turn := range []float64{1, 7, 250} {
			in, err := kit.Generate(t.Context(), game.Recipe{Seed: 3, Values: map[string]float64{"ends-on": turn}})
			if err != nil || in.Answer() != fmt.Sprintln(turn) {
				t.Errorf("turn %v: %v, %v", turn, in, err)
			}
		}
	}
}
