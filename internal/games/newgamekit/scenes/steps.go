package scenes

import (
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/newgame"
)

// story is a trace that is being written from a game's events.
type story struct {
	*trace.Trace
	game     *newgame.Game
	headings []newgame.Heading // by piece-1
}

// Tiles returns the look of each colour.
func Tiles() []trace.Tile {
	return []trace.Tile{
		newgame.White: {Shape: trace.Blank, Color: "#ffffff", Code: "."},
		newgame.Red:   {Shape: trace.Stripes, Color: "#c9392f", Code: "R", Name: lang.T("red: reverses the order", "빨간색: 순서 뒤집기")},
		newgame.Blue:  {Shape: trace.Cross, Color: "#2563c9", Code: "B", Name: lang.T("blue: turns back", "파란색: 방향 반대로")},
	}
}

func opening(variant newgame.Variant, g *newgame.Game) *story {
	id, pieces := Identity(variant), g.Pieces()
	s := &story{game: g, Trace: &trace.Trace{
		Version: trace.Version, Game: id.ID, Input: g.String(), Title: id.Title,
		Opening: lang.F("The start: %s on a %[2]d × %[2]d board.", "시작: %[2]d × %[2]d 체스판에 %[1]s.",
			lang.Count(len(pieces), "piece", "말 %d개"), g.Size()),
		Counter: lang.T("Turn", "턴"),
		Tiles:   Tiles(),
		Steps:   []trace.Step{},
	}}
	for row := 1; row <= g.Size(); row++ {
		line := make([]int, g.Size())
		for col := range line {
			line[col] = int(g.At(newgame.Pos{Row: row, Col: col + 1}))
		}
		s.Board = append(s.Board, line)
	}
	for i, piece := range pieces {
		s.headings = append(s.headings, piece.Heading)
		s.Tokens = append(s.Tokens, s.token(i+1, piece.Pos, 0))
	}
	return s
}

func (s *story) token(piece int, at newgame.Pos, level int) trace.Token {
	return trace.Token{ID: piece, Pos: trace.Pos(at), Heading: trace.Heading(s.headings[piece-1].String()), Level: level}
}

func (s *story) add(e newgame.Event) {
	s.headings[e.Piece-1] = e.Heading
	step := trace.Step{Count: e.Turn, Actor: e.Piece}
	for level, piece := range e.Stack {
		if level >= len(e.Stack)-e.Moved || e.Blocked && piece == e.Piece {
			step.Changed = append(step.Changed, s.token(piece, e.To, level))
		}
	}
	var happens lang.Text
	step.Rule, happens = s.describe(e)
	step.Text = lang.F("Turn %d, piece %d: %s", "%d턴, %d번 말: %s", e.Turn, e.Piece, happens)
	s.Steps = append(s.Steps, step)
}

// describe returns the id of the rule that fired, and its sentences.
func (s *story) describe(e newgame.Event) (rule string, text lang.Text) {
	heading := trace.Heading(e.Heading.String()).Word()
	switch {
	case e.Covered:
		return "covered", lang.F("it is not at the bottom of its stack on %v, so it does nothing.", "%v에서 맨 아래에 있지 않아 움직이지 않습니다.", e.From)
	case e.Bounced:
		rule, text = "bounce-", lang.F("%s ahead, so it reverses and now heads %s.", "앞이 %s이라 방향을 %s으로 바꿉니다.",
			s.obstacle(board.Next(e.From, board.Reversed(e.Heading))), heading)
	default:
		text = lang.F("it heads %s.", "%s으로 갑니다.", heading)
	}
	if e.Blocked {
		return "blocked", lang.F("%s With %s ahead again, it stays on %v.", "%s 그쪽도 %s이라 %v에 그대로 있습니다.",
			text, s.obstacle(board.Next(e.From, e.Heading)), e.From)
	}
	color := ColorWord(s.game.At(e.To))
	text = lang.F("%s %v is %s, so %s.", "%s %v 칸은 %s이라 %s.", text, e.To, color, landing(e, s.game.At(e.To)))
	if e.Ended {
		text = lang.F("%s That makes %d pieces, which ends the game.", "%s 말이 %d개 쌓여 게임이 끝납니다.", text, len(e.Stack))
	}
	return rule + color.EN, text
}

func (s *story) obstacle(at newgame.Pos) lang.Text {
	if !trace.Pos(at).Within(s.Size()) {
		return lang.T("edge", "체스판 밖")
	}
	return ColorWord(newgame.Blue)
}

func landing(e newgame.Event, color newgame.Color) lang.Text {
	resting, landed := e.Stack[:len(e.Stack)-e.Moved], e.Stack[len(e.Stack)-e.Moved:]
	var onto lang.Text
	if len(resting) > 0 {
		onto = lang.F(" on top of %s", "%s번 위에 ", listed(resting))
	}
	switch {
	case len(landed) == 1 && len(resting) == 0:
		return lang.T("it lands there", "그 칸으로 이동합니다")
	case len(landed) == 1:
		return lang.F("it lands%s", "%s올라갑니다", onto)
	case color == newgame.White:
		return lang.F("%s land in that order%s", "%s번이 순서 그대로 %s놓입니다", spoken(landed), onto)
	default:
		lifted := slices.Clone(landed)
		slices.Reverse(lifted)
		return lang.F("%s land as %s%s", "%s번이 %s 순서로 뒤집혀 %s놓입니다", spoken(lifted), listed(landed), onto)
	}
}

func listed(pieces []int) string {
	words := make([]string, len(pieces))
	for i, piece := range pieces {
		words[i] = strconv.Itoa(piece)
	}
	return strings.Join(words, ", ")
}

// spoken lists two or more pieces as "2, 4 and 1".
func spoken(pieces []int) lang.Text {
	last := len(pieces) - 1
	return lang.T(listed(pieces[:last])+" and "+listed(pieces[last:]), listed(pieces))
}

// ColorWord names a colour.
func ColorWord(color newgame.Color) lang.Text {
	return [...]lang.Text{
		newgame.White: {EN: "white", KO: "흰색"}, newgame.Red: {EN: "red", KO: "빨간색"}, newgame.Blue: {EN: "blue", KO: "파란색"},
	}[color]
}
