package mistakes

import (
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/newgame"
)

// pieceMistakes are about which pieces move.
func pieceMistakes(variant newgame.Variant) []judge.Mistake {
	carries := lang.T("a piece carries every piece above it and leaves those below.",
		"말은 자기 위에 있는 말을 모두 데려가고, 아래에 있는 말은 남겨 둡니다.")
	order := lang.T("a turn moves pieces 1 to K, in order.", "한 턴에 1번 말부터 K번 말까지 차례로 이동합니다.")
	loop := lang.T("the loop over the pieces.", "말을 하나씩 도는 반복문.")
	whoMoves := WhoMoves(variant)
	return []judge.Mistake{
		{
			ID: "carried-not-updated", Switches: []judge.Switch{staleSkips, staleCrashes, staleCrashesIfEmpty, staleTakesAll},
			AsIf: lang.T("carried pieces were still where they had been", "업혀 간 말의 위치를 갱신하지 않는"),
			Rule: carries,
			Advice: lang.T("the move. Store the new row and column of every piece that goes, not only the mover's.",
				"이동 처리. 차례인 말뿐 아니라 함께 간 모든 말의 행과 열을 갱신해야 합니다."),
		},
		{
			ID: "carried-renumbered", Switches: []judge.Switch{carriedRenumbered},
			AsIf: lang.T("carried pieces landed under the mover's number", "업혀 간 말까지 차례인 말의 번호로 쌓는"),
			Rule: carries,
			Advice: lang.T("the loop that lands the pieces. It should add each piece that it visits, not the piece whose move it is.",
				"말을 새 칸에 쌓는 반복문. 차례인 말의 번호가 아니라 지금 옮기는 말의 번호를 넣어야 합니다."),
		},
		{
			ID: "moves-alone", Switches: []judge.Switch{movesAlone},
			AsIf: lang.T("a piece left those above it behind", "위에 있는 말을 두고 혼자 이동하는"),
			Rule: carries,
			Advice: lang.T("the part of the stack that is lifted: from the mover up to the top.",
				"들어 올리는 범위. 차례인 말부터 맨 위까지입니다."),
		},
		{
			ID: "carries-whole-stack", Switches: []judge.Switch{carriesWholeStack},
			AsIf: lang.T("a piece carried those below it too", "아래에 있는 말까지 데려가는"),
			Rule: carries,
			Advice: lang.T("the part of the stack that is lifted. Find the mover's place in it first.",
				"들어 올리는 범위. 차례인 말이 몇 번째에 있는지부터 찾아야 합니다."),
		},
		{
			ID: "carried-take-heading", Switches: []judge.Switch{carriedTakeHeading},
			AsIf: lang.T("carried pieces took the mover's heading", "업힌 말이 업은 말의 방향을 따라가는"),
			Rule: lang.T("a carried piece keeps its own heading.", "업혀 가는 말의 방향은 바뀌지 않습니다."),
			Advice: lang.T("the update of the carried pieces. Change their row and column only.",
				"업힌 말을 갱신하는 부분. 행과 열만 바꾸세요."),
		},
		{
			ID: "other-game", Switches: []judge.Switch{otherGame},
			AsIf: lang.T("it were solving the sibling problem (17780 and 17837 differ in one rule)",
				"이름이 비슷한 다른 문제(17780과 17837은 규칙 하나가 다릅니다)를 푸는"),
			Rule: whoMoves,
			Advice: lang.T("whether a piece that is not at the bottom is skipped, and the number of the problem.",
				"맨 아래가 아닌 말을 건너뛰는지, 그리고 문제 번호가 맞는지."),
		},
		{
			ID: "top-piece-moves", Switches: []judge.Switch{topMoves},
			AsIf: lang.T("the top piece of a stack moved it", "맨 위의 말이 더미를 움직이는"),
			Rule: whoMoves,
			Advice: lang.T("the test for the bottom piece: it looks at the wrong end of the list.",
				"맨 아래 말인지 검사하는 조건. 리스트의 반대쪽 끝을 보고 있습니다."),
		},
		{
			ID: "covered-piece-turns", Switches: []judge.Switch{coveredTurns},
			AsIf: lang.T("a piece that is not at the bottom still turned at blue or the edge",
				"맨 아래가 아닌 말도 파란 칸이나 체스판 끝에서 방향을 바꾸는"),
			Rule: whoMoves,
			Advice: lang.T("the order of the tests. Skip the piece before its heading is touched.",
				"검사 순서. 방향을 바꾸기 전에 그 말을 건너뛰어야 합니다."),
		},
		{
			ID: "reverse-order", Switches: []judge.Switch{reverseOrder},
			AsIf:   lang.T("the pieces moved from K down to 1", "K번 말부터 거꾸로 이동하는"),
			Rule:   order,
			Advice: loop,
		},
		{
			ID: "last-piece-skipped", Switches: []judge.Switch{lastPieceSkipped},
			AsIf: lang.T("the last piece never had its go", "마지막 말의 차례를 건너뛰는"),
			Rule: order,
			Advice: lang.T("the bound of the loop over the pieces: from 1, it must include K.",
				"말을 도는 반복문의 범위. 1부터 센다면 K도 포함해야 합니다."),
		},
	}
}

// boardMistakes are about reading the board and the pieces.
func boardMistakes() []judge.Mistake {
	bounds := lang.T("rows and columns run from 1 to N, both included.",
		"행과 열은 1부터 N까지이며 양 끝도 체스판 안입니다.")
	boundsTest := lang.T("the bounds test. The input counts from 1: use 1 to N everywhere, or subtract 1 and use 0 to N-1.",
		"범위 검사. 입력은 1부터 셉니다. 1~N으로 통일하거나, 1을 빼고 0~N-1로 통일하세요.")
	return []judge.Mistake{
		{
			ID: "last-row-is-outside", Switches: []judge.Switch{lastLinesOutside, lastRowOutside, lastColumnOutside},
			AsIf:   lang.T("the last row or column were off the board", "마지막 행이나 열을 체스판 밖으로 보는"),
			Rule:   bounds,
			Advice: boundsTest,
		},
		{
			ID: "first-row-is-outside", Switches: []judge.Switch{firstLinesOutside, firstRowOutside, firstColumnOutside},
			AsIf:   lang.T("the first row or column were off the board", "첫 행이나 열을 체스판 밖으로 보는"),
			Rule:   bounds,
			Advice: boundsTest,
		},
		{
			ID: "row-and-column-swapped", Switches: []judge.Switch{rowsAndColumnsSwapped},
			AsIf: lang.T("a piece's line gave the column before the row", "말의 행과 열을 바꿔 읽는"),
			Rule: lang.T("a piece's line is row, column, heading.", "말의 정보는 행, 열, 방향 순서입니다."),
			Advice: lang.T("where the pieces are read, and which of x and y is the row.",
				"말을 읽는 부분. x와 y 중 무엇이 행인지 확인하세요."),
		},
		{
			ID: "headings-misnumbered", Switches: []judge.Switch{upAndDownSwapped, leftAndRightSwapped, headingsFromUp, axesSwapped},
			AsIf: lang.T("the headings were numbered in another order", "방향 번호의 순서가 다른"),
			Rule: lang.T("1 is right, 2 left, 3 up and 4 down. Up is towards row 1.",
				"1은 오른쪽, 2는 왼쪽, 3은 위, 4는 아래입니다. 위로 가면 행 번호가 줄어듭니다."),
			Advice: lang.T("the tables of row and column steps.", "방향 배열(dx, dy)."),
		},
	}
}

// WhoMoves is the one rule in which the two games differ.
func WhoMoves(variant newgame.Variant) lang.Text {
	if variant == newgame.BottomMoves {
		return lang.T("A piece that is not at the bottom of its stack when its time comes does nothing.",
			"자기 차례에 맨 아래에 있지 않은 말은 아무것도 하지 않습니다.")
	}
	return lang.T("Every piece moves when its time comes, wherever it is in its stack.",
		"몇 번째에 쌓여 있든 모든 말이 자기 차례에 이동합니다.")
}
