package cli

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/sandbox"
	"github.com/spf13/cobra"
)

type testFlags struct {
	check.Options
	json, ascii, watch, details, again bool
	input, save, report, reports, csv  string
	number                             *int
	timeLimit                          duration
	searchTime                         pause
	memory, stack, output              int64 // in MB
	reference, generator, validator    string
	tolerance                          float64
}

func (a *app) testCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "test [PROBLEM] SOLUTION...",
		Short: a.t("find the smallest input that breaks a solution, the mistake, and the line", "풀이의 가장 작은 반례와 틀린 규칙, 틀린 줄을 찾아 줍니다"),
		Long: a.t("Test solutions: find the smallest input that breaks each, name the rule that it misreads, and point at the line.\n"+
			"SOLUTION is a C, C++, Java, Python, Node.js, Go, Kotlin or Rust file as you keep it, or a folder of them.\n"+
			"Without PROBLEM, each file's problem is read from its path, or from a judge's link in it.\n"+
			"gridsim works on a copy. For any other language, give the command that runs it after --.\n"+
			"Without --sandbox, solutions run with your rights: test only code that you would run yourself.\n"+
			"Exit 0: all are accepted. Exit 1: one fails or does not compile. Exit 2: one could not be tested.",
			"풀이를 테스트해서 가장 작은 반례를 찾고, 어떤 규칙을 잘못 읽었는지와 어느 줄이 틀렸는지 알려 줍니다.\n"+
				"SOLUTION에는 C, C++, Java, Python, Node.js, Go, Kotlin, Rust 파일이나 그런 파일이 든 폴더를 그대로 주면 됩니다.\n"+
				"PROBLEM을 생략하면 파일 경로나 파일에 적힌 채점 사이트 링크로 문제를 알아냅니다.\n"+
				"원본은 건드리지 않습니다. 그 밖의 언어는 -- 뒤에 실행 명령을 적어 주세요.\n"+
				"--sandbox가 없으면 풀이가 내 권한으로 실행됩니다. 직접 실행해도 되는 코드만 테스트하세요.\n"+
				"종료 코드는 모두 맞으면 0, 틀리거나 컴파일되지 않으면 1, 테스트할 수 없으면 2입니다."),
		Example: "  gridsim test newgame2 examples/wrong/newgame2/no_red_after_bounce.py\n" +
			"  gridsim test pinball Solution.java --fix --save cases --report report.html\n" +
			"  gridsim test 3190 snake.py --problems testcase-ac --watch\n" +
			"  gridsim test --reference slow.py --generator gen.py fast.cpp\n" +
			"  gridsim test 17837 homework --sandbox --csv marks.csv --reports feedback\n" +
			"  gridsim test study --problems testcase-ac --report table.html\n" +
			"  gridsim test newgame -- ruby solution.rb",
	}
	t := &testRun{app: a}
	t.addFlags(cmd)
	cmd.ValidArgsFunction = completeGame(true)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, stop := interruptContext()
		defer stop()
		err := t.run(ctx, cmd, args)
		if ctx.Err() != nil && err != nil && !errors.Is(err, errNo) {
			return errInterrupted
		}
		return err
	}
	return cmd
}

func (t *testRun) run(ctx context.Context, cmd *cobra.Command, args []string) (err error) {
	files, command := args, []string(nil)
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		files, command = args[:dash], args[dash:]
	}
	t.archive = archiveOf(cmd)
	t.subject, files, err = t.subjectOf(cmd, files, len(command) > 0)
	if err != nil {
		return err
	}
	if err := t.settle(cmd, files, command); err != nil {
		return err
	}
	if t.several {
		return t.testClass(ctx)
	}
	if err := t.chooseSubject(); err != nil {
		return err
	}
	if t.watch {
		return t.testOnSaves(ctx)
	}
	problem, err := t.open(ctx, t.subject)
	if err != nil {
		return err
	}
	defer problem.close()
	_, err = t.testOne(ctx, problem, t.Options)
	return err
}

func (t *testRun) addFlags(cmd *cobra.Command) {
	a, f, flags := t.app, &t.testFlags, cmd.Flags()
	f.searchTime = pause(check.UsualSearchTime)
	flags.BoolVar(&f.Fix, "fix", false, a.t("show a change that is proved to mend the solution", "검증을 마친 수정안을 보여 줍니다"))
	flags.BoolVar(&f.watch, "watch", false, a.t("test again whenever the file is saved", "파일을 저장할 때마다 다시 테스트합니다"))
	flags.Var(&f.searchTime, "search-time", a.t("look for the line for up to `SECONDS`; 0 tries no edit", "틀린 줄을 `SECONDS`초까지 찾습니다(0이면 수정을 시도하지 않음)"))
	flags.BoolVar(&f.json, "json", false, a.t("print JSON", "JSON으로 출력합니다"))
	flags.StringVar(&f.input, "input", "", a.t("try, and shrink, the input in `FILE` instead of the suite", "기본 테스트 대신 `FILE`의 입력으로 테스트하고 반례를 줄입니다"))
	f.number = a.addCaseFlag(cmd)
	flags.StringVar(&f.save, "save", "", a.t("keep the counterexample, and the fix, in `DIR`", "반례와 수정안을 `DIR` 폴더에 저장합니다"))
	flags.StringVar(&f.report, "report", "", a.t("write a page to `FILE`, with the diagnosis and the replay", "진단과 리플레이를 담은 HTML 보고서를 `FILE`에 저장합니다"))
	flags.StringVar(&f.reports, "reports", "", a.t("write a page for each learner to `DIR`", "학습자마다 HTML 보고서를 하나씩 `DIR` 폴더에 저장합니다"))
	flags.StringVar(&f.csv, "csv", "", a.t("write the results to `FILE`, for a spreadsheet", "결과를 엑셀에서 열 수 있는 `FILE`에 저장합니다"))
	flags.BoolVar(&f.details, "details", false, a.t("of several solutions, print each verdict in full", "여러 풀이의 결과를 하나씩 자세히 출력합니다"))
	flags.BoolVar(&f.again, "again", false, a.t("of several solutions, test also those that have not changed", "여러 풀이 가운데 바뀌지 않은 것도 다시 테스트합니다"))
	flags.BoolVar(&f.Build.Sandbox, "sandbox", false, a.t("keep programs from your files and the network (Linux)", "프로그램이 내 파일과 네트워크에 접근하지 못하게 합니다(Linux)"))
	flags.BoolVar(&f.Build.Cold, "cold", false, a.t("start a fresh process for every run", "실행할 때마다 새 프로세스를 띄웁니다"))
	flags.Uint64Var(&f.Seed, "seed", 1, a.t("make the random inputs from seed `S`", "무작위 입력을 시드 `S`로 만듭니다"))
	flags.BoolVar(&f.NoDiagnosis, "no-diagnosis", false, a.t("give only the counterexample, to find the bug yourself", "원인은 직접 찾도록 반례만 보여 줍니다"))
	flags.BoolVar(&f.Build.PyPy, "pypy", false, a.t("run Python files with PyPy", "Python 파일을 PyPy로 실행합니다"))
	flags.Var(&f.timeLimit, "time-limit", a.t("fail any run that takes more than `SECONDS` (default: only what is far over the limit fails)", "`SECONDS`초를 넘긴 실행을 실패로 봅니다(기본값: 제한을 크게 넘길 때만)"))
	flags.Int64Var(&f.memory, "memory-limit", 0, a.t("allow `MB` of memory (default: the judge's)", "메모리를 `MB`메가바이트까지 허용합니다(기본값: 채점기와 같음)"))
	flags.Int64Var(&f.stack, "stack-limit", 0, a.t("allow `MB` of stack (default: the judge's)", "스택을 `MB`메가바이트까지 허용합니다(기본값: 채점기와 같음)"))
	flags.Int64Var(&f.output, "output-limit", 0, a.t("allow `MB` of output (default: 64)", "출력을 `MB`메가바이트까지 허용합니다(기본값: 64)"))
	flags.IntVarP(&f.Jobs, "jobs", "j", 0, a.t("run `N` inputs at once (default: one a core)", "입력을 `N`개씩 동시에 실행합니다(기본값: 코어 수)"))
	flags.BoolVar(&f.ascii, "ascii", false, a.t("draw boards in ASCII, if the symbols do not line up", "기호의 줄이 어긋날 때 판을 ASCII로 그립니다"))
	a.addProblemsFlag(cmd)
	flags.StringVar(&f.reference, "reference", "", a.t("take the answers from the program in `FILE`; with --generator, leave PROBLEM out", "`FILE`의 프로그램으로 정답을 구합니다(--generator와 함께 쓰면 PROBLEM은 생략)"))
	flags.Float64Var(&f.tolerance, "tolerance", 0, a.t("allow real numbers an absolute or relative error of `E`, such as 1e-6", "실수 답에 절대 또는 상대 오차 `E`(예: 1e-6)를 허용합니다"))
	flags.StringVar(&f.generator, "generator", "", a.t("with --reference, make inputs with `FILE`, whose first argument is a seed", "--reference와 함께, 첫 인자로 시드를 받는 `FILE`로 입력을 만듭니다"))
	flags.StringVar(&f.validator, "validator", "", a.t("with --reference, shrink to inputs on which `FILE` exits with 0", "--reference와 함께, `FILE`이 0으로 끝나는 입력으로만 반례를 줄입니다"))
}

// settle checks all that can be checked before any long work.
func (t *testRun) settle(cmd *cobra.Command, files, command []string) (err error) {
	if err := t.check(files, command); err != nil {
		return usageError(cmd, lang.Explain(err))
	}
	if err := t.gather(expandPatterns(files), command); err != nil {
		return err
	}
	if t.watch && (t.several || len(command) > 0) {
		return usageError(cmd, lang.T("--watch takes one solution file", "--watch에는 풀이 파일 하나만 줄 수 있습니다"))
	}
	if t.subject == nil && t.several && t.input != "" {
		return usageError(cmd, lang.T("--input with several solutions needs a PROBLEM", "여러 풀이에 --input을 쓰려면 PROBLEM을 적어 주세요"))
	}
	t.Walk = t.report+t.reports != ""
	t.TimeLimit, t.SearchTime = time.Duration(t.timeLimit), time.Duration(t.searchTime)
	t.Build.Memory, t.Build.Stack, t.Build.Output = t.memory<<20, t.stack<<20, t.output<<20
	inputs := slices.Concat(command, []string{t.input, t.reference, t.generator, t.validator})
	for _, e := range t.entries {
		inputs = append(inputs, e.Path)
	}
	if t.Build.Sandbox {
		err = sandbox.Check()
	}
	return cmp.Or(err, checkFolder(t.save), checkFolder(t.reports), checkOutput(map[bool]string{false: "report", true: "output"}[cmd.Name() == "debug"], t.report, ".html", inputs), checkOutput("csv", t.csv, ".csv", inputs))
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
	case f.Fix && (f.NoDiagnosis || f.searchTime == 0):
		return lang.Errorf("--fix needs the search, which --no-diagnosis and --search-time 0 turn off", "--fix는 --no-diagnosis나 --search-time 0과 함께 쓸 수 없습니다")
	case !(f.tolerance >= 0 && f.tolerance < 1):
		return lang.Errorf("--tolerance takes a number from 0 to below 1, such as 1e-6", "--tolerance에는 1e-6처럼 0 이상 1 미만의 수를 쓰세요")
	case f.reference == "" && f.generator+f.validator != "":
		return lang.Errorf("a problem of your own needs both --reference and --generator", "직접 만든 문제에는 --reference와 --generator가 모두 필요합니다")
	case *f.number != 0 && f.input == "":
		return lang.Errorf("--case chooses from the file of --input", "--case는 --input과 함께 써야 합니다")
	default:
		return nil
	}
}
