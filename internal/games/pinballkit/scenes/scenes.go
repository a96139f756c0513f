// Package scenes tells a pinball game as a trace.
package scenes

import (
	"strconv"

	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/pinball"
)

// Tiles returns the look of each cell, at index cell+1.
func Tiles() []trace.Tile {
	const blockColor = "#566173"
	all := []trace.Tile{
		{Shape: trace.Hole, Color: "#14171c", Code: "-1", Name: lang.T("black hole", "블랙홀")},
		{Shape: trace.Blank, Color: "#ffffff", Code: "."},
	}
	for i, shape := range []trace.Shape{trace.BottomLeft, trace.TopLeft, trace.TopRight, trace.BottomRight, trace.Square} {
		all = append(all, trace.Tile{Shape: shape, Color: blockColor, Code: strconv.Itoa(i + 1)})
	}
	for i, color := range []string{"#8250df", "#12897b", "#c2378f", "#2f6fd0", "#6b8a14"} {
		all = append(all, trace.Tile{
			Shape: trace.Ring, Color: color, Code: strconv.Itoa(int(pinball.FirstWormhole) + i),
			Name: lang.T("wormhole (twins share a number)", "웜홀(같은 번호끼리 짝)"),
		})
	}
	return all
}

// Narrate turns a ball's events into a trace.
func Narrate(valid *pinball.Board, start pinball.Ball, events []pinball.Event) *trace.Trace {
	id := Identity()
	t := &trace.Trace{
		Version: trace.Version, Game: id.ID, Input: "1\n" + valid.String(), Title: id.Title,
		Opening: lang.F("The ball starts on %v, heading %s.", "공이 %v에서 %s으로 출발합니다.", start.Pos, Word(start.Heading)),
		Counter: lang.T("Score", "점수"), Trail: true,
		Tiles: Tiles(), Tokens: []trace.Token{token(start)}, Steps: make([]trace.Step, len(events)),
	}
	for row := 1; row <= valid.Size(); row++ {
		line := make([]int, valid.Size())
		for col := range line {
			line[col] = int(valid.At(pinball.Pos{Row: row, Col: col + 1})) + 1
		}
		t.Board = append(t.Board, line)
	}
	before := start
	for i, event := range events {
		t.Steps[i] = narrateStep(valid.At(event.Entered), before, event)
		if i > 0 { // a trace's count never falls, though a mistake may wipe out the score
			t.Steps[i].Count = max(event.Score, t.Steps[i-1].Count)
		}
		if isHit := event.Kind == pinball.HitWall || event.Kind == pinball.HitBlock; !isHit && event.Score != t.Answer { // only a mistake does this
			t.Steps[i].Text = lang.F("%s The score becomes %d.", "%s 점수가 %d점이 됩니다.", t.Steps[i].Text, event.Score)
		}
		t.Answer, before = event.Score, event.Ball
		switch event.Kind {
		case pinball.Swallowed:
			t.Ending = lang.F("A black hole ended the game, with a score of %d.", "블랙홀에 빠져 %d점으로 끝났습니다.", event.Score)
		case pinball.Returned:
			t.Ending = lang.F("The return to the start ended the game, with a score of %d.", "출발 칸에 돌아와 %d점으로 끝났습니다.", event.Score)
		default:
		}
	}
	return t
}

func narrateStep(cell pinball.Cell, before pinball.Ball, e pinball.Event) trace.Step {
	ball, heading := token(e.Ball), Word(e.Ball.Heading)
	step := trace.Step{Count: e.Score, Actor: ball.ID}
	switch e.Kind {
	case pinball.Rolled:
		step.Rule, step.Text = "empty", lang.F("%v is empty, so the ball rolls on %s.", "%v 칸은 비어 있어 계속 %s으로 갑니다.", e.Entered, heading)
	case pinball.HitWall:
		step.Rule, step.Mark, ball.Rebound = "wall", e.Score, e.Ball.Pos == e.Entered
		step.Text = lang.F("The wall beyond %v sends the ball back %s. Score %d.", "%v 너머의 벽에 부딪혀 %s으로 되돌아갑니다. %d점.",
			before.Pos, heading, e.Score)
		if !ball.Rebound { // only a mistake does this
			step.Text = lang.F("%s It stays on %v, and does not enter it again.", "%s %v에 다시 들어오지 않고 그대로 머뭅니다.", step.Text, e.Ball.Pos)
		}
	case pinball.HitBlock:
		step.Mark, ball.Rebound = e.Score, e.Ball.Heading == board.Reversed(before.Heading)
		if ball.Rebound {
			step.Rule, step.Text = "flat", lang.F("A flat face of block %d at %v sends the ball back %s. Score %d.",
				"%[2]v에 있는 %[1]d번 블록의 평평한 면에 부딪혀 %[3]s으로 되돌아갑니다. %[4]d점.", cell, e.Entered, heading, e.Score)
		} else {
			step.Rule, step.Text = "slant", lang.F("The slanted face of block %d at %v turns the ball %s. Score %d.",
				"%[2]v에 있는 %[1]d번 블록의 경사면에 부딪혀 %[3]s으로 꺾입니다. %[4]d점.", cell, e.Entered, heading, e.Score)
		}
	case pinball.Teleported:
		step.Rule, step.Via = "wormhole", trace.Pos(e.Entered)
		step.Text = lang.F("Wormhole %d at %v puts the ball on its twin at %v, still heading %s.",
			"%[2]v의 %[1]d번 웜홀에 들어가 %[3]v에서 나옵니다. 방향은 그대로 %[4]s입니다.", cell, e.Entered, e.Ball.Pos, heading)
	case pinball.Swallowed:
		step.Rule, step.Text = "black-hole", lang.F("The ball falls into the black hole at %v.", "%v의 블랙홀에 빠집니다.", e.Entered)
	case pinball.Returned:
		step.Rule, step.Text = "start", lang.F("The ball is back on its start cell, %v.", "출발 칸인 %v에 돌아옵니다.", e.Entered)
	}
	step.Changed = []trace.Token{ball}
	return step
}

func token(ball pinball.Ball) trace.Token {
	return trace.Token{ID: 1, Pos: trace.Pos(ball.Pos), Heading: trace.Heading(ball.Heading.String())}
}

// Word names a heading in a sentence.
func Word(h pinball.Heading) lang.Text { return trace.Heading(h.String()).Word() }

// Identity names the game.
func Identity() judge.Identity {
	return judge.Identity{ID: "pinball", Number: "5650", Judge: "SWEA", Title: lang.T("Pinball Game", "핀볼 게임")}
}

// WholePath draws a ball's whole path, with its score in the title.
func WholePath(valid *pinball.Board, start pinball.Ball, steps []pinball.Event) trace.Scene {
	t := Narrate(valid, start, steps)
	t.Title = lang.F("score %d", "%d점", t.Answer)
	return trace.NewTimeline(t).Scene(len(steps))
}
