package folder

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

const (
	blanks = " \t\r\n"
	// usualTolerance is what is suggested, and nearTolerance how close two outputs must be for that.
	usualTolerance, nearTolerance = "1e-6", 1e-6
)

// Rule asks the checker, if there is one, about an output that is not the reference's own.
func (p *Problem) Rule(ctx context.Context, in judge.Input, output string) (judge.Ruling, error) {
	const longestKept = 1 << 20
	output = strings.TrimPrefix(strings.ReplaceAll(output, "\r\n", "\n"), "\uFEFF")
	if isAnswer(in, output) || p.checker == nil && p.options.Tolerance > 0 && closeTo(in.Answer(), output, p.options.Tolerance) {
		return judge.Ruling{Right: true, Answer: in.Answer()}, nil
	}
	ruling := judge.Ruling{Answer: output}
	if len(output) > longestKept {
		ruling.Answer = judge.Excerpt(output, 1000)
	}
	if p.checker != nil {
		checked, err := p.AskChecker(ctx, in, output)
		checked.Answer = ruling.Answer
		return checked, err
	}
	ruling.Likely = p.nearMiss(in.Answer(), output)
	if p.cannotRefuse() {
		return ruling, blame(p.Dir, lang.F(
			"the problem has several right answers and no checker.cpp, so an output that differs from the reference's cannot be judged. If its answers are real numbers, add --tolerance %s",
			"정답이 여러 개인 문제인데 checker.cpp가 없어서, 정답 코드와 다른 출력은 채점할 수 없습니다. 답이 실수라면 --tolerance %s 옵션을 붙이세요", usualTolerance))
	}
	return ruling, nil
}

// cannotRefuse reports whether an output that differs from the answer may be right all the same.
func (p *Problem) cannotRefuse() bool {
	return p.metadata.IsSpecialJudge && p.checker == nil && p.options.Tolerance == 0
}

// AskChecker cleans both outputs first, as the archive does: its checkers count on that.
func (p *Problem) AskChecker(ctx context.Context, in judge.Input, output string) (ruling judge.Ruling, err error) {
	// testlib's codes for a wrong answer, a wrong form, extra output, part marks and an early end.
	refusals := []string{"exit code 1", "exit code 2", "exit code 4", "exit code 7", "exit code 8"}
	files := map[string]string{"input.txt": in.Text(), "output.txt": cleaned(output), "answer.txt": cleaned(in.Answer())}
	result, err := p.checker.call(ctx, "", files, "input.txt", "output.txt", "answer.txt")
	if err == nil && slices.Contains(refusals, result.Status) {
		ruling.Why = firstLine(result.Stderr, "")
		return ruling, nil
	}
	_, err = p.checker.output(result, err)
	ruling.Right = err == nil
	return ruling, err
}

// isAnswer never asks for the blanks that end an answer's lines, nor refuses those of the reference.
func isAnswer(in judge.Input, output string) bool {
	if sameOutput(in.Answer(), output) || sameOutput(cleaned(in.Answer()), output) {
		return true
	}
	own, ok := in.(*input)
	return ok && own.alsoRight != "" && sameOutput(own.alsoRight, output)
}

// sameOutput compares as the archive does. Blanks that end the output do not count. Beyond
// that, either a line break is a space, or one space before a line break is nothing.
func sameOutput(a, b string) bool {
	a, b = strings.TrimRight(a, blanks), strings.TrimRight(b, blanks)
	if len(a) == len(b) && strings.ReplaceAll(a, "\n", " ") == strings.ReplaceAll(b, "\n", " ") {
		return true
	}
	return max(len(a), len(b)) <= 2*min(len(a), len(b)) && strings.ReplaceAll(a, " \n", "\n") == strings.ReplaceAll(b, " \n", "\n")
}

// cleaned drops the blanks that end each line, and the last line break.
func cleaned(output string) string {
	var lines strings.Builder
	for line := range judge.Lines(output) {
		lines.WriteString(line)
		lines.WriteByte('\n')
	}
	return strings.TrimSuffix(lines.String(), "\n")
}

// closeTo compares word by word, and allows an error only where one of the two is written as a real number.
func closeTo(answer, output string, tolerance float64) bool {
	want, i := strings.Fields(answer), 0
	for got := range strings.FieldsSeq(output) {
		if i == len(want) || got != want[i] && !closeNumbers(want[i], got, tolerance) {
			return false
		}
		i++
	}
	return i == len(want)
}

func closeNumbers(want, got string, tolerance float64) bool {
	if !strings.ContainsAny(want+got, ".eE") || strings.Trim(want+got, "0123456789+-.eE") != "" {
		return false
	}
	a, wantErr := strconv.ParseFloat(want, 64)
	b, gotErr := strconv.ParseFloat(got, 64)
	const rounding = 1 + 1e-9 // so that an error of exactly the tolerance passes
	return wantErr == nil && gotErr == nil && math.Abs(a-b) <= rounding*tolerance*max(1, math.Abs(a))
}

// nearMiss says how a refused output is all but right, if it is.
func (p *Problem) nearMiss(answer, output string) (none judge.Remark) {
	switch {
	case !closeTo(answer, output, nearTolerance):
		return none
	case slices.Equal(strings.Fields(answer), strings.Fields(output)):
		return judge.Remark{ID: "spacing", Message: lang.T(
			"only its spaces and line breaks differ from the answer. Those that begin a line count, and so does more than one at the end of a line.",
			"공백과 줄바꿈만 정답과 다릅니다. 줄 앞의 공백과, 줄 끝에 두 칸 이상 붙은 공백은 채점에 영향을 줍니다.")}
	case p.options.Tolerance > 0:
		return none
	default:
		return judge.Remark{ID: "real-numbers", Message: lang.F(
			"its real numbers differ from the answer's only slightly, or only in how they are written. If the statement allows an error, add --tolerance %s.",
			"실수 값이 정답과 아주 조금 다르거나 표기만 다릅니다. 문제에서 오차를 허용한다면 --tolerance %s 옵션을 붙이세요.", usualTolerance)}
	}
}
