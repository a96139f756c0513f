package choice

import "example.com/gridsim/internal/lang"

// Shape is how the many values of an input are arranged. The worst case is seldom everything at its maximum.
type Shape uint8

// The shapes.
const (
	Random Shape = iota
	AllHigh
	AllLow
	Rising
	Descending
	Sparse
	Dense
	Winding
	Tree
	Ends
	Mixed
)

// Name is part of a trial's.
func (s Shape) Name() string {
	return [...]string{"random", "high", "low", "rising", "falling", "sparse", "dense", "winding", "tree", "ends", "mixed"}[s]
}

// Recipe asks for an input at the limits.
type Recipe struct {
	Shape Shape
	Seed  uint64
	// Share is how much of each upper bound to aim at, up to 1.
	Share float64
	// Tweaks each change how one of the names gets its values.
	Tweaks []uint64
}

// Largest lists the recipes to try, the likeliest to hurt first.
func Largest() (recipes []Recipe) {
	for i, shape := range []Shape{Random, Sparse, Winding, AllHigh, Rising, AllLow, Winding, Descending, Dense, Tree, Ends, Mixed, Mixed, Mixed} {
		recipes = append(recipes, Recipe{Shape: shape, Seed: uint64(i + i/6), Share: 1})
	}
	return recipes
}

// Shortfall says that a size stayed below its bound.
func Shortfall(h Head) lang.Text {
	return lang.F("No input that could be made and checked has more than %s, and %s is allowed.",
		"만들어서 확인할 수 있었던 입력은 %s까지이고, 제한은 %s입니다.", h, Grouped(h.Most))
}
