package diverge_test

import (
	"testing"

	"example.com/gridsim/internal/fixture"
)

// A wheel of buckets turns by one each hour. The first loses a litre, and so does the third if it then has an even number.
const (
	wheels = `import random, sys
random.seed(sys.argv[1])
print(random.randint(2, 7))
print(*(random.randint(9, 30) for _ in range(random.randint(4, 6))))
`
	turningWheel = `hours = int(input())
buckets = list(map(int, input().split()))
for _ in range(hours):
    buckets = buckets[-1:] + buckets[:-1]
    buckets[0] -= 1
    if buckets[2] % 2 == 0:
        buckets[2] -= 1
print(sum(water * water for water in buckets))
`
	stillWheel = `hours = int(input())
water = list(map(int, input().split()))
top = 0
for _ in range(hours):
    top = (top - 1) % len(water)
    water[top] -= 1
    third = (top + 2) % len(water)
    if water[third] % 2 == 0:
        water[third] -= 1
print(sum(each * each for each in water))
`
)

func TestARingThatIsKeptStillIsComparedWithoutTheTurns(t *testing.T) {
	problem := openFolder(t, "wheel", turningWheel, wheels)
	const input = "3\n15 11 21 12\n"
	d := debugOn(t, problem, fixture.Edit(stillWheel, []string{"% 2 == 0:", "% 2 == 0 or water[third] % 5 == 0:"}), input).Difference
	if d == nil || d.Variable != "water[0]" || d.Got != "14" || d.Expected != "15" || d.Step != 2 || d.Line != 9 {
		t.Errorf("it keeps the ring still: %+v", d)
	}
	d = debugOn(t, problem, fixture.Edit(turningWheel, []string{"buckets[0] -= 1", "buckets[1] -= 1"}), input).Difference
	if d == nil || d.Variable != "buckets[1]" || d.Got != "14" || d.Expected != "15" || d.Step != 1 {
		t.Errorf("it turns the ring: %+v", d)
	}
	saysNothing(t, problem, fixture.Edit(stillWheel, []string{"each * each", "each"}), input)
}
