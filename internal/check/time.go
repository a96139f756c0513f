package check

import (
	"cmp"
	"context"
	"os/exec"
	"slices"
	"time"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/check/speed"
	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution"
)

// Shares of the time limit. A run is near it from the first, and far over from the second. One that is only
// known to be over the limit is far over if it is estimated at the third. From the fourth, worse inputs are looked for.
const (
	near        = 0.8
	farOver     = 2
	hopeless    = 6
	worthAClimb = 0.15
)

func (s *session) allowed() time.Duration { return s.Problem.Terms().Time[s.Runtime] }

// share returns a share of the time limit, as it would be on this machine.
func (s *session) share(of float64) time.Duration {
	return time.Duration(float64(s.allowed()) * of * s.slowness())
}

// firstLimit is the judge's, where the large inputs are such as the judge may have.
func (s *session) firstLimit() time.Duration {
	if _, isBounded := s.Problem.(judge.Bounded); isBounded && s.built != nil {
		return s.Limit(max(s.allowed(), time.Second))
	}
	return s.ForLarge()
}

// timed runs an input alone, as the judge would.
func (s *session) timed(ctx context.Context, run *runner.Run, limit time.Duration) *runner.Run {
	start := s.Program.RunCold
	if s.built != nil {
		start = s.built.RunTimed
	}
	s.Count++
	result, err := start(ctx, run.Text, limit)
	again := s.Judge(ctx, run.Input, result, err)
	again.Text, again.Limit = run.Text, limit
	return again
}

// isClearlyTooSlow reports whether a run that was stopped is far over the judge's limit, where the
// reference is well within it. A second try that ends takes the place of the run.
func (s *session) isClearlyTooSlow(ctx context.Context, run *runner.Run, trial judge.Trial) bool {
	_, isBounded := s.Problem.(judge.Bounded)
	isHarsh := !isBounded && trial.PerJudgeFile == 0 // it may be beyond any of the judge's
	if trial.Work > s.Problem.Terms().Time[judge.Native]/2 || isHarsh && run.Limit < s.share(farOver) {
		return false
	}
	if s.passesWithPyPy(ctx, run, s.share(1)) {
		return false
	}
	s.Progress(lang.T("measuring how its time grows", "실행 시간이 늘어나는 정도 측정 중"), 0, 0)
	s.growth = s.measureGrowth(ctx, trial)
	if s.growth != nil && s.growth.Estimate > s.share(hopeless) || s.isBeyondPython(ctx, run) {
		return true
	}
	s.Progress(lang.T("timing it once more", "실행 시간 다시 재는 중"), 0, 0)
	again := s.timed(ctx, run, s.share(farOver)+s.Slowest())
	if again.Verdict == "" {
		return false
	}
	*run = *again
	if run.Passed() && run.Spent > s.share(near) {
		s.nearLimit = run
	}
	return run.Verdict == report.TimeLimit
}

// isBeyondPython reports whether a run that PyPy did not end in time is far over the limit with Python 3 too.
func (s *session) isBeyondPython(ctx context.Context, run *runner.Run) bool {
	if s.python == nil {
		return false
	}
	result, err := s.python.RunCold(ctx, run.Text, s.share(farOver))
	return err == nil && result.Ending == judge.OutOfTime
}

func (s *session) measureGrowth(ctx context.Context, trial judge.Trial) *speed.Growth {
	problem, isBounded := s.Problem.(judge.Bounded)
	in, isOutlined := trial.Input.(judge.Outlined)
	if !isBounded || !isOutlined || s.built == nil {
		return nil
	}
	full := in.Outline(ctx)
	recipe := *cmp.Or(trial.Recipe, &choice.Recipe{Share: 1})
	if sizes := full.Sizes(); trial.Recipe == nil && (len(sizes) == 0 || !sizes[0].IsAtLimit()) {
		return nil
	}
	return speed.Measure(ctx, problem, recipe, full, func(text string, limit time.Duration) (time.Duration, bool) {
		result, err := s.built.RunTimed(ctx, text, limit)
		return min(result.CPU, result.Elapsed), err == nil && result.Ending == judge.Exited
	})
}

// passesWithPyPy tries a Python program as most who are too slow submit it. If that does, it is tested so from here on.
func (s *session) passesWithPyPy(ctx context.Context, run *runner.Run, limit time.Duration) bool {
	if s.Runtime != judge.Python || s.options.Build.PyPy || s.TimeLimit > 0 || s.built == nil {
		return false
	}
	options := s.options.Build
	options.Terms, options.PyPy = s.Problem.Terms(), true
	pypy, err := solution.Build(ctx, s.built.File.Path, options)
	if err != nil {
		return false
	}
	s.Progress(lang.T("trying PyPy", "PyPy로 실행해 보는 중"), 0, 0)
	result, err := pypy.RunCold(ctx, run.Text, limit)
	s.triedPyPy = true
	if err != nil || !s.Judge(ctx, run.Input, result, nil).Passed() {
		pypy.Close()
		return false
	}
	count := s.Count
	s.python, s.built, s.options.Build.PyPy, s.growth = s.built, pypy, true, nil
	s.Runner, s.changedProgram = runner.New(s.Setup, pypy), true
	s.Count = count
	return true
}

func isLarge(trial judge.Trial) bool { return trial.Large }

// isFair reports whether the judge may have such a large input, and the reference is well within the limit on it.
func (s *session) isFair(trial judge.Trial) bool {
	_, isBounded := s.Problem.(judge.Bounded)
	return trial.Large && (isBounded || trial.PerJudgeFile > 0) && trial.Work <= s.Problem.Terms().Time[judge.Native]/2
}

// slowest returns the one of some trials that has taken longest to pass, with its run, or nil.
func (s *session) slowest(counts func(judge.Trial) bool) (slowest judge.Trial, run *runner.Run) {
	for _, trial := range s.trials {
		other := s.Known(trial.Input)
		if counts(trial) && other != nil && other.Passed() && (run == nil || other.Spent > run.Spent) {
			slowest, run = trial, other
		}
	}
	return slowest, run
}

// climb adds inputs that differ a little from the slowest, for as long as that is worth it. It reports whether it has added one.
func (s *session) climb(ctx context.Context) bool {
	const mostSteps, mostTime = 6, 4 * time.Second
	trial, run := s.slowest(isLarge)
	problem, isBounded := s.Problem.(judge.Bounded)
	if !isBounded || run == nil || trial.Recipe == nil || run.Spent < time.Duration(worthAClimb*float64(s.allowed())) || s.nearLimit != nil || len(s.unanswered) > 0 {
		return false
	}
	if s.climbs == 0 {
		s.climbedSince = time.Now()
	}
	for s.climbs < mostSteps && time.Since(s.climbedSince) < mostTime && ctx.Err() == nil {
		s.climbs++
		recipe := *trial.Recipe
		recipe.Tweaks = append(slices.Clone(recipe.Tweaks), uint64(s.climbs))
		if in := problem.Largest(ctx, recipe, true); in != nil && s.Known(in) == nil {
			s.trials = append(slices.Clone(s.trials), judge.Trial{Name: trial.Name, Input: in, Large: true, Recipe: &recipe})
			return true
		}
	}
	return false
}

// reportLargest says how near the limits the large inputs came, and warns if that is too near.
func (s *session) reportLargest(ctx context.Context) {
	trial, run := s.slowest(s.isFair)
	mayBeNear := run != nil && s.nearLimit == nil && s.TimeLimit == 0
	if mayBeNear && run.Spent > time.Duration(near*float64(s.allowed())) {
		if again := s.timed(ctx, run, s.share(farOver)); again.Passed() {
			run.Spent = min(run.Spent, again.Spent)
		}
		if run.Spent > s.share(near) {
			s.nearLimit, s.growth = run, s.measureGrowth(ctx, trial)
		}
	}
	_, run = s.slowest(isLarge)
	if run == nil {
		return
	}
	s.report.Largest = &report.Largest{Description: describe(ctx, run.Input), Time: run.Spent, Limit: s.Limit(s.allowed())}
	if s.nearLimit != nil {
		s.warn("slow", true, lang.Join(" ", lang.F("it takes %s on %s, and the limit is %s. The judge's computer may be quicker or slower than this one.",
			"%[2]s에서 %[1]s가 걸리는데 제한은 %[3]s입니다. 채점 서버는 이 컴퓨터보다 빠를 수도, 느릴 수도 있습니다.",
			report.Seconds(s.nearLimit.Spent), describe(ctx, s.nearLimit.Input), report.Seconds(s.allowed())), s.aboutPyPy()))
		s.explainTime(ctx, s.nearLimit)
	}
	s.warnOfMemory(ctx)
}

func (s *session) warnOfPyPy() {
	if s.python != nil && s.tooSlow == nil {
		s.warn("slow", true, lang.F("with Python 3 it does not finish an input within the limit of %s, so it was tested with PyPy. Submit it as PyPy3, and test it with --pypy.",
			"Python 3로는 제한 시간 %s 안에 끝나지 않는 입력이 있어서 PyPy로 테스트했습니다. PyPy3로 제출하고, 테스트할 때는 --pypy를 붙이세요.", report.Seconds(s.allowed())))
	}
}

func (s *session) warnOfMemory(ctx context.Context) {
	const nearMemory = 0.9
	if s.built == nil || s.built.MemoryLimit() == 0 {
		return
	}
	most := slices.MaxFunc(s.Runs, func(a, b *runner.Run) int { return cmp.Compare(a.Peak, b.Peak) })
	if limit := s.built.MemoryLimit(); float64(most.Peak) > nearMemory*float64(limit) {
		s.warn("much-memory", true, lang.F("it uses %d MB on %s, and the limit is %d MB.", "%[2]s에서 메모리를 %[1]d MB 쓰는데 제한은 %[3]d MB입니다.",
			most.Peak>>20, describe(ctx, most.Input), limit>>20))
	}
}

func outlineOf(ctx context.Context, in judge.Input) choice.Outline {
	if outlined, ok := in.(judge.Outlined); ok {
		return outlined.Outline(ctx)
	}
	return choice.Outline{}
}

func describe(ctx context.Context, in judge.Input) lang.Text {
	return report.Describe(in, outlineOf(ctx, in))
}

func (s *session) aboutPyPy() lang.Text {
	_, missing := exec.LookPath("pypy3")
	switch {
	case s.python != nil:
		return lang.T("That is with PyPy; Python 3 is slower still.", "PyPy로 실행한 결과이며, Python 3는 더 느립니다.")
	case s.Runtime != judge.Python || s.options.Build.PyPy:
		return lang.Text{}
	case missing != nil:
		return lang.T("PyPy may be quick enough, but is not installed here.", "PyPy라면 통과할 수도 있지만 이 컴퓨터에는 설치되어 있지 않습니다.")
	case s.triedPyPy:
		return lang.T("PyPy does not pass it in time either.", "PyPy로도 제한 시간 안에 통과하지 못합니다.")
	default:
		return lang.T("--pypy tries it with PyPy.", "--pypy를 붙이면 PyPy로 테스트합니다.")
	}
}

// explainTooSlow reports a failure that no rule is known to cause.
func (s *session) explainTooSlow(ctx context.Context) {
	advice := lang.F("every answer that it gave is right, so it is too slow for this large input, or hangs only here. The judge allows %s.",
		"낸 답은 모두 맞습니다. 이 큰 입력을 풀기에는 너무 느리거나, 이 입력에서만 무한 루프에 빠집니다. 채점기의 제한은 %s입니다.", report.Seconds(s.allowed()))
	s.report.Verdict, s.report.Counterexample = report.TimeLimit, s.tooSlow.Counterexample()
	s.report.Hints = []judge.Remark{{ID: "too-slow", Message: lang.Join(" ", advice, s.aboutPyPy())}}
	s.report.Largest = &report.Largest{Description: describe(ctx, s.tooSlow.Input), Time: s.tooSlow.Limit, Limit: s.allowed()}
	s.hintAtSlowShortInput(ctx)
	s.explainTime(ctx, s.tooSlow)
}

// explainTime gives the growth, if that accounts for the run, and the hot lines.
func (s *session) explainTime(ctx context.Context, run *runner.Run) {
	if s.options.NoDiagnosis || s.built == nil || s.built.File == nil {
		return
	}
	if s.growth != nil && s.growth.Estimate > s.allowed()/2 {
		s.report.Hints = append(s.report.Hints, judge.Remark{ID: "growth", Message: s.growth.Message(s.allowed())})
	}
	s.Progress(lang.T("looking for where the time goes", "시간이 걸리는 줄 찾는 중"), 0, 0)
	s.report.Source, s.report.Suspects = s.built.File.Lines(), speed.HotLines(ctx, s.built, run.Text, run.Input.Answer())
}
