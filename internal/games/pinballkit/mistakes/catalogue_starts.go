package mistakes

import (
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// startMistakes are about which balls are played, and when each stops.
func startMistakes() []judge.Mistake {
	anywhere := lang.T("the ball may start on any empty cell, heading any of four ways.",
		"공은 모든 빈 칸에서 네 방향 어디로든 출발할 수 있습니다.")
	back := lang.T("the game ends when the ball enters its start cell, from any side.",
		"공이 어느 방향에서든 출발 칸에 돌아오면 게임이 끝납니다.")
	hole := lang.T("a black hole ends the game, and the score stays as it is.",
		"블랙홀에 빠지면 게임이 끝나고, 점수는 그대로 남습니다.")
	return []judge.Mistake{
		{
			ID: "skips-wall-starts", Switches: []judge.Switch{skipsWallStarts}, Rare: true,
			AsIf: lang.T("a ball could not start facing the wall", "벽을 마주 보고는 출발할 수 없는"),
			Rule: lang.T("a ball that starts beside the wall and faces it hits it, scores 1, and is back on its start.",
				"벽 바로 앞에서 벽 쪽으로 출발한 공은 벽에 부딪혀 1점을 얻고 출발 칸에 돌아옵니다."),
			Advice: lang.T("the first step of a ball. Do not skip it, or score it 0, when it leaves the board.",
				"공의 첫 이동. 게임판 밖으로 나간다고 건너뛰거나 0점으로 처리하면 안 됩니다."),
		},
		{
			ID: "prunes-starts", Switches: []judge.Switch{startsOnlyFacingThings, startsOnlyAfterThings, startsNotVisited},
			AsIf: lang.T("some starts were as good as others on the same line, and could be skipped",
				"같은 경로 위의 출발점은 건너뛰어도 된다고 보는"),
			Rule: lang.T("the start cell ends the game, so two starts on one track can score differently.",
				"출발 칸에 돌아오면 게임이 끝나므로, 같은 경로 위의 두 출발점도 점수가 다를 수 있습니다."),
			Advice: lang.T("whatever skips or remembers starts. Playing them all is fast enough.",
				"출발점을 건너뛰거나 결과를 재사용하는 부분. 모두 굴려 봐도 시간은 충분합니다."),
		},
		{
			ID: "starts-off-empty", Switches: []judge.Switch{startsOnWormholes, startsOnBlocks},
			AsIf: lang.T("a ball could start on a block or a wormhole", "블록이나 웜홀에서도 출발할 수 있는"),
			Rule: anywhere,
			Advice: lang.T("the test that picks the starts. It should be == 0.",
				"출발 칸을 고르는 조건. == 0이어야 합니다."),
		},
		{
			ID: "misses-a-heading", Switches: []judge.Switch{noStartUp, noStartDown, noStartLeft, noStartRight},
			AsIf:   lang.T("one of the four headings were never tried", "네 방향 중 하나로는 출발하지 않는"),
			Rule:   anywhere,
			Advice: lang.T("the bounds of the loop over the headings.", "방향 반복문의 범위."),
		},
		{
			ID: "misses-edge-starts", Switches: []judge.Switch{noStartInLastRow, noStartInLastColumn, noStartInLastLines, noStartOnBorder},
			AsIf:   lang.T("a ball could not start in an outer row or column", "가장자리 행이나 열에서는 출발하지 않는"),
			Rule:   anywhere,
			Advice: lang.T("the bounds of the loops over the starts.", "출발 칸을 도는 반복문의 범위."),
		},
		{
			ID: "start-does-not-end", Switches: []judge.Switch{startDoesNotEnd},
			AsIf: lang.T("coming back to the start did not end the game", "출발 칸에 돌아와도 게임이 끝나지 않는"),
			Rule: back,
			Advice: lang.T("the test for the start cell. Keep the start in variables of its own, and compare after every move.",
				"출발 칸 검사. 출발 위치를 따로 저장해 두고, 이동할 때마다 비교하세요."),
		},
		{
			ID: "start-needs-same-heading", Switches: []judge.Switch{startNeedsHeading},
			AsIf: lang.T("the start ended the game only for a ball on its first heading",
				"처음과 같은 방향으로 돌아와야만 게임이 끝나는"),
			Rule: back,
			Advice: lang.T("the test for the start cell. Compare the row and column, and not the heading.",
				"출발 칸 검사. 방향은 빼고 행과 열만 비교하세요."),
		},
		{
			ID: "wall-bounce-misses-start", Site: wallSite(), Switches: []judge.Switch{wallBounceMissesStart},
			AsIf: lang.T("a ball that bounces off the wall on its own start cell rolled on", "출발 칸에서 벽에 부딪힌 공이 멈추지 않고 계속 굴러가는"),
			Rule: lang.T("a ball that starts beside the wall and faces it hits it, scores 1, and is back on its start.",
				"벽 바로 앞에서 벽 쪽으로 출발한 공은 벽에 부딪혀 1점을 얻고 출발 칸에 돌아옵니다."),
			Advice: lang.T("the branch for the wall. If it turns the ball where it stands, it must test for the start cell there too.",
				"벽 처리. 제자리에서 방향만 바꾼다면 그때도 출발 칸인지 검사해야 합니다."),
		},
		{
			ID: "gives-up-on-revisit", Switches: []judge.Switch{revisitEnds},
			AsIf: lang.T("the game ended on any empty cell that the ball has crossed before", "이미 지나간 빈 칸에 다시 오면 게임이 끝나는"),
			Rule: lang.T("only the start cell and a black hole end the game. A ball may cross any other cell several times.",
				"게임은 출발 칸과 블랙홀에서만 끝납니다. 다른 칸은 여러 번 지날 수 있습니다."),
			Advice: lang.T("the marks of visited cells. None are needed: every ball comes to an end.", "방문 표시. 모든 공은 반드시 멈추므로 필요 없습니다."),
		},
		{
			ID: "black-hole-ignored", Switches: []judge.Switch{blackHoleIgnored},
			AsIf: lang.T("a black hole were an empty cell", "블랙홀을 빈 칸처럼 지나가는"),
			Rule: hole,
			Advice: lang.T("the test for -1, and whether the minus sign is read.",
				"-1을 검사하는 조건과, 입력에서 음수를 제대로 읽는지."),
		},
		{
			ID: "black-hole-scores", Switches: []judge.Switch{blackHoleScores},
			AsIf: lang.T("a black hole scored a point", "블랙홀에서도 1점을 얻는"),
			Rule: hole,
			Advice: lang.T("the test that scores. Only 1 to 5 and the wall do.",
				"점수를 더하는 조건. 1~5번 블록과 벽에서만 점수를 얻습니다."),
		},
		{
			ID: "black-hole-loses-score", Switches: []judge.Switch{blackHoleLosesScore},
			AsIf: lang.T("a ball lost its score in a black hole", "블랙홀에 빠진 공의 점수를 버리는"),
			Rule: hole,
			Advice: lang.T("the branch for -1. It should hand back the score, as the start cell does.",
				"블랙홀 처리. 출발 칸에 돌아왔을 때와 똑같이 점수를 반영해야 합니다."),
		},
	}
}
