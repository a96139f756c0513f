package report

import (
	"encoding/json"
	"errors"

	"example.com/gridsim/internal/judge"
)

// stored is a report between two runs of the same build of gridsim. Its inputs are texts, and its games are played again.
type stored struct {
	Report Report
	// Inputs are the counterexample's, and then each exhibit's.
	Inputs []textInput
	// Patches may not be UTF-8.
	Patches [][]byte
}

type textInput struct{ Given, Right string }

func (in textInput) Text() string   { return in.Given }
func (in textInput) Answer() string { return in.Right }

// Store writes a report so that Restore can read it.
func (r *Report) Store() ([]byte, error) {
	s := stored{Report: *r}
	if c := r.Counterexample; c != nil {
		s.Inputs = append(s.Inputs, textInput{c.Input.Text(), c.Input.Answer()})
		s.Report.Counterexample = new(*c)
		s.Report.Counterexample.Input = nil
	}
	s.Report.Diagnosis.Exhibits = nil
	for _, e := range r.Diagnosis.Exhibits {
		s.Inputs = append(s.Inputs, textInput{e.Input.Text(), e.Input.Answer()})
		s.Report.Diagnosis.Exhibits = append(s.Report.Diagnosis.Exhibits, Exhibit{Heading: e.Heading, On: e.On})
	}
	for _, f := range r.Patches() {
		s.Patches = append(s.Patches, []byte(f.Patch))
	}
	return json.Marshal(s)
}

// Restore reads a stored report. load, if it is not nil, turns a text into an input that can be played.
func Restore(data []byte, load func(text string) (judge.Input, error)) (*Report, error) {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return nil, err
	}
	r := &s.Report
	for i, text := range s.Inputs {
		in, err := judge.Input(text), error(nil)
		if load != nil {
			in, err = load(text.Given)
		}
		played, playable := in.(judge.Predictable)
		switch {
		case err != nil:
			return nil, err
		case i == 0:
			r.Counterexample.Input = in
		case !playable:
			return nil, errors.New("the exhibit cannot be played")
		default:
			e := &r.Diagnosis.Exhibits[i-1]
			e.Input, e.Parting = in, played.Part(e.On...)
		}
	}
	for i, f := range r.Patches() {
		f.Patch = string(s.Patches[i])
	}
	return r, nil
}
