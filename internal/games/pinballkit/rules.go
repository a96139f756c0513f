package pinballkit

import "example.com/gridsim/internal/lang"

// Rules explains the game.
func (Kit) Rules() lang.Text { return lang.T(rulesEN, rulesKO) }

const rulesEN = `Input   T, then T cases: N, and N rows of N cells.
Output  "#t score" for each case, with t from 1.

  0  empty      1 ◣   2 ◤   3 ◥   4 ◢   5 ■  blocks
 -1  black hole      6 to 10  wormholes, each number on two cells

The ball starts on any empty cell, heading any of four ways, and moves a cell
at a time. Each block or wall that it hits scores 1, and sends it on like this:

  coming in   1 ◣     2 ◤     3 ◥     4 ◢     5 ■, wall
  up          down    right   left    down    down
  down        right   up      up      left    up
  left        up      down    right   right   right
  right       left    left    down    up      left

- After a wall hit the ball enters the edge cell again, so a block or a
  wormhole there acts a second time.
- A wormhole puts the ball on its twin, with the same heading, for no score.
- The game ends, keeping its score, when the ball enters a black hole or its
  start cell, from any side. A ball that starts facing the wall scores 1.
- The answer is the highest score over all starts.

Limits  5 <= N <= 100, at most 5 wormhole pairs and 5 black holes.
        50 cases in 3 s (Python 15 s), 256 MB, 1 MB of stack. Java class: Solution.
        A board with no empty cell is left open; gridsim answers 0.
`

const rulesKO = `입력  첫 줄에 T, 이어서 케이스마다 N과 N × N 게임판.
출력  케이스마다 "#t 점수" 한 줄. t는 1부터 셉니다.

  0  빈 칸      1 ◣   2 ◤   3 ◥   4 ◢   5 ■  블록
 -1  블랙홀     6~10  웜홀 (같은 번호가 두 칸씩)

공은 아무 빈 칸에서나 네 방향 중 하나로 출발해 한 칸씩 움직입니다.
블록이나 벽에 부딪힐 때마다 1점을 얻고, 방향은 이렇게 바뀝니다.

  진행 방향   1 ◣     2 ◤     3 ◥     4 ◢     5 ■, 벽
  위          아래    오른쪽  왼쪽    아래    아래
  아래        오른쪽  위      위      왼쪽    위
  왼쪽        위      아래    오른쪽  오른쪽  오른쪽
  오른쪽      왼쪽    왼쪽    아래    위      왼쪽

- 벽에 부딪힌 공은 가장자리 칸에 다시 들어갑니다. 그 칸에 블록이나 웜홀이
  있으면 한 번 더 작동합니다.
- 웜홀에 들어간 공은 방향 그대로 짝 웜홀로 옮겨지며, 점수는 없습니다.
- 블랙홀에 빠지거나 어느 방향에서든 출발 칸에 돌아오면 게임이 끝나고, 점수는
  그대로 남습니다. 벽 바로 앞에서 벽 쪽으로 출발하면 1점입니다.
- 답은 모든 출발 위치와 방향 가운데 가장 높은 점수입니다.

제한  5 <= N <= 100, 웜홀은 5쌍 이하, 블랙홀은 5개 이하.
      케이스 50개에 3초(Python 15초), 256 MB, 스택 1 MB. Java 클래스는 Solution.
      빈 칸이 없는 게임판은 답이 정해져 있지 않으며, gridsim은 0으로 답합니다.
`
