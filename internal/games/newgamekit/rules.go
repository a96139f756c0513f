package newgamekit

import (
	"example.com/gridsim/internal/games/newgamekit/mistakes"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/newgame"
)

// Rules explains the game.
func (k Kit) Rules() lang.Text {
	rules := lang.F(rulesEN, rulesKO, mistakes.WhoMoves(k.Variant))
	if k.Variant == newgame.AllMove {
		return lang.Join("\n", rules, lang.T("Codetree sets this game as 이상한 윷놀이.\n", "코드트리의 '이상한 윷놀이'와 같은 문제입니다.\n"))
	}
	return rules
}

const rulesEN = `Input   N K, then N rows of N colours (0 white, 1 red, 2 blue),
        then K lines "row column heading" (1 right, 2 left, 3 up, 4 down).
Output  The turn on which the game ends, or -1.

A turn moves pieces 1 to K in order, one cell each. A piece carries every piece
above it and leaves those below.
%s

Say that A, carrying B, moves towards a cell that holds C (bottom first):

  0 white   They land on top.                            C A B
  1 red     They, and only they, are reversed first.     C B A
  2 blue    A alone turns round, for good, and the colour of the cell now ahead
   or edge  applies. If that too is blue or the edge, nothing moves and nothing
            is reordered.

- The game ends the moment that a cell holds 4 or more pieces, even in mid-turn.
- Turns count from 1, and turn 1000 counts. A later end, or none, gives -1.

Limits  4 <= N <= 12, 4 <= K <= 10. No two pieces start on one cell; a piece may
        start on blue. 0.5 s, 512 MB. Java class: Main.
`

const rulesKO = `입력  N K, 이어서 N × N 체스판의 색(0 흰색, 1 빨간색, 2 파란색),
      그다음 K줄에 "행 열 방향"(1 오른쪽, 2 왼쪽, 3 위, 4 아래).
출력  게임이 끝나는 턴의 번호, 또는 -1.

한 턴에 1번 말부터 K번 말까지 차례로 한 칸씩 이동합니다. 위에 올려진 말은
함께 가고, 아래에 있는 말은 남습니다.
%s

B를 업은 A가 C가 있는 칸으로 가려고 할 때(아래에 있는 말부터 적습니다):

  0 흰색      그대로 위에 쌓입니다.                       C A B
  1 빨간색    이동하는 말만 순서를 뒤집어 쌓습니다.       C B A
  2 파란색    A만 방향을 반대로 바꾸고(바뀐 방향은 유지됩니다), 새로 향한 칸의
    또는 밖   색을 따릅니다. 그 칸도 파란색이거나 판 밖이면 이동하지 않고
              순서도 그대로입니다.

- 한 칸에 말이 4개 이상 쌓이는 순간, 턴 도중이라도 게임이 끝납니다.
- 턴은 1부터 세며 1000번째 턴도 포함합니다. 그보다 늦거나 끝나지 않으면 -1입니다.

제한  4 <= N <= 12, 4 <= K <= 10. 두 말이 같은 칸에서 시작하지 않으며, 파란 칸에서
      시작할 수는 있습니다. 0.5초, 512 MB. Java 클래스는 Main.
`
