package cli

import (
	"cmp"
	"context"
	"errors"
	"math"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/solution/toolchain"
)

type testFlags struct {
	check.Options
	pypy, json, ascii     bool
	input, save, report   string
	timeLimit             duration
	memory, stack, output int64 // in MB
}

// tested is one solution, with what came of it.
type tested struct {
	name     string
	language string
	*check.Report
	// saved is where its counterexample was saved, if it was.
	saved string
	// err says why it could not be tested, in which case there is no Report.
	err error
}

func (a *app) testCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "test GAME SOLUTION...",
		Short: a.t("find the smallest input that breaks a solution, and name the mistake", "풀이의 가장 작은 반례를 찾고 어떤 규칙을 틀렸는지 알려 줍니다"),
		Long: a.t("Test solutions, find the smallest input that breaks each, and name the rule that it misreads.\n"+
			"SOLUTION is a C, C++, Java, Python, Node.js, Go, Kotlin or Rust file, as you keep it; gridsim works on a copy.\n"+
			"For anything else, give the command that runs it after --.\n"+
			"Solutions run with your rights and no sandbox: test only code that you would run yourself.\n"+
			"Exit 0: all are accepted. Exit 1: one fails or does not compile. Exit 2: one could not be tested.",
			"풀이를 테스트해서 가장 작은 반례를 찾고, 어떤 규칙을 잘못 읽었는지 알려 줍니다.\n"+
				"SOLUTION에는 C, C++, Java, Python, Node.js, Go, Kotlin, Rust 파일을 그대로 주면 됩니다. 원본은 건드리지 않습니다.\n"+
				"그 밖의 언어는 -- 뒤에 실행 명령을 적어 주세요.\n"+
				"풀이는 샌드박스 없이 내 권한으로 실행됩니다. 직접 실행해도 되는 코드만 테스트하세요.\n"+
				"종료 코드는 모두 맞으면 0, 틀리거나 컴파일되지 않으면 1, 테스트할 수 없으면 2입니다."),
		Example: "  gridsim test newgame2 examples/wrong/newgame2/no_red_after_bounce.py\n" +
			"  gridsim test pinball Solution.java --save cases --report report.html\n" +
			"  gridsim test 17837 homework/*.cpp\n" +
			"  gridsim test newgame -- ruby solution.rb",
	}
	var f testFlags
	flags := cmd.Flags()
	flags.BoolVar(&f.json, "json", false, a.t("print JSON", "JSON으로 출력합니다"))
	flags.StringVar(&f.input, "input", "", a.t("try, and shrink, the input in `FILE` instead of the suite", "기본 테스트 대신 `FILE`의 입력으로 테스트하고 반례를 줄입니다"))
	flags.StringVar(&f.save, "save", "", a.t("keep the counterexample in `DIR`", "반례를 `DIR` 폴더에 저장합니다"))
	flags.StringVar(&f.report, "report", "", a.t("write a page to `FILE`, with the diagnosis and the replay", "진단과 리플레이를 담은 HTML 보고서를 `FILE`에 저장합니다"))
	flags.Uint64Var(&f.Seed, "seed", 1, a.t("make the random inputs from seed `S`", "무작위 입력을 시드 `S`로 만듭니다"))
	flags.BoolVar(&f.NoDiagnosis, "no-diagnosis", false, a.t("give only the counterexample, to find the bug yourself", "원인은 직접 찾도록 반례만 보여 줍니다"))
	flags.BoolVar(&f.pypy, "pypy", false, a.t("run Python files with PyPy", "Python 파일을 PyPy로 실행합니다"))
	flags.Var(&f.timeLimit, "time-limit", a.t("fail any run that takes more than `SECONDS` (default: only a hang fails)", "`SECONDS`초를 넘긴 실행을 실패로 봅니다(기본값: 끝나지 않을 때만)"))
	flags.Int64Var(&f.memory, "memory-limit", 0, a.t("allow `MB` of memory (default: the judge's)", "메모리를 `MB`메가바이트까지 허용합니다(기본값: 채점기와 같음)"))
	flags.Int64Var(&f.stack, "stack-limit", 0, a.t("allow `MB` of stack (default: the judge's)", "스택을 `MB`메가바이트까지 허용합니다(기본값: 채점기와 같음)"))
	flags.Int64Var(&f.output, "output-limit", 0, a.t("allow `MB` of output (default: 64)", "출력을 `MB`메가바이트까지 허용합니다(기본값: 64)"))
	flags.IntVarP(&f.Jobs, "jobs", "j", 0, a.t("run `N` inputs at once (default: one a core)", "입력을 `N`개씩 동시에 실행합니다(기본값: 코어 수)"))
	flags.BoolVar(&f.ascii, "ascii", false, a.t("draw boards in ASCII, if the symbols do not line up", "기호의 줄이 어긋날 때 판을 ASCII로 그립니다"))
	return withGame(cmd, anyNumber, func(kit judge.Kit, args []string) error {
		files, command := args, []string(nil)
		if dash := cmd.ArgsLenAtDash(); dash > 0 {
			files, command = args[:dash-1], args[dash-1:]
		}
		if err := f.check(files, command); err != nil {
			return usageError(cmd, lang.Explain(err))
		}
		return a.test(kit, files, command, f)
	})
}

func (f testFlags) check(files, command []string) error {
	switch {
	case len(files) == 0 && len(command) == 0:
		return lang.Errorf("name a solution file, or a command after --", "풀이 파일을 적거나, -- 뒤에 실행 명령을 적어 주세요")
	case len(files) > 0 && len(command) > 0:
		return lang.Errorf("give solution files or a command after --, not both", "풀이 파일과 -- 뒤의 명령 중 하나만 적어 주세요")
	case min(f.memory, f.stack, f.output) < 0 || max(f.memory, f.stack, f.output) > math.MaxUint16:
		return lang.Errorf("--memory-limit, --stack-limit and --output-limit take 1 to 65535 MB", "--memory-limit, --stack-limit, --output-limit에는 1부터 65535까지 쓸 수 있습니다")
	case f.Jobs < 0 || f.Jobs > 256:
		return lang.Errorf("--jobs takes 1 to 256", "--jobs에는 1부터 256까지 쓸 수 있습니다")
	default:
		return nil
	}
}

func (a *app) test(kit judge.Kit, files, command []string, f testFlags) (err error) {
	if f.input != "" {
		if f.Input, err = a.loadLegal(kit, f.input); err != nil {
			return err
		}
	}
	files = expandPatterns(files)
	if err := cmp.Or(checkFolder(f.save), checkReport(f.report, slices.Concat(files, command, []string{f.input}))); err != nil {
		return err
	}
	ctx, stop := interruptContext()
	defer stop()
	if len(command) > 0 {
		files = []string{strings.Join(command, " ")}
	}
	results := make([]tested, len(files))
	for i, name := range files {
		t := &results[i]
		t.name = name
		if t.err = a.testOne(ctx, kit, t, command, f); ctx.Err() != nil {
			return errInterrupted
		}
		if t.err != nil && len(files) == 1 {
			return fileError(name, t.err)
		}
		if err := t.save(f.save, len(files) > 1); err != nil {
			return err
		}
	}
	if err := a.writeReport(kit, results, f.report); err != nil {
		return err
	}
	if f.json {
		err = a.printJSON(a.testJSON(kit, results, f.Seed))
	} else {
		a.printVerdicts(kit, results, f.ascii)
	}
	return errors.Join(err, conclusion(results))
}

func conclusion(results []tested) error {
	if i := slices.IndexFunc(results, func(t tested) bool { return t.err != nil }); i >= 0 {
		return fileError(results[i].name, results[i].err)
	}
	if slices.ContainsFunc(results, func(t tested) bool { return t.Verdict != check.Accepted }) {
		return errNo
	}
	return nil
}

func interruptContext() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

func (a *app) testOne(ctx context.Context, kit judge.Kit, t *tested, command []string, f testFlags) error {
	bar := a.newProgress()
	defer bar.clear()
	f.Progress = func(what lang.Text, done, total int) {
		bar.show(lang.Join(": ", what, lang.Raw(oneLine(t.name))), done, total)
	}
	f.Progress(lang.T("compiling", "컴파일 중"), 0, 0)
	options := toolchain.Options{Judge: kit.Judge(), PyPy: f.pypy, Memory: f.memory << 20, Stack: f.stack << 20, Output: f.output << 20}
	var program *toolchain.Program
	var err error
	if len(command) > 0 {
		program, err = toolchain.Command(command, options)
	} else {
		program, err = toolchain.Build(ctx, t.name, options)
	}
	if refusal, ok := errors.AsType[*toolchain.CompileError](err); ok {
		t.language, t.Report = refusal.Language, &check.Report{Verdict: check.CompileError, CompilerOutput: refusal.Output}
		return nil
	}
	if err != nil {
		return err
	}
	defer program.Close()
	t.language, f.Runtime, f.TimeLimit = program.Language, program.Runtime, time.Duration(f.timeLimit)
	report, err := check.Test(ctx, kit, program, f.Options)
	if err != nil {
		return err
	}
	habits, err := program.Warnings(ctx, report.Contrast[0], report.Contrast[1], report.Patience)
	report.Warnings, t.Report = append(habits, report.Warnings...), report
	return err
}

// loadLegal reads an input that a solution can fairly be held to.
func (a *app) loadLegal(kit judge.Kit, path string) (input judge.Input, err error) {
	err = a.readInput(kit, []string{path}, func(in *scan.Scanner) error {
		input, err = kit.Load(in)
		return err
	})
	return input, err
}
