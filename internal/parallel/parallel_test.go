package parallel

import "testing"

func TestEachNumberIsWorkedOnOnce(t *testing.T) {
	var visits [100]int
	Each(t.Context(), 7, len(visits), func(i int) { visits[i]++ })
	for i, n := range visits {
		if n != 1 {
			t.Error(i, n)
		}
	}
}

func TestAPanicComesOutWhereItIsAwaited(t *testing.T) {
	if fault := Contain(func() { Each(t.Context(), 2, 5, func(int) { panic("each") }) }); fault != "each" {
		t.Error(fault)
	}
	var g Group
	if value := <-Start(&g, func() int { panic("start") }); value != 0 || Contain(g.Wait) != "start" {
		t.Error(value)
	}
}
