package judge

import (
	"math"
	"slices"

	"example.com/gridsim/internal/lang"
)

// Switch turns on one behaviour in a game's mistaken engine.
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
	Detail func(Switch) lang.Text `json:"-"`
	// Site, if set, finds the lines that it is likely to be on.
	Site Site
	// Rare says that the judge's hidden data may well not show the mistake.
	Rare bool
	// Featured marks the one that a newcomer is shown first.
	Featured bool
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

// Prediction is what a mistaken solution does.
type Prediction struct {
	Ending Ending
	Output string
}

// Contrast gives the right output for an input, and what a mistaken program does with it.
func Contrast(in Predictable, on ...Switch) lang.Text {
	prediction := in.Predict(on...)
	right, wrong := slices.Collect(Lines(in.Answer())), slices.Collect(Lines(prediction.Output))
	alike := 0
	for alike < min(len(right), len(wrong)) && right[alike] == wrong[alike] {
		alike++
	}
	if alike >= mostQuoted && alike < min(len(right), len(wrong)) {
		return lang.F("The right output is %s on line %d. With this mistake, the program prints %s there.",
			"올바른 출력의 %[2]d번째 줄: %[1]s. 이렇게 실수한 프로그램의 출력: %[3]s.", lang.Quote(right[alike]), alike+1, lang.Quote(wrong[alike]))
	}
	return lang.F("The right output is %s. %s", "올바른 출력: %s. %s", quoteOutput(in.Answer()), prediction.Outcome())
}

// mostQuoted is how many lines of an output a sentence takes.
const mostQuoted = 4

// quoteOutput sets a few lines in a sentence.
func quoteOutput(output string) (quoted lang.Text) {
	for i, line := range slices.Collect(Lines(output)) {
		switch {
		case i == 0:
			quoted = lang.Raw(lang.Quote(line))
		case i < mostQuoted:
			quoted = lang.F("%s, then %s", "%s, 다음 줄 %s", quoted, lang.Quote(line))
		default:
			return lang.F("%s, and so on", "%s 등", quoted)
		}
	}
	return quoted
}

// Outcome says what a program does, to end the trace of its game.
func (p Prediction) Outcome() lang.Text {
	switch {
	case p.Ending == OutOfTime:
		return lang.T("With this mistake, the program never finishes.", "이렇게 실수하면 프로그램이 끝나지 않습니다.")
	case p.Ending == Crashed:
		return lang.T("With this mistake, the program crashes.", "이렇게 실수하면 런타임 에러가 납니다.")
	case p.Output == "":
		return lang.T("With this mistake, the program prints nothing.", "이렇게 실수하면 아무것도 출력하지 않습니다.")
	default:
		return lang.F("With this mistake, the program prints %s.", "이렇게 실수한 프로그램의 출력: %s.", quoteOutput(p.Output))
	}
}

// Exposes reports whether a solution with the given switches on fails an input.
func Exposes(in Predictable, on ...Switch) bool {
	return in.Predict(on...) != Prediction{Output: in.Answer()}
}

// Site is a kind of line. Its patterns see a line's code with no comments, no literals, and spaces only between words.
type Site struct {
	// Except, if set, rules out a line that it matches, or whose next line it does.
	Pattern, Except string
	// Does completes "It ...", as in "tests the height of a stack".
	Does lang.Text
}
