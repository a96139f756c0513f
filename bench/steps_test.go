package main

import (
	"testing"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

func TestAHintIsNotCountedAsAFirstWrongStep(t *testing.T) {
	failing := &report.Counterexample{}
	hinted := func(id string) []judge.Remark {
		return []judge.Remark{{ID: id, Message: lang.T("a hint", "힌트")}}
	}
	for want, r := range map[string]*report.Report{
		"no counterexample": {},
		"nothing":           {Counterexample: failing, Hints: hinted("wrong-by")},
		"states are right":  {Counterexample: failing, Hints: hinted(report.StatesAreRight)},
		"deciding try":      {Counterexample: failing, Hints: hinted(report.DecidingTry)},
		"difference":        {Counterexample: failing, Difference: &report.Difference{}},
	} {
		if got := stepOutcome(r); got != want {
			t.Errorf("%s is counted as %s", want, got)
		}
	}
}
