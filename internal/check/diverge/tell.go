package diverge

import (
	"cmp"
	"unicode"
	"unicode/utf8"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/trace"
)

// tell puts a difference in words.
func (c *comparison) tell(d *difference) *report.Difference {
	run, at := c.own.runs[0], d.cells[0]
	told := &report.Difference{Variable: d.own.name(c.own.Plan, d.own.home(at)), Got: shown(d.got, at, d.own), Expected: shown(d.want, at, d.own)}
	subject, name := d.own.subject(c.own.Plan, d.own.home(at)), d.own.owner(c.own.Plan)
	switch {
	case d.isOfOpening:
		told.When = lang.F("Your %s is wrong before the first move.", "첫 수를 두기 전부터 %s 값이 틀립니다.", name)
	case c.isGame() && d.goesOn && !c.isOfLastRound(d):
		told.Step, told.When = c.whenAtRest(d, name)
	case c.game != nil:
		told.Step = d.gameStep()
		told.When = whenInGame(c.game, told.Step, d.goesOn)
	case c.moments != nil:
		told.Step = momentOf(d.gameStep())
		told.When = c.whenByRules(d, name)
	default:
		told.Step, told.When = c.whenInProgram(d, name)
	}
	if d.own.recoding != asItIs {
		c.restoreMarks(d, told)
	}
	got, want := inWords(told.Got), inWords(told.Expected)
	if d.own.recoding == filledOrNot && !isEmpty(d.want[at]) {
		told.Expected, want = "> 0", lang.T("more than 0", "0보다 큰 수")
	}
	switch loop := c.loopThatGoesOn(d); {
	case loop > 0:
		told.Line = loop
		told.What = lang.F("%s should stay %s, and becomes %s: the loop at line %d goes on when it should have ended.",
			"%s의 최종 값은 %s인데 %s(으)로 또 바뀝니다. 끝났어야 할 %d번째 줄의 반복문이 계속 돕니다.", subject, want, got, loop)
	case d.blamed >= 0 && d.own.axes == 0: // its values are compared in their order, and not by when they come
		told.Line = run.PointOf(d.blamed).Line
		told.What = lang.F("%s should next become %s, but line %d makes it %s.", "%s의 올바른 다음 값은 %s인데 %d번째 줄에서 넣은 값은 %s입니다.", subject, want, told.Line, got)
	case d.offSince > 0 && run.PointOf(d.offSince).Line != d.innocent:
		told.Line = run.PointOf(d.offSince).Line
		told.What = lang.F("%s is %s, and should be %s. Line %d changed it by the right amount. Before that, line %d wrote it.",
			"%s의 올바른 값은 %[3]s인데 지금은 %[2]s입니다. %[4]d번째 줄은 맞는 만큼 바꿨고, 그 전에 값을 넣은 곳은 %[5]d번째 줄입니다.", subject, got, want, d.innocent, told.Line)
	case d.blamed >= 0:
		told.Line = run.PointOf(d.blamed).Line
		told.What = lang.F("%s is %s, and should be %s. Line %d wrote that.", "%s의 올바른 값은 %[3]s인데 지금은 %[2]s입니다. %[4]d번째 줄에서 넣은 값입니다.", subject, got, want, told.Line)
	default:
		var why lang.Text
		told.Line, why = c.whyUnchanged(d, name)
		told.PrecedesCrash = c.isCutOffByCrash(d) && c.crashLine == 0
		told.What = lang.Join(" ", lang.F("%s is still %s, and should be %s.", "%s의 올바른 값은 %[3]s인데 아직 %[2]s입니다.", subject, got, want), why)
	}
	if cause, why := c.causeBehind(d, told.Line); cause > 0 {
		told.Line, told.What = cause, lang.Join(" ", told.What, why)
		told.PrecedesCrash = false
	}
	told.What = lang.Join(" ", told.What, c.rankingBehind(d), c.brokenTable(d), c.uncalledWriter(d))
	if c.countsFromZero(d) && trace.NamesCell(told.When) {
		told.What = lang.Join(" ", told.What, lang.F("The step's (row,column) counts from 1, and your %s from 0.", "설명의 (행,열)은 1부터 세고, %s에서는 0부터 셉니다.", name))
	}
	if d.own.axes == 0 {
		return told
	}
	told.Yours, told.Right = c.tablesWithMarks(d.own, d.step, d.want)
	told.Part, told.Row, told.Column = d.own.label(c.own.Plan), int(at[0]), int(at[1])
	if d.own.axes == 1 {
		told.Row, told.Column = 0, int(at[0])
	}
	return told
}

// causeBehind follows the line of a difference to the place to look, which may be that line. It returns 0 if there is no more to say.
func (c *comparison) causeBehind(d *difference, line int) (cause int, why lang.Text) {
	if chosen, because := c.choiceBehind(d, line); chosen > 0 {
		cause, why = chosen, because
	}
	if call := c.callBehind(d, cmp.Or(cause, line)); call > 0 {
		cause, why = line, lang.F("That is in the call at line %d.", "%d번째 줄에서 호출했을 때입니다.", call)
		if c.isASoundHelper(d) {
			cause = call
		}
	}
	if branch := c.branchOfWrongSteps(d, cmp.Or(cause, line)); branch > 0 {
		return branch, lang.F("The branch at line %d is taken in this step, and in none that was seen to go right.",
			"%d번째 줄의 분기는 이 단계에서 실행되는데, 맞게 진행된 단계에서는 한 번도 실행되지 않았습니다.", branch)
	}
	return cause, why
}

// restoreMarks tells what a cell really holds, in a board whose view hides that.
func (c *comparison) restoreMarks(d *difference, told *report.Difference) {
	if held := stateAfter(c.own.histories[0][d.own.part], d.step)[d.own.home(d.cells[0])]; held != absent {
		told.Got = held.String()
	}
}

// home returns where a cell of the view is in the learner's own variable.
func (v view) home(at cell) cell {
	at[0] += v.margin[0]
	at[1] += v.margin[1]
	return at
}

// shown takes a missing cell of a board for 0, as a C array leaves it out. Only a list within a cell is really shorter.
func shown(cells map[cell]content, at cell, r *reading) string {
	c, present := cells[at]
	if !present && r.axes > 2 {
		return ""
	}
	return c.String()
}

func inWords(value string) lang.Text {
	if value == "" {
		return lang.T("empty", "빈 값")
	}
	if first, size := utf8.DecodeRuneInString(value); size == len(value) && !unicode.IsDigit(first) { // a bare . would read as a full stop
		return lang.Raw("'" + value + "'")
	}
	return lang.Raw(value)
}

func whenInGame(game *trace.Trace, step int, goesOn bool) lang.Text {
	if goesOn {
		return lang.F("Your program is right to the end of the game, and then plays on. %s", "게임이 끝날 때까지는 맞는데, 그 뒤에도 계속 진행합니다. %s", game.Ending)
	}
	if step == 0 {
		return lang.T("Your program differs from the input before the first move.", "첫 수를 두기 전부터 프로그램의 상태가 입력과 다릅니다.")
	}
	return lang.F("Your program is right until this move. %s", "이 수 직전까지는 프로그램이 맞습니다. %s", game.Steps[step-1].Text)
}

// whenAtRest is for a part that changes after the last step that should change it, which is not the game's last.
func (c *comparison) whenAtRest(d *difference, name string) (step int, when lang.Text) {
	step = d.gameStep()
	if c.moments != nil {
		step = momentOf(step)
	}
	if step == 0 {
		return 0, lang.F("By the rules your %s does not change on this input, and yet it does.", "이 입력에서는 규칙대로라면 %s 값이 바뀌지 않아야 하는데 바뀝니다.", name)
	}
	when = lang.F("By the rules your %s changes no more after this step, and yet it does.", "규칙대로라면 이 단계 뒤로는 %s 값이 바뀌지 않아야 하는데 또 바뀝니다.", name)
	if c.moments != nil {
		return step, lang.Join(" ", when, c.moments[step].Sentence)
	}
	return step, lang.Join(" ", when, c.game.Steps[step-1].Text)
}

// whenByRules tells both ends, since a program need not show the steps between them.
func (c *comparison) whenByRules(d *difference, name string) lang.Text {
	wrong := momentOf(d.gameStep())
	if d.goesOn {
		return lang.F("Your %s is right to the end of the game, and then changes again. %s", "%s 값이 게임이 끝날 때까지는 맞는데, 그 뒤에 또 바뀝니다. %s", name, c.moments[len(c.moments)-1].Sentence)
	}
	if wrong == 0 {
		return whenInGame(nil, 0, false)
	}
	when := lang.F("Your %s is wrong after this step. %s", "이 단계가 끝났을 때 %s 값이 틀립니다. %s", name, c.moments[wrong].Sentence)
	if len(d.courses[0].reached) == 0 || d.due == d.held {
		return when
	}
	right := momentOf(d.heldStep())
	if right == 0 {
		return lang.Join(" ", when, lang.T("It was last seen right at the start.", "마지막으로 맞았던 때는 시작할 때입니다."))
	}
	return lang.Join(" ", when, lang.F("It was last seen right %s before.", "마지막으로 맞았던 때는 %s 전입니다.", lang.Count(wrong-right, "step", "%d단계")))
}

// whenInProgram goes by the outermost loop of the learner's own.
func (c *comparison) whenInProgram(d *difference, name string) (pass int, when lang.Text) {
	run := c.own.runs[0]
	loop, where := c.own.roundOf(d.at())
	isStuck := d.staysSo && d.blamed < 0 && run.Cut
	if isStuck { // the pass at which the recording happens to end says nothing
		where = d.since
	}
	for i := range where + 1 {
		if point := run.PointOf(i); point.Kind == record.Pass && point.Line == loop {
			pass++
		}
	}
	if isStuck && loop > 0 {
		pass = max(pass, 1)
	}
	when = lang.F("your %s differs from the reference's in %s", "%s 값이 정답 코드와 다릅니다(%s)", name, lang.Count(len(d.cells), "cell", "%d칸"))
	if d.own.axes == 0 {
		when = lang.F("your %s differs from the reference's", "%s 값이 정답 코드와 다릅니다", d.own.label(c.own.Plan))
	}
	onlyReads := c.own.onlyReadsIn(loop)
	if onlyReads && !run.PointOf(d.at()).Reads { // a narrow recording may not show that loop end
		pass = 0
	}
	if c.crashes && c.isCutOffByCrash(d) && (pass == 0 || onlyReads || c.mayOnlySetUp(d, loop)) {
		return 0, lang.F("When the program stops, %s.", "프로그램이 멈췄을 때 %s.", when)
	}
	isOver := d.staysSo && d.blamed < 0 && !run.Cut && !c.endsBadly
	if isOver && (pass == 0 || loop != c.round || onlyReads || pass > passAt(c.own.passesOf(loop)[0], d.since)+1) {
		return 0, lang.F("When the program ends, %s.", "프로그램이 끝났을 때 %s.", when)
	}
	if pass == 0 {
		return 0, lang.F("At line %d, %s.", "%d번째 줄에서 %s.", run.PointOf(d.at()).Line, when)
	}
	return pass, lang.F("In pass %d of the loop at line %d, %s.", "%[2]d번째 줄 반복문의 %[1]d번째 반복에서 %[3]s.", pass, loop, when)
}
