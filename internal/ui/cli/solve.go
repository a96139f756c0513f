package cli

import (
	"context"
	"os"

	"example.com/gridsim/internal/folder"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"github.com/spf13/cobra"
)

func (a *app) solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve PROBLEM [FILE]",
		Short: a.t("print the judge's exact output for an input", "입력의 정답을 채점 형식 그대로 출력합니다"),
		Long: a.t("Print the judge's exact output for FILE, or for standard input.",
			"FILE(없으면 표준 입력)의 정답을 채점 형식 그대로 출력합니다."),
		Example: "  gridsim solve pinball examples/pinball.txt\n  gridsim solve 17837 --json < examples/newgame2.txt",
	}
	asJSON := cmd.Flags().Bool("json", false,
		a.t("print JSON, with pinball's best start or the reason for a -1", "JSON으로 출력합니다(핀볼의 최고 출발점, -1인 이유 포함)"))
	number := a.addCaseFlag(cmd)
	return a.withProblem(cmd, 1, func(kit game.Game, args []string) error {
		var answer game.Printer
		err := a.readCase(kit, args, *number, scan.Options{}, func(in *scan.Scanner) (err error) {
			if *asJSON {
				answer, err = kit.Analyze(in)
			} else {
				answer, err = kit.Solve(in)
			}
			return err
		})
		if err != nil {
			return err
		}
		return answer(a.out)
	}, func(ctx context.Context, p *folder.Problem, args []string) error {
		in, err := a.loadText(ctx, p, args)
		switch {
		case err != nil:
			return err
		case *asJSON:
			return game.JSON(struct {
				judge.Header
				Output string `json:"output"`
			}{p.Identity().Header(), in.Answer()})(a.out)
		}
		if isTerminal(os.Stdout) {
			a.print(lang.Harmless(in.Answer()))
		} else {
			a.print(in.Answer())
		}
		return nil
	})
}
