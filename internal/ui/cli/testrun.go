package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/homework"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/scan"
)

// testRun is one test command.
type testRun struct {
	*app
	testFlags
	// subject is nil where each file names its own problem.
	subject *subject
	archive string
	claimed map[string]claimed
	entries []homework.Entry
	command []string
	// several says that the result is a table or a list, even if it has one row.
	several bool
}

// gather lists the solutions that the arguments name.
func (t *testRun) gather(paths, command []string) (err error) {
	if len(command) > 0 {
		t.entries, t.command = []homework.Entry{{}}, command
		return nil
	}
	search := homework.Search{Titles: t.titleOf, OneProblem: t.subject != nil, Outputs: []string{t.reports, t.save, t.archive}}
	t.entries, t.several, err = search.Gather(paths)
	return err
}

// loadLegal reads an input that a solution can fairly be held to.
func (t *testRun) loadLegal(ctx context.Context, problem judge.Problem) (input judge.Input, err error) {
	kit, ok := problem.(game.Game)
	if !ok {
		return t.loadText(ctx, problem, []string{t.input})
	}
	var whole strings.Builder // so that a breach is reported on the file's own line
	err = t.readInput(kit, []string{t.input}, scan.Options{Lenient: true}, &whole, func(in *scan.Scanner) error {
		text, err := kit.Pick(in, *t.number)
		if *t.number == 0 {
			text = whole.String()
		}
		if err == nil {
			input, err = kit.Load(ctx, text)
		}
		return err
	})
	return input, err
}

// testOne prints the verdict as soon as there is one, and the line when that is found.
func (t *testRun) testOne(ctx context.Context, problem *opened, options check.Options) (*report.Report, error) {
	e := check.Solution{Path: t.entries[0].Path, Command: t.command}
	s, bar := t.newScreen(t.ascii), t.newProgress()
	options.Input = problem.input
	options.Progress = func(what lang.Text, done, total int) {
		bar.show(lang.Join(": ", what, lang.Raw(oneLine(e.Name()))), done, total)
	}
	told, captioned := t.json, t.json
	tellVerdict := func(r *report.Report) {
		bar.clear()
		if t.save == "" {
			keepIfLong(r.Counterexample)
		}
		if !told {
			_ = save(r, t.save, false) // it is tried again below
			s.verdict(r)
			captioned = r.Counterexample == nil || !r.Counterexample.Caption().IsZero()
			told, _ = true, t.out.Flush() // a failed write shows when Run flushes
		}
	}
	options.OnVerdict = func(r *report.Report) {
		early := *r
		early.Hints = slices.DeleteFunc(slices.Clone(r.Hints), awaitsRecording)
		tellVerdict(&early)
	}
	options.OnWatched = func(r *report.Report) {
		bar.clear()
		if caption := r.Counterexample.Caption(); !captioned && !caption.IsZero() {
			s.sentence("", lang.F("In the counterexample: %s", "반례의 구성: %s", caption))
		}
		if !t.json {
			s.heldHints(r.Hints)
			s.difference(r)
			_ = t.out.Flush()
		}
	}
	r, err := check.Test(ctx, problem.Problem, e, options)
	bar.clear()
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, errInterrupted
	case errors.As(err, new(check.ProblemError)):
		return nil, err
	case err != nil:
		return nil, fileError(e.Name(), err)
	case r.Standing == report.Unfit:
		return nil, fileError(e.Name(), lang.Error(r.Trouble))
	}
	tellVerdict(r)
	keepCounterexample(r)
	reports := []*report.Report{r}
	err = t.writeFiles(reports)
	if t.json {
		err = cmp.Or(err, game.JSON(report.JSON(reports, false, 0, t.lang))(t.out))
	} else {
		s.location(r, options.Fix)
	}
	return r, cmp.Or(err, conclusion(reports))
}

func conclusion(reports []*report.Report) error {
	if i := slices.IndexFunc(reports, func(r *report.Report) bool { return r.Verdict == "" && r.Standing != report.Absent }); i >= 0 {
		return lang.Errorf("%s: %s", "%s: %s", oneLine(reports[i].Solution), reports[i].Trouble)
	}
	if slices.ContainsFunc(reports, func(r *report.Report) bool { return r.Mark() == report.MarkFailed }) {
		return errNo
	}
	return nil
}
