package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/solution/process"
)

// fake is a program whose time is only claimed, so that no test waits.
type fake struct {
	kit judge.Kit
	do  func(in judge.Input, text string) process.Result
}

const forever = 1000 * time.Hour

func (f fake) Run(_ context.Context, text string, limit time.Duration) (process.Result, error) {
	in, err := f.kit.Load(scan.New(strings.NewReader(text)))
	if err != nil {
		return process.Result{}, fmt.Errorf("an illegal input was given: %w", err)
	}
	result := f.do(in, text)
	if result.Elapsed > limit {
		return process.Result{Ending: process.OutOfTime, Elapsed: limit}, nil
	}
	return result, nil
}

func (fake) NeedsMoreStack(context.Context, string, time.Duration) bool { return false }

func prints(output string) process.Result { return process.Result{Stdout: []byte(output)} }

func acts(p judge.Prediction) process.Result {
	return map[judge.Fate]process.Result{
		judge.Answers: prints(p.Output), judge.Hangs: {Elapsed: forever}, judge.Crashes: {Ending: process.Crashed},
	}[p.Fate]
}

func test(t *testing.T, game string, options Options, do func(in judge.Input, text string) process.Result) *Report {
	t.Helper()
	report, err := Test(context.Background(), games.Find(game), fake{games.Find(game), do}, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func switchOf(kit judge.Kit, id string) judge.Switch {
	catalogue := kit.Catalogue()
	return catalogue[slices.IndexFunc(catalogue, func(m judge.Mistake) bool { return m.ID == id })].Switches[0]
}

func expect(t *testing.T, report *Report, verdict Verdict, causes string) {
	t.Helper()
	if report.Verdict != verdict || report.Causes().EN != causes {
		t.Errorf("got %s (%s) %v, want %s (%s)", report.Headline().EN, report.Causes().EN, report.Hints, verdict, causes)
	}
}

func TestRightSolutionsPass(t *testing.T) {
	for name, c := range map[string]struct {
		causes string
		do     func(in judge.Input, text string) process.Result
	}{
		"CRLF and trailing blanks": {"", func(in judge.Input, _ string) process.Result {
			return prints(strings.ReplaceAll(in.Answer(), "\n", " \r\n") + "\r\n")
		}},
		"debug prints": {"warning: debug-output", func(in judge.Input, _ string) process.Result {
			return prints("0 1 0\n" + strings.ReplaceAll(in.Answer(), "#", "best so far\n#"))
		}},
		"slow to start": {"", func(in judge.Input, _ string) process.Result {
			return process.Result{Stdout: []byte(in.Answer()), Elapsed: 5 * time.Second}
		}},
		"slow on every case": {"warning: slow", func(in judge.Input, text string) process.Result {
			return process.Result{Stdout: []byte(in.Answer()), Elapsed: time.Duration(len(text)) * 4 * time.Millisecond}
		}},
		"trips on the ends of rows": {"warning: stray-whitespace", func(in judge.Input, text string) process.Result {
			if strings.Contains(text, " \n") {
				return process.Result{Ending: process.Crashed}
			}
			return prints(in.Answer())
		}},
		"trips on a space after T": {"warning: stray-whitespace", func(in judge.Input, text string) process.Result {
			if line, _, _ := strings.Cut(text, "\n"); strings.HasSuffix(line, " ") {
				return process.Result{Ending: process.Crashed}
			}
			return prints(in.Answer())
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect(t, test(t, "pinball", Options{}, c.do), Accepted, c.causes)
		})
	}
}

func TestOnlyTheUsersTimeLimitFailsASlowSolution(t *testing.T) {
	slow := func(in judge.Input, _ string) process.Result {
		return process.Result{Stdout: []byte(in.Answer()), Elapsed: 4 * time.Second}
	}
	expect(t, test(t, "newgame2", Options{}, slow), Accepted, "warning: slow")
	expect(t, test(t, "newgame2", Options{TimeLimit: time.Second, NoDiagnosis: true}, slow), TimeLimit, "")
}

// Real solutions, written apart from the catalogue's engine, are tested through the command line.
func TestEveryMistakeIsNamed(t *testing.T) {
	for _, kit := range games.All {
		for _, mistake := range kit.Catalogue() {
			t.Run(kit.Identity().ID+"/"+mistake.ID, func(t *testing.T) {
				t.Parallel()
				report := test(t, kit.Identity().ID, Options{Seed: 1}, func(in judge.Input, _ string) process.Result {
					return acts(kit.Predict(in, mistake.Switches[0]))
				})
				if !slices.ContainsFunc(report.Findings(), func(f Finding) bool { return f.ID == mistake.ID }) {
					t.Errorf("%s (%s)", report.Headline().EN, report.Causes().EN)
				}
			})
		}
	}
}

func TestTwoMistakesAreBothNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"newgame2", "plays-turn-1001", "no-red-after-bounce"},
		{"newgame", "stops-before-turn-1000", "red-lands-underneath"},
		{"pinball", "wormhole-scores", "cases-from-zero"},
		{"pinball", "skips-wall-starts", "stale-board"},
	} {
		t.Run(c[1], func(t *testing.T) {
			t.Parallel()
			kit := games.Find(c[0])
			report := test(t, c[0], Options{}, func(in judge.Input, _ string) process.Result {
				return acts(kit.Predict(in, switchOf(kit, c[1]), switchOf(kit, c[2])))
			})
			expect(t, report, WrongAnswer, c[1]+", "+c[2])
		})
	}
}

func TestABugThatResemblesAMistakeGetsNoName(t *testing.T) {
	kit := games.Find("newgame2")
	for name, differs := range map[string]func(in judge.Input) bool{
		"on large boards": func(in judge.Input) bool { return in.Weight()[0] > 9 },
		"in long games":   func(in judge.Input) bool { return in.Weight()[2] > 200 && in.Weight()[2] < 900 },
	} {
		report := test(t, "newgame2", Options{}, func(in judge.Input, _ string) process.Result {
			if differs(in) {
				return prints(in.Answer())
			}
			return acts(kit.Predict(in, switchOf(kit, "no-red-after-bounce")))
		})
		if report.Verdict != WrongAnswer || report.Diagnosis != nil {
			t.Errorf("%s: %s", name, report.Causes().EN)
		}
	}
	for _, kit := range games.All {
		for _, output := range []string{"", "-1", "#1 0"} {
			if report := test(t, kit.Identity().ID, Options{}, func(judge.Input, string) process.Result { return prints(output) }); report.Diagnosis != nil {
				t.Errorf("always printing %q is called %s", output, report.Causes().EN)
			}
		}
	}
}

func TestHints(t *testing.T) {
	has := func(game string, in judge.Input, trait string) bool {
		return strings.Contains(fmt.Sprint(games.Find(game).Traits(in)), trait)
	}
	for hint, c := range map[string]struct {
		game string
		do   func(in judge.Input) bool
		then process.Result
	}{
		"a piece with blue ahead and the edge behind, and none of": {"newgame2", func(in judge.Input) bool {
			return has("newgame2", in, "blue ahead and the edge behind")
		}, prints("7777")},
		"fails after a larger one": {"pinball", func(in judge.Input) bool {
			cases := in.Cases()
			return cases[0].Weight()[1] > cases[len(cases)-1].Weight()[1]
		}, prints("#1 7777")},
		"a ball that circles between two wormholes": {"pinball", func(in judge.Input) bool {
			return has("pinball", in, "circles between")
		}, process.Result{Elapsed: forever}},
		"Is it a solution of pinball": {"pinball", func(judge.Input) bool { return true }, process.Result{Ending: process.Crashed}},
		"the stack overflows": {"pinball", func(in judge.Input) bool {
			return has("pinball", in, "a very long track")
		}, process.Result{Ending: process.Crashed, Stderr: []byte("RecursionError")}},
	} {
		t.Run(hint, func(t *testing.T) {
			t.Parallel()
			report := test(t, c.game, Options{}, func(in judge.Input, _ string) process.Result {
				if c.do(in) {
					return c.then
				}
				return prints(in.Answer())
			})
			if report.Diagnosis != nil || !strings.Contains(fmt.Sprint(report.Hints), hint) {
				t.Errorf("%s: %v", report.Causes().EN, report.Hints)
			}
		})
	}
}

func TestAProgramThatIsNotDeterministicIsToldSo(t *testing.T) {
	var runs atomic.Int32
	report := test(t, "newgame", Options{NoDiagnosis: true}, func(judge.Input, string) process.Result { return prints(fmt.Sprint(5000 + runs.Add(1))) })
	expect(t, report, WrongAnswer, "warning: not-deterministic")
}

func TestOwnInputShrinksToTheSameOnAnyNumberOfCores(t *testing.T) {
	kit := games.Find("pinball")
	own, err := kit.Generate(context.Background(), judge.Recipe{Seed: 5, Size: 20, Cases: 10, Density: 0.4})
	if err != nil {
		t.Fatal(err)
	}
	var reports []*Report
	for _, jobs := range []int{1, 7} {
		reports = append(reports, test(t, "pinball", Options{Input: own, Jobs: jobs, NoDiagnosis: true}, func(in judge.Input, _ string) process.Result {
			return acts(kit.Predict(in, switchOf(kit, "wormhole-scores")))
		}))
	}
	one, other := reports[0].Counterexample, reports[1].Counterexample
	if one.Text != other.Text || reports[0].Runs != reports[1].Runs || !slices.Equal(one.Input.Weight()[:3], []int{1, 5, 2}) {
		t.Errorf("after %d runs\n%s\nand after %d\n%s", reports[0].Runs, one.Text, reports[1].Runs, other.Text)
	}
}

func TestAnEndedContextIsAnErrorAndNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	kit := games.Find("newgame2")
	_, err := Test(ctx, kit, fake{kit, func(in judge.Input, _ string) process.Result { cancel(); return prints(in.Answer()) }}, Options{})
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
