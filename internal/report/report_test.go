package report

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

func TestASpreadsheetKeepsEveryNameAsText(t *testing.T) {
	for name, marked := range map[string]bool{"007": true, "1-2": true, "1e5": true, "Mar-3": true, "3월 2일": true, "TRUE": true, "=1+1": true, "kim2": false, "이영희": false, "may": false} {
		if cell := (&Report{Learner: name}).row(lang.English)[0]; (cell == "'"+name) != marked || !strings.HasSuffix(cell, name) {
			t.Error(cell)
		}
	}
}

func TestAPendingSolutionKeepsItsEarlierRow(t *testing.T) {
	var first, second strings.Builder
	problem := judge.Identity{ID: "3190"}
	err := WriteCSV(&first, []*Report{{Solution: "a.py", Verdict: Accepted, Problem: problem}}, lang.English, nil)
	if err != nil {
		t.Fatal(err)
	}
	err = WriteCSV(&second, []*Report{{Solution: "a.py", Standing: Pending}, {Solution: "b.py", Standing: Pending}}, lang.English, []byte(first.String()))
	if want := first.String() + ",b.py,,Not tested,,,,,,\r\n"; second.String() != want || !strings.Contains(want, "accepted,,,3190") || err != nil {
		t.Errorf("%q, %v", second.String(), err)
	}
}

func TestTheGridHoldsEachLearnersBest(t *testing.T) {
	on := func(learner, problem string, verdict Verdict) *Report {
		return &Report{Learner: learner, Problem: judge.Identity{ID: problem}, Verdict: verdict}
	}
	g := GridOf([]*Report{
		on("kim", "17837", WrongAnswer), on("kim", "17837", Accepted), on("kim", "3190", ""), on("lee", "3190", TimeLimit), on("lee", "", ""), {Learner: "oh", Standing: Absent},
	})
	got := fmt.Sprint(g.Problems[0].ID, g.Learners)
	for _, row := range g.Cells {
		got += " " + row[0].Mark().String() + row[1].Mark().String()
	}
	if got != "3190[kim lee oh] ?O X- --" || len(g.Problems) != 2 {
		t.Error(got)
	}
}

func TestAStoredReportComesBackWhole(t *testing.T) {
	r := &Report{
		Verdict: WrongAnswer, Counterexample: &Counterexample{Input: textInput{"1\n", "2\n"}, Got: "3\n"},
		Location: Location{Suspects: []Suspect{{Line: 4, Mends: true}}, Fix: &Fix{Patch: "\xb9\xec"}},
	}
	data, err := r.Store()
	if err != nil {
		t.Fatal(err)
	}
	if back, err := Restore(data, nil); err != nil || !reflect.DeepEqual(back, r) {
		t.Errorf("%+v, %v", back, err)
	}
}
