package judge

import (
	"math"
	"strings"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// Diagnoser is what naming a mistake needs of a game.
type Diagnoser interface {
	// Catalogue lists the known mistakes.
	Catalogue() []Mistake
	// Predict says what a solution with the given switches on does with an input.
	Predict(in Input, on ...Switch) Prediction
	// Probes returns many fresh inputs, from which to choose some that could refute a suspicion.
	Probes(seed uint64) []Input
	// RareProbes returns those that only a search would find, with the suspected switches on.
	RareProbes(suspected ...Switch) []Input
	// Bundle puts inputs into as few files as the format allows.
	Bundle(inputs []Input) []Input
	// Part shows where the right game and the mistaken one part, if they do.
	Part(in Input, on ...Switch) *Parting
	// Traits describes what happens in an input, each to follow "the input has".
	Traits(in Input) []lang.Text
}

// Switch turns on one behaviour in a kit's mistaken engine.
type Switch uint8

// Switches says which are on.
type Switches [math.MaxUint8 + 1]bool

// On returns a set with the given switches on.
func On(on ...Switch) *Switches {
	set := new(Switches)
	for _, s := range on {
		set[s] = true
	}
	return set
}

// Mistake is one misreading of the rules.
type Mistake struct {
	ID string
	// AsIf follows "Your program acts as if".
	AsIf lang.Text
	// Rule is what the statement says, and Advice follows "Look at".
	Rule, Advice lang.Text
	// Switches are the ways in which the mistake can behave, the most typical first.
	Switches []Switch
	// Detail, if set, says which of them a switch is.
	Detail func(Switch) lang.Text
	// Rare says that the judge's hidden data may well not show the mistake.
	Rare bool
}

// Summary says what the mistake is, as a sentence.
func (m Mistake) Summary() lang.Text {
	return lang.F("The program acts as if %s.", "프로그램이 %s 것처럼 동작합니다.", m.AsIf)
}

// Describe says which of the mistake's behaviours a switch is, if that needs saying.
func (m Mistake) Describe(on Switch) lang.Text {
	if m.Detail == nil {
		return lang.Text{}
	}
	return m.Detail(on)
}

// RuleLine states the rule as a sentence.
func (m Mistake) RuleLine() lang.Text { return lang.F("The rule: %s", "규칙: %s", m.Rule) }

// AdviceLine says where to look, as a sentence.
func (m Mistake) AdviceLine() lang.Text { return lang.F("Look at: %s", "살펴볼 곳: %s", m.Advice) }

// Caveat warns, of a Rare mistake, that the judge may accept it.
func (m Mistake) Caveat() lang.Text {
	if !m.Rare {
		return lang.Text{}
	}
	return lang.T("The statement requires this, though the judge's hidden data may not contain such a case.",
		"문제의 조건대로라면 고쳐야 하지만, 채점 데이터에는 이런 경우가 없을 수도 있습니다.")
}

// Fate is how a run ends.
type Fate uint8

// The fates.
const (
	Answers Fate = iota
	Hangs
	Crashes
)

// Prediction is what a mistaken solution does.
type Prediction struct {
	Fate   Fate
	Output string
}

// Parting is the first step at which a mistaken game leaves the right one.
type Parting struct {
	Where lang.Text
	// Step is that step, in the traces of both scenes.
	Step int
	// Right and Wrong are the best stills of the two games. Right has no Trace
	// if the rules have no such game, and Wrong none if the program plays none.
	Right, Wrong trace.Scene
	// Alike says that the stills look the same, so that one will do.
	Alike bool
}

// The labels of the two games.
var (
	ByTheRules     = lang.Text{EN: "By the rules", KO: "규칙대로"}
	WithTheMistake = lang.Text{EN: "With the mistake", KO: "실수한 경우"}
)

// Stills returns the one or two scenes that are worth drawing, with their labels.
func (p *Parting) Stills() (scenes []trace.Scene, labels []lang.Text) {
	add := func(scene trace.Scene, label lang.Text) {
		if scene.Trail {
			label = lang.Join(": ", label, scene.Title)
		}
		scenes, labels = append(scenes, scene), append(labels, label)
	}
	if p.Right.Trace != nil {
		add(p.Right, ByTheRules)
	}
	if p.Wrong.Trace != nil && !p.Alike {
		add(p.Wrong, WithTheMistake)
	}
	if p.Alike {
		labels[0] = lang.Text{}
	}
	return scenes, labels
}

// Contrast gives the right output for an input, and what a mistaken program does with it.
func Contrast(kit Diagnoser, in Input, on ...Switch) lang.Text {
	return lang.F("The right output is %s. %s", "올바른 출력: %s. %s", quoteOutput(in.Answer()), kit.Predict(in, on...).Outcome())
}

func quoteOutput(output string) string { return lang.Quote(strings.TrimSuffix(output, "\n")) }

// Outcome says what a program does, to end the trace of its game.
func (p Prediction) Outcome() lang.Text {
	switch {
	case p.Fate == Hangs:
		return lang.T("With this mistake, the program never finishes.", "이렇게 실수하면 프로그램이 끝나지 않습니다.")
	case p.Fate == Crashes:
		return lang.T("With this mistake, the program crashes.", "이렇게 실수하면 런타임 에러가 납니다.")
	case p.Output == "":
		return lang.T("With this mistake, the program prints nothing.", "이렇게 실수하면 아무것도 출력하지 않습니다.")
	default:
		return lang.F("With this mistake, the program prints %s.", "이렇게 실수한 프로그램의 출력: %s.", quoteOutput(p.Output))
	}
}
