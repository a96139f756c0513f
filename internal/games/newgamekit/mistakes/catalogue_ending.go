package mistakes

import (
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// turnMistakes are about counting turns.
func turnMistakes() []judge.Mistake {
	limit := lang.T("turn 1000 counts. A game that ends later, or never, gives -1.",
		"1000번째 턴까지 셉니다. 그보다 늦게 끝나거나 끝나지 않으면 -1입니다.")
	fromOne := lang.T("the answer is the number of the turn in which the game ends, counted from 1.",
		"답은 게임이 끝난 턴의 번호이고, 1부터 셉니다.")
	return []judge.Mistake{
		{
			ID: "plays-turn-1001", Site: limitSite(`999|100[012]`), Switches: []judge.Switch{playsTurn1001}, Rare: true,
			AsIf: lang.T("turn 1001 still counted", "1001번째 턴까지 인정하는"),
			Rule: limit,
			Advice: lang.T("the bound of the turn loop. A counter that is tested before it is raised lets one more turn through.",
				"턴 반복문의 조건. 조건을 검사한 뒤에 턴을 1 늘리면 한 턴을 더 돌게 됩니다."),
		},
		{
			ID: "stops-before-turn-1000", Site: limitSite(`999|100[012]`), Switches: []judge.Switch{stopsBefore1000}, Rare: true,
			AsIf: lang.T("turn 1000 did not count", "1000번째 턴을 인정하지 않는"),
			Rule: limit,
			Advice: lang.T("the bound of the turn loop, and the test that prints -1: < 1000 and >= 1000 both lose the last turn.",
				"턴 반복문의 조건과 -1을 출력하는 조건. < 1000이나 >= 1000으로 쓰면 마지막 턴을 놓칩니다."),
		},
		{
			ID: "loses-last-move-of-turn-1000", Site: limitSite(`999|100[012]`), Switches: []judge.Switch{losesLastMove}, Rare: true,
			AsIf: lang.T("the last piece could not end the game on turn 1000", "1000번째 턴의 마지막 말로는 게임이 끝나지 않는"),
			Rule: limit,
			Advice: lang.T("the order of the two tests after a turn. Test for a stack of 4 before you test the turn limit.",
				"턴이 끝난 뒤의 검사 순서. 턴 제한보다 4개가 쌓였는지를 먼저 검사하세요."),
		},
		{
			ID: "standstill-ends-game", Switches: []judge.Switch{standstillEnds, standstillEndedBefore, noChangeEnds, noChangeEndedBefore},
			AsIf: lang.T("a turn that leaves every piece where it was ended the game", "말이 모두 제자리인 턴에 게임이 끝나는"),
			Rule: lang.T("only a stack of 4 ends the game. One in which nothing can move never ends, and gives -1.",
				"게임은 말이 4개 이상 쌓일 때만 끝납니다. 아무 말도 움직일 수 없다면 끝나지 않으므로 -1입니다."),
			Advice: lang.T("the early way out of the turn loop. It must print -1, not the turn.", "턴 반복문을 일찍 빠져나가는 부분. 턴 번호가 아니라 -1을 출력해야 합니다."),
		},
		{
			ID: "gives-up-on-repeat", Switches: []judge.Switch{placesRepeat, placesAndHeadingsRepeat, noChangeGivesUp},
			AsIf: lang.T("pieces that are back on the same cells could never meet", "말들이 같은 칸으로 돌아오면 영영 끝나지 않는다고 보는"),
			Rule: lang.T("a game repeats only when every piece's cell, heading and place in its stack do.",
				"모든 말의 칸과 방향, 쌓인 순서까지 같아야 게임이 반복됩니다."),
			Advice: lang.T("the test for a cycle. None is needed: 1000 turns are quick to play.", "반복을 검사하는 부분. 1000턴은 금방 돌기 때문에 필요 없습니다."),
		},
		{
			ID: "wrong-turn-limit", Site: limitSite(`1[01]|10[01]|1000[01]`), Switches: []judge.Switch{stopsAt10, stopsAt100, stopsAt10000},
			AsIf: lang.T("the turn limit had the wrong number of zeros", "턴 제한의 0의 개수가 틀린"),
			Rule: limit,
			Advice: lang.T("the bound of the turn loop. It may be left over from debugging.",
				"턴 반복문의 조건. 디버깅할 때 바꾼 값이 남아 있을 수 있습니다."),
		},
		{
			ID: "no-turn-limit", Switches: []judge.Switch{noTurnLimit},
			AsIf: lang.T("every game had to end", "모든 게임이 언젠가 끝난다고 보는"),
			Rule: limit,
			Advice: lang.T("the turn loop. It needs a way out after turn 1000.",
				"턴 반복문. 1000턴이 지나면 빠져나와야 합니다."),
		},
		{
			ID: "no-minus-one", Switches: []judge.Switch{givesUpWith0, givesUpWith1000, givesUpWith1001, givesUpSilently},
			AsIf:   lang.T("a game that does not end needed no -1", "끝나지 않는 게임에서 -1을 출력하지 않는"),
			Rule:   limit,
			Advice: lang.T("what is printed after the turn loop runs out.", "턴 반복문이 끝까지 돈 뒤에 출력하는 값."),
		},
		{
			ID: "turns-from-zero", Switches: []judge.Switch{turnsFromZero, turnsFromZeroTo1000},
			AsIf: lang.T("turns were counted from 0", "턴을 0부터 세는"),
			Rule: fromOne,
			Advice: lang.T("the first value of the turn counter, and when it is raised.",
				"턴 변수의 처음 값과 그 값을 늘리는 위치."),
		},
		{
			ID: "turns-one-too-many", Switches: []judge.Switch{turnsOneHigh, turnsOneHighTo1000},
			AsIf: lang.T("the answer were the turn after the last", "끝난 턴의 다음 턴을 답으로 보는"),
			Rule: fromOne,
			Advice: lang.T("the turn counter: it is raised once more before it is printed.",
				"턴 변수. 출력하기 전에 한 번 더 늘어납니다."),
		},
	}
}

// endMistakes are about when the game ends.
func endMistakes() []judge.Mistake {
	rule := lang.T("the game ends the moment that a cell holds 4 or more pieces, even in mid-turn.",
		"한 칸에 말이 4개 이상 쌓이는 순간, 턴 도중이라도 게임이 끝납니다.")
	comparison := lang.T("the test of a stack's height. It should be >= 4.",
		"쌓인 말의 수를 검사하는 조건. >= 4여야 합니다.")
	everyMove := lang.T("where the height is tested. One test after every move covers all the branches.",
		"높이를 검사하는 위치. 이동이 끝난 뒤 한 곳에서 검사하면 모든 경우를 처리할 수 있습니다.")
	return []judge.Mistake{
		{
			ID: "checks-at-turn-end", Site: heightSite(), Switches: []judge.Switch{checksAtTurnEnd},
			AsIf: lang.T("the game could end only when a turn is over", "턴이 다 끝난 뒤에만 종료를 확인하는"),
			Rule: rule,
			Advice: lang.T("where the height is tested. A stack of four can split again within the turn, so test after every move.",
				"높이를 검사하는 위치. 4개가 쌓였다가 같은 턴에 다시 흩어질 수 있으니 말이 움직일 때마다 검사하세요."),
		},
		{
			ID: "no-check-after-bounce", Switches: []judge.Switch{noCheckAfterBounce},
			AsIf:   lang.T("a move after a bounce could not end the game", "되돌아간 이동으로는 게임이 끝나지 않는"),
			Rule:   rule,
			Advice: everyMove,
		},
		{
			ID: "no-check-on-red", Switches: []judge.Switch{noCheckOnRed},
			AsIf:   lang.T("a move onto red could not end the game", "빨간 칸으로 간 이동으로는 게임이 끝나지 않는"),
			Rule:   rule,
			Advice: everyMove,
		},
		{
			ID: "needs-exactly-four", Site: heightSite(), Switches: []judge.Switch{needsExactlyFour},
			AsIf: lang.T("only a stack of exactly 4 ended the game", "정확히 4개가 쌓일 때만 게임이 끝나는"),
			Rule: rule,
			Advice: lang.T("the test of a stack's height. A stack can jump from 3 to 5 or 6, so use >= 4.",
				"쌓인 말의 수를 검사하는 조건. 3개에서 곧바로 5개나 6개가 될 수 있으니 >= 4로 쓰세요."),
		},
		{
			ID: "needs-five", Site: heightSite(), Switches: []judge.Switch{needsFive},
			AsIf:   lang.T("it took more than 4 pieces to end the game", "4개보다 많이 쌓여야 게임이 끝나는"),
			Rule:   rule,
			Advice: comparison,
		},
		{
			ID: "needs-three", Site: heightSite(), Switches: []judge.Switch{needsThree},
			AsIf:   lang.T("3 pieces ended the game", "3개만 쌓여도 게임이 끝나는"),
			Rule:   rule,
			Advice: comparison,
		},
		{
			ID: "needs-all-pieces", Switches: []judge.Switch{needsAll},
			AsIf:   lang.T("all K pieces had to meet", "K개의 말이 모두 모여야 게임이 끝나는"),
			Rule:   rule,
			Advice: comparison,
		},
	}
}
