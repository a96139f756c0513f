package diverge

import "testing"

func TestWhichTablesLackADirection(t *testing.T) {
	up, right, down, left := offset{-1, 0}, offset{0, 1}, offset{1, 0}, offset{0, -1}
	for _, c := range []struct {
		name    string
		offsets []offset
		lacking offset
	}{
		{"whole", []offset{up, right, down, left}, offset{}},
		{"one twice", []offset{up, right, up, left}, down},
		{"a sign on the wrong side", []offset{up, right, down, {-1, -1}}, left},
		{"counted from 1", []offset{{}, up, right, down, right}, left},
		{"three ways counted from 1", []offset{{}, left, up, right}, offset{}},
		{"diagonals", []offset{{1, 1}, {1, -1}, {-1, 1}, {1, 1}}, offset{-1, -1}},
		{"eight", []offset{up, right, down, left, {1, 1}, {1, -1}, {-1, 1}, {-1, 1}}, offset{-1, -1}},
		{"back and forth", []offset{up, down, down, up}, offset{}},
		{"no numbers", []offset{up, right, down, {absent, absent}}, offset{}},
	} {
		if lacking, isBroken := onlyLacking(c.offsets); lacking != c.lacking || isBroken != (c.lacking != offset{}) {
			t.Errorf("%s: %v, %t", c.name, lacking, isBroken)
		}
	}
}
