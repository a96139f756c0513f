package speed

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

// Growth is how a program's time rises with the size of its input.
type Growth struct {
	// Size is the one that is named, at its bound. Others are the numbers that grew along with it.
	Size   choice.Head
	Others []string
	Power  float64
	// Estimate is for the Size. Steepens says that the Power was still rising, so that this is the least to expect.
	Estimate time.Duration
	Steepens bool
}

// Timer runs the program on a text, and reports whether it ended well within a limit.
type Timer func(text string, limit time.Duration) (spent time.Duration, finished bool)

type point struct{ size, seconds float64 }

// Measure times a recipe at rising sizes, and stops while the runs are still short. It returns nil if they show no growth.
func Measure(ctx context.Context, problem judge.Bounded, recipe choice.Recipe, full choice.Outline, timer Timer) *Growth {
	const longest, longEnough, mostRuns = 1500 * time.Millisecond, 0.35, 16
	sizes := full.Sizes()
	if len(sizes) == 0 || sizes[0].Value < 2 {
		return nil
	}
	whole, top := recipe.Share, float64(sizes[0].Value)
	var points []point
	for size, runs := max(top/1000, 1), 0; size < top && runs < mostRuns && ctx.Err() == nil; runs++ {
		recipe.Share = whole * size / top
		p, isMade, finished := timeOne(ctx, problem, recipe, timer, longest)
		if isMade && !finished {
			break
		}
		if isMade && (len(points) == 0 || p.size > points[len(points)-1].size) {
			points = append(points, p)
		}
		if isMade && p.seconds-points[0].seconds > longEnough {
			break
		}
		size = nextSize(max(size, p.size), points)
	}
	g := fit(points, top)
	if g == nil {
		return nil
	}
	g.Size = sizes[0]
	g.Others = growingWith(g.Size, full)
	return g
}

// growingWith names the first other sizes, and then the numbers that may count rounds. A place or a heading never passes the size.
func growingWith(size choice.Head, full choice.Outline) (names []string) {
	const most = 3
	counts := slices.DeleteFunc(slices.Clone(full.Heads), func(h choice.Head) bool {
		return h.Role != choice.Plain || !h.IsAtLimit() || h.Value <= size.Value
	})
	for _, head := range slices.Concat(full.Sizes(), counts) {
		name := head.Label()
		if name != "" && name != size.Label() && !slices.Contains(names, name) && len(names) < most {
			names = append(names, name)
		}
	}
	return names
}

func timeOne(ctx context.Context, problem judge.Bounded, recipe choice.Recipe, timer Timer, limit time.Duration) (p point, isMade, finished bool) {
	in := problem.Largest(ctx, recipe, false)
	if in == nil || len(in.Outline(ctx).Sizes()) == 0 {
		return p, false, false
	}
	spent, finished := timer(in.Text(), limit)
	return point{float64(in.Outline(ctx).Sizes()[0].Value), spent.Seconds()}, true, finished
}

// nextSize aims at a run four times as long as the last. Until the time shows, it doubles a large size and steps through a small one.
func nextSize(size float64, points []point) float64 {
	const small = 30
	factor := 2.0
	if size < small {
		factor = 1.3
	}
	if told := telling(points); len(told) > 1 {
		factor = min(factor, math.Pow(4, 1/max(powerOf(told[len(told)-2], told[len(told)-1]), 1)))
	}
	return max(math.Round(size*factor), size+1)
}

// telling keeps the points whose time stands clear of the start-up, which it takes off.
// The least sizes do not tell: a board of side 2 has no inside, and its time follows no power.
func telling(points []point) (told []point) {
	const noise, leastSize = 0.006, 4
	if len(points) == 0 {
		return nil
	}
	startUp := slices.MinFunc(points, func(a, b point) int { return int(1e6 * (a.seconds - b.seconds)) }).seconds
	for _, p := range points {
		if p.size >= leastSize && p.seconds-startUp > noise+startUp/2 {
			told = append(told, point{p.size, p.seconds - startUp})
		}
	}
	return told
}

func powerOf(a, b point) float64 { return math.Log(b.seconds/a.seconds) / math.Log(b.size/a.size) }

func fit(points []point, top float64) *Growth {
	const leastPower, steepest, century = 0.7, 6.5, 3e9
	told := telling(points)
	if len(told) < 2 {
		return nil
	}
	last := told[len(told)-1]
	power := powerOf(told[max(len(told)-3, 0)], last)
	if power < leastPower {
		return nil
	}
	seconds := min(last.seconds*math.Pow(top/last.size, power), century)
	return &Growth{Power: power, Estimate: time.Duration(seconds * float64(time.Second)), Steepens: power > steepest}
}

// Message sets the estimate against a limit.
func (g *Growth) Message(limit time.Duration) lang.Text {
	name := g.Size.Label()
	if name == "" {
		name = "n"
	}
	rate := lang.F("its time grows about as %s", "실행 시간이 대략 %s에 비례해 늘어납니다", name+raised(g.Power))
	if g.Steepens {
		rate = lang.F("its time grows as %s or faster", "실행 시간이 %s 이상으로 빠르게 늘어납니다", name+raised(math.Floor(g.Power)))
	}
	if len(g.Others) > 0 {
		rate = lang.F("%s (with %s growing alike)", "%s(%s도 함께 늘릴 때)", rate, strings.Join(g.Others, ", "))
	}
	return lang.F("%s. From smaller inputs the estimate is some %s at %s = %s; the limit is %s.",
		"%s. 작은 입력으로 추정하면 %[3]s = %[4]s일 때 약 %[2]s 걸리는데, 제한은 %[5]s입니다.", rate, roughly(g.Estimate), name, choice.Grouped(g.Size.Value), report.Seconds(limit))
}

func raised(power float64) string {
	whole := int(math.Round(power))
	if whole <= 1 {
		return ""
	}
	return strings.Map(func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }, fmt.Sprint(whole))
}

func roughly(d time.Duration) lang.Text {
	const day = 24 * time.Hour
	in := func(unit time.Duration) int { return max(int(d.Round(unit)/unit), 1) }
	switch {
	case d < 90*time.Second:
		return lang.Count(in(time.Second), "second", "%d초")
	case d < 90*time.Minute:
		return lang.Count(in(time.Minute), "minute", "%d분")
	case d < 2*day:
		return lang.Count(in(time.Hour), "hour", "%d시간")
	case d < 365*day:
		return lang.Count(in(day), "day", "%d일")
	default:
		return lang.T("years", "몇 년")
	}
}
