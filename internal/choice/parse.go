package choice

import (
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
)

// Parse reads an input. Of one that breaks the statement it returns no series: a Lenient scanner then holds the faults, and any other gives the first as the error.
func Parse(format Format, in *scan.Scanner) (*Series, error) {
	if err := in.Start(); err != nil {
		return nil, err
	}
	p := &parser{Scanner: in, seen: map[string]int{}}
	series, refused := pass(format, &Form{source: p})
	if refused != nil {
		return nil, refused.err
	}
	err := in.Finish(p.lineName())
	if _, faults := in.Faults(); err != nil || faults > 0 {
		return nil, err
	}
	return series, nil
}

type parser struct {
	*scan.Scanner
	name string
	seen map[string]int
}

func (p *parser) lineName() lang.Text {
	if p.seen[p.name] == 1 {
		return lang.F("the line of %s", "%s 줄", p.name)
	}
	return lang.F("line %d of %s", "%[2]s의 %[1]d번째 줄", p.seen[p.name], p.name)
}

func (p *parser) beginLine(name string, count int) {
	p.name = name
	p.seen[name]++
	p.BeginRow(count, p.lineName)
}

func (p *parser) endLine() { p.EndRow() }

func (p *parser) value(f field) int {
	read := p.Number
	if f.words != nil {
		read = func() (int, error) { return p.Word(f.words) }
	}
	value, err := read()
	switch {
	case err != nil:
		panic(refusal{err})
	case value < f.low || value > f.high:
		p.reject(scan.OutOfRange(p.Line(), lang.Raw(f.name), f.low, f.high, value), f.role == Size)
		return min(max(value, f.low), f.high)
	case !f.admits(value):
		p.reject(&scan.Error{Line: p.Line(), Expected: f.promise, Found: lang.F("%s = %d", "%s = %d", f.name, value)}, f.role == Size)
	}
	return value
}

func (p *parser) broken(promise lang.Text) {
	if _, faults := p.Faults(); faults == 0 { // else it may only follow from those
		p.reject(&scan.Error{Line: p.Line(), Expected: promise, Found: lang.T("an input without that", "그렇지 않은 입력")}, false)
	}
}

// reject stops at a wrong size even where it would go on, since nothing after it can be read.
func (p *parser) reject(fault *scan.Error, isSize bool) {
	err := p.Reject(fault)
	if err == nil && isSize && !p.Lenient {
		err = fault
	}
	if err != nil || isSize {
		panic(refusal{err})
	}
}
