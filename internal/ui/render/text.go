package render

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"time"

	"example.com/gridsim/internal/trace"
)

// Clip is the part of a trace to write, and how.
type Clip struct {
	Line     *trace.Timeline
	From, To int // scenes, both included
	Voice    trace.Voice
	// Pace is how long a step of an animation shows.
	Pace time.Duration
	// Progress, if set, is told of each finished frame of a GIF.
	Progress func(done, total int)
}

// scenes gives each scene of the clip. A scene is valid until the next is given.
func (c Clip) scenes(yield func(trace.Scene) bool) {
	for scene := c.Line.Scene(c.From); yield(scene) && scene.Index < c.To; {
		scene.Advance()
	}
}

// Text writes a line a step, with the board after each if boards is set.
func Text(w io.Writer, clip Clip, boards bool) error {
	out, grid := bufio.NewWriter(w), Grid{Voice: clip.Voice, ASCII: true}
	for scene := range clip.scenes {
		fmt.Fprintf(out, "%d. %s\n", scene.Index, clip.Voice.Say(scene.Caption()))
		if boards {
			if _, err := fmt.Fprintln(out, strings.Join(grid.Lines(scene, Whole(scene.Trace)), "\n")); err != nil {
				return err
			}
		}
		if scene.Last() {
			fmt.Fprintln(out, clip.Voice.Say(scene.Ending))
		}
	}
	return out.Flush()
}
