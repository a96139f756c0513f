package cli

import (
	"github.com/spf13/cobra"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/scan"
)

func (a *app) solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve GAME [FILE]",
		Short: a.t("print the judge's exact output for an input", "입력의 정답을 채점 형식 그대로 출력합니다"),
		Long: a.t("Print the judge's exact output for FILE, or for standard input.",
			"FILE(없으면 표준 입력)의 정답을 채점 형식 그대로 출력합니다."),
		Example: "  gridsim solve pinball examples/pinball.txt\n  gridsim solve 17837 --json < examples/newgame2.txt",
	}
	asJSON := cmd.Flags().Bool("json", false,
		a.t("print JSON, with pinball's best start or the reason for a -1", "JSON으로 출력합니다(핀볼의 최고 출발점, -1인 이유 포함)"))
	return withGame(cmd, 1, func(kit judge.Kit, args []string) error {
		return a.readInput(kit, args, func(in *scan.Scanner) error {
			if !*asJSON {
				return kit.Solve(in, a.out)
			}
			analysis, err := kit.Analyze(in)
			if err != nil {
				return err
			}
			return a.printJSON(analysis)
		})
	})
}
