package diverge

import (
	"cmp"
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
)

// whyUnchanged finds the line to look at for a cell that was not written.
func (c *comparison) whyUnchanged(d *difference, name string) (line int, why lang.Text) {
	run := c.own.runs[0]
	if d.isOfOpening {
		return c.whyUnopened()
	}
	if d.usedAt > 0 {
		return c.whyFrozen(d)
	}
	if loop := c.endlessLoop(); d.staysSo && c.endsBadly && run.Cut && loop > 0 {
		if c.crashes {
			return loop, lang.F("The program is still in the loop at line %d when the recording ends, and it crashes later.",
				"기록이 끝날 때까지 %d번째 줄의 반복문에 머물러 있고, 그 뒤에 비정상 종료됩니다.", loop)
		}
		return c.whyEndless(d, name, loop)
	}
	if c.isCutOffByCrash(d) {
		return c.whereItCrashes()
	}
	if right := d.heldStep(); d.staysSo && (c.byRules || c.endsWithLastRightRound(d)) && right > 0 && c.round > 0 && c.roundAt(right) < c.roundAt(d.trueStep()) {
		loop, exit := c.earlyExit(d, 0)
		return endedEarly(cmp.Or(loop, c.round), cmp.Or(exit, c.round))
	}
	if roll := c.idleRoll(d); roll > 0 {
		return roll, leftAsItWas(roll, name)
	}
	ofSameStep := c.writerOfSameStep(d)
	writer := ofSameStep
	mayBeKeptOut := d.since == d.own.timelines[0][placeAt(d.own.timelines[0], d.step)].step // else some writer did run
	if writer == 0 && c.moments != nil {
		writer = c.unprovedWriter(d)
		mayBeKeptOut = mayBeKeptOut || writer > 0
	}
	if round, _ := c.own.roundOf(d.step); d.skipsRule && (writer == 0 || !c.isGame()) {
		return round, lang.F("The loop at line %d goes on without that step.", "%d번째 줄의 반복문이 이 단계를 거치지 않고 넘어갑니다.", round)
	}
	usual := c.usualWriter(d)
	writer = cmp.Or(writer, c.openingWriter(d), usual, c.assigner(d))
	loop, exit := c.earlyExit(d, writer)
	if loop > 0 && c.guardsIdleWriter(d, exit) {
		return endedEarly(loop, exit)
	}
	if branch := c.branchBefore(d, writer); branch > 0 && mayBeKeptOut {
		return branch, keptOut(writer, name, branch)
	}
	if loop > 0 {
		return endedEarly(loop, exit)
	}
	if test, why := c.testThatSparesRow(d, writer); test > 0 {
		return test, why
	}
	if usual > 0 || writer > 0 && d.own.hidesMarks() { // a board is changed by its marks too
		closer := cmp.Or(c.writerOfSameValue(d), c.nearestWriter(d), writer)
		knowsRule := ofSameStep > 0 && c.moments != nil && !d.true.isDie
		if !knowsRule || c.own.functionAt(closer) == c.own.functionAt(ofSameStep) { // another function plays another rule
			writer = closer
		}
		return writer, leftAsItWas(writer, name)
	}
	if writer > 0 {
		return writer, lang.F("%s is never changed, though line %d is there to do that.", "%[2]d번째 줄이 있는데도 %[1]s 값은 한 번도 바뀌지 않습니다.", name, writer)
	}
	if d.own.indirection() == 0 { // another field may well change
		name = d.own.part.label(c.own.Plan)
	}
	return cmp.Or(c.loopOfRounds(d), c.own.busiestLoopAfter(d.since), run.PointOf(len(run.Steps)-1).Line),
		lang.F("Nothing changes %s once it has been read.", "입력을 읽은 뒤로는 %s 값을 바꾸는 코드가 없습니다.", name)
}

// whyEndless blames a loop that never ends, unless each of its rounds is kept from the line that would change the part.
func (c *comparison) whyEndless(d *difference, name string, loop int) (line int, why lang.Text) {
	why = lang.F("The program goes round the loop at line %d, and never gets to that.", "%d번째 줄의 반복문을 계속 도느라 그 값을 바꾸지 못합니다.", loop)
	if round, _ := c.own.roundOf(d.step); loop != round {
		return loop, why
	}
	likeliest := cmp.Or(c.writerOfSameStep(d), c.usualWriter(d))
	for _, writer := range append([]int{likeliest}, c.assigners(d)...) { // the first may only make marks
		if branch := c.branchBefore(d, writer); branch > 0 {
			return branch, lang.Join(" ", why, keptOut(writer, name, branch))
		}
	}
	return loop, why
}

func leftAsItWas(writer int, name string) lang.Text {
	return lang.F("Line %d is there to change %s, but leaves this as it was.", "%[2]s 값을 바꾸는 %[1]d번째 줄이 이번에는 이 값을 바꾸지 않았습니다.", writer, name)
}

func keptOut(writer int, name string, branch int) lang.Text {
	return lang.F("Line %d would change %s, but line %d keeps the program from getting there.", "%[2]s 값을 바꾸는 곳은 %[1]d번째 줄인데, %[3]d번째 줄 때문에 거기까지 가지 못합니다.", writer, name, branch)
}

// endsWithLastRightRound reports whether the main loop of a game of the family has played rightly, and then begins no further pass.
func (c *comparison) endsWithLastRightRound(d *difference) bool {
	if c.moments == nil || d.courses[0].news == 0 || !c.isInPlay(max(d.since, 0)) {
		return false
	}
	return c.own.passBetween(c.round, d.since, len(c.own.runs[0].Steps)) == 0
}

func endedEarly(loop, exit int) (line int, why lang.Text) {
	if exit == loop {
		return loop, lang.F("The loop at line %d ends without changing it again.", "%d번째 줄의 반복문이 이 값을 더 바꾸지 않고 끝납니다.", loop)
	}
	return exit, lang.F("Line %d ends the loop at line %d before that.", "그 전에 %d번째 줄이 %d번째 줄의 반복문을 끝냅니다.", exit, loop)
}

// earlyExit returns the loop that has made the last right state and then ends, without reaching the writer again, or 0.
// exit is the line that decides to leave it.
func (c *comparison) earlyExit(d *difference, writer int) (loop, exit int) {
	run := c.own.runs[0]
	isAsRead := d.holdsInput() && d.courses[0].hasInput && d.held == d.courses[0].reached[0].true
	if !d.staysSo || run.Cut || d.since < 0 || run.PointOf(d.since).Reads || isAsRead {
		return 0, 0
	}
	loop, where := c.own.roundOf(d.since)
	last, nextRound := run.PointOf(where), c.own.passBetween(loop, d.since, len(run.Steps))
	mayEndAfterItsRound := c.mayEndAfterItsRound(d)
	for step := d.since + 1; step < len(run.Steps); step++ {
		p := run.PointOf(step)
		isOfLastChange := mayEndAfterItsRound && (nextRound == 0 || step < nextRound)
		if p.Line == writer && !isOfLastChange {
			return 0, 0
		}
		if p.Outermost == loop {
			last = p
		}
	}
	isJump := last.Test > 0 || last.Governs == 0
	exits := last.Line == run.PointOf(len(run.Steps)-1).Line
	if last.Kind == record.Decision && (isJump || exits && !c.endsBadly) {
		return loop, cmp.Or(last.Test, last.Line)
	}
	if c.playsEveryRound(d, loop) {
		return 0, 0
	}
	return loop, loop
}

// mayEndAfterItsRound reports whether the state that is due belongs to a later round of a reference than the last right one.
func (c *comparison) mayEndAfterItsRound(d *difference) bool {
	loop, _ := c.true.roundOf(d.trueStep())
	return !c.isGame() && loop > 0 && c.true.passBetween(loop, d.heldStep(), d.trueStep()) > 0
}

// endlessLoop returns the line of the outermost loop that keeps going round at the end of the recording, or 0.
func (c *comparison) endlessLoop() (line int) {
	run, fewest, depth := c.own.runs[0], 0, 0
	for point, p := range c.own.Points {
		late, _ := slices.BinarySearch(c.own.visits[point][0], len(run.Steps)/2)
		passes := len(c.own.visits[point][0]) - late
		isOuter := c.own.nesting(p) < depth
		if p.Kind == record.Pass && passes > 1 && (line == 0 || passes < fewest-1 || passes <= fewest+1 && isOuter) {
			line, fewest, depth = p.Line, passes, c.own.nesting(p)
		}
	}
	return line
}
