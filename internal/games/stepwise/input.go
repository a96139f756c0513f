package stepwise

import (
	"context"
	"fmt"
	"iter"
	"strings"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// input is a legal one that has been played by the rules.
type input struct {
	kit    *Kit
	series *choice.Series
	answer string
	steps  int
}

// adopt plays a series, which may be nil. If it breaks a promise that only playing can check, that is returned.
func (k *Kit) adopt(series *choice.Series) (in *input, broken lang.Text) {
	const longestGame = 1_000_000
	if series == nil {
		return nil, broken
	}
	in = &input{kit: k, series: series}
	g := &Game{mostSteps: longestGame}
	answer, cut := g.play(in.state())
	if cut != nil {
		promise, isStated := cut.(forbidden)
		if !isStated {
			promise.promise = lang.T("a game that ends", "언젠가 끝나는 게임")
		}
		return nil, promise.promise
	}
	in.answer, in.steps = answer, g.steps
	return in, broken
}

func (in *input) Text() string                           { return in.series.Text }
func (in *input) Answer() string                         { return in.answer }
func (in *input) Outline(context.Context) choice.Outline { return in.series.Outline }

func (in *input) state() (state State) {
	in.series.Again(func(f *choice.Form) { state = in.kit.Read(f) })
	return state
}

// game gives a misreading many more steps than the rules take, before it is called endless.
func (in *input) game(on []judge.Switch) *Game {
	const least, times = 12_000, 4
	g := &Game{mostSteps: least + times*in.steps}
	for _, s := range on {
		g.misread = append(g.misread, in.kit.Misreadings[s].ID)
	}
	return g
}

func (in *input) Predict(on ...judge.Switch) judge.Prediction {
	if len(on) == 0 {
		return judge.Prediction{Output: in.answer}
	}
	output, cut := in.game(on).play(in.state())
	if cut != nil {
		return judge.Prediction{Ending: judge.OutOfTime}
	}
	return judge.Prediction{Output: output}
}

func (in *input) Summary() lang.Text {
	return lang.F("this input with %s", "%s인 입력", in.series.Describe())
}

func (in *input) Scenes() []trace.Scene { return []trace.Scene{in.tell(nil, 0).Opener()} }
func (in *input) Replay() *trace.Trace  { return in.tell(nil, mostReplayed) }

// Traits are the heads, and a board that is not square.
func (in *input) Traits() judge.Traits {
	traits := judge.Traits{}
	for _, h := range in.series.Heads {
		traits.Measure(int(h.Value), lang.F("%s of {n} or more", "%s 값이 {n} 이상", h.Name))
	}
	var shown Canvas
	in.state().Show(&shown)
	traits.Add(len(shown.faces) != shown.cols*shown.cols, "a board that is not square", "정사각형이 아닌 판")
	return traits
}

func (in *input) Shrink(ctx context.Context, firstFailing func([]judge.Input) int) {
	game.Shrink(ctx, in, firstFailing)
}

// Weight is the number of values, then of steps, and then the values themselves.
func (in *input) Weight() []int {
	weight := in.series.Weight()
	return []int{weight[0], in.steps, weight[1]}
}

func (in *input) Smaller() iter.Seq[*input] {
	return func(yield func(*input) bool) {
		for series := range in.series.Smaller(in.kit.format) {
			if series.Text == in.Text() {
				continue
			}
			if smaller, _ := in.kit.adopt(series); smaller != nil && !yield(smaller) {
				return
			}
		}
	}
}

// Covering returns the game once it has been played, if it is one.
func (in *input) Covering() judge.Covering {
	state := in.state()
	covering, ok := state.(judge.Covering)
	if ok {
		_, _ = in.game(nil).play(state) // it has been played to its end before
	}
	return covering
}

// Facts gives the state at the start, and after each of the first steps.
func (in *input) Facts() (all []judge.Moment, isCut bool) {
	const mostSteps, mostBytes = 400, 2 << 20
	state, g, bytes := in.state(), in.game(nil), 0
	note := func(moment judge.Moment) {
		for _, fact := range state.Facts() {
			form := "%v"
			if _, isWords := fact.([]string); isWords {
				form = "%q"
			}
			text := strings.NewReplacer(" ", ",", `"`, "'").Replace(fmt.Sprintf(form, fact))
			moment.Values, bytes = append(moment.Values, text), bytes+len(text)
		}
		all = append(all, moment)
	}
	note(judge.Moment{})
	g.watch = func(s step) {
		if len(all) > mostSteps || bytes > mostBytes {
			panic(enough{})
		}
		note(judge.Moment{Rule: s.rule, Round: g.round, Sentence: in.kit.sentence(g.round, s)})
	}
	_, cut := g.play(state)
	return all, cut != nil
}
