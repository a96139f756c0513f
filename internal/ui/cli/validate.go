package cli

import (
	"github.com/spf13/cobra"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
)

func (a *app) validateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "validate GAME [FILE]",
		Short: a.t("check an input against the statement's limits", "입력이 문제의 제한을 지키는지 검사합니다"),
		Long: a.t("Check FILE, or standard input, against the statement's own limits, and list every breach.\n"+
			"Exit 0: it is legal. Exit 1: it breaks the statement. Exit 2: it cannot be read.",
			"FILE(없으면 표준 입력)이 문제의 제한을 지키는지 검사하고, 어긋난 곳을 모두 알려 줍니다.\n"+
				"종료 코드는 올바르면 0, 제한을 어기면 1, 읽을 수 없으면 2입니다."),
		Example: "  gridsim validate newgame2 examples/newgame2.txt",
	}
	return withGame(cmd, 1, func(kit judge.Kit, args []string) error {
		var breaches []*scan.Error
		err := a.readInput(kit, args, func(in *scan.Scanner) (err error) {
			in.Lenient = true
			breaches, err = kit.Breaches(in)
			breaches = judge.AllBreaches(in, breaches)
			return err
		})
		if err != nil {
			return err
		}
		label := kit.Identity().Label()
		if len(breaches) == 0 {
			a.say(lang.F("OK: a legal input for %s.", "OK: %s의 올바른 입력입니다.", label))
			return nil
		}
		for _, breach := range breaches {
			a.say(breach.Message())
		}
		a.say(lang.F("This input breaks the statement of %s in %s.", "이 입력은 %s의 조건을 %s에서 어깁니다.",
			label, lang.Count(len(breaches), "place", "%d곳")))
		return errNo
	})
}
