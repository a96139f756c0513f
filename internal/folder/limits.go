package folder

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/folder/maker"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/cache"
	"example.com/gridsim/internal/solution/toolchain"
)

// So many small inputs are made from the validator, and large ones until they have so many bytes or took so long.
const (
	madeSmall       = 60
	mostLargeBytes  = 20 << 20
	makingLargeTime = 8 * time.Second
)

// buildMaker returns nil for a validator that does not use testlib, or uses more of it than the maker's header has.
func (p *Problem) buildMaker() *maker.Maker {
	text, _ := os.ReadFile(p.Validator) // with none there is no maker
	if !usesTestlib().Match(text) || !p.guarded() {
		return nil
	}
	header := maker.Header()
	dir := cache.Make(cache.Key(header), func(dir string) ([]string, error) {
		return nil, os.WriteFile(filepath.Join(dir, "testlib.h"), []byte(header), 0o600)
	})
	if dir == "" {
		return nil
	}
	options := p.optionsFor(p.Validator, toolchain.Quick)
	options.Header, options.Alone = filepath.Join(dir, "testlib.h"), true
	program, err := p.build(p.Validator, options)
	if err != nil {
		return nil
	}
	return &maker.Maker{Program: metered{program, &p.work}}
}

// AtLimits has the validator make inputs, and keeps those on which the references agree, well within the time limit.
func (p *Problem) AtLimits(ctx context.Context) judge.Limits {
	p.limiting.Lock()
	defer p.limiting.Unlock()
	if p.limits != nil {
		return *p.limits
	}
	key := p.keyOf(ctx, "limits")
	kept, found := p.recall(key)
	if !found {
		kept = p.makeLimits(ctx)
	}
	if ctx.Err() != nil {
		return judge.Limits{}
	}
	if !found && len(kept.Trials) > 0 {
		keep(key, kept)
	}
	p.limits = &judge.Limits{Trials: kept.Trials, Short: kept.Note}
	return *p.limits
}

func (p *Problem) makeLimits(ctx context.Context) collection {
	references, _ := p.references() // the suite tells why there is none
	switch {
	case p.metadata.OutputOnly:
		return collection{}
	case p.Validator == "":
		return collection{Note: lang.T("This problem has no validator.cpp to say what they are.", "이 문제에는 제한을 알려 줄 validator.cpp가 없습니다.")}
	case len(references) == 0:
		return collection{Note: lang.T("This problem has no reference to answer a new input.", "이 문제에는 새 입력의 정답을 구할 정답 코드가 없습니다.")}
	case p.maker() == nil:
		return collection{Note: lang.T("Its validator could not be turned into a maker of inputs.", "이 문제의 validator로는 입력을 만들 수 없습니다.")}
	}
	small, _ := sift(p.makeSmall(ctx, 0, madeSmall))
	large := p.makeLarge(ctx, choice.Largest())
	if len(large) == 0 {
		large = p.makeLarge(ctx, []choice.Recipe{{Share: 0.25}, {Share: 0.05}})
	}
	var outlines []choice.Outline
	for _, trial := range large {
		outlines = append(outlines, *trial.Input.(*input).outline)
	}
	c := collection{Trials: slices.Concat(small, large)}
	if head, isShort := choice.Unreached(outlines); isShort {
		c.Note = choice.Shortfall(head)
	} else if len(large) == 0 {
		c.Note = lang.T("No large input was found that the validator allows and the reference answers in good time.",
			"validator를 통과하면서 정답 코드가 제때 답하는 큰 입력을 찾지 못했습니다.")
	}
	return c
}

func (p *Problem) makeSmall(ctx context.Context, seed uint64, n int) []attempt {
	if p.maker() == nil {
		return nil
	}
	made := p.maker().Small(ctx, seed, n)
	attempts := make([]attempt, len(made))
	inParallel(ctx, len(made), func(i int) {
		attempts[i] = attempt{name: fmt.Sprint("made-", seed+uint64(i)), in: p.adopt(ctx, made[i], true)}
	})
	return attempts
}

// makeUnanswered returns a small legal input, or "".
func (p *Problem) makeUnanswered(ctx context.Context, seed uint64) string {
	const tries = 20
	if p.maker() == nil {
		return ""
	}
	for _, made := range p.maker().Small(ctx, 1+seed*tries, tries) {
		if p.adopt(ctx, made, false) != nil {
			return made.Text
		}
	}
	return ""
}

func (p *Problem) makeLarge(ctx context.Context, recipes []choice.Recipe) (trials []judge.Trial) {
	inputs, held, allowed := make([]*input, len(recipes)), new(atomic.Int64), p.allow(makingLargeTime)
	inParallel(ctx, len(recipes), func(i int) {
		if held.Load() < mostLargeBytes && !allowed.isSpent() {
			inputs[i] = p.largest(ctx, recipes[i], true)
		}
		if inputs[i] != nil {
			held.Add(int64(len(inputs[i].text)))
		}
	})
	for i, in := range inputs {
		if in != nil && !slices.ContainsFunc(trials, func(t judge.Trial) bool { return t.Input.Text() == in.text }) {
			trials = append(trials, judge.Trial{Name: "largest-" + recipes[i].Shape.Name(), Input: in, Large: true, Work: in.work, Recipe: &recipes[i]})
		}
	}
	return trials
}

// Largest returns nil for an input that the validator refuses, or that the reference is slow on.
func (p *Problem) Largest(ctx context.Context, recipe choice.Recipe, answered bool) judge.Outlined {
	if in := p.largest(ctx, recipe, answered); in != nil {
		return in
	}
	return nil
}

func (p *Problem) largest(ctx context.Context, recipe choice.Recipe, answered bool) *input {
	if p.maker() == nil {
		return nil
	}
	made, found := p.maker().Large(ctx, recipe)
	if !found {
		return nil
	}
	in := p.adopt(ctx, made, answered)
	if in != nil {
		in.recipe = &recipe
	}
	return in
}

// adopt gives the real validator the last word. An input on which the reference needs half of
// its own time limit is left out, as one that lies beyond what the statement means to allow.
func (p *Problem) adopt(ctx context.Context, made maker.Made, answered bool) *input {
	if p.validate(ctx, made.Text) != nil {
		return nil
	}
	in := &input{problem: p, text: made.Text}
	if answered {
		references := p.BuiltReferences()
		if len(references) == 0 {
			return nil
		}
		var err error
		in, err = p.solve(ctx, made.Text, p.Terms().Time[references[0].Runtime]/2, true)
		if err != nil {
			return nil
		}
	}
	in.outline, in.isMade = &made.Outline, true
	return in
}

// Outline has the maker read the input, unless it made it.
func (in *input) Outline(ctx context.Context) choice.Outline {
	switch {
	case in.outline != nil:
		return *in.outline
	case in.problem.maker() == nil:
		return choice.Outline{}
	default:
		return in.problem.maker().Outline(ctx, in.text)
	}
}

// shrinkByRecipe makes a large input again at ever smaller sizes, for as long as it fails.
func (in *input) shrinkByRecipe(ctx context.Context, firstFailing func([]judge.Input) int) *input {
	const steps = 7
	if in.recipe == nil {
		return in
	}
	recipe := *in.recipe
	for passing, step := 0.0, 0; step < steps && ctx.Err() == nil; step++ {
		smaller := recipe
		smaller.Share = recipe.Share / 10
		if passing > 0 {
			smaller.Share = math.Sqrt(passing * recipe.Share)
		}
		made := in.problem.largest(ctx, smaller, true)
		if made != nil && len(made.text) < len(in.text) && firstFailing([]judge.Input{made}) == 0 {
			in, recipe = made, smaller
		} else {
			passing = smaller.Share
		}
	}
	return in
}
