package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// anyNumber lets a command take any number of arguments after GAME.
const anyNumber = -1

// withGame makes a command take GAME, and up to most arguments after it.
func withGame(cmd *cobra.Command, most int, run func(kit judge.Kit, args []string) error) *cobra.Command {
	cmd.ValidArgsFunction = completeGame(most != 0)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 || cmd.ArgsLenAtDash() == 0 {
			return usageError(cmd, lang.F("name a game: %s", "게임을 골라 주세요: %s", gameList()))
		}
		kit := games.Find(args[0])
		if kit == nil {
			return usageError(cmd, lang.F("there is no game %s; the games are %s", "%s 게임은 없습니다. 고를 수 있는 게임: %s",
				lang.Quote(args[0]), gameList()))
		}
		if most != anyNumber && len(args) > 1+most {
			return usageError(cmd, lang.F("one argument too many: %s", "인자가 너무 많습니다: %s", lang.Quote(args[1+most])))
		}
		return run(kit, args[1:])
	}
	return cmd
}

func gameList() string {
	labels := make([]string, len(games.All))
	for i, kit := range games.All {
		labels[i] = kit.Identity().Label()
	}
	return strings.Join(labels, ", ")
}
