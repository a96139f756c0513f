package cli

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/homework"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution/sandbox"
)

// class is the test of several solutions. One that cannot be tested gets a row like any other.
type class struct {
	*testRun
	jobs []*job
	// skipped counts the files that are for another problem than the one given.
	skipped int

	// mu guards the jobs' reports, and the files that are written as they come in.
	mu      sync.Mutex
	written time.Time
}

// job is one solution of a class.
type job struct {
	homework.Entry
	set     *problemSet
	options check.Options
	report  *report.Report
	// key names its result in the cache, or is "" if that cannot be kept.
	key string
}

// problemSet is a problem, which is open from its first job to its last.
type problemSet struct {
	*subject
	stamp func() string
	open  func() (*opened, error)
	left  atomic.Int32
	// closing is set once it has been opened.
	closing func()
}

func (t *testRun) testClass(ctx context.Context) error {
	if !t.Build.Sandbox && sandbox.Check() == nil {
		t.note(lang.T("these programs run with your rights. If they are other people's, add --sandbox",
			"이 프로그램들은 내 권한으로 실행됩니다. 다른 사람의 코드라면 --sandbox를 붙이세요"))
	}
	c := &class{testRun: t}
	c.plan(ctx)
	if err := c.work(ctx); err != nil {
		return err
	}
	reports := c.results()
	if !slices.ContainsFunc(reports, func(r *report.Report) bool { return r.Standing != report.Absent }) {
		return lang.Errorf("none of the files is for %s. Leave PROBLEM out to test each on its own", "%s 풀이가 하나도 없습니다. PROBLEM을 빼면 파일마다 제 문제로 테스트합니다", t.subject.identity.Short())
	}
	err := t.writeFiles(reports)
	if t.json {
		err = cmp.Or(err, game.JSON(report.JSON(reports, true, c.skipped, t.lang))(t.out))
	} else {
		t.newScreen(t.ascii).class(reports, c.skipped, t.details || t.Fix, t.Fix)
	}
	return cmp.Or(err, conclusion(reports))
}

// plan gives every entry its problem, and the result of an earlier run if nothing has changed since.
func (c *class) plan(ctx context.Context) {
	sets, recalled := map[*subject]*problemSet{}, 0
	for _, e := range c.entries {
		j := &job{Entry: e, options: c.Options}
		j.options.Build.Alone = e.Loose && c.Build.Sandbox
		found := c.assign(j)
		j.report = &report.Report{Problem: found.identity, Solution: e.Path, Learner: e.Learner, Seed: c.Seed, Standing: report.Pending, Trouble: lang.Explain(errInterrupted)}
		c.jobs = append(c.jobs, j)
		switch {
		case !e.Absent.IsZero():
			j.report.Standing, j.report.Trouble = report.Absent, e.Absent
		case found.trouble != nil:
			j.report.Standing, j.report.Trouble = report.Finished, lang.Explain(found.trouble)
		case c.subject != nil && e.Own.Certainty == homework.Sure && c.subject.isOtherThan(e.Own) && !c.allNamedForOthers():
			j.report.Standing = report.Unfit
		default:
			if sets[found.subject] == nil {
				sets[found.subject] = c.newSet(ctx, found.subject)
			}
			j.set = sets[found.subject]
			if c.recall(ctx, j) {
				recalled++
			}
		}
	}
	if recalled > 0 {
		c.note(lang.F("%s kept from an earlier run, since nothing has changed. --again tests all afresh", "%s는 바뀐 것이 없어 지난 실행의 것을 그대로 씁니다. 모두 다시 테스트하려면 --again을 붙이세요",
			lang.Count(recalled, "result", "결과 %d개")))
	}
}

// assign returns a job's problem, and says in its options whether that is a guess.
func (c *class) assign(j *job) claimed {
	if c.subject == nil {
		j.options.Guessed = j.Claim.Certainty < homework.Sure
		return c.subjectClaimed(j.Claim)
	}
	// A file with no number may be for anything, if its learner keeps other problems beside it.
	amongOthers := j.Own.Certainty < homework.Likely && slices.ContainsFunc(c.entries, func(e homework.Entry) bool {
		return e.Learner == j.Learner && c.subject.isOtherThan(e.Own)
	})
	j.options.Guessed = !c.allNamedForOthers() && (c.subject.isOtherThan(j.Own) || amongOthers)
	return claimed{subject: c.subject}
}

// allNamedForOthers reports whether the user has listed only files of other problems, and so must mean it.
func (c *class) allNamedForOthers() bool {
	return !slices.ContainsFunc(c.entries, func(e homework.Entry) bool { return !e.Named || !c.subject.isOtherThan(e.Own) })
}

func (c *class) newSet(ctx context.Context, s *subject) *problemSet {
	set := &problemSet{subject: s, stamp: sync.OnceValue(s.stamp), closing: func() {}}
	set.open = sync.OnceValues(func() (*opened, error) {
		problem, err := c.open(ctx, s)
		if err != nil {
			return nil, err
		}
		set.closing = sync.OnceFunc(problem.close)
		_, err = problem.Suite(ctx, c.Seed)
		return problem, err
	})
	return set
}

// work tests what is pending, a problem after another. An error is that of the one problem given.
func (c *class) work(ctx context.Context) error {
	pending := slices.DeleteFunc(slices.Clone(c.jobs), func(j *job) bool { return j.report.Standing != report.Pending })
	slices.SortStableFunc(pending, func(a, b *job) int { return strings.Compare(a.set.identity.ID, b.set.identity.ID) })
	bar, doing := c.newProgress(), lang.T("testing the solutions", "풀이 테스트 중")
	bar.show(doing, 0, len(pending))
	defer func() {
		bar.clear()
		for _, j := range pending {
			j.set.closing()
		}
	}()
	for _, j := range pending {
		j.set.left.Add(1)
	}
	if c.subject != nil && len(pending) > 0 {
		if _, err := pending[0].set.open(); err != nil {
			return err
		}
	}
	cores := cmp.Or(c.Jobs, runtime.NumCPU())
	var done atomic.Int32
	parallel.Each(ctx, cores, len(pending), func(i int) {
		j := pending[i]
		j.options.Jobs = max(cores/len(pending), 1)
		c.finish(ctx, j, c.test(ctx, j))
		if j.set.left.Add(-1) == 0 {
			j.set.closing()
		}
		bar.show(doing, int(done.Add(1)), len(pending))
	})
	return nil
}

// test returns nil if it was interrupted before a verdict.
func (c *class) test(ctx context.Context, j *job) (r *report.Report) {
	var err error
	fault := parallel.Contain(func() {
		var problem *opened
		problem, err = j.set.open()
		if err == nil {
			j.options.Input = problem.input
			r, err = check.Test(ctx, problem.Problem, check.Solution{Path: j.Path}, j.options)
		}
	})
	if fault != nil {
		err = lang.Errorf("a fault in gridsim (%s)", "gridsim 내부 오류(%s)", lang.Harmless(fmt.Sprint(fault)))
	}
	switch {
	case err != nil && ctx.Err() != nil:
		return nil
	case err != nil:
		return &report.Report{Problem: j.set.identity, Solution: j.Path, Seed: c.Seed, Trouble: explainFileError(err)}
	case ctx.Err() == nil: // else its search was cut short
		remember(j.key, r)
	}
	return r
}

// finish takes a result, and now and then writes out what there is, in case gridsim is killed.
func (c *class) finish(ctx context.Context, j *job, r *report.Report) {
	const between = 5 * time.Second
	if r == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	r.Learner, j.report = j.Learner, r
	if ctx.Err() == nil && time.Since(c.written) > between {
		_ = c.writeFinished(c.results()) // all is written again at the end
		c.written = time.Now()
	}
}

// results leaves out, and counts, the files that are not for the problem given. A learner left with none is absent.
func (c *class) results() (reports []*report.Report) {
	c.skipped = 0
	isSkipped := func(j *job) bool { return c.subject != nil && j.report.Standing == report.Unfit }
	present := map[string]bool{}
	for _, j := range c.jobs {
		present[j.Learner] = present[j.Learner] || !isSkipped(j)
	}
	for _, j := range c.jobs {
		if !isSkipped(j) {
			reports = append(reports, j.report)
			continue
		}
		c.skipped++
		if !present[j.Learner] && !j.Loose {
			present[j.Learner] = true
			reports = append(reports, &report.Report{
				Problem: c.subject.identity, Learner: j.Learner, Seed: c.Seed, Standing: report.Absent, Trouble: lang.T("only solutions of other problems", "다른 문제의 풀이만 있습니다"),
			})
		}
	}
	return reports
}
