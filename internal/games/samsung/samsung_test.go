package samsung

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/scan"
)

func TestEachProblemReachesItsLimitsWithLegalInputs(t *testing.T) {
	for _, p := range Problems() {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			kit := stepwise.New(p)
			var outlines []choice.Outline
			for _, trial := range kit.AtLimits(t.Context()).Trials {
				outlines = append(outlines, trial.Input.(judge.Outlined).Outline(t.Context()))
				if err := kit.Validate(scan.Text(trial.Input.Text(), scan.Options{})); err != nil {
					t.Errorf("%s: %v", trial.Name, err)
				}
			}
			head, isShort := choice.Unreached(outlines)
			if p.ID == "sharks" { // each needs an empty cell beside it, so there cannot be N² of them
				isShort = head.Name != "M" || head.Value < 200
			}
			if isShort || len(outlines) == 0 {
				t.Errorf("%d inputs, which fall short in %v", len(outlines), head)
			}
		})
	}
}

func TestEachProblemHasItsWords(t *testing.T) {
	const leastMisreadings, widest = 4, 84
	for _, p := range Problems() {
		if len(p.Misreadings) < leastMisreadings || p.Rules.KO == "" || !strings.Contains(p.Rules.EN, "Limits") {
			t.Errorf("%s lacks misreadings or rules", p.ID)
		}
		for line := range strings.Lines(p.Rules.EN) {
			if len([]rune(line)) > widest {
				t.Errorf("%s has a line too wide for a terminal: %s", p.ID, line)
			}
		}
	}
}

// FuzzLoad gives each problem text that is nearly its own.
func FuzzLoad(f *testing.F) {
	var kits []*stepwise.Kit
	for i, p := range Problems() {
		kits = append(kits, stepwise.New(p))
		f.Add(uint8(i), kits[i].Fresh(f.Context(), 1, 1)[0].Text())
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		kit := kits[int(which)%len(kits)]
		in, err := kit.Load(t.Context(), text)
		if err != nil {
			return
		}
		if again, err := kit.Load(t.Context(), in.Text()); err != nil || again.Answer() != in.Answer() {
			t.Errorf("its own plain form gives %v", err)
		}
	})
}

func TestOneArrangementOfCamerasCoversOnlySoMuch(t *testing.T) {
	in, err := stepwise.New(camerasProblem()).Load(t.Context(), "3 3\n0 0 0\n0 1 6\n0 0 2\n")
	if err != nil {
		t.Fatal(err)
	}
	game := in.(judge.Arranged).Covering()
	above, left, corner, behindWall := judge.Cell{Col: 1}, judge.Cell{Row: 1}, judge.Cell{Row: 2}, judge.Cell{Col: 2}
	if len(game.Open()) != 6 || !game.CanCover([]judge.Cell{above, corner}) {
		t.Error("each camera covers one of those", game.Open())
	}
	if game.CanCover([]judge.Cell{above, left}) || game.CanCover([]judge.Cell{behindWall}) {
		t.Error("a camera of the first kind looks one way, and none sees through a wall")
	}
}

func TestTheSnakeOutlivesAnyGuessFromTheBoardsSize(t *testing.T) {
	suite, err := stepwise.New(snakeProblem()).Suite(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	for size, seconds := range map[string]string{"2\n": "102\n", "100\n": "10000\n"} {
		isLongest := func(trial judge.Trial) bool {
			return strings.HasPrefix(trial.Input.Text(), size) && trial.Input.Answer() == seconds
		}
		if !slices.ContainsFunc(suite.Trials, isLongest) {
			t.Errorf("no game of size %q lasts for %q", size, seconds)
		}
	}
}

func TestABoardThatNeedNotBeSquareIsTriedTallAndWide(t *testing.T) {
	for _, p := range []stepwise.Problem{dustProblem(), robotProblem(), discsProblem(), heatersProblem(), diceProblem()} {
		kit := stepwise.New(p)
		suite, err := kit.Suite(t.Context(), 1)
		if err != nil {
			t.Fatal(err)
		}
		for name, inputs := range map[string][]judge.Input{"suite": judge.Inputs(suite.Trials), "fresh inputs": kit.Fresh(t.Context(), 1, 40)} {
			tallest, widest := 0, 0
			for _, in := range inputs {
				var rows, columns int
				if _, err := fmt.Sscan(in.Text(), &rows, &columns); err != nil {
					t.Fatal(err)
				}
				tallest, widest = max(tallest, rows-columns), max(widest, columns-rows)
			}
			if min(tallest, widest) < 10 {
				t.Errorf("the %s of %s: the sides differ by %d and %d", name, p.ID, tallest, widest)
			}
		}
	}
}
