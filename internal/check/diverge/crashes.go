package diverge

import (
	"example.com/gridsim/internal/check/crash"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/source"
)

// A statement is recorded once it has run, so the one that crashes is not in the recording.

// crashLineOf returns the line that a run's last words name, or 0. Those of C and C++ mostly name none.
func crashLineOf(run *runner.Run, file *source.File) int {
	line := crash.In(file.Path, run.Stderr).Line
	if line > len(file.Lines()) { // the program may have written them itself
		return 0
	}
	return line
}

// isCutOffByCrash reports whether the recording shows a program end badly, short of the write that is due.
func (c *comparison) isCutOffByCrash(d *difference) bool {
	return d.blamed < 0 && d.usedAt == 0 && d.staysSo && c.endsBadly && !c.own.runs[0].Cut
}

// crashesAmidItsWrites reports whether a program crashes in the inner loop that is changing a part, before that has put a value in the wrong cell.
func (c *comparison) crashesAmidItsWrites(d *difference) bool {
	run := c.own.runs[0]
	if !c.crashes || run.Cut || d.staysSo || !d.isOfLastState() {
		return false
	}
	if d.blamed >= 0 && !c.own.shortensAt(d.own.variable, d.blamed) { // a piece that is taken out may be yet to come back
		return false
	}
	own := d.own.timelines[0]
	lastChange := own[len(own)-1].step
	loop := run.PointOf(lastChange).Loop
	round, _ := c.own.roundOf(lastChange)
	if loop == 0 || loop == round || c.own.passBetween(round, lastChange, len(run.Steps)) > 0 {
		return false
	}
	return run.PointOf(len(run.Steps)-1).Loop == loop
}

// shortensAt reports whether a step of the first run takes an entry out of a list.
func (s *side) shortensAt(list, step int) bool {
	return len(itemsOf(valueAt(s.runs[0], list, step))) < len(itemsOf(valueAt(s.runs[0], list, step-1)))
}

// whereItCrashes falls back on the last line that ran.
func (c *comparison) whereItCrashes() (line int, why lang.Text) {
	if c.crashLine > 0 {
		return c.crashLine, lang.F("The program crashes before that, at line %d.", "그 전에 %d번째 줄에서 프로그램이 비정상 종료됩니다.", c.crashLine)
	}
	run := c.own.runs[0]
	line = run.PointOf(len(run.Steps) - 1).Line
	return line, lang.F("The program crashes before that, just after line %d.", "그 전에 %d번째 줄 직후에서 프로그램이 비정상 종료됩니다.", line)
}

// mayOnlySetUp reports whether nothing shows that the loop in which a program crashes is that of its rounds.
func (c *comparison) mayOnlySetUp(d *difference, loop int) bool {
	return d.news == 0 && loop != c.loopOfRounds(d)
}
