package diverge_test

import "testing"

// Each order turns one of two dials by a notch.
const (
	dials = `import random, sys
random.seed(sys.argv[1])
for _ in range(2):
    print(*(random.randint(1, 9) for _ in range(4)))
print(*(random.randint(0, 1) for _ in range(random.randint(1, 3))))
`
	turningDials = `dials = [list(map(int, input().split())) for _ in range(2)]
orders = list(map(int, input().split()))
for order in orders:
    dials[order] = dials[order][1:] + dials[order][:1]
print(dials[0][0] + dials[1][0])
`
	pointingDials = `class Dial:
    def __init__(self, digits):
        self.digits = digits
        self.top = 0
dials = [Dial(list(map(int, input().split()))) for _ in range(2)]
orders = list(map(int, input().split()))
for order in orders:
    dials[order].top += 1
print(100 + sum(dial.digits[dial.top] for dial in dials))
`
)

func TestALineThatChangesAnotherFieldIsNoWriterOfAList(t *testing.T) {
	saysNothing(t, openFolder(t, "dials", turningDials, dials), pointingDials, "1 2 3 4\n5 6 7 8\n0 1\n")
}
