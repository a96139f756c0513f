package cli

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

func (a *app) genCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gen GAME",
		Short: a.t("make a legal input, or write the whole test suite", "조건에 맞는 입력을 만들거나 테스트 케이스 전체를 저장합니다"),
		Long: a.t("Print a random input that the statement allows. The same seed and flags give the same input.",
			"문제의 조건에 맞는 무작위 입력을 출력합니다. 시드와 옵션이 같으면 같은 입력이 나옵니다."),
		Example: "  gridsim gen pinball --seed 7 --size 10 --density 0.3 --cases 5\n" +
			"  gridsim gen newgame2 --ends-on 1000\n" +
			"  gridsim gen newgame --suite tests",
	}
	var r judge.Recipe
	timeout, flags := duration(20*time.Second), cmd.Flags()
	flags.Uint64Var(&r.Seed, "seed", 0, a.t("use seed `S` (default: a new one; for --suite, 1)", "시드 `S`를 씁니다(기본값: 매번 새로, --suite는 1)"))
	flags.IntVar(&r.Size, "size", 0, a.t("make the board `N` by N", "판의 크기를 `N`으로 합니다"))
	flags.Float64Var(&r.Density, "density", 0, a.t("fill this `SHARE` of the cells, from 0 to 1, with blocks or colours", "칸의 `SHARE`(0~1)만큼을 블록이나 색으로 채웁니다"))
	flags.IntVar(&r.Cases, "cases", 0, a.t("put `T` cases in the file (pinball)", "케이스를 `T`개 넣습니다(핀볼)"))
	flags.IntVar(&r.Pieces, "pieces", 0, a.t("use `K` pieces (New Games)", "말을 `K`개 놓습니다(새로운 게임)"))
	flags.BoolVar(&r.Ends, "ends", false, a.t("make a game that ends by turn 1000 (New Games)", "1000턴 안에 끝나는 게임을 만듭니다(새로운 게임)"))
	flags.IntVar(&r.EndsOn, "ends-on", 0, a.t("search for a game that ends on `TURN` (New Games)", "`TURN`번째 턴에 끝나는 게임을 찾습니다(새로운 게임)"))
	flags.Var(&timeout, "timeout", a.t("give up a search after `SECONDS`", "`SECONDS`초가 지나면 탐색을 그만둡니다"))
	suite := flags.String("suite", "", a.t("write the test suite to `DIR`, as NAME.in and NAME.out", "테스트 케이스 전체를 `DIR`에 NAME.in, NAME.out으로 저장합니다"))
	return withGame(cmd, 0, func(kit judge.Kit, _ []string) error {
		counts := map[string]int{"size": r.Size, "cases": r.Cases, "pieces": r.Pieces, "ends-on": r.EndsOn}
		for _, name := range []string{"size", "cases", "pieces", "ends-on", "density", "ends"} {
			if count, isCount := counts[name]; flags.Changed(name) && *suite != "" {
				return usageError(cmd, lang.F("the suite is fixed, so --%s does not go with --suite", "테스트 케이스는 정해져 있어서 --%s 옵션은 --suite와 함께 쓸 수 없습니다", name))
			} else if flags.Changed(name) && isCount && count == 0 {
				return usageError(cmd, lang.F("--%s cannot be 0", "--%s에는 0을 쓸 수 없습니다", name))
			}
		}
		if !(r.Density >= 0 && r.Density <= 1) {
			return usageError(cmd, lang.T("--density takes 0 to 1", "--density에는 0부터 1까지 쓸 수 있습니다"))
		}
		if !flags.Changed("density") {
			r.Density = -1
		}
		switch {
		case flags.Changed("seed"):
		case *suite != "":
			r.Seed = 1
		default:
			r.Seed = rand.Uint64N(1_000_000)
		}
		if *suite != "" {
			return a.writeSuite(kit.Suite(r.Seed), *suite)
		}
		err := a.generate(kit, r, time.Duration(timeout))
		if err == nil && !flags.Changed("seed") {
			a.note(lang.F("--seed %d makes this input again", "이 입력을 다시 만들려면: --seed %d", r.Seed))
		}
		return err
	})
}

func (a *app) generate(kit judge.Kit, r judge.Recipe, timeout time.Duration) error {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	bar := a.newProgress()
	defer bar.clear()
	if r.EndsOn > 0 {
		bar.show(lang.T("searching", "찾는 중"), 0, 0)
	}
	in, err := kit.Generate(ctx, r)
	if err == nil {
		a.print(in.Text())
	}
	return err
}

func (a *app) writeSuite(trials []judge.Trial, dir string) error {
	cases := make([]judgeCase, len(trials))
	for i, trial := range trials {
		// The number keeps the small ones first in a listing.
		cases[i] = judgeCase{filepath.Join(dir, fmt.Sprintf("%03d-%s", i+1, trial.Name)), trial.Input.Text(), trial.Input.Answer()}
	}
	if err := checkFolder(dir); err != nil {
		return err
	}
	if i := slices.IndexFunc(cases, func(c judgeCase) bool { return c.clash() != "" }); i >= 0 {
		return lang.Errorf("%s is there already, with other contents; nothing was written. Choose another folder",
			"%s 파일이 이미 있고 내용이 달라서 아무것도 저장하지 않았습니다. 다른 폴더를 골라 주세요", oneLine(cases[i].clash()))
	}
	if err := makeFolder(dir); err != nil {
		return err
	}
	for _, c := range cases {
		if err := c.write(); err != nil {
			return err
		}
	}
	a.say(lang.F("Wrote %d inputs and their answers to %s.", "입력 %d개와 정답을 %s에 저장했습니다.", len(cases), oneLine(dir)))
	return nil
}
