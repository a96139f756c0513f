package stepwise

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/scan"
)

// Each use of chance has its own stream, so that no fresh input is one of the suite's.
const (
	smallStream uint64 = iota
	tellingStream
	probeStream
	freshStream
	largestStream
	askedStream
	stripStream
)

// A small input has a reach of up to widestReach, and a game of little work.
const widestReach, mostSmallBytes, mostSmallSteps = 7, 1200, 2200

func byWeight(a, b *input) int { return slices.Compare(a.Weight(), b.Weight()) }

// small draws until it has a legal input. A reach of 0 is left to chance.
func (k *Kit) small(rng *rand.Rand, reach int) *input {
	for {
		chosen := reach
		if chosen == 0 {
			chosen = 1 + rng.IntN(widestReach)
		}
		if in := k.adoptIfSmall(choice.MakeSmall(k.format, rng, chosen, 0)); in != nil {
			return in
		}
	}
}

// adoptIfSmall takes nil too, and returns nil for any but a legal and small input.
func (k *Kit) adoptIfSmall(series *choice.Series) *input {
	if series == nil || len(series.Text) > mostSmallBytes {
		return nil
	}
	if in, _ := k.adopt(series); in != nil && in.steps <= mostSmallSteps {
		return in
	}
	return nil
}

// strips returns up to so many long and narrow boards, tall and wide by turns, or none if the game's is square.
// A height that is taken for the width may show on no other.
func (k *Kit) strips(rng *rand.Rand, n int) (inputs []*input) {
	const triesForEach = 20
	for try := 0; try < triesForEach*n && len(inputs) < n; try++ {
		series, hasTwoSides := choice.MakeStrip(k.format, rng, len(inputs)%2 == 0)
		if !hasTwoSides {
			return nil
		}
		if in := k.adoptIfSmall(series); in != nil {
			inputs = append(inputs, in)
		}
	}
	return inputs
}

func (k *Kit) smallOnes(seed uint64, n, reach int) []*input {
	return k.draw(rand.New(rand.NewPCG(seed, smallStream)), n, reach)
}

func (k *Kit) draw(rng *rand.Rand, n, reach int) []*input {
	inputs := make([]*input, n)
	for i := range inputs {
		inputs[i] = k.small(rng, reach)
	}
	return inputs
}

// findTelling returns the Corners, and some inputs that show each misreading.
func (k *Kit) findTelling() (trials []judge.Trial) {
	const wanted, mostTries, fewTries = 4, 3000, 50
	shown, isCornered := make([]int, len(k.Misreadings)), make([]bool, len(k.Misreadings))
	add := func(name string, in *input) {
		trials = append(trials, judge.Trial{Name: fmt.Sprint(name, "-", len(trials)+1), Input: in})
	}
	for _, text := range k.Corners {
		in, err := k.readCase(scan.Text(text, scan.Options{}), 0)
		if err != nil {
			panic(err) // they are built in
		}
		add("corner", in)
		for i := range k.Misreadings {
			isCornered[i] = isCornered[i] || judge.Exposes(in, judge.Switch(i))
		}
	}
	rng := rand.New(rand.NewPCG(0, tellingStream))
	for try := 0; try < mostTries && slices.Min(shown) < wanted; try++ {
		in := k.small(rng, 0)
		for i, m := range k.Misreadings {
			if isCornered[i] && try >= fewTries {
				shown[i] = wanted
			}
			if shown[i] < wanted && judge.Exposes(in, judge.Switch(i)) {
				shown[i]++
				add("shows-"+m.ID, in)
				break
			}
		}
	}
	return trials
}

// Suite holds the telling inputs and random ones, the lightest first. Of several with one answer, few are kept.
func (k *Kit) Suite(_ context.Context, seed uint64) (judge.Suite, error) {
	const drawn, wanted, mostAlike, strips = 500, 200, 25, 12
	trials, alike, seen := slices.Clone(k.telling()), map[string]int{}, map[string]bool{}
	for _, trial := range trials {
		seen[trial.Input.Text()] = true
	}
	rng := rand.New(rand.NewPCG(seed, smallStream))
	for i, random := 0, 0; i < drawn && random < wanted; i++ {
		in := k.small(rng, 0)
		if !seen[in.Text()] && alike[in.answer] < mostAlike {
			seen[in.Text()] = true
			alike[in.answer]++
			random++
			trials = append(trials, judge.Trial{Name: fmt.Sprint("random-", random), Input: in})
		}
	}
	for i, in := range k.strips(rand.New(rand.NewPCG(seed, stripStream)), strips) {
		if !seen[in.Text()] {
			seen[in.Text()] = true
			trials = append(trials, judge.Trial{Name: fmt.Sprint("strip-", i+1), Input: in})
		}
	}
	slices.SortStableFunc(trials, func(a, b judge.Trial) int { return byWeight(a.Input.(*input), b.Input.(*input)) })
	return judge.Suite{Trials: trials, Coverage: lang.F(
		"several for each common misreading, random ones (seed %d)", "흔한 실수마다 그 실수가 드러나는 입력, 무작위 입력(시드 %d)", seed)}, nil
}

// Lesson returns a smallest input that shows a switch.
func (k *Kit) Lesson(on judge.Switch) judge.Predictable {
	var inputs []*input
	for _, trial := range k.telling() {
		inputs = append(inputs, trial.Input.(*input))
	}
	slices.SortStableFunc(inputs, byWeight)
	return game.Lightest(inputs, on)
}

// Probes returns fresh inputs.
func (k *Kit) Probes(seed uint64) (probes []judge.Predictable) {
	const n = 400
	for _, in := range k.draw(rand.New(rand.NewPCG(seed, probeStream)), n, 0) {
		probes = append(probes, in)
	}
	return probes
}

// RareProbes returns inputs near the Corners that show some switches, since chance finds none.
func (k *Kit) RareProbes(on ...judge.Switch) (probes []judge.Predictable) {
	const mostTries = 200
	for _, corner := range k.telling()[:len(k.Corners)] {
		if !judge.Exposes(corner.Input.(*input), on...) {
			continue
		}
		tries := 0
		for near := range corner.Input.(*input).Smaller() {
			if judge.Exposes(near, on...) {
				probes = append(probes, near)
			}
			tries++
			if tries == mostTries {
				break
			}
		}
	}
	return probes
}

// Fresh returns up to n small inputs.
func (k *Kit) Fresh(ctx context.Context, seed uint64, n int) (inputs []judge.Input) {
	const oneStripIn, mostStrips = 8, 12
	rng := rand.New(rand.NewPCG(seed, freshStream))
	for _, in := range k.strips(rng, min(n/oneStripIn, mostStrips)) {
		inputs = append(inputs, in)
	}
	for len(inputs) < n && ctx.Err() == nil {
		inputs = append(inputs, k.small(rng, 0))
	}
	return inputs
}

// AtLimits returns one input of each shape.
func (k *Kit) AtLimits(context.Context) judge.Limits { return k.limits() }

func (k *Kit) makeLimits() (limits judge.Limits) {
	const mostBytes = 5 << 20
	recipes := slices.DeleteFunc(choice.Largest(), func(r choice.Recipe) bool {
		return r.Shape == choice.Winding || r.Shape == choice.Tree // here they are only Random again
	})
	inputs, held := make([]*input, len(recipes)), 0
	parallel.Each(context.Background(), runtime.NumCPU(), len(recipes), func(i int) { inputs[i] = k.largest(recipes[i]) })
	for i, in := range inputs {
		if in != nil && held <= mostBytes && !slices.ContainsFunc(limits.Trials, func(t judge.Trial) bool { return t.Input.Text() == in.Text() }) {
			held += len(in.Text())
			limits.Trials = append(limits.Trials, judge.Trial{Name: "largest-" + recipes[i].Shape.Name(), Input: in, Large: true, Recipe: &recipes[i]})
		}
	}
	return limits
}

// Largest always has an answer.
func (k *Kit) Largest(_ context.Context, recipe choice.Recipe, _ bool) judge.Outlined {
	if in := k.largest(recipe); in != nil {
		return in
	}
	return nil
}

func (k *Kit) largest(recipe choice.Recipe) *input {
	const tries = 60
	seed := recipe.Seed
	for _, tweak := range recipe.Tweaks {
		seed = seed*math.MaxUint16 + tweak
	}
	rng := rand.New(rand.NewPCG(seed, largestStream))
	for range tries {
		if in, _ := k.adopt(choice.MakeLargest(k.format, rng, recipe)); in != nil {
			return in
		}
	}
	return nil
}

// Options has the side of the board, which Generate holds to the statement.
func (*Kit) Options() []game.Option {
	const anyProblems = 499
	return []game.Option{game.Size(1, anyProblems)}
}

// Generate returns a small input, or one with the size that is asked for.
func (k *Kit) Generate(ctx context.Context, r game.Recipe) (judge.Input, error) {
	const usualReach = 5
	rng, side := rand.New(rand.NewPCG(r.Seed, askedStream)), r.Count("size")
	if side == 0 {
		return k.small(rng, usualReach), nil
	}
	for ctx.Err() == nil {
		in, _ := k.adopt(choice.MakeSmall(k.format, rng, usualReach, side))
		if in == nil {
			continue
		}
		if first := in.series.Sizes()[0]; first.Value != int64(side) {
			return nil, lang.Errorf("--size %d does not fit this problem; gridsim rules %s gives its limits", "이 문제에는 --size %d을(를) 쓸 수 없습니다. 제한은 gridsim rules %s로 확인하세요", side, k.Number)
		}
		return in, nil
	}
	return nil, lang.Errorf("no legal input was found in time", "제한 시간 안에 조건에 맞는 입력을 찾지 못했습니다")
}
