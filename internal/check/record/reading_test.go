package record

import (
	"slices"
	"testing"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

func TestAFunctionThatReadsDigitsIsReading(t *testing.T) {
	const uses = "\nn = number();\nn = play();\n"
	for language, text := range map[source.Language]string{
		source.Java: "class Main { int n; int[] a; int number() { int c, v = 0; while ((c = System.in.read()) >= 48) v = v * 10 + c - 48; return v; } " +
			"int play() { while (n > 0) a[n--] = System.in.read(); return a[0]; } void f() {" + uses + "} }",
		source.CPP: "int n, a[9]; int number() { int c, v = 0; while ((c = getchar()) >= 48) v = v * 10 + c - 48; return v; } " +
			"int play() { while (n > 0) a[n--] = getchar(); return a[0]; } void f() {" + uses + "}",
	} {
		var reading []int
		for _, p := range planOf(syntax.Parse(language, text), Focus{}).Points {
			if p.Reads && p.Line > 1 {
				reading = append(reading, p.Line)
			}
		}
		if !slices.Equal(reading, []int{2}) {
			t.Errorf("%v: lines %v", language, reading)
		}
	}
}

func TestAShortLoopThatPlaysOnAListIsNotReading(t *testing.T) {
	for body, isReading := range map[string]bool{"belt[i] -= 1": true, "belt[0] -= 1": false, "belt = belt[-1:] + belt[:-1]": false} {
		text := "belt = list(map(int, input().split()))\nfor i in range(4):\n    " + body + "\n"
		readsInLoop := slices.ContainsFunc(planOf(syntax.Parse(source.Python, text), Focus{}).Points, func(p Point) bool { return p.Reads && p.Line == 3 })
		if readsInLoop != isReading {
			t.Errorf("%s: want %t", body, isReading)
		}
	}
}

func TestABoardThatIsNamedInputIsNotReading(t *testing.T) {
	for language, text := range map[source.Language]string{
		source.Java: "class Main { int[][] input; void f(Scanner in) {\ninput[0][0] = in.nextInt();\ninput[0][0]++;\n} }",
		source.CPP:  "int input[9][9]; void f() {\ncin >> input[0][0];\ninput[0][0]++;\n}",
	} {
		var reading []int
		for _, p := range planOf(syntax.Parse(language, text), Focus{}).Points {
			if p.Reads && p.Line > 1 {
				reading = append(reading, p.Line)
			}
		}
		if !slices.Equal(reading, []int{2}) {
			t.Errorf("%v: lines %v", language, reading)
		}
	}
}
