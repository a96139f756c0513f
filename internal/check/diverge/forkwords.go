package diverge

import (
	"cmp"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

func (c *comparison) findingsOfWrongTry(t *wrongTry) Findings {
	told := c.tell(t.difference)
	switch t.kind {
	case neverTried:
		c.tellNeverTried(t, told)
	case neverUndone:
		c.tellNeverUndone(t, told)
	case playedWrongly:
	}
	return Findings{Difference: told, marks: c.marksOf(t.difference), isOfASearch: true}
}

func (c *comparison) tellNeverTried(t *wrongTry, told *report.Difference) {
	run, subject := c.own.runs[0], t.own.subject(c.own.Plan, t.own.home(t.cells[0]))
	told.Step = 0
	told.When = lang.F("Your search never gets to a state of %s that the reference tries.", "정답 코드는 시도하지만 내 탐색에서는 한 번도 나오지 않는 %s 상태가 있습니다.", told.Part)
	told.What = lang.F("Yours is right up to the one that is drawn. From there, one try should change %s from %s to %s.",
		"그림의 상태까지는 맞습니다. 여기서 %s 값을 %s에서 %s(으)로 바꾸는 시도가 있어야 합니다.", subject, inWords(told.Got), inWords(told.Expected))
	var why lang.Text
	if choice := cmp.Or(max(t.choice, 0), c.anyChoice(t.pairing)); choice > 0 && run.PointOf(choice).Loop > 0 {
		told.Line = run.PointOf(choice).Loop
		why = lang.F("The loop at line %d makes the tries, and leaves that one out.", "%d번째 줄의 반복문이 이 시도를 빠뜨립니다.", told.Line)
	} else {
		told.Line = c.own.lastLineOfSearch(t.step)
		why = lang.F("The search goes no further than line %d.", "탐색이 %d번째 줄에서 더 나아가지 않습니다.", told.Line)
	}
	told.What = lang.Join(" ", told.What, why)
}

// anyChoice returns the step at which the learner has first gone on from a fork of the truth's, or 0.
func (c *comparison) anyChoice(p *pairing) int {
	own, timeline := p.own.timelines[0], p.true.timelines[0]
	for place := p.true.read[0] + 1; place < len(timeline); place++ {
		visits, ours := p.true.placesOf(0, timeline[place].hash), p.own.placesOf(0, timeline[place].hash)
		if len(visits) > 1 && len(ours) > 0 && ours[0] < p.courses[0].last().own {
			return own[ours[0]+1].step
		}
	}
	return 0
}

// lastLineOfSearch returns the last line of the first run, from a step on, that is in a function which calls itself, or else the last of all.
func (s *side) lastLineOfSearch(from int) int {
	end := len(s.runs[0].Steps) - 1
	isInSearch := func(p record.Point) bool { return p.Function > 0 && s.callsItself(p.Function) }
	return s.runs[0].PointOf(cmp.Or(s.lastStepWhere(from-1, end, isInSearch), end)).Line
}

func (c *comparison) tellNeverUndone(t *wrongTry, told *report.Difference) {
	subject := t.own.subject(c.own.Plan, t.own.home(t.cells[0]))
	told.Step, told.Line = 0, c.own.lineOfTry(t.choice)
	told.When = lang.F("When the try at line %d is over, your %s is not put back as it was, in %s.",
		"%d번째 줄의 시도가 끝난 뒤 %s 값이 원래대로 돌아오지 않습니다(%s).", told.Line, told.Part, lang.Count(len(t.cells), "cell", "%d칸"))
	told.What = lang.F("The next try begins with %s at %s, and that should be %s again.",
		"다음 시도를 시작할 때 %s의 올바른 값은 %[3]s인데 지금은 %[2]s입니다.", subject, inWords(told.Got), inWords(told.Expected))
}

// lineOfTry returns the line at which a function next calls itself, from a step that makes a choice, or else that step's own.
func (s *side) lineOfTry(choice int) int {
	point := s.runs[0].PointOf(choice)
	isDeeper := func(site record.CallSite) bool {
		return site.Caller == point.Function && site.Callee == point.Function && site.Line >= point.Line
	}
	for _, site := range s.Calls {
		if isDeeper(site) {
			return site.Line
		}
	}
	return point.Line
}
