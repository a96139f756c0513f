package cli

import (
	"github.com/spf13/cobra"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/problem"
)

func (a *app) rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rules GAME",
		Short:   a.t("explain a game", "게임 규칙을 설명합니다"),
		Long:    a.t("Explain a game: its input, its rules and its limits.", "게임의 입력 형식, 규칙, 제한을 설명합니다."),
		Example: "  gridsim rules pinball\n  gridsim rules 17780 --lang ko",
	}
	return withGame(cmd, 0, func(kit problem.Kit, _ []string) error {
		id := kit.Identity()
		a.say(lang.F("%s: %s\n", "%s: %s\n", id.Label(), id.Title))
		a.print(kit.Rules().In(a.lang))
		return nil
	})
}
