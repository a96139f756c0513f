package diagnose

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

// leastRuns is how many inputs "always" and "all" must stand on.
const leastRuns = 10

// Hints says what the symptom suggests, and what the failing inputs have in common. advice is what the source suggests.
func Hints(ctx context.Context, r *runner.Runner, failure *runner.Run, advice []judge.Remark) []judge.Remark {
	if failure.Verdict == report.WrongAnswer && failure.Likely.ID != "" {
		return []judge.Remark{failure.Likely}
	}
	// Any of these explains the whole failure, and other hints would only mislead.
	for _, whole := range []func(context.Context, *runner.Runner, *runner.Run) judge.Remark{afterTheAnswer, readsCaseCount, sameOutput, carriedState} {
		if hint := whole(ctx, r, failure); hint.ID != "" {
			return append([]judge.Remark{hint}, advice...)
		}
	}
	hints := slices.Clone(advice)
	if hint := symptom(ctx, r, failure); hint.ID != "" && (len(advice) == 0 || hint.ID != outOfBounds) {
		hints = append(hints, hint)
	}
	if len(r.Runs) >= leastRuns && r.Slowest() == 0 && failure.Verdict == report.RuntimeError {
		if len(advice) > 0 {
			return hints
		}
		return append(hints, doubtOfReading("crashes-on-everything",
			lang.F("it crashes on all %d inputs that it was given.", "넣어 본 입력 %d개에서 모두 비정상 종료합니다.", len(r.Runs)),
			lang.F("Is it a solution of %s, and does it read the input as the statement lays it out?",
				"%s 풀이가 맞는지, 입력을 문제의 형식대로 읽는지 보세요.", r.Problem.Identity().Label())))
	}
	failing, passing := singleCases(r, failure.Verdict)
	if gap := wrongBy(failing); !gap.IsZero() {
		hints = append(hints, hint(report.WrongBy, gap))
	}
	for _, shared := range sharedTraits(failure, failing, passing) {
		hints = append(hints, hint(report.SharedTrait, shared))
	}
	return hints
}

func hint(id string, message lang.Text) judge.Remark { return judge.Remark{ID: id, Message: message} }

// afterTheAnswer explains a program that prints right answers, and then does not end as it should.
func afterTheAnswer(_ context.Context, r *runner.Runner, failure *runner.Run) (none judge.Remark) {
	const id = "after-the-answer"
	rightFirst := func(run *runner.Run) bool { return run.Right || strings.HasPrefix(run.Printed, run.Input.Answer()) }
	if slices.ContainsFunc(append([]*runner.Run{failure}, r.Runs...), func(run *runner.Run) bool { return !rightFirst(run) }) {
		return none
	}
	// A flood of one line is right by chance wherever that line is the answer.
	mayBeFlood := failure.BrokeLimit() && (failure.Verdict != report.MemoryLimit || !failure.Right)
	if mayBeFlood && !slices.ContainsFunc(r.Runs, func(run *runner.Run) bool { return run.Input.Answer() != failure.Input.Answer() }) {
		return none
	}
	switch endOfInput := `EOFError|NoSuchElement|NumberFormat|NullPointer|not enough values|invalid literal|EOF|of undefined`; {
	case failure.Verdict == report.MemoryLimit:
		return hint("too-much-memory", lang.T("the answer is right, but the program holds more memory than the limit allows. Look at the size of each array, and at what it stores.",
			"답은 맞지만 메모리를 제한보다 많이 씁니다. 배열의 크기와 저장하는 값의 양을 확인하세요."))
	case failure.Verdict == report.RuntimeError && failure.Stderr == "" && strings.HasPrefix(failure.Status, "exit code"):
		return hint(id, lang.F("the answer is right, but the program then ends with %s, which a judge calls a runtime error. End with code 0: return 0 from main.",
			"답은 맞지만 프로그램이 0이 아닌 종료 코드(%s)로 끝나서 런타임 에러가 됩니다. main에서 0을 반환하세요.", failure.Status))
	case failure.Verdict == report.RuntimeError && !regexp.MustCompile(endOfInput).MatchString(failure.Stderr):
		return hint(id, lang.T("the answer is right, and the crash comes after it. Look at what runs once the answer is printed.",
			"답은 맞고, 에러는 그 뒤에 납니다. 답을 출력한 다음에 실행되는 코드를 보세요."))
	default:
		return hint(id, lang.T("the answer is right, but the program then goes on, as if there were more input. Is there a loop over several samples, or no stop after the print?",
			"답은 맞지만 입력이 더 있는 것처럼 계속 진행합니다. 예제 여러 개를 도는 반복문이 남아 있거나, 출력한 뒤에 멈추지 않는지 보세요."))
	}
}

// readsCaseCount tries the program on inputs that begin with a 1.
func readsCaseCount(ctx context.Context, r *runner.Runner, failure *runner.Run) (none judge.Remark) {
	other := slices.IndexFunc(r.Runs, func(run *runner.Run) bool { return !run.Passed() && run.Input.Answer() != failure.Input.Answer() })
	passed := len(slices.DeleteFunc(slices.Clone(r.Runs), func(run *runner.Run) bool { return !run.Passed() }))
	if _, hasCount := failure.Input.(judge.Divisible); hasCount || other < 0 || 2*passed > len(r.Runs) {
		return none
	}
	for _, run := range []*runner.Run{failure, r.Runs[other]} {
		r.Count++
		if !r.Try(ctx, run.Input, "1\n"+run.Text).Passed() {
			return none
		}
	}
	return hint("reads-case-count", lang.T("it reads a number of cases first, but this input has no T line. With a 1 put before the input, it answers right. Take out that line and the loop over the cases.",
		"케이스 수를 먼저 읽는데, 이 문제의 입력에는 T 줄이 없습니다. 입력 앞에 1을 붙여 주면 답이 맞습니다. T를 읽는 줄과 케이스 반복문을 지우세요."))
}

func sameOutput(_ context.Context, r *runner.Runner, failure *runner.Run) (none judge.Remark) {
	differs := func(run *runner.Run) bool { return !run.Answered() || run.Printed != failure.Printed }
	otherAnswer := func(run *runner.Run) bool { return run.Input.Answer() != failure.Input.Answer() }
	if failure.Printed == "" || len(r.Runs) < leastRuns || slices.ContainsFunc(r.Runs, differs) || !slices.ContainsFunc(r.Runs, otherAnswer) {
		return none
	}
	return doubtOfReading("same-output",
		lang.F("it always prints the same thing, %s, on all %d inputs. Is the line that changes the answer ever reached?",
			"입력 %[2]d개에서 항상 같은 내용(%[1]s)을 출력합니다. 답을 바꾸는 줄이 실행되기는 하는지 보세요.", lang.Quote(strings.TrimSpace(failure.Printed)), len(r.Runs)),
		lang.T("Does it read standard input, and not one that is written in the source?", "소스에 적어 둔 입력이 아니라 표준 입력을 읽는지도 확인하세요."))
}

// doubtOfReading is a hint whose question a recording may answer.
func doubtOfReading(id string, symptom, question lang.Text) judge.Remark {
	return judge.Remark{ID: id, Message: lang.Join(" ", symptom, question), OnceRead: symptom}
}

func carriedState(ctx context.Context, r *runner.Runner, failure *runner.Run) (none judge.Remark) {
	cases, passed := judge.Cases(failure.Input), 0
	if len(cases) == 1 {
		return none
	}
	r.Each(ctx, cases, r.Patience, func(_ int, run *runner.Run) bool {
		if run.Passed() {
			passed++
		}
		return run.Passed()
	})
	if passed < len(cases) {
		return none
	}
	earlier := lang.T("another", "다른")
	if strings.Count(cases[0].Text(), "\n") > strings.Count(cases[len(cases)-1].Text(), "\n") {
		earlier = lang.T("a larger one", "더 큰")
	}
	return hint("state-between-cases", lang.F("each board passes alone, and fails after %s. Something is not reset between cases.",
		"케이스를 하나씩 넣으면 모두 맞는데 %s 케이스 뒤에서는 틀립니다. 케이스마다 초기화하지 않는 값이 있습니다.", earlier))
}

const outOfBounds = "out-of-bounds"

func symptom(ctx context.Context, r *runner.Runner, run *runner.Run) (none judge.Remark) {
	badIndex := regexp.MustCompile(`IndexError|IndexOutOfBounds|index out of (range|bounds)|out_of_range|properties of undefined`)
	nativeCrash := regexp.MustCompile(`SIGSEGV|SIGBUS|access violation`).MatchString(run.Status)
	switch {
	case run.Overflowed() && r.Runtime == judge.Python:
		return hint("recursion-depth", lang.T("the recursion goes too deep. Python stops it at a depth of 1000, unless sys.setrecursionlimit allows more. If that is not enough, it may never reach its base case.",
			"재귀가 너무 깊습니다. 파이썬은 sys.setrecursionlimit으로 늘리지 않으면 깊이 1000에서 멈춥니다. 늘려도 안 되면 종료 조건에 닿지 못하는 것일 수 있습니다."))
	case run.Overflowed() || nativeCrash && r.Program.NeedsMoreStack(ctx, run.Text, r.Patience()):
		return hint("recursion-depth", lang.T("the stack overflows. Either a recursion never reaches its base case, or a call for every step goes too deep: then use a loop instead.",
			"스택이 넘칩니다. 재귀가 종료 조건에 닿지 못하거나, 한 단계마다 호출해서 너무 깊어진 것입니다. 뒤의 경우라면 반복문으로 바꾸세요."))
	case run.Verdict == report.RuntimeError && (nativeCrash || badIndex.MatchString(run.Stderr)):
		return hint(outOfBounds, lang.T("this kind of crash mostly comes from an index out of bounds. Check the bounds before each read, and the size of each array.",
			"이런 에러는 대개 인덱스가 범위를 벗어나서 납니다. 칸을 읽기 전에 범위를 확인하는지, 배열 크기가 충분한지 보세요."))
	case run.Verdict == report.TimeLimit && r.Slowest() == 0:
		return doubtOfReading("never-answers", lang.T("it finished no input at all.", "어떤 입력에서도 끝나지 않았습니다."),
			lang.T("Does it wait for more input than the statement gives, or loop at its very start?", "문제에 없는 입력을 더 기다리거나, 시작하자마자 무한 루프에 빠지지 않는지 보세요."))
	case (run.Verdict == report.OutputLimit || run.Verdict == report.MemoryLimit) && !runner.Bulky(run.Text):
		return hint("endless-loop", lang.T("on so small an input, this points to a loop that never ends, or to an array that is far too large.",
			"이렇게 작은 입력에서 한도를 넘는다면 끝나지 않는 반복문이나 지나치게 큰 배열이 원인일 수 있습니다."))
	case run.Verdict != report.WrongAnswer:
	case run.Printed == "":
		return hint("no-output", lang.T("it prints nothing here. Is there a way out that skips the print, or a buffer that is never flushed?",
			"이 입력에서 아무것도 출력하지 않습니다. 출력 없이 끝나는 경로가 있거나 버퍼를 flush하지 않았는지 보세요."))
	case strings.Contains("\n"+run.Printed, "\n"+run.Input.Answer()):
		return hint("extra-output", lang.T("the right answer is in its output, with more beside it. Does it go on after it has printed the answer?",
			"출력 안에 정답이 있지만 다른 것도 함께 출력합니다. 답을 출력한 뒤에도 계속 진행하지 않는지 보세요."))
	}
	return none
}
