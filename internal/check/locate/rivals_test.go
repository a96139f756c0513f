package locate_test

import "testing"

func TestAWrongBoundIsMendedThoughItCouldBeTakenOut(t *testing.T) {
	const program = `rows, columns = 2, 7
k = int(input())
r, c = k % 2, k % 7
if r < rows and c < rows:
    print(k)
else:
    print(0)
`
	r := search(t, sums{answer: func(n int) int { return n }, fresh: 40}, program)
	wantFix(t, r, "wrong-side", "-if r < rows and c < rows:", "+if r < rows and c < columns:")
}
