package mistakes

import (
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// colorMistakes are about landing on white and red.
func colorMistakes() []judge.Mistake {
	red := lang.T("on red, the moving pieces, and only they, are put in reverse order and land on top.",
		"빨간 칸에서는 이동하는 말만 순서를 뒤집어 맨 위에 쌓습니다.")
	white := lang.T("on white, the moving pieces land on top, in the same order.",
		"흰 칸에서는 이동하는 말을 순서 그대로 맨 위에 쌓습니다.")
	reverseFirst := lang.T("the branch that handles red. Reverse the lifted pieces first, then append them.",
		"빨간 칸을 처리하는 부분. 들어 올린 말을 먼저 뒤집고, 그다음에 뒤에 붙이세요.")
	whichEnd := lang.T("which end of your list is the top. Lifting and landing must agree on it.",
		"리스트의 어느 쪽이 맨 위인지. 말을 들어 올릴 때와 내려놓을 때가 같아야 합니다.")
	return []judge.Mistake{
		{
			ID: "no-red-after-bounce", Site: blueSite(), Switches: []judge.Switch{noRedAfterBounce},
			AsIf: lang.T("red did not apply after a bounce", "되돌아간 뒤에는 빨간 칸 규칙을 적용하지 않는"),
			Rule: lang.T("after turning back from blue or the edge, the colour of the new cell applies as usual.",
				"파란 칸이나 체스판 끝에서 방향을 바꾼 뒤에도 새 칸의 색을 평소처럼 적용합니다."),
			Advice: lang.T("the branch that handles blue. It should end in the same move as white and red.",
				"파란 칸을 처리하는 부분. 방향을 바꾼 뒤에는 흰 칸, 빨간 칸과 같은 이동 코드로 이어져야 합니다."),
		},
		{
			ID: "red-reverses-whole-stack", Site: reversalSite(), Switches: []judge.Switch{redReversesAll},
			AsIf:   lang.T("red reversed the resting pieces too", "빨간 칸에 원래 있던 말까지 함께 뒤집는"),
			Rule:   red,
			Advice: reverseFirst,
		},
		{
			ID: "red-reverses-resting", Site: reversalSite(), Switches: []judge.Switch{redReversesResting},
			AsIf: lang.T("red reversed the resting pieces instead of the moving ones",
				"이동하는 말 대신 빨간 칸에 원래 있던 말을 뒤집는"),
			Rule:   red,
			Advice: reverseFirst,
		},
		{
			ID: "red-lands-underneath", Switches: []judge.Switch{redLandsUnderneath},
			AsIf: lang.T("pieces that move onto red went under those already there",
				"빨간 칸으로 간 말이 원래 있던 말 아래로 들어가는"),
			Rule:   red,
			Advice: reverseFirst,
		},
		{
			ID: "red-ignored", Featured: true, Switches: []judge.Switch{redIgnored},
			AsIf: lang.T("red did not change the order", "빨간 칸에서 순서를 뒤집지 않는"),
			Rule: red,
			Advice: lang.T("the reversal: is it reached, and is its result the list that lands?",
				"순서를 뒤집는 코드. 실제로 실행되는지, 뒤집은 결과를 쌓는지 확인하세요."),
		},
		{
			ID: "red-turns-heading", Switches: []judge.Switch{redTurnsHeading},
			AsIf: lang.T("red also reversed the mover's heading", "빨간 칸에서 이동 방향까지 반대로 바꾸는"),
			Rule: lang.T("red reverses the order of the moving pieces, and no heading.",
				"빨간 칸은 이동하는 말의 순서만 뒤집고 방향은 바꾸지 않습니다."),
			Advice: lang.T("the branch that handles red. Only blue and the edge change a heading.",
				"빨간 칸을 처리하는 부분. 방향은 파란 칸과 체스판 끝에서만 바뀝니다."),
		},
		{
			ID: "white-reverses", Site: reversalSite(), Switches: []judge.Switch{whiteReverses},
			AsIf: lang.T("white reversed the order too", "흰 칸에서도 순서를 뒤집는"),
			Rule: white,
			Advice: lang.T("how pieces are moved across. Popping them off one stack and pushing them on another reverses them.",
				"말을 옮기는 방법. 하나씩 꺼내 바로 쌓으면 순서가 뒤집힙니다."),
		},
		{
			ID: "lands-underneath", Switches: []judge.Switch{landsUnderneath, whiteLandsUnderneath},
			AsIf:   lang.T("moving pieces went under those already there", "이동한 말이 원래 있던 말 아래로 들어가는"),
			Rule:   white,
			Advice: whichEnd,
		},
		{
			ID: "color-of-origin", Switches: []judge.Switch{colorOfOrigin},
			AsIf: lang.T("the cell that is left decided the reversal", "떠나는 칸의 색을 보고 순서를 뒤집는"),
			Rule: lang.T("the colour of the cell ahead decides.", "이동하려는 칸의 색을 따릅니다."),
			Advice: lang.T("the test for red. It should use the new row and column.",
				"빨간 칸인지 검사하는 조건. 새 행과 열을 써야 합니다."),
		},
		{
			ID: "colors-swapped", Switches: []judge.Switch{colorsSwapped},
			AsIf:   lang.T("1 were blue and 2 red", "1을 파란색, 2를 빨간색으로 보는"),
			Rule:   lang.T("0 is white, 1 is red and 2 is blue.", "0은 흰색, 1은 빨간색, 2는 파란색입니다."),
			Advice: lang.T("the numbers that the colours are compared with.", "색을 비교할 때 쓰는 숫자."),
		},
	}
}

// bounceMistakes are about blue and the edge.
func bounceMistakes() []judge.Mistake {
	bounce := lang.T("at blue or the edge, the mover alone reverses its heading, for good, and then moves if it can.",
		"파란 칸이나 체스판 끝에서는 그 말만 방향을 반대로 바꾸고(바뀐 방향은 유지), 갈 수 있으면 한 칸 이동합니다.")
	blocked := lang.T("with blue or the edge on both sides, the mover reverses once; nothing moves and nothing is reordered.",
		"양쪽이 모두 파란 칸이나 체스판 밖이면 방향만 한 번 바꿉니다. 이동하지 않고 순서도 그대로입니다.")
	return []judge.Mistake{
		{
			ID: "bounce-heading-not-kept", Site: blueSite(), Switches: []judge.Switch{headingNeverKept, headingKeptIfBlocked},
			AsIf: lang.T("a piece went back to its old heading after a bounce", "되돌아간 말이 바뀐 방향을 기억하지 않는"),
			Rule: bounce,
			Advice: lang.T("where the heading is reversed. Store it in the piece, not only in a local variable or a copy.",
				"방향을 바꾸는 부분. 지역 변수나 복사본이 아니라 말 자체에 저장해야 합니다."),
		},
		{
			ID: "bounce-turns-only", Site: blueSite(), Switches: []judge.Switch{bounceTurnsOnly, edgeTurnsOnly, blueTurnsOnly},
			AsIf: lang.T("a bounce only turned the piece, without moving it", "방향만 바꾸고 이동은 하지 않는"),
			Rule: bounce,
			Advice: lang.T("what follows the reversal. Work out the new cell again, and move in the same go.",
				"방향을 바꾼 다음 부분. 갈 칸을 다시 계산해 같은 차례에 이동해야 합니다."),
		},
		{
			ID: "bounce-enters-blue", Site: blueSite(), Switches: []judge.Switch{bounceEntersBlue},
			AsIf: lang.T("a piece could step onto blue after a bounce", "되돌아간 말은 파란 칸에도 들어갈 수 있는"),
			Rule: blocked,
			Advice: lang.T("the second test, after the reversal. It needs blue as well as the edge.",
				"방향을 바꾼 뒤의 두 번째 검사. 범위뿐 아니라 파란 칸도 확인해야 합니다."),
		},
		{
			ID: "bounce-turns-carried", Switches: []judge.Switch{bounceTurnsCarried},
			AsIf: lang.T("a bounce turned the carried pieces too", "업힌 말의 방향까지 함께 바꾸는"),
			Rule: bounce,
			Advice: lang.T("where the heading is reversed. It should not be in a loop over the stack.",
				"방향을 바꾸는 부분. 쌓인 말 전체가 아니라 차례인 말에만 적용하세요."),
		},
		{
			ID: "blocked-turns-back", Switches: []judge.Switch{blockedTurnsBack},
			AsIf: lang.T("a piece that is blocked on both sides kept its old heading",
				"양쪽이 막힌 말은 원래 방향을 유지하는"),
			Rule: blocked,
			Advice: lang.T("the case where the second cell is blocked too. Store the new heading before that test, and do not reverse again.",
				"반대쪽도 막힌 경우. 그 검사 전에 바뀐 방향을 저장하고, 다시 뒤집지 마세요."),
		},
		{
			ID: "blocked-on-red-reverses", Switches: []judge.Switch{blockedOnRedReverses},
			AsIf: lang.T("a blocked stack were reversed by the red cell that it stands on",
				"양쪽이 막힌 말 더미를 서 있는 빨간 칸 때문에 뒤집는"),
			Rule: blocked,
			Advice: lang.T("the case where the second cell is blocked too. Skip the move; do not move onto the same cell.",
				"반대쪽도 막힌 경우. 제자리로 이동시키지 말고 이동 자체를 건너뛰세요."),
		},
		{
			ID: "blocked-bounces-forever", Switches: []judge.Switch{blockedHangs, blockedOverflows},
			AsIf: lang.T("a blocked piece kept turning until it could move",
				"양쪽이 막힌 말이 갈 수 있을 때까지 계속 방향을 바꾸는"),
			Rule: blocked,
			Advice: lang.T("the retry after a bounce, by loop or by recursion. It may happen only once.",
				"방향을 바꾼 뒤 다시 시도하는 반복문이나 재귀. 한 번만 시도해야 합니다."),
		},
		{
			ID: "edge-only-stops", Switches: []judge.Switch{edgeOnlyStops},
			AsIf: lang.T("the edge only stopped a piece", "체스판 끝에서는 그냥 멈추는"),
			Rule: lang.T("leaving the board is just like meeting blue.",
				"체스판을 벗어나는 경우는 파란 칸과 똑같이 처리합니다."),
			Advice: lang.T("the bounds test. It should lead into the branch for blue, not skip the piece.",
				"범위 검사. 그 말을 건너뛰지 말고 파란 칸 처리로 이어져야 합니다."),
		},
		{
			ID: "blue-ignored", Switches: []judge.Switch{blueIgnored},
			AsIf:   lang.T("blue were white", "파란 칸을 흰 칸으로 보는"),
			Rule:   bounce,
			Advice: lang.T("the test for blue. Blue is 2.", "파란 칸인지 검사하는 조건. 파란색은 2입니다."),
		},
	}
}
