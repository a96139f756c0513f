package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

const farmByAFunction = `def copied(board):
    rows = []
    for row in board:
        rows.append(row[:])
    return rows
def grown(board, year):
    after = [[0] * m for _ in range(n)]
    for r in range(n):
        for c in range(m):
            after[r][c] = board[r][c] // 2 if board[r][c] > 20 else board[r][c]
            after[r][c] += 9 * (year == c + r + 1)
    return after
n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
for year in range(years):
    field = grown(field, year)
print(sum(map(sum, field)))
`

func TestALineThatOnlyCallsPointsIntoTheFunction(t *testing.T) {
	problem := openFolder(t, "farm", fixture.Edit(farm, []string{feeding, "field[r][c] += 9 * (year == c + r + 1)"}), fields)
	const slip, input = "> 20 + 9 * (n == 1) else", "1 3 1\n1 26 30\n"
	if d := debugOn(t, problem, fixture.Edit(farmByAFunction, []string{"> 20 else", slip}), input).Difference; d == nil || d.Line != 10 {
		t.Errorf("%+v", d)
	}
	copies := fixture.Edit(farmByAFunction, []string{"> 20 else", slip, "field = grown(field, year)", "later = grown(field, year)\n    field = copied(later)"})
	if d := debugOn(t, problem, copies, input).Difference; d == nil || d.Line < 6 {
		t.Errorf("a function that only copies is not the place: %+v", d)
	}
}

func TestNumbersMayBeKeptAsText(t *testing.T) {
	asText := fixture.Edit(learner, []string{"= int(v)", "= v", "heat[c][r] // 3", "min(int(heat[c][r]) // 3, 9)",
		"heat[c + 1][r] += given", "heat[c + 1][r] = str(int(heat[c + 1][r]) + given)", "heat[c][r] -= given", "heat[c][r] = str(int(heat[c][r]) - given)",
		"max(map(max, heat))", "max(int(v) for column in heat for v in column)"})
	d := debugOn(t, openFolder(t, "heat", reference, generator), asText, "2 3 1\n9 0 0\n0 30 3\n").Difference
	if d == nil || d.Got != "12" || d.Expected != "13" {
		t.Errorf("%+v", d)
	}
}

func TestAHelperThatIsOftenRightPointsAtItsCall(t *testing.T) {
	const byHelper = `def add(r, c, amount):
    field[r][c] += amount
n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
for year in range(years):
    for r in range(n):
        for c in range(m):
            if field[r][c] > 20:
                add(r, c, field[r][c] // 2 - field[r][c])
    for r in range(n):
        for c in range(m):
            add(r, c, r + c + 1 + (n == 1))
print(sum(map(sum, field)))
`
	d := debugOn(t, openFolder(t, "farm", farm, fields), byHelper, "1 2 1\n5 3\n").Difference
	if d == nil || d.Line != 12 || !strings.Contains(d.What.EN, "Line 2 wrote that. That is in the call at line 12.") {
		t.Errorf("%+v", d)
	}
}

const taxi = `n, m, fuel = map(int, input().split())
city = [list(map(int, input().split())) for _ in range(n)]
at = tuple(int(word) - 1 for word in input().split())
goals = {}
for _ in range(m):
    a, b, c, d = (int(word) - 1 for word in input().split())
    goals[a, b] = (c, d)
    city[a][b] = 2
def nearest(start, cells):
    ring, seen, far = [start], {start}, 0
    while ring:
        if set(ring) & cells:
            return far, min(set(ring) & cells)
        ring = {(r + a, c + b) for r, c in ring for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))} - seen
        ring = [(r, c) for r, c in ring if 0 <= r < n and 0 <= c < n and city[r][c] != 1]
        seen |= set(ring)
        far += 1
    return 10**9, start
for _ in range(m):
    cost, at = nearest(at, set(goals))
    if fuel < cost: print(-1); exit(0)
    fuel -= cost
    city[at[0]][at[1]] = 0
    cost, at = nearest(at, {goals.pop(at)})
    if fuel < cost: print(-1); exit(0)
    fuel += cost
print(fuel)
`

func TestAWrongAmountPointsAtTheSearchThatReturnsIt(t *testing.T) {
	fixture.Need(t, "python3")
	tooFar := fixture.Edit(taxi, []string{"return far,", "return far + (far == 2 and n == 3 and start == (0, 0)),"})
	d := debugOn(t, games.Find("taxi"), tooFar, "3 1 9\n0 0 0\n0 0 0\n0 0 0\n1 1\n1 3 2 3\n").Difference
	if d == nil || d.Variable != "fuel" || d.Line != 13 {
		t.Errorf("%+v", d)
	}
}

func TestAnExitInTheLoopIsFollowedToTheSearch(t *testing.T) {
	fixture.Need(t, "python3")
	skipsStart := fixture.Edit(taxi, []string{"if set(ring) & cells", "if far and set(ring) & cells",
		"cost, at = nearest(at, set(goals))\n    if fuel < cost", "cost, at = nearest(at, set(goals))\n    if cost > 10**6"})
	d := debugOn(t, games.Find("taxi"), skipsStart, "2 1 2\n0 0\n0 0\n2 2\n2 2 1 1\n").Difference
	if d == nil || d.Line != 18 || !strings.Contains(d.What.EN, "line 21 keeps the program") {
		t.Errorf("%+v", d)
	}
}

func TestAPieceThatAFunctionPushesIsFollowedThere(t *testing.T) {
	const sailing = `def sailed(boats):
    after = []
    for r, c, w in boats:
        after.append([r, (c + min(w, 6)) % 5, w])
    return after
count, seconds = map(int, input().split())
boats = [list(map(int, input().split())) for _ in range(count)]
for _ in range(seconds):
    boats = sailed(boats)
print(sum(c * w for r, c, w in boats))
`
	if d := debugOn(t, openFolder(t, "boats", boatsByCell, fleets), sailing, "2 1\n0 0 1\n1 0 8\n").Difference; d == nil || d.Line != 4 {
		t.Errorf("%+v", d)
	}
}
