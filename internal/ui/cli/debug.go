package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution/cache"
	"example.com/gridsim/internal/ui/tui"
	"github.com/spf13/cobra"
)

const counterexampleName = "counterexample.in"

func counterexampleKey(problem judge.Identity, path string) string {
	whole, _ := filepath.Abs(path) // with no working folder, all share one key
	return cache.Key("last counterexample", problem.ID, whole)
}

// keepCounterexample saves a report's for debug.
func keepCounterexample(r *report.Report) {
	if r.Counterexample == nil {
		return
	}
	key := counterexampleKey(r.Problem, r.Solution)
	cache.Forget(key)
	cache.Make(key, func(dir string) ([]string, error) {
		return nil, os.WriteFile(filepath.Join(dir, counterexampleName), []byte(r.Counterexample.Input.Text()), 0o600)
	})
}

// lastCounterexample returns nil if there is none, or the problem no longer allows it.
func lastCounterexample(ctx context.Context, problem judge.Problem, path string) judge.Input {
	dir := cache.Find(counterexampleKey(problem.Identity(), path))
	if dir == "" {
		return nil
	}
	text, err := os.ReadFile(filepath.Join(dir, counterexampleName))
	if err != nil {
		return nil
	}
	in, err := problem.Load(ctx, string(text))
	if err != nil {
		return nil
	}
	return in
}

func (a *app) debugCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "debug [PROBLEM] SOLUTION",
		Short: a.t("step through your own program, from where its variables first go wrong", "변수가 처음 틀어지는 곳부터 내 프로그램을 한 단계씩 따라갑니다"),
		Long: a.t("Record a C, C++, Java, Python or Node.js solution on one input, and step through it both ways, with its arrays drawn as grids.\n"+
			"The input is --input, or else the counterexample that test last gave for the file, or else one that is found now.\n"+
			"Exit 0: it is right on that input. Exit 1: it is not. Exit 2: it could not be recorded.",
			"C, C++, Java, Python, Node.js 풀이의 실행을 기록해서, 배열을 격자로 보며 앞뒤로 한 단계씩 따라갑니다.\n"+
				"입력은 --input을 쓰고, 없으면 test가 이 파일에서 마지막으로 찾은 반례를, 그것도 없으면 새로 찾은 반례를 씁니다.\n"+
				"종료 코드는 그 입력에서 맞으면 0, 틀리면 1, 기록할 수 없으면 2입니다."),
		Example: "  gridsim debug newgame2 examples/wrong/newgame2/no_red_after_bounce.py\n" +
			"  gridsim debug 17144 dust.cpp --problems testcase-ac --input sample.txt -o walk.html",
		ValidArgsFunction: completeGame(true),
	}
	t, flags := &testRun{app: a}, cmd.Flags()
	t.Seed = 1
	flags.StringVar(&t.input, "input", "", a.t("run it on the input in `FILE`", "`FILE`의 입력으로 실행합니다"))
	t.number = a.addCaseFlag(cmd)
	flags.StringVarP(&t.report, "output", "o", "", a.t("write a page to `FILE`, which needs no server", "서버 없이 열리는 HTML 페이지를 `FILE`에 저장합니다"))
	flags.BoolVar(&t.json, "json", false, a.t("print JSON", "JSON으로 출력합니다"))
	flags.BoolVar(&t.ascii, "ascii", false, a.t("draw boards in ASCII, if the symbols do not line up", "기호의 줄이 어긋날 때 판을 ASCII로 그립니다"))
	flags.BoolVar(&t.Build.Sandbox, "sandbox", false, a.t("keep programs from your files and the network (Linux)", "프로그램이 내 파일과 네트워크에 접근하지 못하게 합니다(Linux)"))
	flags.BoolVar(&t.Build.PyPy, "pypy", false, a.t("run Python files with PyPy", "Python 파일을 PyPy로 실행합니다"))
	a.addProblemsFlag(cmd)
	flags.StringVar(&t.reference, "reference", "", a.t("take the answers from the program in `FILE`; with --generator, leave PROBLEM out", "`FILE`의 프로그램으로 정답을 구합니다(--generator와 함께 쓰면 PROBLEM은 생략)"))
	flags.StringVar(&t.generator, "generator", "", a.t("with --reference, make inputs with `FILE`, whose first argument is a seed", "--reference와 함께, 첫 인자로 시드를 받는 `FILE`로 입력을 만듭니다"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return t.debug(cmd, args) }
	return cmd
}

func (t *testRun) debug(cmd *cobra.Command, args []string) error {
	r, err := t.record(cmd, args)
	if err != nil {
		return err
	}
	reports, s := []*report.Report{r}, t.newScreen(t.ascii)
	err = t.writeFiles(reports)
	interactive := t.report == "" && r.Walk != nil && isTerminal(os.Stdout) && os.Getenv("TERM") != "dumb"
	switch {
	case t.json:
		err = cmp.Or(err, game.JSON(report.JSON(reports, false, 0, t.lang))(t.out))
	case interactive:
		err = tui.Walk(r.Walk, r.Difference, s.grid)
		fallthrough
	default:
		s.verdict(r)
		s.difference(r)
	}
	if !t.json && !interactive && t.report == "" && r.Walk != nil {
		const pipeWidth = 120
		s.print("\n" + tui.Still(r.Walk, s.grid, pipeWidth))
		t.note(lang.T("to step through it, run this in a terminal, or add -o FILE.html", "한 단계씩 보려면 터미널에서 실행하거나 -o FILE.html을 붙이세요"))
	}
	return cmp.Or(err, conclusion(reports))
}

func (t *testRun) record(cmd *cobra.Command, args []string) (r *report.Report, err error) {
	ctx, stop := interruptContext()
	defer stop()
	t.archive = archiveOf(cmd)
	t.subject, args, err = t.subjectOf(cmd, args, false)
	if err != nil {
		return nil, err
	}
	if len(args) != 1 || isFolder(args[0]) {
		return nil, usageError(cmd, lang.T("debug takes one solution file", "debug에는 풀이 파일 하나를 주세요"))
	}
	if err := t.settle(cmd, args, nil); err != nil {
		return nil, err
	}
	if err := t.chooseSubject(); err != nil {
		return nil, err
	}
	problem, err := t.open(ctx, t.subject)
	if err != nil {
		return nil, err
	}
	defer problem.close()
	path, bar := t.entries[0].Path, t.newProgress()
	defer bar.clear()
	options := t.Options
	options.Progress, options.Input = bar.show, problem.input
	if options.Input == nil {
		options.Input, options.Recalled = lastCounterexample(ctx, problem.Problem, path), true
	}
	r, err = check.Debug(ctx, problem.Problem, path, options)
	switch {
	case ctx.Err() != nil:
		return nil, errInterrupted
	case err != nil && !errors.As(err, new(check.ProblemError)):
		return nil, fileError(path, err)
	}
	return r, err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
