package trace

import (
	"slices"
	"sort"

	"example.com/gridsim/internal/lang"
)

// Scene is the game after some number of steps. Scene 0 is the start.
type Scene struct {
	*Trace
	Index int
	// Placed is every token as it now stands, by ID-1.
	Placed []Token
	// From is where the actor stood before the step.
	From Pos
	// faces is every cell as it now stands, row by row, in a trace that HasCells.
	faces []Face
}

// Opener returns scene 0.
func (t *Trace) Opener() Scene {
	s := Scene{Trace: t, Placed: slices.Clone(t.Tokens)}
	for r, labels := range t.Labels {
		for c, label := range labels {
			s.faces = append(s.faces, Face{t.Board[r][c], label})
		}
	}
	return s
}

// FaceAt returns what a cell now shows, in a trace that HasCells.
func (s Scene) FaceAt(p Pos) Face { return s.faces[(p.Row-1)*s.Cols()+p.Col-1] }

// LooksLike reports whether two scenes of one board show the same.
func (s Scene) LooksLike(other Scene) bool {
	return slices.Equal(s.faces, other.faces) && slices.Equal(s.Placed, other.Placed)
}

func (s Scene) clone() Scene {
	s.Placed, s.faces = slices.Clone(s.Placed), slices.Clone(s.faces)
	return s
}

// Advance plays one more step, in place.
func (s *Scene) Advance() {
	step := s.Steps[s.Index]
	s.Index++
	if step.Actor > 0 {
		s.From = s.Placed[step.Actor-1].Pos
	}
	for _, cell := range step.Cells {
		s.faces[(cell.Row-1)*s.Cols()+cell.Col-1] = cell.Face
	}
	for _, token := range step.Changed {
		s.Placed[token.ID-1] = token
	}
}

// Step returns the step that led here, or the zero Step at the start.
func (s Scene) Step() Step {
	if s.Index == 0 {
		return Step{}
	}
	return s.Steps[s.Index-1]
}

// Last reports whether no step follows.
func (s Scene) Last() bool { return s.Index == len(s.Steps) }

// Repeating reports whether the step is one of those that come round for ever.
func (s Scene) Repeating() bool { return s.RepeatsFrom > 0 && s.Index >= s.RepeatsFrom }

// Caption returns the sentence for this scene.
func (s Scene) Caption() lang.Text {
	if s.Index == 0 {
		return s.Opening
	}
	return s.Step().Text
}

// Focus returns where the action is.
func (s Scene) Focus() Pos {
	step := s.Step()
	switch {
	case !s.HasCells():
		return s.Placed[max(1, step.Actor)-1].Pos
	case step.Focus != Pos{}:
		return step.Focus
	case len(step.Cells) > 0:
		return step.Cells[0].Pos
	default:
		return Pos{1, 1}
	}
}

// Stacks returns the tokens on each cell, from the bottom up.
func (s Scene) Stacks() map[Pos][]Token {
	stacks := make(map[Pos][]Token, len(s.Placed))
	for _, token := range s.Placed {
		stacks[token.Pos] = append(stacks[token.Pos], token)
	}
	for _, stack := range stacks {
		slices.SortStableFunc(stack, func(a, b Token) int { return a.Level - b.Level })
	}
	return stacks
}

// Stroke is one step of a trail. It runs From one cell To the next; after a
// jump, the next stroke starts elsewhere.
type Stroke struct {
	From, To Token
	Mark     int
}

// Stroke returns the i-th stroke, from 1, of a trace that has a Trail.
func (t *Trace) Stroke(i int) Stroke {
	step := t.Steps[i-1]
	stroke := Stroke{t.Tokens[0], step.Changed[0], step.Mark}
	if i > 1 {
		stroke.From = t.Steps[i-2].Changed[0]
	}
	if step.Via != (Pos{}) {
		stroke.To.Pos = step.Via
	}
	return stroke
}

// Timeline reaches any scene quickly. It keeps a scene every so many steps,
// never fewer than there are tokens or changing cells, so its size is in proportion to the steps.
type Timeline struct {
	*Trace
	every int
	kept  []Scene
}

// NewTimeline indexes a trace.
func NewTimeline(t *Trace) *Timeline {
	line := &Timeline{Trace: t, every: max(256, len(t.Tokens), len(t.Labels)*t.Cols())}
	for scene := t.Opener(); ; scene.Advance() {
		if scene.Index%line.every == 0 {
			line.kept = append(line.kept, scene.clone())
		}
		if scene.Last() {
			return line
		}
	}
}

// Scene returns the scene after so many steps, or the nearest that exists.
func (line *Timeline) Scene(index int) Scene {
	index = min(max(index, 0), len(line.Steps))
	slot := max(index-1, 0) / line.every // at least one step is replayed, to set From
	scene := line.kept[slot].clone()
	for scene.Index < index {
		scene.Advance()
	}
	return scene
}

// Reaching returns the first step whose Count is at least count, or one past the last.
func (t *Trace) Reaching(count int) int {
	return 1 + sort.Search(len(t.Steps), func(i int) bool { return t.Steps[i].Count >= count })
}
