package stepwise

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// Canvas is what a State shows itself on.
type Canvas struct {
	cols   int
	faces  []trace.Face
	fences []trace.Fence
}

// Size comes first, and is the same at every step of a game.
func (c *Canvas) Size(rows, cols int) { c.cols, c.faces = cols, make([]trace.Face, rows*cols) }

// Paint gives a cell one of the problem's Tiles.
func (c *Canvas) Paint(at Pos, tile int) { c.faces[at.Row*c.cols+at.Col].Tile = tile }

// Write gives a cell a label.
func (c *Canvas) Write(at Pos, label string) { c.faces[at.Row*c.cols+at.Col].Label = label }

// Numbers sizes the canvas for a board, and writes those of its numbers that are above 0.
func (c *Canvas) Numbers(b Board) {
	c.Size(len(b), b.Cols())
	for at := range b.Cells() {
		if b.At(at) > 0 {
			c.Write(at, strconv.Itoa(b.At(at)))
		}
	}
}

// Fence puts a wall on one of a cell's Sides. It must be there from the start.
func (c *Canvas) Fence(at, side Pos) {
	if side == Up || side == Left {
		at, side = at.Plus(side), side.Times(-1)
	}
	c.fences = append(c.fences, trace.Fence{Pos: at.inTrace(), Side: map[Pos]trace.Heading{Right: trace.Right, Down: trace.Down}[side]})
}

// A replay stops once it has drawn or changed so many cells.
const mostDrawn, mostChanges, mostReplayed = 20_000_000, 150_000, 20_000

// narrator writes the trace of one game.
type narrator struct {
	*trace.Trace
	problem *Problem
	state   State
	game    *Game
	shown   Canvas
	changes int
}

// tell plays a game for up to so many steps, and returns its trace.
func (in *input) tell(on []judge.Switch, mostSteps int) *trace.Trace {
	p := in.kit.Problem
	n := &narrator{problem: p, state: in.state(), game: in.game(on), Trace: &trace.Trace{
		Version: trace.CellsVersion, Game: p.ID, Input: in.Text(), Title: p.Title, Tiles: p.Tiles, Tokens: []trace.Token{}, Steps: []trace.Step{},
		Opening: lang.F("The start: %s.", "시작: %s.", in.series.Describe()), Counter: counterOf(p.Round),
	}}
	n.open()
	n.game.watch = func(s step) {
		if len(n.Steps) >= mostSteps || n.changes > mostChanges || len(n.Steps)*len(n.shown.faces) > mostDrawn {
			panic(enough{})
		}
		n.add(s)
	}
	_, cut := n.game.play(n.state)
	prediction := in.Predict(on...)
	n.Output = prediction.Output
	n.Answer, _ = strconv.Atoi(strings.Fields(n.Output + " 0")[0]) // an output of words has no number
	n.Ending = lang.F("The answer is %s.", "답은 %s입니다.", oneLine(n.Output))
	if len(on) > 0 {
		n.Ending = prediction.Outcome()
	}
	if cut != nil {
		n.Ending = lang.Join(" ", lang.F("This replay stops after %s.", "이 리플레이는 %s까지만 보여 줍니다.", lang.Count(len(n.Steps), "step", "%d단계")), n.Ending)
	}
	return n.Trace
}

func counterOf(round lang.Text) lang.Text {
	bare := strings.NewReplacer(" %d", "", "%d번째 ", "", "%d", "").Replace
	return lang.T(bare(round.EN), bare(round.KO))
}

// oneLine gives the start of an output.
func oneLine(output string) string {
	const most = 9
	lines := strings.Fields(output)
	if len(lines) > most {
		lines = append(lines[:most], "...")
	}
	return strings.Join(lines, " / ")
}

func (n *narrator) open() {
	n.state.Show(&n.shown)
	n.Fences = n.shown.fences
	for i, face := range n.shown.faces {
		if i%n.shown.cols == 0 {
			n.Board, n.Labels = append(n.Board, nil), append(n.Labels, nil)
		}
		row := len(n.Board) - 1
		n.Board[row], n.Labels[row] = append(n.Board[row], face.Tile), append(n.Labels[row], face.Label)
		n.LabelWidth = max(n.LabelWidth, utf8.RuneCountInString(face.Label))
	}
}

func (n *narrator) add(s step) {
	told := trace.Step{Rule: s.rule, Count: n.game.round, Text: n.problem.sentence(n.game.round, s)}
	if s.focus != Nowhere {
		told.Focus = s.focus.inTrace()
	}
	var now Canvas
	n.state.Show(&now)
	for i, face := range now.faces {
		if face != n.shown.faces[i] {
			told.Cells = append(told.Cells, trace.Cell{Pos: Pos{i / now.cols, i % now.cols}.inTrace(), Face: face})
			n.LabelWidth = max(n.LabelWidth, utf8.RuneCountInString(face.Label))
		}
	}
	n.shown, n.changes = now, n.changes+len(told.Cells)
	n.Steps = append(n.Steps, told)
}

func (p *Problem) sentence(round int, s step) lang.Text {
	return lang.Join(": ", lang.F(p.Round.EN, p.Round.KO, round), lang.F(s.en, s.ko, s.args...))
}

// Part returns nil if the games differ in their output alone.
func (in *input) Part(on ...judge.Switch) *judge.Parting {
	right, wrong := in.Replay().Opener(), in.tell(on, mostReplayed).Opener()
	for right.LooksLike(wrong) && right.Caption() == wrong.Caption() && !right.Last() && !wrong.Last() {
		right.Advance()
		wrong.Advance()
	}
	p := &judge.Parting{Step: right.Index, Right: right, Wrong: wrong}
	switch {
	case !right.LooksLike(wrong) && right.Caption() == wrong.Caption():
		p.Where = lang.F("The games part here. %s The boards then differ.", "여기서 달라집니다. %s 이때 판의 상태가 서로 다릅니다.", right.Caption())
	case right.Caption() != wrong.Caption() || !right.LooksLike(wrong):
		p.Where = lang.F("The games part here. By the rules: %s With the mistake: %s", "여기서 달라집니다. 규칙대로라면: %s 실수한 경우: %s", right.Caption(), wrong.Caption())
	case right.Last() && wrong.Last():
		return nil
	case right.Last():
		p.Step++
		p.Wrong.Advance()
		p.Where = lang.F("By the rules the game is over, but with the mistake it goes on. %s", "규칙대로라면 여기서 끝나지만 실수한 경우에는 계속됩니다. %s", p.Wrong.Caption())
	default:
		p.Step++
		p.Right.Advance()
		p.Where = lang.F("With the mistake the game is over, but by the rules it goes on. %s", "실수한 경우에는 여기서 끝나지만 규칙대로라면 계속됩니다. %s", p.Right.Caption())
	}
	p.Alike = p.Right.LooksLike(p.Wrong)
	return p
}
