package rig

import (
	"slices"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// slot is an expression that can be chosen among versions while the program runs.
type slot struct {
	syntax.Range
	use use
	// table is the variable, for a C initialiser, which must be constant and so is overwritten instead.
	table *syntax.Var
	// through is a Java method that takes only what the variable can hold.
	through string
}

// use is what is done with an expression's value.
type use uint8

const (
	kept use = iota
	tested
	dropped
	macro
)

func slotsOf(f *syntax.File) (slots []slot) {
	for _, v := range f.Vars {
		home := f.Owner[v.At]
		switch {
		case v.Init.Empty() || home == nil || home.Kind == syntax.Function || len(home.Bodies) > 0 && home.Kind != syntax.Loop || mustBeConstant(f, v):
		case home.Kind == syntax.Directive:
			slots = append(slots, slot{Range: v.Init, use: macro})
		case f.Language == source.C && home.In == f.Top:
			slots = append(slots, slot{Range: v.Init, table: v})
		case f.Language != source.C || !f.Has(v.Spelled, "static"):
			for _, element := range elementsOf(f, v.Init, f.At(v.Init.From-1) != "=") {
				if f.Language == source.Java && f.Has(v.Spelled, "int long") && !f.Has(v.Spelled, "<") && (v.Dims == 0 || element.Range != v.Init) && !f.Has(element.Range, "new") {
					element.through = map[bool]string{true: "GridsimEdit.asInt", false: "GridsimEdit.asLong"}[f.Has(v.Spelled, "int")]
				}
				slots = append(slots, element)
			}
		}
	}
	for _, s := range f.Stmts {
		isFor := s.Kind == syntax.Loop && f.At(s.Head.From-1) == ";"
		if s.Kind == syntax.If || isFor || s.Kind == syntax.Loop && f.At(s.Head.From-2) == "while" {
			slots = append(slots, slot{Range: s.Head, use: tested})
		}
		for _, list := range []syntax.Range{s.Init, s.Step} {
			for _, each := range f.Split(list, ",") {
				if isFor && !f.InType[list.From] {
					slots = append(slots, slot{Range: each, use: dropped})
				}
			}
		}
	}
	slots = slices.DeleteFunc(slots, func(s slot) bool { return s.Empty() || f.Has(s.Range, "; #") })
	slices.SortFunc(slots, func(a, b slot) int { return a.From - b.From })
	return slots
}

// elementsOf returns the expressions of an initialiser: itself, or the entries of its table.
func elementsOf(f *syntax.File, init syntax.Range, isArguments bool) (slots []slot) {
	open := f.Find(init, "{")
	if isArguments {
		open = init.From
	}
	if init.Empty() || open == init.To || f.Match[open] != init.To-1 {
		return []slot{{Range: init}}
	}
	for _, element := range f.Split(f.Inside(open), ",") {
		slots = append(slots, elementsOf(f, element, false)...)
	}
	return slots
}

// mustBeConstant reports whether the compiler needs a variable's value: for a size, a case, or another constant.
func mustBeConstant(f *syntax.File, v *syntax.Var) bool {
	if v.Dims > 0 || !v.Spelled.Empty() && !f.Has(v.Spelled, "const final") {
		return f.Has(v.Spelled, "constexpr")
	}
	for i := v.Scope.From; i < v.Scope.To; i++ {
		if s := f.Owner[i]; f.At(i) == v.Name && i != v.At && s != nil {
			declares := s.Kind == syntax.Declaration && (!s.In.Runs || i < f.Find(s.Range, "= ("))
			if f.InType[i] || s.Kind == syntax.Label || f.Native && (declares || s.Kind > syntax.Compound) {
				return true
			}
		}
	}
	return false
}
