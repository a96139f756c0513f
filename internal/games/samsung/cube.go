package samsung

import (
	"strings"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func cubeProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "cube", Number: "5373", Title: lang.T("Cubing", "큐빙"), Time: time.Second, MemoryMB: 128,
		Rules: lang.T(cubeEN, cubeKO), Round: lang.T("Turn %d", "%d번째 회전"), Read: readCube, Misreadings: cubeMisreadings(),
		Tiles: []trace.Tile{
			{Shape: trace.Square, Color: slate, Code: "."},
			tinted("w", "#e4e4e4", lang.T("white", "흰색")), tinted("y", yellow, lang.T("yellow", "노란색")), tinted("r", red, lang.T("red", "빨간색")),
			tinted("o", orange, lang.T("orange", "주황색")), tinted("g", green, lang.T("green", "초록색")), tinted("b", blue, lang.T("blue", "파란색")),
		},
	}
}

const cubeEN = `Input   T, then T cases: n, and a line of n turns such as "U+ F-".
Output  For each case the top face, in three lines, its back row first.

Each case begins with a solved cube:

  U top     w white       F front  r red        L left   g green
  D bottom  y yellow      B back   o orange     R right  b blue

A turn names a face, and + for clockwise or - for anticlockwise, as one sees
that face from outside. It turns the face's own nine stickers, and the twelve
round its rim, by a right angle.

A replay unfolds the cube: U above F, then L F R B in a row, and D below.

Limits  1 <= T <= 100, 1 <= n <= 1000.`

const cubeKO = `입력  T, 이어서 케이스마다 n과, "U+ F-"처럼 회전 n개가 적힌 한 줄.
출력  케이스마다 윗면의 색 세 줄. 뒷면과 닿은 줄이 먼저입니다.

케이스마다 다 맞춰진 큐브에서 시작합니다.

  U 위    w 흰색        F 앞  r 빨간색      L 왼쪽    g 초록색
  D 아래  y 노란색      B 뒤  o 주황색      R 오른쪽  b 파란색

회전은 면과 방향으로 적습니다. 그 면을 밖에서 바라볼 때 +는 시계 방향, -는
반시계 방향입니다. 그 면의 아홉 칸과 둘레의 열두 칸이 함께 90도 돕니다.

리플레이는 전개도로 보여 줍니다. 가운데 줄이 L F R B이고, F의 위가 U, 아래가 D입니다.

제한  1 <= T <= 100, 1 <= n <= 1000.`

// space is a place on the cube, whose middle is 0: x to the right, y up and z to the front.
// A sticker is 3 along the way that it faces, and -2, 0 or 2 along the others.
type space struct{ x, y, z int }

func (v space) plus(w space, times int) space {
	return space{v.x + times*w.x, v.y + times*w.y, v.z + times*w.z}
}

func (v space) along(axis space) int { return v.x*axis.x + v.y*axis.y + v.z*axis.z }

// turned goes a right angle about an axis: clockwise, seen from its tip, for a sense of 1.
func (v space) turned(axis space, sense int) space {
	across := space{axis.y*v.z - axis.z*v.y, axis.z*v.x - axis.x*v.z, axis.x*v.y - axis.y*v.x}
	return space{}.plus(axis, v.along(axis)).plus(across, -sense)
}

// cubeFace says how a face lies in space, and where it is in the unfolded cube.
type cubeFace struct {
	out, right, down space
	corner           pos
}

const faceNames, faceColours = "UDFBLR", "wyrogb"

var cubeFaces = [...]cubeFace{
	{space{0, 1, 0}, space{1, 0, 0}, space{0, 0, 1}, pos{Row: 0, Col: 3}},
	{space{0, -1, 0}, space{1, 0, 0}, space{0, 0, -1}, pos{Row: 6, Col: 3}},
	{space{0, 0, 1}, space{1, 0, 0}, space{0, -1, 0}, pos{Row: 3, Col: 3}},
	{space{0, 0, -1}, space{-1, 0, 0}, space{0, -1, 0}, pos{Row: 3, Col: 9}},
	{space{-1, 0, 0}, space{0, 0, 1}, space{0, -1, 0}, pos{Row: 3, Col: 0}},
	{space{1, 0, 0}, space{0, 0, -1}, space{0, -1, 0}, pos{Row: 3, Col: 6}},
}

type sticker struct {
	at     space
	colour int
}

type cube struct {
	stickers []sticker
	// cases hold each turn as twice its face, and one more if it is anticlockwise.
	cases [][]int
}

func readCube(f *choice.Form) stepwise.State {
	c, turns := &cube{}, strings.Fields("U+ U- D+ D- F+ F- B+ B- L+ L- R+ R-")
	f.Line("T")
	if !f.WantsLargest() {
		f.Wish(1 + f.Roll(2)*f.Roll(3))
	}
	for range f.Count(1, 100) {
		f.Line("n")
		one := make([]int, f.Count(1, 1000))
		f.Row("turns", len(one))
		for i := range one {
			one[i] = f.Wish(f.Roll(len(turns))).Word(turns...)
		}
		c.cases = append(c.cases, one)
	}
	c.solve()
	return c
}

func (c *cube) solve() {
	c.stickers = c.stickers[:0]
	for colour, face := range cubeFaces {
		for at := range stepwise.NewBoard(3, 3).Cells() {
			c.stickers = append(c.stickers, sticker{space{}.plus(face.out, 3).plus(face.right, 2*at.Col-2).plus(face.down, 2*at.Row-2), colour})
		}
	}
}

func (c *cube) Play(g *stepwise.Game) string {
	var output strings.Builder
	for number, turns := range c.cases {
		if number > 0 && !g.AsIf("cube-not-reset") {
			c.solve()
			g.Step("next-case", stepwise.Nowhere, "that ends the case. Case %d begins with a solved cube.", "케이스가 끝났습니다. %d번 케이스는 다 맞춰진 큐브에서 시작합니다.", number+1)
		}
		for _, turn := range turns {
			g.NextRound()
			c.turn(g, turn/2, 1-2*(turn%2))
		}
		top := c.face(0)
		if g.AsIf("top-printed-from-the-front") {
			top[0], top[2] = top[2], top[0]
		}
		output.WriteString(strings.Join(top, "\n") + "\n")
	}
	return output.String()
}

func (c *cube) turn(g *stepwise.Game, face, sense int) {
	const onFace, onRim = 3, 2
	axis := cubeFaces[face].out
	if g.AsIf("far-faces-seen-through") && axis.x+axis.y+axis.z < 0 {
		sense = -sense
	}
	for i, s := range c.stickers {
		switch depth := s.at.along(axis); {
		case depth == onFace && g.AsIf("face-itself-not-turned"):
		case depth == onFace && g.AsIf("face-always-turns-clockwise"):
			c.stickers[i].at = s.at.turned(axis, 1)
		case depth >= onRim:
			c.stickers[i].at = s.at.turned(axis, sense)
		}
	}
	way := lang.T("clockwise", "시계")
	if sense < 0 {
		way = lang.T("anticlockwise", "반시계")
	}
	g.Step(faceNames[face:face+1], cubeFaces[face].corner.Plus(pos{Row: 1, Col: 1}), "face %c turns %s.", "%c 면을 %s 방향으로 돌립니다.", faceNames[face], way)
}

// face returns the colours of one, a row to a word.
func (c *cube) face(number int) []string {
	var rows [3][3]byte
	face := cubeFaces[number]
	for _, s := range c.stickers {
		if s.at.along(face.out) == 3 {
			rows[s.at.along(face.down)/2+1][s.at.along(face.right)/2+1] = faceColours[s.colour]
		}
	}
	return []string{string(rows[0][:]), string(rows[1][:]), string(rows[2][:])}
}

func (c *cube) Show(canvas *stepwise.Canvas) {
	canvas.Size(9, 12)
	for number, face := range cubeFaces {
		for row, colours := range c.face(number) {
			for col, colour := range colours {
				canvas.Paint(face.corner.Plus(pos{Row: row, Col: col}), 1+strings.IndexRune(faceColours, colour))
			}
		}
		canvas.Write(face.corner.Plus(pos{Row: 1, Col: 1}), faceNames[number:number+1])
	}
}

// Facts has a word for each face.
func (c *cube) Facts() []any {
	var faces []string
	for number := range cubeFaces {
		faces = append(faces, strings.Join(c.face(number), ""))
	}
	return []any{faces}
}

func cubeMisreadings() []stepwise.Misreading {
	return []stepwise.Misreading{{
		ID:     "face-itself-not-turned",
		AsIf:   lang.T("a turn moved only the stickers round the rim", "둘레의 칸만 돌고 그 면은 그대로 있는"),
		Rule:   lang.T("the face's own nine stickers turn too.", "그 면의 아홉 칸도 함께 돕니다."),
		Advice: lang.T("whether each turn also rotates the 3 × 3 of its face.", "회전할 때 그 면의 3 × 3도 돌리는지."),
	}, {
		ID:     "face-always-turns-clockwise",
		AsIf:   lang.T("the face's own stickers turned clockwise for - too", "-일 때도 그 면의 칸은 시계 방향으로 도는"),
		Rule:   lang.T("the face and its rim turn the same way.", "면과 둘레는 같은 방향으로 돕니다."),
		Advice: lang.T("the rotation of the 3 × 3 for -.", "-일 때 3 × 3을 돌리는 코드."),
	}, {
		ID:     "far-faces-seen-through",
		AsIf:   lang.T("D, B and L were seen through the cube", "D, B, L 면의 방향을 큐브 반대편에서 보는"),
		Rule:   lang.T("clockwise is as one sees that face from outside.", "시계 방향은 그 면을 밖에서 바라볼 때가 기준입니다."),
		Advice: lang.T("the direction of D, B and L: each is the reverse of its opposite face's.", "D, B, L의 회전 방향. 마주 보는 면과는 반대입니다."),
	}, {
		ID:     "cube-not-reset",
		AsIf:   lang.T("each case went on with the cube of the last", "앞 케이스의 큐브를 이어서 돌리는"),
		Rule:   lang.T("each case begins with a solved cube.", "케이스마다 다 맞춰진 큐브에서 시작합니다."),
		Advice: lang.T("where the cube is set up, and whether a copy of it shares its rows.", "큐브를 초기화하는 위치와, 복사본이 원본과 행을 공유하는지."),
	}, {
		ID:     "top-printed-from-the-front",
		AsIf:   lang.T("the top were printed from its front row", "윗면을 앞쪽 줄부터 출력하는"),
		Rule:   lang.T("the first line is the row that touches the back.", "뒷면과 닿은 줄을 먼저 출력합니다."),
		Advice: lang.T("the order in which the top's rows are printed.", "윗면의 행을 출력하는 순서."),
	}}
}
