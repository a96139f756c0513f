package folder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/solution/toolchain"
)

// The generators run until they have made so many inputs, or for so long.
const (
	mostGenerated = 300
	generating    = 2 * time.Second
	// seedsApart keeps the generators' seeds for one of gridsim's apart from those for the next.
	seedsApart = 100_000
)

// Suite holds the fixed inputs and the generated ones, the smallest first.
func (p *Problem) Suite(ctx context.Context, seed uint64) (judge.Suite, error) {
	p.making.Lock()
	defer p.making.Unlock()
	if suite, made := p.suites[seed]; made {
		return suite, nil
	}
	if err := p.Unanswerable(); err != nil {
		return judge.Suite{}, err
	}
	key := p.keyOf(ctx, "suite", p.Name, fmt.Sprint(seed)) // the name finds its namesake
	c, found := p.recall(key)
	if !found {
		var err error
		c, err = p.makeSuite(ctx, seed)
		if err != nil {
			return judge.Suite{}, err
		}
	}
	if !found && p.isFlawless() { // else the notes are to be given again
		keep(key, c)
	}
	if len(c.Trials) > 0 {
		p.smallest.Store(c.Trials[0].Input.(*input))
	}
	p.suites[seed] = judge.Suite{Trials: c.Trials, Coverage: c.Note}
	return p.suites[seed], nil
}

func (p *Problem) isFlawless() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.noted)+len(p.unused) == 0
}

func (p *Problem) makeSuite(ctx context.Context, seed uint64) (collection, error) {
	singles, err := p.buildAll()
	if err != nil {
		return collection{}, err
	}
	fixed := p.fixedInputs(ctx, singles)
	generated := p.generate(ctx, 2*seed*seedsApart, mostGenerated, generating)
	if len(p.generators) == 0 && !p.metadata.OutputOnly {
		generated = p.makeSmall(ctx, 2*seed*seedsApart, mostGenerated)
	}
	trials, faults := sift(slices.Concat(fixed, generated, p.borrowedInputs(ctx, seed)))
	if err := cmp.Or(ctx.Err(), p.weigh(trials, faults)); err != nil {
		return collection{}, err
	}
	slices.SortStableFunc(trials, func(a, b judge.Trial) int { return len(a.Input.Text()) - len(b.Input.Text()) })
	fixedTrials, _ := sift(fixed)
	return collection{trials, coverage(len(fixedTrials), len(trials)-len(fixedTrials), seed)}, nil
}

// buildAll builds on all cores, and refuses a folder that cannot judge.
func (p *Problem) buildAll() (singles []*tool, err error) {
	for _, single := range p.singles {
		singles = append(singles, p.newTool(single.path, toolchain.Quick))
	}
	p.building.Go(func() { _, _ = p.references() })
	for _, t := range slices.Concat([]*tool{p.validator, p.checker}, p.generators, singles) {
		if t != nil {
			p.building.Go(func() { _, _ = t.built() }) // each is asked again where it is used
		}
	}
	p.building.Wait()
	if p.checker != nil {
		if _, err := p.checker.built(); err != nil {
			return nil, err
		}
	}
	return singles, nil
}

// attempt is an input, or the fault that lost it.
type attempt struct {
	name  string
	in    *input
	fault error
	// work is the processor time of its generator and the reference.
	work time.Duration
}

func (p *Problem) attempt(ctx context.Context, from fixedInput, name, text string, err error) attempt {
	a := attempt{name: name, fault: err}
	if err == nil {
		a.in, a.fault = p.load(ctx, text, from.answer)
	}
	if illegal, ok := errors.AsType[Illegal](a.fault); ok {
		a.fault = blame(from.path, illegal.Message())
	}
	return a
}

func stem(path string) string {
	name, _, _ := strings.Cut(filepath.Base(path), ".")
	return name
}

func (p *Problem) fixedInputs(ctx context.Context, singles []*tool) []attempt {
	if p.metadata.OutputOnly {
		return []attempt{p.attempt(ctx, fixedInput{path: p.Dir}, "no-input", "", nil)}
	}
	attempts := make([]attempt, len(p.fixed)+len(singles))
	inParallel(ctx, len(attempts), func(i int) {
		if i < len(p.fixed) {
			text, err := readText(p.fixed[i].path)
			if err != nil {
				err = blame(p.fixed[i].path, lang.Explain(cmp.Or(errors.Unwrap(err), err)))
			}
			attempts[i] = p.attempt(ctx, p.fixed[i], stem(p.fixed[i].path), text, err)
		} else {
			single := singles[i-len(p.fixed)]
			text, err := single.output(single.call(ctx, "", nil))
			attempts[i] = p.attempt(ctx, p.singles[i-len(p.fixed)], stem(single.path), text, err)
		}
	})
	return attempts
}

// generate runs the generators in turn, each at least once. A slow one sits out turns, so that all get a like share of the time.
func (p *Problem) generate(ctx context.Context, firstSeed uint64, n int, within time.Duration) []attempt {
	const mostHeld, fairTurn = 128 << 20, 25 * time.Millisecond
	if len(p.generators) == 0 {
		return nil
	}
	attempts, spent := make([]attempt, max(n, len(p.generators))), make([]atomic.Int64, len(p.generators))
	allowed, held := p.allow(within), new(atomic.Int64)
	inParallel(ctx, len(attempts), func(i int) {
		g, turn, started := i%len(p.generators), i/len(p.generators), time.Now()
		behind := len(p.generators) > 1 && time.Duration(spent[g].Load()) > max(time.Duration(turn)*fairTurn, within/time.Duration(len(p.generators)))
		if turn > 0 && (allowed.isSpent() || held.Load() > mostHeld || behind) {
			return
		}
		attempts[i] = p.generated(ctx, p.generators[g], firstSeed+uint64(turn))
		spent[g].Add(int64(max(attempts[i].work, time.Since(started)/busiest)))
		if attempts[i].in != nil {
			held.Add(int64(len(attempts[i].in.text) + len(attempts[i].in.answer)))
		}
	})
	return attempts
}

func (p *Problem) generated(ctx context.Context, g *tool, seed uint64) attempt {
	p.mu.Lock()
	broken := p.broken[g]
	p.mu.Unlock()
	if broken {
		return attempt{}
	}
	result, err := g.call(ctx, "", nil, fmt.Sprint(seed%math.MaxInt32)) // many read it into an int
	if (err != nil || result.Ending != judge.Exited && result.Ending != judge.Crashed) && ctx.Err() == nil {
		p.mu.Lock()
		p.broken[g] = true
		p.mu.Unlock()
	}
	text, err := g.output(result, err)
	made := p.attempt(ctx, fixedInput{path: g.path}, fmt.Sprint(stem(g.path), "-", seed), text, err)
	made.work = result.CPU
	if made.in != nil {
		made.work += made.in.work
	}
	return made
}

// sift keeps each input once.
func sift(attempts []attempt) (trials []judge.Trial, faults []error) {
	const muchText, muchWork = 16 << 10, 30 * time.Millisecond
	seen := map[string]bool{}
	for _, a := range attempts {
		switch {
		case a.fault != nil:
			faults = append(faults, a.fault)
		case a.in != nil && !seen[a.in.text]:
			seen[a.in.text] = true
			trials = append(trials, judge.Trial{Name: a.name, Input: a.in, Large: len(a.in.text) > muchText || a.in.work > muchWork, Work: a.in.work})
		}
	}
	return trials, faults
}

// weigh makes notes of the faults, unless too little is left to trust.
func (p *Problem) weigh(trials []judge.Trial, faults []error) error {
	disputed := slices.DeleteFunc(slices.Clone(faults), func(fault error) bool { return !errors.As(fault, new(disagreement)) })
	switch {
	case p.answered.Load() && !p.printed.Load():
		return blame(p.References[0], lang.T(
			"the reference prints nothing. If it only defines a function such as solution(), as on Programmers, it needs a caller that reads the input and prints the result, and so does your solution",
			"정답 코드가 아무것도 출력하지 않습니다. 프로그래머스처럼 solution() 같은 함수만 정의했다면, 입력을 읽어 함수를 호출하고 결과를 출력하는 코드가 정답 코드와 풀이 모두에 필요합니다"))
	case len(disputed) > len(trials), len(disputed) > 0 && p.lent:
		return disputed[0]
	case len(trials) == 0 && len(faults) > 0:
		return faults[0]
	case len(trials) == 0:
		return blame(p.Dir, lang.T("there is no input: no generator*, singlegen*, testcase* or .in file", "입력이 없습니다. generator*, singlegen*, testcase*, .in 파일 중 하나가 필요합니다"))
	}
	if note := p.unusedNote(); !note.IsZero() {
		p.options.Note(note)
	}
	for _, fault := range faults {
		p.note(fault, lang.T("The inputs that this touches are left out.", "여기에 해당하는 입력은 빼고 테스트합니다."))
	}
	return nil
}

func coverage(fixed, generated int, seed uint64) lang.Text {
	if generated == 0 {
		return lang.T("only the folder's fixed ones, so a bug that they miss goes unseen", "폴더에 든 고정 입력뿐이라, 이 입력에서 드러나지 않는 버그는 알 수 없습니다")
	}
	return lang.F("%d fixed, and %d generated (seed %d)", "고정 입력 %d개, 생성한 입력 %d개(시드 %d)", fixed, generated, seed)
}

// Fresh runs the generators and the maker on seeds that no suite uses, and leaves out what a suite has held.
// The maker's inputs are quicker to come by than a script's, and of other shapes.
func (p *Problem) Fresh(ctx context.Context, seed uint64, n int) []judge.Input {
	const mostMade = 400
	var both parallel.Group
	made := parallel.Start(&both, func() []attempt { return p.makeSmall(ctx, (2*seed+1)*seedsApart, min(n/2, mostMade)) })
	generated := p.generate(ctx, (2*seed+1)*seedsApart, n, time.Hour)
	trials, _ := sift(alternate(generated, <-made))
	both.Wait()
	p.making.Lock()
	defer p.making.Unlock()
	seen := map[string]bool{}
	for _, suite := range p.suites {
		for _, trial := range suite.Trials {
			seen[trial.Input.Text()] = true
		}
	}
	small, large := judge.SplitBySize(slices.DeleteFunc(trials, func(t judge.Trial) bool { return seen[t.Input.Text()] }))
	return judge.Inputs(slices.Concat(small, large)[:min(n, len(small)+len(large))])
}

// alternate takes from two lists in turn, so that a proof which runs out of time has seen both.
func alternate(a, b []attempt) (both []attempt) {
	for i := range max(len(a), len(b)) {
		both = append(both, a[min(i, len(a)):min(i+1, len(a))]...)
		both = append(both, b[min(i, len(b)):min(i+1, len(b))]...)
	}
	return both
}

// Generate returns what one of the generators, which the seed chooses, prints for that seed.
func (p *Problem) Generate(ctx context.Context, seed uint64) (string, error) {
	if len(p.generators) == 0 {
		if made := p.makeUnanswered(ctx, seed); made != "" {
			return made, nil
		}
		return "", blame(p.Dir, lang.T("there is no generator", "생성기(generator*)가 없습니다"))
	}
	g := p.generators[seed%uint64(len(p.generators))]
	text, err := g.output(g.call(ctx, "", nil, fmt.Sprint(seed%math.MaxInt32)))
	if err == nil && p.guarded() {
		text, err = p.Validate(ctx, text)
		if err != nil {
			err = blame(g.path, lang.Explain(err))
		}
	}
	return text, err
}
