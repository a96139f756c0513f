package pinballkit

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"example.com/gridsim/internal/problem"
)

// Predict solves a file with mistakes, and prints its answers with them.
func (Kit) Predict(in problem.Input, on ...problem.Switch) problem.Prediction {
	e, grids := newEngine(on), in.(*file).grids
	if e.on[firstCaseOnly] {
		grids = grids[:1]
	}
	var output []byte
	best := 0
	for i, g := range grids {
		e.load(g)
		if score := e.best().Score; score > best || !e.on[bestNotReset] {
			best = score
		}
		if e.fate != problem.Answers {
			return problem.Prediction{Fate: e.fate}
		}
		if !e.on[lastCaseOnly] || i == len(grids)-1 {
			output = e.print(output, i+1, best)
		}
	}
	return problem.Prediction{Output: string(output)}
}

func (e *engine) print(output []byte, number, score int) []byte {
	if e.on[casesFromZero] {
		number--
	}
	label := "#" + strconv.Itoa(number) + " "
	switch {
	case e.on[noCaseNumber]:
		label = ""
	case e.on[noHash]:
		label = label[1:]
	case e.on[noSpace]:
		label = label[:len(label)-1]
	}
	if output = strconv.AppendInt(append(output, label...), int64(score), 10); e.on[allOnOneLine] {
		return output
	}
	return append(output, '\n')
}

// Probes returns small boards of every style, and pairs of them for the
// mistakes that need an earlier case.
func (Kit) Probes(seed uint64) []problem.Input {
	rng := rand.New(rand.NewPCG(seed, 1))
	var probes []problem.Input
	for i := range 3000 {
		g := styles[i%len(styles)].make(rng, minSize+rng.IntN(3))
		if i%11 == 0 {
			probes = append(probes, fileOf(haunting(rng, g), g))
		} else {
			probes = append(probes, fileOf(g))
		}
	}
	return probes
}

// RareProbes has none to give: chance reaches every case.
func (Kit) RareProbes(...problem.Switch) []problem.Input { return nil }

// Bundle fills judge-sized files.
func (Kit) Bundle(inputs []problem.Input) (files []problem.Input) {
	var grids []grid
	for _, in := range inputs {
		grids = append(grids, in.(*file).grids...)
	}
	for cases := range slices.Chunk(grids, judgeCases) {
		files = append(files, fileOf(cases...))
	}
	return files
}
