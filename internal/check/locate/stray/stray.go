// Package stray finds the debug prints of a program: the statements that print what is no part of the answer.
package stray

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/check/locate/rig"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// Prints are those that do not belong.
type Prints struct {
	// Lines holds the line of each, and Tokens its first token.
	Lines, Tokens []int
	// Removal takes them out as a person would.
	Removal edit.Edit
	// Silenced is the text without them, with every line on its own number.
	Silenced string
}

// shape is how much an output holds.
type shape struct{ words, lines int }

// shapeOf counts each sign as a word, since one print may end in the middle of what spaces would part.
func shapeOf(output string) shape {
	s, inWord := shape{lines: strings.Count(output, "\n")}, false
	for _, r := range output {
		isLetter := unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '.'
		if !unicode.IsSpace(r) && !(isLetter && inWord) {
			s.words++
		}
		inWord = isLetter
	}
	return s
}

// SaysTooMuch reports whether a run prints more than an answer's worth.
func SaysTooMuch(run *runner.Run) bool {
	return run.DebugLine != nil || run.Verdict == report.OutputLimit ||
		run.Verdict == report.WrongAnswer && (shapeOf(run.Printed).words > shapeOf(run.Input.Answer()).words || strings.Contains(run.Printed, "\n...\n"))
}

func isClean(run *runner.Run) bool { return run.Passed() && run.DebugLine == nil }

type finder struct {
	printers
	runner *runner.Runner
	rig    *rig.Rig
	prints []*syntax.Stmt
	// sample holds runs of the program as it is.
	sample []*runner.Run
}

// Find goes by a sample of the runs that have been made of a program, and by any that must be heard too.
// It returns nil unless one set of prints is clearly the stray one.
func Find(ctx context.Context, program *solution.Program, r *runner.Runner, also ...*runner.Run) *Prints {
	const within = 20 * time.Second
	if !syntax.Knows(program.File.Language) || !slices.ContainsFunc(r.Runs, SaysTooMuch) {
		return nil
	}
	ctx, stop := context.WithTimeout(ctx, within)
	defer stop()
	file := syntax.Parse(program.File.Language, program.File.Text)
	f := &finder{printers: printersOf(file), runner: r, rig: rig.New(program, file), sample: append(sampleOf(r.Runs), also...)}
	found := f.find(ctx)
	if found == nil && len(f.shows) > 0 { // one of those functions may print the answer too
		clear(f.shows)
		found = f.find(ctx)
	}
	return found
}

func (f *finder) find(ctx context.Context) *Prints {
	const mostPrints = 40
	f.prints = f.all()
	if len(f.prints) < 2 || len(f.prints) > mostPrints {
		return nil
	}
	said := f.hearEach(ctx)
	unwanted := f.choose(ctx, f.likelyChoices(said), said)
	if len(unwanted) == 0 || ctx.Err() != nil {
		return nil
	}
	unwanted = f.withUnheard(unwanted, said)
	found := &Prints{Removal: f.removal(unwanted), Silenced: f.silence(unwanted).Apply(f.Text)}
	for _, s := range unwanted {
		found.Tokens = append(found.Tokens, s.From)
		found.Lines = append(found.Lines, source.LineOf(f.Text, f.Tokens[s.From].From))
	}
	found.Lines = slices.Compact(found.Lines)
	return found
}

// sampleOf takes runs that say too much and runs that do not, with as many different answers as it can.
func sampleOf(runs []*runner.Run) (sample []*runner.Run) {
	const mostOfAKind, mostOfAnAnswer, quick = 8, 2, 150 * time.Millisecond
	type kind struct {
		tooMuch bool
		answer  string
	}
	taken := map[kind]int{}
	for i := range runs {
		run := runs[i*7919%len(runs)] // a large prime spreads them over the sizes
		group, same := kind{tooMuch: SaysTooMuch(run)}, kind{SaysTooMuch(run), run.Input.Answer() + "\n"}
		usable := (run.Answered() || run.Verdict == report.OutputLimit) && !runner.Bulky(run.Text) && (run.Elapsed < quick || run.Elapsed < 2*runs[0].Elapsed)
		if usable && taken[group] < mostOfAKind && taken[same] < mostOfAnAnswer {
			sample = append(sample, run)
			taken[group]++
			taken[same]++
		}
	}
	return sample
}

// heard is what a copy did with one input.
type heard struct {
	shape
	run *runner.Run
}

// listen runs, on the sample, a copy without each set of prints. One that does not compile has no runs.
func (f *finder) listen(ctx context.Context, sets [][]*syntax.Stmt) [][]heard {
	const mostOutput = 2 << 20
	var edits []*edit.Edit
	for _, set := range sets {
		edits = append(edits, new(f.silence(set)))
	}
	copies, all := f.rig.Build(ctx, edits), make([][]heard, len(sets))
	setup := f.runner.Sifting()
	parallel.Each(ctx, setup.Jobs, len(sets), func(i int) {
		for j := 0; j < len(f.sample) && copies[i] != nil; j++ {
			loud := f.sample[j]
			result, err := copies[i].Run(ctx, loud.Text, f.runner.Patience()+2*loud.Elapsed, mostOutput)
			one := heard{shapeOf(result.Stdout), setup.Judge(ctx, loud.Input, result, err)}
			if result.Ending == judge.OutOfOutput {
				one.words = mostOutput
			}
			all[i] = append(all[i], one)
		}
	})
	return all
}

// hearEach lets one print speak at a time.
func (f *finder) hearEach(ctx context.Context) [][]heard {
	var sets [][]*syntax.Stmt
	for i := range f.prints {
		sets = append(sets, slices.Concat(f.prints[:i], f.prints[i+1:]))
	}
	return f.listen(ctx, sets)
}

func spoke(runs []heard) bool {
	return slices.ContainsFunc(runs, func(h heard) bool { return h.shape != shape{} })
}

// choice is the prints to silence, with on how many inputs the others would not fill the answer's words and lines.
type choice struct {
	unwanted []*syntax.Stmt
	misfit   shape
	right    int
}

// likelyChoices adds up what the prints say alone, and returns the sets that leave about an answer's worth.
func (f *finder) likelyChoices(said [][]heard) (choices []choice) {
	const most, mostWeighed = 8, 100_000
	wanted := make([]shape, len(f.sample))
	for j, run := range f.sample {
		wanted[j] = shapeOf(strings.TrimSpace(run.Input.Answer()) + "\n")
	}
	weighed := 0
	var weigh func(i int, unwanted []*syntax.Stmt, sums []shape)
	weigh = func(i int, unwanted []*syntax.Stmt, sums []shape) {
		weighed++
		misfit, tooMany := misfitOf(sums, wanted)
		switch {
		case 4*tooMany > len(sums) || weighed > mostWeighed:
		case i == len(f.prints):
			if len(unwanted) > 0 && 4*misfit.words <= len(sums) {
				choices = append(choices, choice{unwanted: unwanted, misfit: misfit})
			}
		case !spoke(said[i]):
			weigh(i+1, unwanted, sums)
		default:
			weigh(i+1, append(slices.Clip(unwanted), f.prints[i]), sums)
			more := slices.Clone(sums)
			for j, h := range said[i] {
				more[j] = shape{more[j].words + h.words, more[j].lines + h.lines}
			}
			weigh(i+1, unwanted, more)
		}
	}
	weigh(0, nil, make([]shape, len(wanted)))
	f.putAnswersFirst(choices, said)
	slices.SortStableFunc(choices, byFit)
	return choices[:min(len(choices), most)]
}

// putAnswersFirst orders the choices by how often the prints that they silence say what is not in the answer.
// Many prints may fit an answer's shape, as those of a self-test do.
func (f *finder) putAnswersFirst(choices []choice, said [][]heard) {
	strange := map[*syntax.Stmt]int{}
	for i, s := range f.prints {
		for _, h := range said[i] {
			answer := strings.Fields(h.run.Input.Answer())
			if slices.ContainsFunc(strings.Fields(h.run.Printed), func(word string) bool { return !slices.Contains(answer, word) }) {
				strange[s]++
			}
		}
	}
	silenced := func(c choice) (count int) {
		for _, s := range c.unwanted {
			count += strange[s]
		}
		return count
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return silenced(b) - silenced(a) })
}

func misfitOf(got, wanted []shape) (misfit shape, tooMany int) {
	for j, want := range wanted {
		if got[j].words != want.words {
			misfit.words++
		}
		if got[j].words > want.words {
			tooMany++
		}
		if got[j].lines != want.lines {
			misfit.lines++
		}
	}
	return misfit, tooMany
}

func byFit(a, b choice) int {
	return cmp.Or(b.right-a.right, a.misfit.words-b.misfit.words, a.misfit.lines-b.misfit.lines)
}

// choose tries the choices. One that spoils a right output is none, and a tie stands only if it has right answers to show.
func (f *finder) choose(ctx context.Context, choices []choice, said [][]heard) []*syntax.Stmt {
	var sets [][]*syntax.Stmt
	for _, c := range choices {
		sets = append(sets, c.unwanted)
	}
	var sound []choice
	for i, runs := range f.listen(ctx, sets) {
		c := choices[i]
		spoils := len(runs) == 0 || slices.ContainsFunc(c.unwanted, func(s *syntax.Stmt) bool { return knowsBetter(said[slices.Index(f.prints, s)], runs) })
		for j, h := range runs {
			spoils = spoils || f.sample[j].Passed() && !h.run.Passed()
			if isClean(h.run) {
				c.right++
			}
		}
		if !spoils && (c.misfit.words == 0 || c.right > 0) {
			sound = append(sound, c)
		}
	}
	slices.SortStableFunc(sound, byFit)
	if len(sound) == 0 || len(sound) > 1 && sound[0].right == 0 && byFit(sound[0], sound[1]) == 0 {
		return nil
	}
	return sound[0].unwanted
}

// knowsBetter reports whether a print gives the answer whenever it speaks, and the others do not. Then it is they that should be still.
func knowsBetter(alone, others []heard) (better bool) {
	for j, h := range alone {
		if h.words > 0 && !isClean(h.run) {
			return false
		}
		better = better || isClean(h.run) && !isClean(others[j].run)
	}
	return better
}

// withUnheard adds the prints that no input of the sample reached, where they share a loop or a test with nothing but stray ones.
func (f *finder) withUnheard(unwanted []*syntax.Stmt, said [][]heard) (all []*syntax.Stmt) {
	doubtful := slices.Clone(unwanted)
	for i, s := range f.prints {
		if !spoke(said[i]) {
			doubtful = append(doubtful, s)
		}
	}
	for _, whole := range f.withTheirLoops(doubtful) {
		within := func(s *syntax.Stmt) bool { return whole.Holds(s.From) }
		for _, s := range f.prints {
			if within(s) && slices.ContainsFunc(unwanted, within) {
				all = append(all, s)
			}
		}
	}
	return all
}
