package check

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/gridsim/internal/check/diagnose"
	"example.com/gridsim/internal/check/locate"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/report"
)

// explain fills in the report of a failure, and returns the one that it shows.
func (s *session) explain(ctx context.Context, failure *runner.Run) *runner.Run {
	if !s.options.NoDiagnosis {
		failure = s.judgeBehindPrints(ctx, failure, s.smallestFailure)
		s.report.Diagnosis = s.name(ctx, failure)
		if len(s.report.Diagnosis.Findings) == 0 {
			failure = s.judgeBehindForm(ctx, failure)
		}
		if d := s.report.Diagnosis; len(d.Exhibits) > 1 && d.Exhibits[0].Input.Text() != failure.Input.Text() {
			failure = s.preferred(ctx, d.Exhibits[0].Input, failure)
		}
		if d := s.report.Diagnosis; !s.onlyPrints && (len(d.Findings) == 0 || len(d.Theories) == 0 && s.Form != nil) {
			s.report.Hints = diagnose.Hints(ctx, s.Runner, failure, s.advice())
		}
	} else if failure.Likely.ID != "" { // it may be no bug at all
		s.report.Hints = []judge.Remark{failure.Likely}
	}
	c := failure.Counterexample()
	if s.Form != nil { // the labels are not the program's own
		c.Want, c.Instead = s.Form.Bare(c.Want), s.Form.Bare(c.Instead)
	}
	s.report.Verdict, s.report.Counterexample = failure.Verdict, c
	return failure
}

// outlineCounterexample names its parts. That may need a build, for which the verdict on a small input does not wait; finish does.
func (s *session) outlineCounterexample(ctx context.Context) (finish func()) {
	const briefly = 300 * time.Millisecond
	c := s.report.Counterexample
	if c == nil {
		return func() {}
	}
	var naming parallel.Group
	outline := parallel.Start(&naming, func() choice.Outline { return outlineOf(ctx, c.Input) })
	finish = sync.OnceFunc(func() {
		c.Outline = <-outline
		naming.Wait()
	})
	for began := time.Now(); len(outline) == 0 && time.Since(began) < briefly; {
		time.Sleep(briefly / 60)
	}
	if len(outline) > 0 || c.IsLong() {
		finish()
	}
	return finish
}

// name runs the rest of the suite, so that there are passes and failures to compare, and looks for a mistake.
func (s *session) name(ctx context.Context, failure *runner.Run) report.Diagnosis {
	small, _ := judge.SplitBySize(s.suite.Trials)
	s.Observe(ctx, failure, judge.Inputs(small))
	if slices.ContainsFunc(s.report.Warnings, isOfUnsteadiness) {
		return report.Diagnosis{}
	}
	return diagnose.Name(ctx, s.Runner, failure, s.suite.Trials, s.options.Seed)
}

// judgeBehindForm tests again with the outputs mended, if all are in one wrong form.
func (s *session) judgeBehindForm(ctx context.Context, failure *runner.Run) *runner.Run {
	wrongForm := diagnose.Form(s.Runner)
	if wrongForm == nil {
		return failure
	}
	form := report.Finding{Mistake: wrongForm.Mistake, OfForm: true}
	asWritten := s.Runner
	s.Runner = s.For(s.Program, s.Setup)
	s.Forgive(wrongForm)
	behind := s.smallestFailure(ctx)
	s.Count += asWritten.Count
	if behind != nil {
		failure, s.report.Diagnosis = behind, s.name(ctx, behind)
	} else {
		asWritten.Count = s.Count
		s.Runner = asWritten
	}
	s.report.Diagnosis.Findings = slices.Insert(s.report.Diagnosis.Findings, 0, form)
	return failure
}

// preferred returns the run on an input if it fails, and else the other.
func (s *session) preferred(ctx context.Context, in judge.Input, other *runner.Run) *runner.Run {
	s.Count++
	if run := s.Cold(ctx, in, s.TextOf(in)); run.Verdict != "" && !run.Passed() {
		return run
	}
	return other
}

func (s *session) advice() []judge.Remark {
	if s.built == nil {
		return nil
	}
	return s.built.Advice()
}

// locate keeps a fault of gridsim's own from costing the verdict.
func (s *session) locate(ctx context.Context, failure *runner.Run) {
	searchTime := s.options.SearchTime
	if s.slowBehindPrints { // no edit could be proved
		searchTime = 0
	}
	fault := parallel.Contain(func() {
		s.report.Location = locate.Search(ctx, locate.Case{
			Runner: s.Runner, Program: s.built, Sanitized: s.sanitized, Failure: failure, Suite: s.suite.Trials, Report: s.report,
			Prints: s.prints, OnlyPrints: s.onlyPrints, Gauge: s.gauge, Namesake: s.namesake(),
			Time: searchTime, Fix: s.options.Fix,
		})
	})
	if fault != nil {
		s.report.Search = lang.F("The search for the line failed, through a fault in gridsim (%s). The verdict stands.",
			"gridsim 내부 오류로 틀린 줄을 찾지 못했습니다(%s). 채점 결과는 그대로 유효합니다.", lang.Harmless(fmt.Sprint(fault)))
	}
}
