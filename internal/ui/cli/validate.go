package cli

import (
	"context"
	"errors"

	"example.com/gridsim/internal/folder"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"github.com/spf13/cobra"
)

func (a *app) validateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "validate PROBLEM [FILE]",
		Short: a.t("check an input against the statement's limits", "입력이 문제의 제한을 지키는지 검사합니다"),
		Long: a.t("Check FILE, or standard input, against the statement's own limits, and list every breach.\n"+
			"Exit 0: it is legal. Exit 1: it breaks the statement. Exit 2: it cannot be read.",
			"FILE(없으면 표준 입력)이 문제의 제한을 지키는지 검사하고, 어긋난 곳을 모두 알려 줍니다.\n"+
				"종료 코드는 올바르면 0, 제한을 어기면 1, 읽을 수 없으면 2입니다."),
		Example: "  gridsim validate newgame2 examples/newgame2.txt",
	}
	number := a.addCaseFlag(cmd)
	return a.withProblem(cmd, 1, func(kit game.Game, args []string) error {
		var breaches []*scan.Error
		count := 0
		err := a.readCase(kit, args, *number, scan.Options{Lenient: true}, func(in *scan.Scanner) error {
			err := kit.Validate(in)
			breaches, count = in.Faults()
			return err
		})
		if err != nil || count == 0 {
			return a.sayLegal(kit, err)
		}
		for _, breach := range breaches {
			a.say(breach.Message())
		}
		a.say(lang.F("This input breaks the statement of %s in %s.", "이 입력은 %s의 조건을 %s에서 어깁니다.",
			kit.Identity().Label(), lang.Count(count, "place", "%d곳")))
		return errNo
	}, func(ctx context.Context, p *folder.Problem, args []string) error {
		text, err := a.readText(args)
		if err == nil {
			_, err = p.Validate(ctx, text)
		}
		if illegal, ok := errors.AsType[folder.Illegal](err); ok {
			a.say(lang.F("This input breaks the statement of %s: %s", "이 입력은 %s의 조건을 어깁니다: %s", p.Identity().Label(), illegal.Why))
			return errNo
		}
		return a.sayLegal(p, err)
	})
}

func (a *app) sayLegal(p judge.Problem, err error) error {
	if err == nil {
		a.say(lang.F("OK: a legal input for %s.", "OK: %s의 올바른 입력입니다.", p.Identity().Label()))
	}
	return err
}
