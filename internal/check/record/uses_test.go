package record

import (
	"slices"
	"testing"
)

// A change that is not seen at its own line leaves a right state out of the recording.
func TestAChangeIsSeenAtItsOwnLine(t *testing.T) {
	const java = "import java.util.*;\npublic class A { "
	for _, c := range []struct{ what, name, text, want string }{
		{"del", "a.py", "a = {1: 5, 2: 6}\ndel a[1]\nprint()", "2 {2:6}"},
		{"del of several", "a.py", "a, b = [5, 6], [7]\ndel b[0], a[0]\nprint()", "2 [6]"},
		{"del in a row", "a.py", "a = [[5, 6]]\nfor row in a:\n    del row[0]\n    print()", "3 [[6]]"},
		{"delete", "a.js", "const a = {p: 5, q: 6}\ndelete a['p']\nconsole.log()", "2 {q:6}"},
		{"a heap of no known type", "a.py", "import heapq\ndef take(a):\n    x = heapq.heappop(a)\n    return x\ntake([5, 6])", "3 [6]"},
		{"a row that is filled", "A.java", java + "public static void main(String[] s) { int[][] a = {{5}};\nfor (int[] row : a) {\nArrays.fill(row, 6);\n} } }", "4 [[6]]"},
		{"a field of this", "A.java", java + "int[] a = {5};\nvoid f() { this.a[0] = 6; }\npublic static void main(String[] s) { new A().f(); } }", "3 [6]"},
		{"a field of a closed class", "a.cpp", "class G { int a[1] = {5};\npublic: void f() { this->a[0] = 6; } };\nint main() { G g; g.f(); }", "2 [6]"},
		{"the test of a do", "a.cpp", "#include <algorithm>\nint a[2] = {5, 6}, n; int main() {\ndo { n++;\n} while (std::next_permutation(a, a + 2)); }", "3 [6,5]"},
	} {
		t.Run(c.what, func(t *testing.T) {
			r, _ := recordOf(t, c.name, c.text)
			if got := historyOf(r, "a"); !slices.Contains(got, c.want) {
				t.Errorf("%q", got)
			}
		})
	}
}

func TestAGlobalMayHaveANameOfTheLibrary(t *testing.T) {
	r, _ := recordOf(t, "a.cpp", "#include <iostream>\nusing namespace std;\nint left = 1, n; void f() {}\nint main() {\nn = 2, f();\n}")
	if got := historyOf(r, "n"); !slices.Contains(got, "5 2") {
		t.Errorf("%q", got)
	}
}
