package bestof

import "example.com/gridsim/internal/lang"

func (s *search) tellTooGood(want int64) *Try {
	winner, by := s.runs[0].winner, s.clearestChoice()
	message := lang.F("Your answer comes from %s, which gives %s. No try should do better than %d, so that one is played wrongly, or the rules do not allow it.",
		"내 답은 %s에서 나왔고, 그 결과는 %s입니다. 어떤 시도도 결과가 %d보다 좋을 수 없으니, 이 시도를 잘못 계산했거나 규칙상 할 수 없는 시도입니다.",
		s.nameOf(winner, by), s.resultOf(winner), want)
	return &Try{message, s.beginningOf(winner, by)}
}

// tellMissed speaks of the try that should have won.
func (s *search) tellMissed(try int, by choice, want int64) *Try {
	if own := s.runs[0].tries[try]; own.result == want {
		message := lang.F("The right answer comes from your %s, which rightly gives %s. But %s does not end with that.",
			"정답은 %s에서 나오고, 내 결과도 맞습니다(%s). 그런데 이 값이 %s에 끝까지 남지 않습니다.",
			s.nameOf(try, by), s.resultOf(try), s.variableName(s.best))
		return &Try{message, own.step}
	}
	if s.result == unnamed {
		message := lang.F("The right answer should come from your %s. That leaves %s, and should make it %d.",
			"정답은 %s에서 나와야 합니다. 그 시도를 마친 뒤 %s인데, 올바른 값은 %d입니다.",
			s.nameOf(try, by), s.resultOf(try), want)
		return &Try{message, s.beginningOf(try, by)}
	}
	message := lang.F("The right answer should come from your %s. That gives %s, and should give %d.",
		"정답은 %s에서 나와야 합니다. 내 결과는 %s인데, 올바른 값은 %d입니다.",
		s.nameOf(try, by), s.resultOf(try), want)
	return &Try{message, s.beginningOf(try, by)}
}

// nameOf leaves out a choice that is too long for a sentence. The walk shows it.
func (s *search) nameOf(try int, by choice) lang.Text {
	const longest = 120
	name := lang.F("try %d of %d", "%[2]d번의 시도 중 %[1]d번째", try+1, len(s.runs[0].tries))
	if chosen := by.text(try); chosen != "" && len(chosen) <= longest {
		return lang.F("%s (%s)", "%s(%s)", name, lang.Harmless(chosen))
	}
	return name
}

func (s *search) resultOf(try int) lang.Text {
	variable := s.result
	if variable == unnamed {
		variable = s.best
	}
	return lang.F("%s = %d at line %d", "%[3]d번째 줄의 %[1]s = %[2]d", s.variableName(variable), s.runs[0].tries[try].result, s.plan.Points[s.point].Line)
}

func (s *search) variableName(variable int) string {
	return lang.Harmless(s.plan.Variables[variable].Name)
}
