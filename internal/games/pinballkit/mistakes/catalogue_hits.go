package mistakes

import (
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// hitMistakes are about walls and blocks.
func hitMistakes() []judge.Mistake {
	wall := lang.T("the wall acts as a ring of block 5: it scores 1 and sends the ball back.",
		"벽은 게임판을 둘러싼 5번 블록과 같습니다. 1점을 주고 공을 되돌려 보냅니다.")
	blocks := lang.T("a slanted face turns the ball by a right angle and a flat one sends it back: 1 ◣, 2 ◤, 3 ◥, 4 ◢, 5 ■.",
		"경사면은 공을 직각으로 꺾고, 평평한 면은 되돌려 보냅니다: 1 ◣, 2 ◤, 3 ◥, 4 ◢, 5 ■.")
	scores := lang.T("every block and wall that the ball hits scores 1.",
		"공이 블록이나 벽에 부딪힐 때마다 1점입니다.")
	retraces := lang.T("a ball that is sent back retraces its path, so s hits before the turn make 2s + 1.",
		"되돌아가는 공은 온 길을 그대로 돌아가므로, 그 전까지 s번 부딪혔다면 2s + 1점입니다.")
	table := lang.T("the turn table. Check it against: gridsim rules pinball",
		"방향 전환 표. gridsim rules pinball의 표와 비교해 보세요.")
	return []judge.Mistake{
		{
			ID: "edge-cell-skipped", Site: wallSite(), Switches: []judge.Switch{edgeCellSkipped, edgeCellSkippedStartToo},
			AsIf: lang.T("the edge cell did not act again after a wall hit",
				"벽에 부딪힌 뒤 가장자리 칸이 다시 작동하지 않는"),
			Rule: lang.T("after a wall hit the ball enters the edge cell again, so a block or wormhole there acts a second time.",
				"벽에 부딪힌 공은 가장자리 칸에 다시 들어가므로, 그 칸의 블록이나 웜홀이 한 번 더 작동합니다."),
			Advice: lang.T("the branch for the wall. The simplest cure is to ring the board with block 5.",
				"벽 처리. 게임판 둘레를 5번 블록으로 채우면 가장 간단합니다."),
		},
		{
			ID: "wall-scores-nothing", Site: wallSite(), Switches: []judge.Switch{wallScoresNothing},
			AsIf:   lang.T("the wall scored nothing", "벽에서는 점수를 얻지 않는"),
			Rule:   wall,
			Advice: lang.T("the branch for the wall. It needs its point too.", "벽 처리. 여기서도 점수를 더해야 합니다."),
		},
		{
			ID: "wall-ends-game", Site: wallSite(), Switches: []judge.Switch{wallEndsGame, wallEndsGameUnscored},
			AsIf: lang.T("the wall ended the game", "벽에 닿으면 게임이 끝나는"),
			Rule: wall,
			Advice: lang.T("the bounds test. It should turn the ball, not leave the loop.",
				"범위 검사. 반복문을 빠져나가지 말고 방향을 바꿔야 합니다."),
		},
		{
			ID: "wall-misplaced", Site: wallSite(), Switches: []judge.Switch{lastLinesAreWall, firstLinesAreWall},
			AsIf: lang.T("an outer row and column were part of the wall", "가장자리 행과 열을 벽으로 보는"),
			Rule: lang.T("the wall lies outside all N rows and columns.", "벽은 N개의 행과 열 바깥에 있습니다."),
			Advice: lang.T("the bounds test, and whether your rows count from 0 or from 1.",
				"범위 검사와, 행과 열을 0부터 세는지 1부터 세는지."),
		},
		{
			ID: "block-table", Switches: switchRange(firstWrongTurn, switchCount), Detail: describeWrongTurn,
			AsIf:   lang.T("one entry of the turn table were wrong", "방향 전환 표의 한 칸이 틀린"),
			Rule:   blocks,
			Advice: table,
		},
		{
			ID: "block-shapes-mixed-up", Switches: switchRange(firstShuffle, firstWrongTurn), Detail: describeShuffle,
			AsIf: lang.T("the slanted blocks had each other's shapes", "경사 블록의 모양을 서로 바꿔 아는"),
			Rule: blocks,
			Advice: lang.T("the turn table, and whether the steps for each heading match it. Swapped rows and columns look the same.",
				"방향 전환 표와, 방향 배열(dx, dy)이 그 표와 맞는지. 행과 열을 바꿔 써도 같은 증상이 납니다."),
		},
		{
			ID: "block-5-ignored", Site: wormholeSite(), Switches: []judge.Switch{squareIgnored},
			AsIf:   lang.T("block 5 were an empty cell", "5번 블록을 빈 칸처럼 지나가는"),
			Rule:   blocks,
			Advice: lang.T("the test for a block. It must include 5.", "블록인지 검사하는 조건. 5도 포함해야 합니다."),
		},
		{
			ID: "some-hits-score-nothing", Switches: []judge.Switch{squareScoresNothing, slantsScoreNothing},
			AsIf: lang.T("some kinds of block hit scored nothing", "일부 블록에서는 점수를 얻지 않는"),
			Rule: scores,
			Advice: lang.T("the branches for the blocks. Add the point in one place for all of them.",
				"블록 처리. 점수는 모든 블록에 대해 한 곳에서 더하세요."),
		},
		{
			ID: "stops-when-sent-back", Switches: []judge.Switch{flatEndsGame},
			AsIf: lang.T("the game ended when the ball is first sent back", "공이 처음 되돌아가는 순간 게임이 끝나는"),
			Rule: retraces,
			Advice: lang.T("the branch for a flat face or the wall. The way back scores too.",
				"평평한 면과 벽 처리. 돌아오는 길에도 점수를 얻습니다."),
		},
		{
			ID: "doubling-off-by-one", Site: doublingSite(), Switches: []judge.Switch{doublesWithoutTheHit, doublesTheHit},
			AsIf: lang.T("the hit that sends the ball back counted twice, or not at all",
				"공을 되돌려 보낸 충돌을 두 번 세거나 아예 세지 않는"),
			Rule: retraces,
			Advice: lang.T("the short cut that doubles the score. That last hit happens once.",
				"점수를 두 배로 계산하는 부분. 마지막 충돌은 한 번만 셉니다."),
		},
	}
}

// wormholeMistakes are about wormholes.
func wormholeMistakes() []judge.Mistake {
	twin := lang.T("a wormhole puts the ball on its twin, with the same heading, and scores nothing.",
		"웜홀은 공을 방향 그대로 짝 웜홀로 옮기며, 점수는 주지 않습니다.")
	branch := lang.T("the branch for wormholes. It should change the row and column, and nothing else.",
		"웜홀 처리. 행과 열만 바꾸고 다른 것은 그대로 둬야 합니다.")
	return []judge.Mistake{
		{
			ID: "wormhole-same-line", Switches: []judge.Switch{sameLinePassesThrough, sameLineDropsStart, sameLineEndsGame,
				sameRowTakesFirst, sameRowTakesSecond, sameColumnTakesFirst, sameColumnTakesSecond},
			AsIf: lang.T("a wormhole had no twin in its own row or column",
				"같은 행이나 열에 있는 짝 웜홀을 찾지 못하는"),
			Rule: lang.T("twins may lie anywhere, in one row or column too.",
				"짝 웜홀은 어디에나 있을 수 있고, 같은 행이나 열에 있을 수도 있습니다."),
			Advice: lang.T("the search for the twin. Compare both the row and the column: another cell differs in either one (||, not &&).",
				"짝을 찾는 조건. 행과 열을 모두 비교하세요. 둘 중 하나만 달라도 다른 칸이므로 &&가 아니라 ||를 써야 합니다."),
		},
		{
			ID: "teleport-half-updated", Switches: []judge.Switch{halfUpdatedByTable, halfUpdatedByComparing, halfUpdatedCrashes},
			AsIf: lang.T("the twin's column were looked up after the row had already changed",
				"행을 먼저 바꾼 뒤 그 행으로 짝 웜홀의 열을 찾는"),
			Rule: twin,
			Advice: lang.T("the two assignments that move the ball. Look up both values before you store either.",
				"공을 옮기는 두 대입문. 행과 열을 모두 구한 다음에 대입하세요."),
		},
		{
			ID: "wormhole-scores", Switches: []judge.Switch{wormholeScores},
			AsIf:   lang.T("a wormhole scored a point", "웜홀에서도 1점을 얻는"),
			Rule:   twin,
			Advice: branch,
		},
		{
			ID: "wormhole-reverses", Switches: []judge.Switch{wormholeReverses},
			AsIf:   lang.T("a wormhole turned the ball round", "웜홀을 지나면 방향이 반대로 바뀌는"),
			Rule:   twin,
			Advice: branch,
		},
		{
			ID: "wormhole-ignored", Featured: true, Switches: []judge.Switch{wormholeIgnored},
			AsIf: lang.T("a wormhole were an empty cell", "웜홀을 빈 칸처럼 지나가는"),
			Rule: twin,
			Advice: lang.T("the search for the twin. It may find the same cell, or jump there and straight back.",
				"짝을 찾는 부분. 자기 자신을 찾거나, 짝으로 갔다가 곧바로 돌아오는지 확인하세요."),
		},
		{
			ID: "wormhole-ends-game", Switches: []judge.Switch{wormholeEndsGame},
			AsIf:   lang.T("a wormhole ended the game", "웜홀에 들어가면 게임이 끝나는"),
			Rule:   twin,
			Advice: branch,
		},
		{
			ID: "wormhole-one-way", Switches: []judge.Switch{firstMouthIgnored, secondMouthIgnored},
			AsIf: lang.T("a wormhole worked in one direction only", "웜홀이 한쪽으로만 통하는"),
			Rule: lang.T("each of the two cells leads to the other.", "두 웜홀은 어느 쪽으로 들어가도 서로 통합니다."),
			Advice: lang.T("how twins are stored and found. Keep both cells, and take the one that the ball is not on.",
				"짝을 저장하고 찾는 방법. 두 칸을 모두 저장하고, 공이 있는 칸이 아닌 쪽을 고르세요."),
		},
		{
			ID: "wormhole-range", Site: wormholeSite(), Switches: []judge.Switch{wormhole6Ignored, wormhole10Ignored},
			AsIf: lang.T("6 or 10 were not a wormhole", "6번이나 10번을 웜홀로 보지 않는"),
			Rule: lang.T("wormholes are 6 to 10, both included.", "웜홀은 6번부터 10번까지이며 양 끝도 포함합니다."),
			Advice: lang.T("the test for a wormhole, and the size of their table.",
				"웜홀인지 검사하는 조건과 웜홀 배열의 크기."),
		},
		{
			ID: "wormhole-skips-a-cell", Switches: []judge.Switch{wormholeSkipsNext},
			AsIf: lang.T("the ball jumped over the cell after a wormhole", "웜홀에서 나온 공이 바로 다음 칸을 건너뛰는"),
			Rule: twin,
			Advice: lang.T("the branch for wormholes. If the loop moves the ball, do not move it here as well.",
				"웜홀 처리. 반복문에서 공을 옮긴다면 여기서 한 번 더 옮기면 안 됩니다."),
		},
		{
			ID: "teleports-forever", Switches: []judge.Switch{teleportsForever},
			AsIf: lang.T("the twin sent the ball straight back, for ever",
				"짝 웜홀이 공을 곧바로 되돌려 보내 끝없이 오가는"),
			Rule: twin,
			Advice: lang.T("what follows a jump. Move the ball a cell before you look at its cell again.",
				"순간 이동한 다음 부분. 칸을 다시 검사하기 전에 공을 한 칸 옮겨야 합니다."),
		},
	}
}
