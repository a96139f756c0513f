package solution

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/source"
)

// Warnings lists what should change before the file is submitted, by line.
//
// A redirect may sit behind #ifdef LOCAL or a test of its own, which no pattern can see
// through. So the program is run on some inputs as on the judge, where its file is missing.
func (p *Program) Warnings(ctx context.Context, inputs []string, limit time.Duration) ([]judge.Remark, error) {
	if p.File == nil {
		return nil, nil
	}
	warnings := slices.Clone(p.job.Copy.Warnings)
	needsFile, writesFile, err := p.tryRedirects(ctx, inputs, limit)
	for _, redirect := range p.job.Copy.Redirects {
		if redirect.ID == source.InputRedirect && needsFile || redirect.ID == source.OutputRedirect && writesFile {
			warnings = append(warnings, redirect)
		}
	}
	if w := p.built.Dialect.Warning; p.built.Unusual && w.ID != "" {
		warnings = append(warnings, w)
	}
	warnings = append(warnings, p.compilerSaid("missing-header", `implicit-function-declaration`, lang.T(
		"it calls a function whose header it does not include, which newer compilers refuse", "헤더를 include하지 않은 함수를 호출합니다. 최신 컴파일러에서는 에러가 납니다"))...)
	slices.SortStableFunc(warnings, func(a, b judge.Remark) int { return a.Line - b.Line })
	return warnings, err
}

func (p *Program) tryRedirects(ctx context.Context, inputs []string, limit time.Duration) (needsFile, writesFile bool, err error) {
	for i := 0; i < len(inputs) && p.redirects() && !needsFile; i++ {
		atHome, wrote, err := p.run(ctx, request{input: inputs[i], limits: p.limits(limit)})
		if err != nil {
			return false, false, err
		}
		onJudge, _, err := p.run(ctx, request{input: inputs[i], limits: p.limits(limit), asOnJudge: true})
		if err != nil {
			return false, false, err
		}
		needsFile = onJudge.Ending != atHome.Ending || atHome.Ending == judge.Exited && onJudge.Stdout != atHome.Stdout ||
			strings.Contains(onJudge.Stderr, source.InputFile)
		writesFile = writesFile || wrote
	}
	return needsFile, writesFile, nil
}

// Advice returns what the source, and the compiler's warnings, suggest about a failure.
func (p *Program) Advice() []judge.Remark {
	if p.File == nil {
		return nil
	}
	const id = "compiler-warning"
	advice := slices.Clone(p.job.Copy.Advice)
	for _, w := range []struct {
		pattern string
		meaning lang.Text
	}{
		{`-Wreturn-type`, lang.T("a function that should return a value can end without one, which crashes an optimised build",
			"값을 반환해야 하는 함수가 return 없이 끝날 수 있습니다. 최적화해서 빌드하면 비정상 종료합니다")},
		{`-Wuninitialized`, lang.T("a variable is read before it is given a value", "값을 넣지 않은 변수를 읽습니다")},
		{`-Warray-bounds|-Waggressive-loop`, lang.T("an index goes out of bounds", "인덱스가 배열의 범위를 벗어납니다")},
		{`-Wformat=?\]`, lang.T("a format does not fit its argument", "서식 문자와 인자의 자료형이 맞지 않습니다")},
		{`-Wempty-body|-Wmisleading-indentation`, lang.T("a condition does not guard what it seems to", "조건문이 보이는 것과 다른 범위에 적용됩니다")},
		{`assignment (used as truth|as a condition)`, lang.T("a condition has = where == may be meant", "조건에 == 대신 =를 쓴 것 같습니다")},
		{`-Wreturn-local-addr|-Wreturn-stack|-Wdiv`, lang.T("this is undefined behaviour", "정의되지 않은 동작입니다")},
	} {
		advice = append(advice, p.compilerSaid(id, w.pattern, w.meaning)...)
	}
	return advice
}

// compilerSaid returns the first few of the compiler's warnings that match a pattern.
func (p *Program) compilerSaid(id, pattern string, meaning lang.Text) (remarks []judge.Remark) {
	const most = 2
	if p.built.Said == "" {
		return nil
	}
	warning, wanted := regexp.MustCompile(`(?m)^`+regexp.QuoteMeta(p.job.Copy.Name)+`:(\d+):\d+: warning: (.*)`), regexp.MustCompile(pattern)
	for _, m := range warning.FindAllStringSubmatch(p.built.Said, -1) {
		if line, err := strconv.Atoi(m[1]); err == nil && len(remarks) < most && wanted.MatchString(m[2]) {
			remarks = append(remarks, judge.Remark{ID: id, Line: line, Message: lang.F("line %d: %s. The compiler says: %s", "%d번째 줄: %s. 컴파일러 메시지: %s",
				line, meaning, lang.Harmless(m[2]))})
		}
	}
	return remarks
}
