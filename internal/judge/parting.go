package judge

import (
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// Parting is the first step at which a mistaken game leaves the right one.
type Parting struct {
	Where lang.Text
	// Step is that step, in the traces of both scenes.
	Step int
	// Right and Wrong are the best stills of the two games. Right has no Trace
	// if the rules have no such game, and Wrong none if the program plays none.
	Right, Wrong trace.Scene
	// Alike says that the stills look the same, so that one will do.
	Alike bool
}

// The labels of the two games.
var (
	ByTheRules     = lang.Text{EN: "By the rules", KO: "규칙대로"}
	WithTheMistake = lang.Text{EN: "With the mistake", KO: "실수한 경우"}
)

// Stills returns the one or two scenes that are worth drawing, with their labels.
func (p *Parting) Stills() (scenes []trace.Scene, labels []lang.Text) {
	add := func(scene trace.Scene, label lang.Text) {
		if scene.Trail {
			label = lang.Join(": ", label, scene.Title)
		}
		scenes, labels = append(scenes, scene), append(labels, label)
	}
	if p.Right.Trace != nil {
		add(p.Right, ByTheRules)
	}
	if p.Wrong.Trace != nil && !p.Alike {
		add(p.Wrong, WithTheMistake)
	}
	if p.Alike {
		labels[0] = lang.Text{}
	}
	return scenes, labels
}
