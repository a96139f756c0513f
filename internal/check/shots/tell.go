package shots

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/trace"
)

// teller puts in words what the shots of one run show.
type teller struct {
	*model
	*run
	numbers []number
	courses []course
	// playsOn says that the program follows a ball that is sent back.
	playsOn bool
}

func (t teller) name(number int) string { return t.numbers[number].name(t.Plan) }

func (t teller) placeName() string { return "(" + t.name(t.row) + ", " + t.name(t.column) + ")" }

// cell writes one as the rules count.
func cell(at trace.Pos) string { return fmt.Sprintf("(%d,%d)", at.Row, at.Col) }

// indexes writes a cell as the program counts.
func (t teller) indexes(at trace.Pos) string {
	return fmt.Sprintf("(%d, %d)", at.Row-1+t.origin, at.Col-1+t.origin)
}

func (t teller) code(heading trace.Heading) string {
	for code, each := range t.headings {
		if each == heading {
			return t.numbers[t.heading].show(code)
		}
	}
	return ""
}

// at begins a difference in the place of the ball, which is last right at a stop.
func (t teller) at(c course, stop, step int) *Found {
	when := lang.F("Your ball from %s, heading %s, is right until this step. %s", "%s에서 %s으로 출발한 공은 이 단계 직전까지 맞습니다. %s",
		cell(c.Pos), c.heading.Word(), c.path[stop].Sentence())
	return &Found{&report.Difference{Variable: t.placeName(), Step: stop, When: when, Line: t.PointOf(step).Line}, step}
}

// fault returns nil if the ball only seems to have jumped ahead: a program may cross empty cells out of sight.
func (t teller) fault(c course) *Found {
	step, since := c.seen[c.followed], c.from
	if c.followed > 1 {
		since = c.seen[c.followed-2]
	}
	values, stop := t.values[step], c.path[c.stop]
	heading := t.headings[values[t.heading]]
	isLast := c.stop == len(c.path)-1
	switch {
	case c.fault == wrongScore:
		return t.wrongNumber(c, t.score, strconv.Itoa(stop.Score), c.seen[max(c.followed-1, 0)])
	case c.fault == wrongHeading || !isLast && !entersWormhole(c.path, c.stop) && heading != stop.Heading && heading != c.path[c.stop+1].Heading:
		found := t.wrongNumber(c, t.heading, t.code(stop.Heading), since)
		found.What = lang.Join(" ", found.What, lang.F("In your program %s is %s.", "이 프로그램에서 %s은(는) %s입니다.", found.Expected, stop.Heading.Word()))
		return found
	case isLast:
		found := t.at(c, c.stop, step)
		found.Got = t.indexes(t.place(values))
		found.Line = t.lineOfMove(c, step)
		found.What = lang.F("That ends the shot, but your %s goes on to %s, at line %d.", "여기서 끝나야 하는데 %[3]d번째 줄에서 %[1]s 값이 %[2]s(으)로 계속 갑니다.", found.Variable, found.Got, found.Line)
		return found
	case isAheadOnEmptyCells(c.path[c.stop+1:], t.place(values)):
		return nil
	default:
		return t.wrongPlace(c, step)
	}
}

func isAheadOnEmptyCells(path []judge.Stop, at trace.Pos) bool {
	for _, stop := range path {
		if stop.Pos == at {
			return true
		}
		if stop.Brief {
			break
		}
	}
	return false
}

func entersWormhole(path []judge.Stop, stop int) bool {
	isEnd := func(s judge.Stop) bool { return s.Brief && !s.Reverses }
	return stop > 0 && stop+1 < len(path) && isEnd(path[stop]) && isEnd(path[stop+1])
}

func (t teller) wrongPlace(c course, step int) *Found {
	due := c.stop + 1
	if entersWormhole(c.path, due) {
		due++
	}
	found := t.at(c, due, step)
	found.Got, found.Expected = t.indexes(t.place(t.values[step])), t.indexes(c.path[due].Pos)
	found.Line = t.lineOfMove(c, step)
	found.What = lang.F("As you count, %s should be %s, and is %s. Line %d wrote that.", "이 프로그램의 인덱스로 %s의 올바른 값은 %s인데 지금은 %s입니다. %d번째 줄에서 넣은 값입니다.",
		found.Variable, found.Expected, found.Got, found.Line)
	return found
}

func (t teller) lineOfMove(c course, step int) int {
	return t.lineOf(max(t.lastWrite(t.row, c.from, step), t.lastWrite(t.column, c.from, step), c.from))
}

// lineOf takes for a parameter the statement that passed it.
func (t teller) lineOf(step int) int {
	if t.PointOf(step).Kind == record.Call && step > 0 {
		step--
	}
	return t.PointOf(step).Line
}

func (t teller) wrongNumber(c course, number int, expected string, since int) *Found {
	step := c.seen[c.followed]
	found := t.at(c, c.stop, step)
	found.Variable, found.Got, found.Expected = t.name(number), t.numbers[number].show(t.values[step][number]), expected
	if written := t.lastWrite(number, max(since, c.seen[0]), step); written >= 0 {
		found.At, found.Line = written, t.lineOf(written)
		found.What = lang.F("%s is %s, and should be %s. Line %d wrote that.", "%s의 올바른 값은 %[3]s인데 지금은 %[2]s입니다. %[4]d번째 줄에서 넣은 값입니다.",
			found.Variable, found.Got, expected, found.Line)
		if table := t.tableReadAt(written); number == t.heading && table != nil {
			found.Line = table.Line
			found.What = lang.Join(" ", found.What, lang.F("It goes by %s, the table at line %d.", "%[2]d번째 줄의 표 %[1]s에서 가져온 값입니다.", lang.Harmless(table.Name), table.Line))
		}
		return found
	}
	found.Line = t.PointOf(t.lastDecision(c.from, step)).Line
	found.What = lang.F("%s is still %s, and should be %s. Your program last chose its way at line %d.",
		"%s의 올바른 값은 %[3]s인데 아직 %[2]s입니다. 마지막으로 거친 분기는 %[4]d번째 줄입니다.", found.Variable, found.Got, expected, found.Line)
	return found
}

// lastDecision returns the last test or jump that is made for the moving ball, from one step to before another.
func (t teller) lastDecision(from, to int) int {
	watches := t.Points[t.watches]
	for step := to - 1; step > from; step-- {
		if p := t.PointOf(step); p.Kind == record.Decision && p.Function == watches.Function && p.Depth >= watches.Depth {
			return step
		}
	}
	return from
}

func (t teller) shortShot(c course) *Found {
	found := t.at(c, c.stop, t.lastDecision(c.seen[len(c.seen)-1], c.to))
	found.Got, found.Expected = t.indexes(c.path[c.stop].Pos), t.indexes(c.path[c.stop+1].Pos)
	found.What = lang.F("This is a best shot, and goes on to score %d. Yours ends here, at line %d.", "이 공은 계속 굴러가 최고 점수인 %d점을 얻습니다. 그런데 %d번째 줄에서 끝내 버립니다.",
		c.path[len(c.path)-1].Score, found.Line)
	return found
}

func (t teller) stuck(c course) *Found {
	last := slices.IndexFunc(c.seen, func(step int) bool { return t.place(t.values[step]) == c.path[c.stop].Pos })
	found := t.at(c, c.stop, t.lastDecision(c.seen[last], c.seen[last+1]))
	found.Got = t.indexes(c.path[c.stop].Pos)
	found.What = lang.F("From then on your %s stays at %s, and the program goes round through line %d.", "그 뒤로 %s 값이 %s에 머문 채 %d번째 줄을 계속 돕니다.", found.Variable, found.Got, found.Line)
	return found
}

func (t teller) illegalStart(c course) *Found {
	d := &report.Difference{Variable: t.placeName(), Got: t.indexes(c.Pos), Line: t.lineOf(c.from)}
	d.When = lang.F("Your program starts a ball on %s, which is not an empty cell.", "빈 칸이 아닌 %s에서 공을 출발시킵니다.", cell(c.Pos))
	d.What = lang.F("As you count, that is %s. See how the starts are chosen, at line %d.", "이 프로그램의 인덱스로는 %s입니다. %d번째 줄에서 출발 칸을 고르는 방법을 보세요.", d.Got, d.Line)
	return &Found{d, c.from}
}

func (t teller) neverTried(best start) *Found {
	first := slices.IndexFunc(t.courses, func(c course) bool { return len(c.seen) > 0 })
	if first < 0 {
		return nil
	}
	step, path := t.courses[first].from, t.path(best)
	d := &report.Difference{Variable: t.placeName(), Expected: t.indexes(best.Pos), Line: t.lineOf(step)}
	d.When = lang.F("Your program never tries the ball from %s, heading %s, nor any other that scores %d.", "%s에서 %s으로 출발하는 공을 한 번도 시도하지 않습니다. %d점을 얻는 다른 공도 마찬가지입니다.",
		cell(best.Pos), best.heading.Word(), path[len(path)-1].Score)
	d.What = lang.F("As you count, that is %s with %s at %s. See how the starts are chosen, at line %d.", "이 프로그램의 인덱스로는 %s이고 %s 값은 %s입니다. %d번째 줄에서 출발 칸을 고르는 방법을 보세요.",
		d.Expected, t.name(t.heading), t.code(best.heading), d.Line)
	return &Found{d, step}
}
