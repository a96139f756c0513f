package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"example.com/gridsim/internal/folder"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/lang"
	"github.com/spf13/cobra"
)

// anyNumber lets a command take any number of arguments after GAME.
const anyNumber = -1

// withGame makes a command take GAME, and up to most arguments after it.
func withGame(cmd *cobra.Command, most int, run func(kit game.Game, args []string) error) *cobra.Command {
	return withName(cmd, most, func(name string, args []string) error {
		kit := games.Find(name)
		if kit == nil {
			return usageError(cmd, noSuchGame(name))
		}
		return run(kit, args)
	})
}

func withName(cmd *cobra.Command, most int, run func(name string, args []string) error) *cobra.Command {
	cmd.ValidArgsFunction = completeGame(most != 0)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 || cmd.ArgsLenAtDash() == 0 {
			return usageError(cmd, lang.F("name a game: %s", "게임을 골라 주세요: %s", gameList()))
		}
		if most != anyNumber && len(args) > 1+most {
			return usageError(cmd, lang.F("one argument too many: %s", "인자가 너무 많습니다: %s", lang.Quote(args[1+most])))
		}
		return run(args[0], args[1:])
	}
	return cmd
}

// withProblem makes a command take a game or a folder.
func (a *app) withProblem(cmd *cobra.Command, most int, onGame func(game.Game, []string) error,
	onFolder func(context.Context, *folder.Problem, []string) error,
) *cobra.Command {
	a.addProblemsFlag(cmd)
	return withName(cmd, most, func(name string, args []string) error {
		if kit := builtIn(name, archiveOf(cmd), servesCommand(cmd)); kit != nil {
			return onGame(kit, args)
		}
		layout, err := findFolder(cmd, name)
		if err != nil {
			return err
		}
		return a.inFolder(layout, func(ctx context.Context, p *folder.Problem) error { return onFolder(ctx, p, args) })
	})
}

func (a *app) addProblemsFlag(cmd *cobra.Command) {
	cmd.Flags().String("problems", "", a.t("look for PROBLEM in the archive `DIR` (default: $GRIDSIM_PROBLEMS)", "PROBLEM을 문제 모음 `DIR`에서 찾습니다(기본값: $GRIDSIM_PROBLEMS)"))
}

func archiveOf(cmd *cobra.Command) string {
	return cmp.Or(cmd.Flag("problems").Value.String(), os.Getenv("GRIDSIM_PROBLEMS"))
}

func findFolder(cmd *cobra.Command, name string) (folder.Layout, error) {
	archive := archiveOf(cmd)
	dir := folder.Find(name, archive)
	switch {
	case dir != "":
		return folder.Read(dir)
	case isNumber(name):
		return folder.Layout{}, noSuchNumber(name, archive)
	case archive != "":
		return folder.Layout{}, usageError(cmd, lang.F("%s.\nNor is it a problem in %s", "%s.\n%s에도 그런 문제가 없습니다", noSuchGame(name), oneLine(archive)))
	default:
		return folder.Layout{}, usageError(cmd, lang.F("%s.\nFor another problem, give its folder, or its number with --problems DIR",
			"%s.\n다른 문제는 그 폴더를 적거나, 번호와 함께 --problems DIR을 적어 주세요", noSuchGame(name)))
	}
}

// inFolder opens a folder's problem for as long as it is used.
func (a *app) inFolder(layout folder.Layout, use func(context.Context, *folder.Problem) error) error {
	ctx, stop := interruptContext()
	defer stop()
	p := folder.Open(ctx, layout, folder.Options{Note: a.note})
	defer p.Close()
	err := use(ctx, p)
	if ctx.Err() != nil && err != nil && !errors.Is(err, errNo) {
		return errInterrupted
	}
	return err
}

func isNumber(name string) bool { return name != "" && strings.Trim(name, "0123456789") == "" }

func noSuchNumber(number, archive string) error {
	if archive == "" {
		return lang.Errorf("problem %s is not built in. Give a clone of the testcase-ac archive with --problems DIR, or set GRIDSIM_PROBLEMS",
			"%s번은 내장 문제가 아닙니다. testcase-ac 저장소를 받은 폴더를 --problems DIR이나 GRIDSIM_PROBLEMS로 알려 주세요", number)
	}
	return lang.Errorf("there is no problem %s in %s. For one of your own, use --reference and --generator",
		"%[2]s에 %[1]s번 문제가 없습니다. 직접 만든 문제에는 --reference와 --generator를 쓰세요", number, oneLine(archive))
}

func noSuchGame(name string) lang.Text {
	return lang.F("there is no game %s; the games are %s", "%s 게임은 없습니다. 고를 수 있는 게임: %s", lang.Quote(name), gameList())
}

func gameList() lang.Text {
	labels := make([]string, len(games.Drawn))
	for i, kit := range games.Drawn {
		labels[i] = kit.Identity().Label()
	}
	return lang.F("%s, and those that gridsim problems lists", "%s, 그 밖에 gridsim problems에 나오는 문제", strings.Join(labels, ", "))
}

// builtIn returns the game that a name means, or nil. One of the family gives way to a folder of that name which serves.
func builtIn(name, archive string, serves func(folder.Layout) bool) game.Game {
	if kit := games.FindIn(games.Drawn, name); kit != nil {
		return kit
	}
	return unlessInFolder(games.Find(name), folder.Find(name, archive), serves)
}

func unlessInFolder(kit game.Game, dir string, serves func(folder.Layout) bool) game.Game {
	if kit == nil || dir == "" {
		return kit
	}
	if layout, err := folder.Read(dir); err == nil && serves(layout) {
		return nil
	}
	return kit
}

func canJudge(l folder.Layout) bool { return l.Unanswerable() == nil }

// servesCommand reports whether a folder has what a command needs.
func servesCommand(cmd *cobra.Command) func(folder.Layout) bool {
	return func(l folder.Layout) bool {
		switch {
		case cmd.Name() == "validate":
			return l.Validator != ""
		case cmd.Name() == "gen" && !cmd.Flags().Changed("suite") && !cmd.Flags().Changed("largest") && !cmd.Flags().Changed("size"):
			return len(l.Generators) > 0 || canJudge(l)
		default:
			return canJudge(l)
		}
	}
}

func interruptContext() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}
