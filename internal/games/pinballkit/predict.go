package pinballkit

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"example.com/gridsim/internal/judge"
)

// Predict solves a file with mistakes, and prints its answers with them.
func (Kit) Predict(in judge.Input, on ...judge.Switch) judge.Prediction {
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
		if e.fate != judge.Answers {
			return judge.Prediction{Fate: e.fate}
		}
		if !e.on[lastCaseOnly] || i == len(grids)-1 {
			output = e.print(output, i+1, best)
		}
	}
	return judge.Prediction{Output: string(output)}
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
func (Kit) Probes(seed uint64) []judge.Input {
	rng := rand.New(rand.NewPCG(seed, 1))
	var probes []judge.Input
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
func (Kit) RareProbes(...judge.Switch) []judge.Input { return nil }

// Bundle fills judge-sized files.
func (Kit) Bundle(inputs []judge.Input) (files []judge.Input) {
	var grids []grid
	for _, in := range inputs {
		grids = append(grids, in.(*file).grids...)
	}
	for cases := range slices.Chunk(grids, judgeCases) {
		files = append(files, fileOf(cases...))
	}
	return files
}
