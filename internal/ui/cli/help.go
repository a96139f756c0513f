package cli

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/lang"
)

// setUpHelp replaces cobra's English-only help and usage errors.
func (a *app) setUpHelp(root *cobra.Command) {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = a.t("gridsim is a command-line program: open a terminal, and run gridsim --help there.\n",
		"gridsim은 명령줄 프로그램입니다. 터미널을 열고 gridsim --help를 실행하세요.\n") // after a double click on Windows
	root.SuggestionsMinimumDistance = 2
	root.PersistentFlags().BoolP("help", "h", false, a.t("show this help", "도움말을 봅니다"))
	root.Flags().Bool("version", false, a.t("show the version", "버전을 봅니다"))
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { a.printHelp(cmd) })
	root.SetHelpCommand(&cobra.Command{
		Use: "help", Hidden: true,
		RunE: func(_ *cobra.Command, args []string) error {
			cmd, rest, err := root.Find(args)
			if err != nil {
				return err
			}
			return helpOrUnknown(cmd, rest)
		},
	})
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return usageError(cmd, explainFlagError(err)) })
}

func (a *app) printHelp(cmd *cobra.Command) {
	a.print(cmd.Long + "\n")
	if cmd.HasParent() {
		a.print(a.t("\nUsage:\n  ", "\n사용법:\n  ") + cmd.UseLine() + "\n")
		a.print(a.t("\nExamples:\n", "\n예시:\n") + cmd.Example + "\n")
	} else {
		a.print(a.t("\nCommands:\n", "\n명령:\n"))
	}
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			example, _, _ := strings.Cut(sub.Example, "\n")
			a.print(fmt.Sprintf("  %-10s %s\n  %10s %s\n", sub.Name(), sub.Short, "", example))
		}
	}
	takesFolder := strings.Contains(cmd.Use, "PROBLEM")
	if !cmd.HasParent() || takesFolder || strings.Contains(cmd.Use, "GAME") {
		if takesFolder {
			a.print(a.t("\nPROBLEM is a problem's folder, its number under --problems, or a game's name or number:\n",
				"\nPROBLEM에는 문제 폴더, --problems 아래의 문제 번호, 또는 게임의 이름이나 번호를 씁니다:\n"))
		} else {
			a.print(a.t("\nGAME is a name or a number:\n", "\nGAME에는 이름이나 문제 번호를 씁니다:\n"))
		}
		for _, kit := range games.Drawn {
			id := kit.Identity()
			a.print(fmt.Sprintf("  %-10s %-6s %s (%s)\n", id.ID, id.Number, id.Title.In(a.lang), lang.Join("; ", lang.Raw(id.Judge), id.Elsewhere).In(a.lang)))
		}
		a.print(a.t("  and Samsung's simulations, such as 3190 and 21610; gridsim problems lists them\n", "  그 밖에 3190, 21610 같은 삼성 기출 시뮬레이션(목록은 gridsim problems)\n"))
	}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.AddFlagSet(cmd.LocalFlags())
	flags.AddFlagSet(cmd.InheritedFlags())
	a.print(a.t("\nFlags:\n", "\n옵션:\n") + strings.ReplaceAll(flags.FlagUsages(), " (default ", a.t(" (default: ", "(기본값: ")))
}

func helpOrUnknown(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return cmd.Help()
	}
	problem := lang.F("there is no command %s", "%s 명령은 없습니다", lang.Quote(args[0]))
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		problem = lang.F("%s; did you mean %s?", "%s. 혹시 %s인가요?", problem, near[0])
	}
	return usageError(cmd, problem)
}

func explainFlagError(err error) lang.Text {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return lang.F("there is no flag %s", "%s 옵션은 없습니다", lang.Quote(e.GetSpecifiedName()))
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return lang.F("--%s needs a value", "--%s 뒤에 값을 적어 주세요", e.GetFlag().Name)
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return lang.F("--%s cannot be %s: it is the flag to %s", "--%s에 쓸 수 없는 값입니다: %s (%s)",
			e.GetFlag().Name, lang.Quote(e.GetValue()), strings.ReplaceAll(e.GetFlag().Usage, "`", ""))
	}
	return lang.Explain(err)
}

func usageError(cmd *cobra.Command, problem lang.Text) error {
	return lang.Errorf("%s\nSee: %s --help", "%s\n도움말: %s --help", problem, cmd.CommandPath())
}

// released is set by the linker in a release build.
var released string

func version() string {
	if released != "" {
		return released
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
