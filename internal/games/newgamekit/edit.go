package newgamekit

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/internal/games/newgamekit/scenes"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/newgame"
)

// mostEditedPieces keeps the answer to an edit instant, and a replay of 1000 turns within a browser's reach.
const mostEditedPieces = 40

// Tools lists the tools for pieces, and a brush for each colour.
func (Kit) Tools() []game.Tool {
	tools := []game.Tool{
		{ID: "piece", Name: lang.T("Add or turn", "놓기·돌리기"), Symbol: "↻", Cells: 1, Help: lang.T(
			"Click a cell to add a piece, or a piece to turn it.", "칸을 누르면 말이 놓이고, 말을 누르면 방향이 바뀝니다.")},
		{ID: "move", Name: lang.T("Move", "옮기기"), Symbol: "⇄", Cells: 2, Help: lang.T(
			"Click a piece, then where it should go. Two pieces change places.", "말을 누른 다음 옮길 칸을 누르세요. 그 칸에 말이 있으면 자리를 바꿉니다.")},
		{ID: "remove", Name: lang.T("Remove", "빼기"), Symbol: "−", Cells: 1, Help: lang.T(
			"Click a piece to remove it. Those after it are renumbered.", "뺄 말을 누르세요. 뒤의 말은 번호가 하나씩 당겨집니다.")},
	}
	for color, name := range []lang.Text{lang.T("White", "흰색"), lang.T("Red", "빨간색"), lang.T("Blue", "파란색")} {
		tools = append(tools, game.Brush(brushID(newgame.Color(color)), name, scenes.Tiles()[color]))
	}
	return tools
}

func brushID(color newgame.Color) string { return scenes.ColorWord(color).EN }

// Examples has a short game, and those that end at the limit or never.
func (k Kit) Examples() []game.Example {
	examples := []game.Example{{Name: lang.T("A tour of the rules", "규칙 둘러보기"), Input: [...]string{
		newgame.AllMove:     "5 5\n0 1 0 0 0\n1 1 0 2 2\n1 0 2 0 1\n0 1 0 1 1\n0 1 2 0 2\n5 1 4\n3 2 1\n3 5 1\n4 1 2\n5 4 3\n",
		newgame.BottomMoves: "5 5\n2 2 0 0 1\n0 1 1 0 0\n0 0 0 2 0\n0 1 1 0 2\n2 0 0 0 0\n2 1 4\n4 4 2\n4 5 2\n4 3 1\n5 5 3\n",
	}[k.Variant]}, {Name: lang.T("An empty board", "빈 체스판"), Input: "5 0\n" + strings.Repeat("0 0 0 0 0\n", 5)}}
	names := map[string]lang.Text{
		"ends-on-1000":       lang.T("Ends on turn 1000", "1000턴에 끝나는 게임"),
		"ends-on-1001":       lang.T("Ends on turn 1001", "1001턴에 끝나는 게임"),
		"largest-never-ends": lang.T("The largest, which never ends", "끝나지 않는 최대 크기 게임"),
	}
	for _, trial := range k.stored("long").Trials {
		if name, wanted := names[trial.Name]; wanted {
			examples = append(examples, game.Example{Name: name, Input: trial.Input.Text()})
		}
	}
	return examples
}

// Random returns a game that ends.
func (k Kit) Random(seed uint64, size int) judge.Input {
	recipe := board.Recipe{Variant: k.Variant, Size: min(max(size, board.MinSize), board.MaxSize), Density: 0.4}
	return inputOf(board.RandomEnding(context.Background(), rand.New(rand.NewPCG(seed, 2)), recipe))
}

// Edit changes the board or its pieces. Only here may a game have none.
func (k Kit) Edit(in *scan.Scanner, _ game.Choice, change game.Change) (*game.Sheet, error) {
	old, err := k.readDraft(in)
	if err != nil {
		return nil, err
	}
	if err := change.Check(k.Tools(), old.Size); err != nil {
		return nil, err
	}
	d := old.Copy()
	if change.Size != nil {
		d.Colors = d.Resized(*change.Size)
		d.Pieces = slices.DeleteFunc(d.Pieces, func(p newgame.Piece) bool { return !d.Contains(p.Pos) })
	} else if change.Tool != "" {
		if err := use(d, change.Tool, change.Cells); err != nil {
			return nil, err
		}
	}
	if len(d.Pieces) > mostEditedPieces {
		return nil, lang.Errorf("a game here has up to %d pieces, and this would have %d", "여기서는 말을 %d개까지 놓을 수 있는데 %d개가 됩니다",
			mostEditedPieces, len(d.Pieces))
	}
	sheet, err := k.sheetOf(d)
	if err == nil && (!slices.Equal(d.Cells, old.Cells) || !slices.Equal(d.Pieces, old.Pieces)) {
		sheet.Input = sheet.Opening.Input
	}
	if lost := len(old.Pieces) - len(d.Pieces); err == nil && change.Size != nil && lost > 0 {
		sheet.Removed = lang.F("The smaller board has no room for %s.", "판이 작아져서 %s를 뺐습니다.", lang.Count(lost, "piece", "말 %d개"))
	}
	return sheet, err
}

// standIn lets the public engine, which needs a piece, read and draw a board that has none.
const standIn = "1 1 1\n"

func (k Kit) readDraft(in *scan.Scanner) (*board.Setup, error) {
	g, err := newgame.Scan(k.Variant, in, 0)
	if err == nil {
		return board.Of(k.Variant, g), nil
	}
	if !in.Rewind() {
		return nil, err
	}
	text, _ := io.ReadAll(in) // a text that is cut short fails below
	if head := regexp.MustCompile(`\A\s*(\d+)[ \t]+0\b`).FindSubmatch(text); head != nil {
		g, err = newgame.Scan(k.Variant, scan.Text(fmt.Sprintf("%s 1%s\n%s", head[1], text[len(head[0]):], standIn), scan.Options{}), 0)
		if err == nil {
			return &board.Setup{Variant: k.Variant, Colors: board.Of(k.Variant, g).Colors}, nil
		}
	}
	return nil, err
}

func (k Kit) sheetOf(d *board.Setup) (*game.Sheet, error) {
	pieces := d.Pieces
	if len(pieces) == 0 {
		pieces = []newgame.Piece{{Pos: newgame.Pos{Row: 1, Col: 1}, Heading: newgame.Right}}
	}
	g, err := newgame.New(k.Variant, d.Rows(), pieces)
	if err != nil {
		return nil, err
	}
	sheet := &game.Sheet{Case: 1, Cases: 1, Answer: g.Answer(), Opening: scenes.Opening(k.Variant, g)}
	switch t := sheet.Opening; {
	case len(d.Pieces) == 0:
		t.Input, t.Tokens, t.Opening = strings.Replace(strings.TrimSuffix(t.Input, standIn), " 1\n", " 0\n", 1), []trace.Token{}, lang.Text{}
		sheet.Detail = lang.T("There are no pieces yet. Click a cell to add one.", "아직 말이 없습니다. 칸을 눌러 말을 놓으세요.")
	case sheet.Answer < 0:
		sheet.Detail = lang.T("The game does not end by turn 1000.", "1000턴 안에 끝나지 않습니다.")
	default:
		sheet.Detail = lang.F("A stack reaches 4 on turn %d.", "말 4개가 쌓여 %d턴에 끝납니다.", sheet.Answer)
	}
	return sheet, nil
}

func use(d *board.Setup, tool string, cells []trace.Pos) error {
	for color := newgame.White; color <= newgame.Blue; color++ {
		if tool == brushID(color) {
			for _, at := range cells {
				d.Set(newgame.Pos(at), color)
			}
			return nil
		}
	}
	const right, left, up, down = newgame.Right, newgame.Left, newgame.Up, newgame.Down
	switch at, i := newgame.Pos(cells[0]), d.PieceOn(newgame.Pos(cells[0])); {
	case tool == "piece" && i < 0:
		d.Pieces = append(d.Pieces, newgame.Piece{Pos: at, Heading: right})
	case tool == "piece":
		d.Pieces[i].Heading = [...]newgame.Heading{up: right, right: down, down: left, left: up}[d.Pieces[i].Heading]
	case i < 0:
		return lang.Errorf("no piece starts on %v", "%v에서 시작하는 말이 없습니다", at)
	case tool == "remove":
		d.Pieces = slices.Delete(d.Pieces, i, i+1)
	default:
		if other := d.PieceOn(newgame.Pos(cells[1])); other >= 0 {
			d.Pieces[other].Pos = at
		}
		d.Pieces[i].Pos = newgame.Pos(cells[1])
	}
	return nil
}
