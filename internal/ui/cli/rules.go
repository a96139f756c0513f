package cli

import (
	"github.com/spf13/cobra"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

func (a *app) rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rules GAME",
		Short:   a.t("explain a game, or list the ways to get it wrong", "게임 규칙이나 흔한 실수를 설명합니다"),
		Long:    a.t("Explain a game: its input, its rules and its limits.", "게임의 입력 형식, 규칙, 제한을 설명합니다."),
		Example: "  gridsim rules pinball\n  gridsim rules 17780 --lang ko\n  gridsim rules newgame2 --mistakes",
	}
	mistakes := cmd.Flags().Bool("mistakes", false,
		a.t("list the mistakes that test can name, each with a smallest input that shows it", "test가 진단하는 실수들을 가장 작은 반례와 함께 보여 줍니다"))
	return withGame(cmd, 0, func(kit game.Game, _ []string) error {
		id := kit.Identity()
		a.say(lang.F("%s: %s\n", "%s: %s\n", id.Label(), id.Title))
		if catalogued, ok := kit.(judge.Catalogued); ok && *mistakes {
			a.newScreen(false).listMistakes(catalogued)
		} else {
			a.print(kit.Rules().In(a.lang))
		}
		return nil
	})
}

func (s screen) listMistakes(kit judge.Catalogued) {
	for _, mistake := range kit.Catalogue() {
		on := mistake.Switches[0]
		in := kit.Lesson(on)
		s.sentence(styleStrong, lang.Raw(mistake.ID))
		s.sentence("", lang.Join(" ", mistake.Summary(), mistake.Describe(on)))
		s.sentence("", mistake.RuleLine())
		s.sentence("", mistake.AdviceLine())
		s.print(in.Text())
		s.sentence("", judge.Contrast(in, on))
		s.print("\n")
	}
}
