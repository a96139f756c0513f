package choice

import (
	"strconv"
	"strings"

	"example.com/gridsim/internal/lang"
)

// Format describes an input once, by asking a Form for each of its values. Who answers
// decides whether that parses a text, makes an input, or plays one again with changes.
type Format func(*Form)

// Form is one pass through a Format.
type Form struct {
	source source
	series Series
	// names are those of the line that is being read, which has so many values.
	names []string
	count int
	next  field
	text  strings.Builder
	// trusted says that the values are known to be legal, and need not be recorded.
	trusted bool
}

// field is one choice.
type field struct {
	name      string
	role      Role
	low, high int
	// isList says that a size counts entries, and not the side of a board.
	isList bool
	words  []string
	// allows, if set, narrows the range, as promise says.
	allows  func(int) bool
	promise lang.Text
	wish    *int
}

func (f field) admits(value int) bool {
	return value >= f.low && value <= f.high && (f.allows == nil || f.allows(value))
}

// nearest returns the first value that is admitted, from one down and round again.
func (f field) nearest(value int) int {
	value = min(max(value, f.low), f.high)
	for range f.high - f.low + 1 {
		if f.admits(value) {
			return value
		}
		value--
		if value < f.low {
			value = f.high
		}
	}
	panic(refusal{})
}

// source answers a Form. It panics with a refusal where it cannot.
type source interface {
	beginLine(name string, count int)
	value(field) int
	endLine()
	// broken is told of a promise that the values do not keep.
	broken(promise lang.Text)
}

// refusal ends a pass.
type refusal struct{ err error }

// Series is the choices of one legal input.
type Series struct {
	Outline
	Text   string
	values []line
	// sizes are the places of the values that decide how much else is read.
	sizes []place
}

type line struct {
	name   string
	values []int
}

type place struct{ line, index int }

// pass returns the refusal that ended it, if one did.
func pass(format Format, f *Form) (series *Series, refused *refusal) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case refusal:
			refused = &r
		default:
			panic(r)
		}
	}()
	format(f)
	f.series.Text = f.text.String()
	return &f.series, nil
}

// Line begins a line with one value for each of some names, which spaces part.
func (f *Form) Line(names string) {
	f.names = strings.Fields(names)
	f.begin(names, len(f.names))
}

// Row begins a line of so many values under one name.
func (f *Form) Row(name string, count int) {
	f.names = append(f.names[:0], name)
	f.begin(name, count)
}

func (f *Form) begin(name string, count int) {
	f.count = count
	f.source.beginLine(name, count)
	if !f.trusted {
		f.series.values = append(f.series.values, line{name, make([]int, 0, count)})
		f.series.Lines = append(f.series.Lines, name)
	}
}

// Only narrows the next value. promise completes "expected", as in "an odd N".
func (f *Form) Only(promise lang.Text, allows func(value int) bool) *Form {
	f.next.promise, f.next.allows = promise, allows
	return f
}

// Wish suggests the next value to a maker of inputs.
func (f *Form) Wish(value int) *Form {
	if _, making := f.source.(*maker); making {
		f.next.wish = new(value)
	}
	return f
}

// Roll returns a number below n for a Wish, or 0 where no input is being made.
func (f *Form) Roll(n int) int {
	if m, making := f.source.(*maker); making && n > 0 {
		return m.rng.IntN(n)
	}
	return 0
}

// WantsLargest reports whether an input at the limits is being made.
func (f *Form) WantsLargest() bool {
	m, making := f.source.(*maker)
	return making && m.reach == 0
}

// Ensure states a promise about the values so far.
func (f *Form) Ensure(holds bool, promise lang.Text) {
	if !holds {
		f.source.broken(promise)
	}
}

// Size is the side of a board.
func (f *Form) Size(low, high int) int { return f.choose(Size, low, high) }

// Count is the length of a list.
func (f *Form) Count(low, high int) int {
	f.next.isList = true
	return f.choose(Size, low, high)
}

// Head is a value that stands alone, such as a number of turns.
func (f *Form) Head(low, high int) int { return f.choose(Plain, low, high) }

// Value is any other.
func (f *Form) Value(low, high int) int { return f.choose("", low, high) }

// Word returns the index of one of some words.
func (f *Form) Word(words ...string) int {
	f.next.words = words
	return f.choose("", 0, len(words)-1)
}

func (f *Form) choose(role Role, low, high int) int {
	c := f.next
	f.next = field{}
	if f.trusted {
		return f.source.value(c)
	}
	current := &f.series.values[len(f.series.values)-1]
	index := len(current.values)
	c.name, c.role, c.low, c.high = f.names[min(index, len(f.names)-1)], role, low, high
	value := f.source.value(c)
	current.values = append(current.values, value)
	if role != "" {
		f.noteHead(Head{c.name, role, int64(value), int64(high)})
	}
	if role == Size {
		f.series.sizes = append(f.series.sizes, place{len(f.series.values) - 1, index})
	}
	if c.words != nil {
		f.text.WriteString(c.words[value])
	} else {
		f.text.WriteString(strconv.Itoa(value))
	}
	if index+1 < f.count {
		f.text.WriteByte(' ')
	} else {
		f.text.WriteByte('\n')
		f.source.endLine()
	}
	return value
}

func (f *Form) noteHead(head Head) {
	for i, known := range f.series.Heads {
		if known.Name == head.Name {
			f.series.Heads[i].Value = max(known.Value, head.Value)
			return
		}
	}
	f.series.Heads = append(f.series.Heads, head)
}
