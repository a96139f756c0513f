// Package cli is gridsim's command line, a file for each command.
package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/sandbox"
)

// The exit codes.
const (
	exitOK     = 0
	exitNo     = 1 // the job was done, and the answer is no
	exitFailed = 2 // the job could not be done
)

// errNo ends a command that has already said why the answer is no.
var errNo = errors.New("the answer is no")

// app is what every command shares.
type app struct {
	lang lang.Lang
	out  *bufio.Writer
}

// Run carries out a command line and returns its exit code.
func Run(args []string) int {
	sandbox.Enter(args)
	a := &app{lang: chosenLang(args), out: bufio.NewWriter(os.Stdout)}
	root := a.rootCommand()
	root.SetArgs(args)
	root.SetOut(a.out)
	err := root.Execute()
	if flushErr := a.out.Flush(); flushErr != nil {
		err = flushErr
	}
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errNo):
		return exitNo
	default:
		fmt.Fprintln(os.Stderr, "gridsim:", lang.Explain(err).In(a.lang))
		return exitFailed
	}
}

// chosenLang finds --lang before the commands are built, since their help depends on it.
func chosenLang(args []string) lang.Lang {
	chosen := lang.Detect()
	for i, arg := range args {
		if arg == "--" {
			break
		}
		value, found := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			value, found = args[i+1], true
		}
		if found && isLang(value) {
			chosen = lang.Lang(value)
		}
	}
	return chosen
}

func isLang(value string) bool { return value == string(lang.English) || value == string(lang.Korean) }

func (a *app) rootCommand() *cobra.Command {
	var chosen string
	root := &cobra.Command{
		Use: "gridsim",
		Long: a.t("gridsim solves three grid simulation problems and replays them move by move. It finds out why\nand where a solution of yours is wrong, for them and for any problem that has a folder.",
			"gridsim은 격자 시뮬레이션 문제 세 가지를 풀고, 한 수씩 다시 보여 줍니다.\n이 문제들과 폴더로 준비된 모든 문제에서, 내 풀이가 어디서 왜 틀렸는지 찾아 줍니다."),
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          cobra.ArbitraryArgs,
		RunE:          helpOrUnknown,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("lang") && !isLang(chosen) {
				return lang.Errorf("--lang takes en or ko, not %s", "--lang에는 en 또는 ko를 쓰세요(입력한 값: %s)", lang.Quote(chosen))
			}
			return nil
		},
	}
	root.PersistentFlags().StringVar(&chosen, "lang", "",
		a.t("speak `en|ko` (default: your locale)", "표시 언어 `en|ko` (기본값: 시스템 설정)"))
	completeFlag(root, "lang", string(lang.English), string(lang.Korean))
	root.AddCommand(a.solveCommand(), a.validateCommand(), a.replayCommand(), a.testCommand(), a.debugCommand(), a.genCommand(),
		a.rulesCommand(), a.problemsCommand(), a.serveCommand(), a.completionCommand())
	a.setUpHelp(root)
	return root
}

func (a *app) t(en, ko string) string { return lang.T(en, ko).In(a.lang) }

// say prints a line of the result. A failed write shows when Run flushes.
func (a *app) say(text lang.Text) { a.print(text.In(a.lang) + "\n") }

func (a *app) print(text string) { _, _ = a.out.WriteString(text) }

func (a *app) note(text lang.Text) {
	a.newProgress().wipe()
	fmt.Fprintln(os.Stderr, a.t("note:", "참고:"), text.In(a.lang))
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
