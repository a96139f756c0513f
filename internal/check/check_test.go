package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution/process"
)

// fake is a program whose time is only claimed, so that no test waits.
type fake struct {
	kit game.Game
	do  func(in judge.Input, text string) process.Result
}

const forever = 1000 * time.Hour

func (f fake) Run(ctx context.Context, text string, limit time.Duration) (process.Result, error) {
	in, err := f.kit.Load(ctx, text)
	if err != nil && strings.HasPrefix(text, "1\n") && f.kit.Identity().ID != "pinball" { // the test for a program that reads a T
		return process.Result{Ending: judge.Crashed}, nil
	} else if err != nil {
		return process.Result{}, fmt.Errorf("an illegal input was given: %w", err)
	}
	result := f.do(in, text)
	if result.Elapsed > limit {
		return process.Result{Ending: judge.OutOfTime, Elapsed: limit}, nil
	}
	return result, nil
}

func (f fake) RunCold(ctx context.Context, text string, limit time.Duration) (process.Result, error) {
	return f.Run(ctx, text, limit)
}

func (fake) GoCold() bool { return false }

func (fake) NeedsMoreStack(context.Context, string, time.Duration) bool { return false }

func prints(output string) process.Result { return process.Result{Stdout: output} }

func acts(p judge.Prediction) process.Result {
	return map[judge.Ending]process.Result{
		judge.Exited: prints(p.Output), judge.OutOfTime: {Elapsed: forever}, judge.Crashed: {Ending: judge.Crashed},
	}[p.Ending]
}

func test(t *testing.T, name string, options Options, do func(in judge.Input, text string) process.Result) *report.Report {
	t.Helper()
	options.slowness = func() float64 { return 1 } // claimed times do not depend on the machine's load
	found, err := Test(context.Background(), games.Find(name), Solution{Program: fake{games.Find(name), do}}, options)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func switchOf(kit game.Game, id string) judge.Switch {
	catalogue := kit.(judge.Catalogued).Catalogue()
	return catalogue[slices.IndexFunc(catalogue, func(m judge.Mistake) bool { return m.ID == id })].Switches[0]
}

func expect(t *testing.T, found *report.Report, verdict report.Verdict, causes string) {
	t.Helper()
	if found.Verdict != verdict || causesOf(found) != causes {
		t.Errorf("got %s (%s) %v, want %s (%s)", found.Headline().EN, causesOf(found), found.Hints, verdict, causes)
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
			return process.Result{Stdout: in.Answer(), Elapsed: 5 * time.Second}
		}},
		"slow on every case": {"warning: slow", func(in judge.Input, text string) process.Result {
			return process.Result{Stdout: in.Answer(), Elapsed: time.Duration(len(text)) * 4 * time.Millisecond}
		}},
		"trips on the ends of rows": {"warning: stray-whitespace", func(in judge.Input, text string) process.Result {
			if strings.Contains(text, " \n") {
				return process.Result{Ending: judge.Crashed}
			}
			return prints(in.Answer())
		}},
		"trips on a space after T": {"warning: stray-whitespace", func(in judge.Input, text string) process.Result {
			if line, _, _ := strings.Cut(text, "\n"); strings.HasSuffix(line, " ") {
				return process.Result{Ending: judge.Crashed}
			}
			return prints(in.Answer())
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect(t, test(t, "pinball", Options{}, c.do), report.Accepted, c.causes)
		})
	}
}

func TestOnlyTheUsersTimeLimitFailsASlowSolution(t *testing.T) {
	slow := func(in judge.Input, _ string) process.Result {
		return process.Result{Stdout: in.Answer(), Elapsed: 4 * time.Second}
	}
	expect(t, test(t, "newgame2", Options{}, slow), report.Accepted, "warning: slow")
	expect(t, test(t, "newgame2", Options{TimeLimit: time.Second, NoDiagnosis: true}, slow), report.TimeLimit, "")
}

func TestAnInputThatGetsNoAnswerIsNeverPassed(t *testing.T) {
	kit := games.Find("pinball")
	suite, err := kit.Suite(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	_, large := judge.SplitBySize(suite.Trials)
	hangsThen := func(last string) func(judge.Input, string) process.Result {
		return func(in judge.Input, _ string) process.Result {
			switch in.Text() {
			case large[0].Input.Text():
				return process.Result{Elapsed: forever}
			case large[len(large)-1].Input.Text():
				return prints(cmp.Or(last, in.Answer()))
			}
			return prints(in.Answer())
		}
	}
	if found := test(t, "pinball", Options{}, hangsThen("")); found.Ready() || found.Unanswered != 1 || strings.Contains(found.Headline().EN, "Accepted") {
		t.Error(found.Headline().EN)
	}
	expect(t, test(t, "pinball", Options{NoDiagnosis: true}, hangsThen("#1 99999")), report.WrongAnswer, "")
}

// panicky is a game that cannot make the fresh inputs of a proof.
type panicky struct{ judge.Problem }

func (panicky) Fresh(context.Context, uint64, int) []judge.Input { panic("out of order") }

func TestAPanicInTheSearchLeavesTheVerdict(t *testing.T) {
	fixture.Need(t, "python3")
	path := filepath.Join(fixture.Root(t), "examples", "wrong", "newgame", "stops_before_turn_1000.py")
	found, err := Test(t.Context(), panicky{games.Find("newgame")}, Solution{Path: path}, Options{SearchTime: time.Hour})
	if err != nil || found.Verdict != report.WrongAnswer || !strings.Contains(found.Search.EN, "out of order") {
		t.Error(found, err)
	}
}

// The predictions that stand for programs here are held to independent ones in package games.
func TestEveryMistakeIsNamed(t *testing.T) {
	if testing.Short() {
		t.Skip("takes a minute")
	}
	for _, kit := range games.Drawn {
		for _, mistake := range kit.(judge.Catalogued).Catalogue() {
			t.Run(kit.Identity().ID+"/"+mistake.ID, func(t *testing.T) {
				t.Parallel()
				found := test(t, kit.Identity().ID, Options{Seed: 1}, func(in judge.Input, _ string) process.Result {
					return acts(in.(judge.Predictable).Predict(mistake.Switches[0]))
				})
				if !slices.ContainsFunc(found.Diagnosis.Findings, func(f report.Finding) bool { return f.ID == mistake.ID }) {
					t.Errorf("%s (%s)", found.Headline().EN, causesOf(found))
				}
			})
		}
	}
}

func TestTwoMistakesAreBothNamedTheCommonerFirst(t *testing.T) {
	for _, c := range [][3]string{
		{"newgame2", "no-red-after-bounce", "plays-turn-1001"},
		{"newgame", "red-lands-underneath", "stops-before-turn-1000"},
		{"pinball", "cases-from-zero", "wormhole-scores"},
		{"pinball", "stale-board", "skips-wall-starts"},
	} {
		t.Run(c[1], func(t *testing.T) {
			t.Parallel()
			kit := games.Find(c[0])
			found := test(t, c[0], Options{}, func(in judge.Input, _ string) process.Result {
				return acts(in.(judge.Predictable).Predict(switchOf(kit, c[1]), switchOf(kit, c[2])))
			})
			expect(t, found, report.WrongAnswer, c[1]+", "+c[2])
		})
	}
}

func TestABugThatResemblesAMistakeGetsNoName(t *testing.T) {
	kit := games.Find("newgame2")
	for name, differs := range map[string]func(in judge.Input) bool{
		"on large boards": func(in judge.Input) bool { return weight(in)[0] > 9 },
		"in long games":   func(in judge.Input) bool { return weight(in)[2] > 200 && weight(in)[2] < 900 },
	} {
		found := test(t, "newgame2", Options{}, func(in judge.Input, _ string) process.Result {
			if differs(in) {
				return prints(in.Answer())
			}
			return acts(in.(judge.Predictable).Predict(switchOf(kit, "no-red-after-bounce")))
		})
		if found.Verdict != report.WrongAnswer || len(found.Diagnosis.Findings) > 0 {
			t.Errorf("%s: %s", name, causesOf(found))
		}
	}
	for _, kit := range games.Drawn {
		for _, output := range []string{"", "-1", "#1 0"} {
			if found := test(t, kit.Identity().ID, Options{}, func(judge.Input, string) process.Result { return prints(output) }); len(found.Diagnosis.Findings) > 0 {
				t.Errorf("always printing %q is called %s", output, causesOf(found))
			}
		}
	}
}

func TestHints(t *testing.T) {
	has := func(in judge.Input, trait string) bool {
		return strings.Contains(fmt.Sprint(in.(judge.Predictable).Traits()), trait)
	}
	for hint, c := range map[string]struct {
		name string
		do   func(in judge.Input) bool
		then process.Result
	}{
		"a piece with blue ahead and the edge behind, and none of": {"newgame2", func(in judge.Input) bool {
			return has(in, "blue ahead and the edge behind")
		}, prints("7777")},
		"fails after a larger one": {"pinball", func(in judge.Input) bool {
			cases := judge.Cases(in)
			return weight(cases[0])[1] > weight(cases[len(cases)-1])[1]
		}, prints("#1 7777")},
		"a ball that circles between two wormholes": {"pinball", func(in judge.Input) bool {
			return has(in, "circles between")
		}, process.Result{Elapsed: forever}},
		"Is it a solution of pinball": {"pinball", func(judge.Input) bool { return true }, process.Result{Ending: judge.Crashed}},
		"the stack overflows": {"pinball", func(in judge.Input) bool {
			return len(in.Text()) > 1500 && len(judge.Cases(in)) < 3
		}, process.Result{Ending: judge.Crashed, Stderr: "RecursionError"}},
	} {
		t.Run(hint, func(t *testing.T) {
			t.Parallel()
			found := test(t, c.name, Options{}, func(in judge.Input, _ string) process.Result {
				if c.do(in) {
					return c.then
				}
				return prints(in.Answer())
			})
			if len(found.Diagnosis.Findings) > 0 || !strings.Contains(fmt.Sprint(found.Hints), hint) {
				t.Errorf("%s: %v", causesOf(found), found.Hints)
			}
		})
	}
}

func TestAProgramThatIsNotDeterministicIsToldSo(t *testing.T) {
	var runs atomic.Int32
	found := test(t, "newgame", Options{NoDiagnosis: true}, func(judge.Input, string) process.Result { return prints(fmt.Sprint(5000 + runs.Add(1))) })
	expect(t, found, report.WrongAnswer, "warning: not-deterministic")
}

func TestOwnInputShrinksToTheSameOnAnyNumberOfCores(t *testing.T) {
	kit := games.Find("pinball")
	own, err := kit.Generate(context.Background(), game.Recipe{Seed: 5, Values: map[string]float64{"size": 20, "cases": 10, "density": 0.4}})
	if err != nil {
		t.Fatal(err)
	}
	var reports []*report.Report
	for _, jobs := range []int{1, 7} {
		reports = append(reports, test(t, "pinball", Options{Input: own, Jobs: jobs, NoDiagnosis: true}, func(in judge.Input, _ string) process.Result {
			return acts(in.(judge.Predictable).Predict(switchOf(kit, "wormhole-scores")))
		}))
	}
	one, other := reports[0].Counterexample, reports[1].Counterexample
	if one.Text != other.Text || reports[0].Runs != reports[1].Runs || !slices.Equal(weight(one.Input)[:3], []int{1, 5, 2}) {
		t.Errorf("after %d runs\n%s\nand after %d\n%s", reports[0].Runs, one.Text, reports[1].Runs, other.Text)
	}
}

func TestAnEndedContextIsAnErrorAndNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	kit := games.Find("newgame2")
	_, err := Test(ctx, kit, Solution{Program: fake{kit, func(in judge.Input, _ string) process.Result { cancel(); return prints(in.Answer()) }}}, Options{})
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func weight(in judge.Input) []int { return in.(interface{ Weight() []int }).Weight() }

// causesOf gives the ids of the mistakes, or else of the warnings.
func causesOf(found *report.Report) string {
	var ids []string
	for _, f := range found.Diagnosis.Findings {
		ids = append(ids, f.ID)
	}
	for _, w := range found.Warnings {
		ids = append(ids, "warning: "+w.ID)
	}
	return strings.Join(ids, ", ")
}

func TestAdviceThatExplainsTheWholeFailure(t *testing.T) {
	for id, do := range map[string]func(judge.Input, string) process.Result{
		"same-output": func(judge.Input, string) process.Result { return prints("-1\n") },
		"after-the-answer": func(in judge.Input, _ string) process.Result {
			return process.Result{Ending: judge.Crashed, Status: "exit code 1", Stdout: in.Answer()}
		},
	} {
		if found := test(t, "newgame2", Options{}, do); len(found.Hints) != 1 || found.Hints[0].ID != id {
			t.Errorf("want %s, got %v", id, found.Hints)
		}
	}
}

func TestScoresAreJudgedBehindAWrongForm(t *testing.T) {
	found := test(t, "pinball", Options{}, func(in judge.Input, _ string) process.Result {
		return prints(regexp.MustCompile(`#\d+ `).ReplaceAllString(strings.ReplaceAll(in.Answer(), " 7\n", " 8\n"), ""))
	})
	if c := found.Counterexample; causesOf(found) != "missing-case-number" || c.Want != "7" || c.Instead != "8" {
		t.Errorf("%s: %s", causesOf(found), found.Headline().EN)
	}
}
