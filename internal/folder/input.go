package folder

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/folder/reduce"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/process"
)

// input is a legal text with its answer.
type input struct {
	problem      *Problem
	text, answer string
	// alsoRight is the reference's own output, where the answer comes from a file.
	alsoRight string
	// work is how long the reference took.
	work time.Duration
	// isMade says that it comes from the validator's bounds, or was shrunk from one that does.
	isMade bool
	// isStated says that its answer comes from a file.
	isStated bool
	// outline is set where its making gave one, and recipe where it can be made again.
	outline *choice.Outline
	recipe  *choice.Recipe
}

func (in *input) Text() string   { return in.text }
func (in *input) Answer() string { return in.answer }

// Illegal is a validator's refusal.
type Illegal struct{ Why string }

func (e Illegal) Error() string { return e.Message().EN }

// Message gives the validator's own words.
func (e Illegal) Message() lang.Text {
	return lang.F("the validator refuses it: %s", "validator가 거부한 입력입니다: %s", e.Why)
}

// Validate returns a text as the validator accepts it: as it is, or without the stray blanks of an ordinary file.
func (p *Problem) Validate(ctx context.Context, text string) (string, error) {
	if p.validator == nil {
		return "", blame(p.Dir, lang.T("there is no validator.cpp", "validator.cpp가 없습니다"))
	}
	err := p.validate(ctx, text)
	if _, refused := errors.AsType[Illegal](err); refused {
		if tidy := reduce.Tidy(text); tidy != text {
			return tidy, p.validate(ctx, tidy)
		}
	}
	return text, err
}

func (p *Problem) validate(ctx context.Context, text string) error {
	result, err := p.validator.call(ctx, text, nil)
	if err == nil && result.Ending == judge.Crashed {
		return Illegal{cmp.Or(strings.TrimPrefix(firstLine(result.Stderr, "rror"), "FAIL "), result.Status)}
	}
	_, err = p.validator.output(result, err)
	return err
}

// guarded reports whether there is a validator that works.
func (p *Problem) guarded() bool {
	if p.validator == nil {
		return false
	}
	_, err := p.validator.built()
	if err != nil {
		p.note(err, lang.T("Inputs are not validated, and a counterexample is not shrunk.", "입력을 검증하지 않으며, 반례도 줄이지 않습니다."))
	}
	return err == nil
}

// Load validates a text, if the folder can, and has the references answer it.
func (p *Problem) Load(ctx context.Context, text string) (judge.Input, error) {
	in, err := p.load(ctx, text, "")
	if err != nil {
		return nil, err
	}
	return in, nil
}

// load takes the answer from a file, if that is there, and then holds the reference to it.
func (p *Problem) load(ctx context.Context, text, answerPath string) (in *input, err error) {
	if p.guarded() {
		text, err = p.Validate(ctx, text)
		if err != nil {
			return nil, err
		}
	}
	if answerPath == "" {
		return p.solve(ctx, text, toolTime, false)
	}
	given, err := readText(answerPath)
	if err != nil {
		return nil, blame(answerPath, lang.Explain(cmp.Or(errors.Unwrap(err), err)))
	}
	stated := &input{problem: p, text: text, answer: given, isStated: true}
	if references, _ := p.references(); len(references) == 0 { // the suite tells why
		return stated, nil
	}
	in, err = p.solve(ctx, text, toolTime, false)
	if err != nil {
		return nil, err
	}
	references, _ := p.references() // it has just answered
	err = p.agree(ctx, stated, in.answer, answerPath, references[0].path)
	stated.work, stated.alsoRight = in.work, in.answer
	return stated, err
}

// solve has the first reference answer a legal text, and the second bear it out if that is quick or the input is in doubt.
func (p *Problem) solve(ctx context.Context, text string, limit time.Duration, inDoubt bool) (*input, error) {
	const small, quick = 16 << 10, 100 * time.Millisecond
	references, err := p.references()
	if len(references) == 0 {
		return nil, cmp.Or(err, blame(p.Dir, lang.T("there is no reference solution (correct*) to give the answer", "정답을 구할 정답 코드(correct*)가 없습니다")))
	}
	run := func(reference *tool, limit time.Duration) (process.Result, error) {
		program, _ := reference.built() // it was chosen because it builds
		result, err := program.Run(ctx, text, limit)
		p.work.Add(int64(result.Work()))
		return result, err
	}
	result, err := run(references[0], limit)
	in := &input{problem: p, text: text, work: result.Work()}
	in.answer, err = references[0].output(result, err)
	if err == nil {
		p.answered.Store(true)
		p.printed.CompareAndSwap(false, strings.TrimSpace(in.answer) != "")
	}
	if err != nil || len(references) == 1 || !inDoubt && (len(text) > small || in.work > quick) {
		return in, err
	}
	result, err = run(references[1], 5*max(quick, in.work))
	if result.Ending == judge.OutOfTime {
		return in, err
	}
	other, err := references[1].output(result, err)
	if err != nil {
		return nil, err
	}
	return in, p.agree(ctx, in, other, references[0].path, references[1].path)
}

// disagreement is between two of the folder's files, on an answer.
type disagreement struct{ error }

func (d disagreement) Unwrap() error { return d.error }

// agree holds one of the folder's answers to another. As in the archive, blanks that end a line do not count here.
func (p *Problem) agree(ctx context.Context, in *input, other, path, otherPath string) error {
	if p.cannotRefuse() {
		return nil
	}
	ruling, err := p.Rule(ctx, in, cleaned(other))
	if err != nil || ruling.Right {
		return err
	}
	differs := lang.F("it disagrees with %s on the input %s", "입력 %[2]s에서 %[1]s와(과) 답이 다릅니다", lang.Harmless(filepath.Base(otherPath)), lang.Quote(in.text))
	return disagreement{blame(path, lang.Join(": ", differs, ruling.Likely.Message))}
}

// Shrink offers only what the validator accepts and the references agree on. With no validator it offers nothing.
func (in *input) Shrink(ctx context.Context, firstFailing func([]judge.Input) int) {
	p := in.problem
	if references, _ := p.references(); len(references) == 0 || !p.guarded() {
		return
	}
	in = in.shrinkByRecipe(ctx, firstFailing)
	reduce.Text(ctx, in.text, func(texts []string) int {
		legal := make([]judge.Input, len(texts))
		inParallel(ctx, len(texts), func(i int) {
			if p.validate(ctx, texts[i]) != nil {
				return
			}
			if smaller, err := p.solve(ctx, texts[i], time.Second/2+3*in.work, in.isMade); err == nil {
				smaller.isMade = in.isMade
				legal[i] = smaller
			}
		})
		offered := slices.DeleteFunc(slices.Clone(legal), func(in judge.Input) bool { return in == nil })
		if i := firstFailing(offered); i >= 0 {
			return slices.Index(legal, offered[i])
		}
		return -1
	})
}
