package cli

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/folder"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func (a *app) genCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gen PROBLEM",
		Short: a.t("make a legal input, or write the whole test suite", "조건에 맞는 입력을 만들거나 테스트 케이스 전체를 저장합니다"),
		Long: a.t("Print a random input that the statement allows. The same seed and flags give the same input.",
			"문제의 조건에 맞는 무작위 입력을 출력합니다. 시드와 옵션이 같으면 같은 입력이 나옵니다."),
		Example: "  gridsim gen pinball --seed 7 --size 10 --density 0.3 --cases 5\n" +
			"  gridsim gen newgame2 --ends-on 1000\n" +
			"  gridsim gen newgame --suite tests",
	}
	timeout, flags := duration(20*time.Second), cmd.Flags()
	seed := flags.Uint64("seed", 0, a.t("use seed `S` (default: a new one; for --suite, 1)", "시드 `S`를 씁니다(기본값: 매번 새로, --suite는 1)"))
	flags.Var(&timeout, "timeout", a.t("give up a search after `SECONDS`", "`SECONDS`초가 지나면 탐색을 그만둡니다"))
	suite := flags.String("suite", "", a.t("write the test suite to `DIR`, as NAME.in and NAME.out", "테스트 케이스 전체를 `DIR`에 NAME.in, NAME.out으로 저장합니다"))
	largest := flags.Bool("largest", false, a.t("make an input at the statement's limits", "문제의 제한에 맞춘 가장 큰 입력을 만듭니다"))
	names := a.addGameOptions(flags)
	gen := func(ctx context.Context, p judge.Problem, options []game.Option, generate func(game.Recipe) (string, error)) error {
		recipe, err := recipeOf(flags, names, p, options, *suite != "")
		if err != nil {
			return usageError(cmd, lang.Explain(err))
		}
		recipe.Seed = *seed
		if *largest {
			generate = atLimits(ctx, p, options, generate)
		}
		switch {
		case *suite != "" && *largest:
			return usageError(cmd, lang.T("--largest makes one input, and does not go with --suite", "--largest는 입력 하나를 만드는 옵션이라 --suite와 함께 쓸 수 없습니다"))
		case *suite != "" && !flags.Changed("seed"):
			return a.writeSuite(ctx, p, 1, *suite)
		case *suite != "":
			return a.writeSuite(ctx, p, *seed, *suite)
		case !flags.Changed("seed"):
			recipe.Seed = rand.Uint64N(1_000_000)
		}
		bar := a.newProgress()
		waiting := time.AfterFunc(time.Second/5, func() { bar.show(lang.T("searching", "찾는 중"), 0, 0) })
		text, err := generate(recipe)
		waiting.Stop()
		bar.clear()
		a.print(text)
		if err == nil && !flags.Changed("seed") {
			a.note(lang.F("--seed %d makes this input again", "이 입력을 다시 만들려면: --seed %d", recipe.Seed))
		}
		return err
	}
	return a.withProblem(cmd, 0, func(kit game.Game, _ []string) error {
		ctx, cancel := context.WithTimeout(context.Background(), time.Duration(timeout))
		defer cancel()
		return gen(ctx, kit, kit.Options(), func(recipe game.Recipe) (string, error) {
			in, err := kit.Generate(ctx, recipe)
			if err != nil {
				return "", err
			}
			return in.Text(), nil
		})
	}, func(ctx context.Context, p *folder.Problem, _ []string) error {
		return gen(ctx, p, nil, func(recipe game.Recipe) (string, error) { return p.Generate(ctx, recipe.Seed) })
	})
}

// atLimits turns a generator into one of the largest inputs.
func atLimits(ctx context.Context, p judge.Problem, options []game.Option, generate func(game.Recipe) (string, error)) func(game.Recipe) (string, error) {
	return func(recipe game.Recipe) (string, error) {
		bounded, isBounded := p.(judge.Bounded)
		if !isBounded {
			for _, option := range options {
				if _, given := recipe.Values[option.Name]; option.IsSize && !given {
					recipe.Values[option.Name] = float64(option.Most)
				}
			}
			return generate(recipe)
		}
		for _, largest := range choice.Largest() {
			largest.Seed += recipe.Seed
			if in := bounded.Largest(ctx, largest, false); in != nil {
				return in.Text(), nil
			}
		}
		return "", lang.Errorf("no legal input at the limits could be made. That needs a validator.cpp that uses testlib",
			"제한에 맞춘 입력을 만들지 못했습니다. testlib을 쓰는 validator.cpp가 있어야 합니다")
	}
}

// addGameOptions makes a flag of each option that any game declares, and returns their names.
func (a *app) addGameOptions(flags *pflag.FlagSet) (names []string) {
	takers := map[string][]string{}
	for _, kit := range games.Drawn { // the family takes none but --size
		for _, option := range kit.Options() {
			if option.Kind != game.Count || option.Least < option.Most {
				takers[option.Name] = append(takers[option.Name], kit.Identity().ID)
			}
			if slices.Contains(names, option.Name) {
				continue
			}
			names = append(names, option.Name)
			switch option.Kind {
			case game.Count:
				flags.Int(option.Name, 0, option.Help.In(a.lang))
			case game.Share:
				flags.Float64(option.Name, 0, option.Help.In(a.lang))
			case game.Flag:
				flags.Bool(option.Name, false, option.Help.In(a.lang))
			}
		}
	}
	for name, ids := range takers {
		if len(ids) < len(games.Drawn) {
			flags.Lookup(name).Usage += " (" + strings.Join(ids, ", ") + ")"
		}
	}
	return names
}

func recipeOf(flags *pflag.FlagSet, names []string, p judge.Problem, options []game.Option, forSuite bool) (game.Recipe, error) {
	recipe := game.Recipe{Values: map[string]float64{}}
	for _, name := range names {
		text := flags.Lookup(name).Value.String()
		if !flags.Changed(name) || text == "false" {
			continue
		}
		value, err := strconv.ParseFloat(strings.Replace(text, "true", "1", 1), 64)
		switch i := slices.IndexFunc(options, func(o game.Option) bool { return o.Name == name }); {
		case forSuite:
			err = lang.Errorf("the suite is fixed, so --%s does not go with --suite", "테스트 케이스는 정해져 있어서 --%s 옵션은 --suite와 함께 쓸 수 없습니다", name)
		case i < 0:
			err = lang.Errorf("--%s does not go with %s", "--%s 옵션은 %s에는 쓸 수 없습니다", name, p.Identity().ID)
		case err == nil:
			err = options[i].Check(value)
		}
		recipe.Values[name] = value
		if err != nil {
			return recipe, err
		}
	}
	return recipe, nil
}

func (a *app) writeSuite(ctx context.Context, p judge.Problem, seed uint64, dir string) error {
	if err := checkFolder(dir); err != nil {
		return err
	}
	suite, err := p.Suite(ctx, seed)
	if err != nil {
		return err
	}
	cases := make([]fileSet, len(suite.Trials))
	for i, trial := range suite.Trials {
		// The number keeps the small ones first in a listing.
		cases[i] = judgeCase(filepath.Join(dir, fmt.Sprintf("%03d-%s", i+1, trial.Name)), trial.Input.Text(), trial.Input.Answer())
	}
	if i := slices.IndexFunc(cases, func(c fileSet) bool { return c.clash() != "" }); i >= 0 {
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
