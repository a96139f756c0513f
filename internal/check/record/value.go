package record

import "strings"

// Value is a number, a word, a 'text', a [list,of,values] or a {key:value,key:value}. What cannot be shown is nil.
// Equal values of one recording are the same pointer.
type Value struct {
	// Text is all of it, as it was written.
	Text string
	// Items are a list's, or the values of the Keys.
	Items, Keys []*Value
}

// Holds reports whether it is a list or has keys, even if it is empty.
func (v *Value) Holds() bool { return v != nil && (v.Text[0] == '[' || v.Text[0] == '{') }

// IsText reports whether it is a character or a string.
func (v *Value) IsText() bool { return v != nil && v.Text[0] == '\'' }

// String returns it for a reader.
func (v *Value) String() string {
	if v == nil {
		return ""
	}
	return strings.NewReplacer(",", ", ", ":", ": ").Replace(v.Text)
}

// Parse reads one value.
func Parse(text string) *Value { return valueReader{map[string]*Value{}}.read(text, 0) }

type valueReader struct{ known map[string]*Value }

func (r valueReader) read(text string, depth int) *Value {
	const deepest = 8
	if text == "" || depth > deepest {
		return nil
	}
	if v := r.known[text]; v != nil {
		return v
	}
	v := &Value{Text: text}
	r.known[text] = v
	if !v.Holds() || len(text) <= len("[]") {
		return v
	}
	for i, piece := range pieces(text[1 : len(text)-1]) {
		if text[0] == '{' && i%2 == 0 {
			v.Keys = append(v.Keys, r.read(piece, depth+1))
		} else {
			v.Items = append(v.Items, r.read(piece, depth+1))
		}
	}
	v.Keys = v.Keys[:min(len(v.Keys), len(v.Items))]
	return v
}

// pieces cuts at the commas and colons outside brackets and quotes. A text holds no quote of its own.
func pieces(text string) (all []string) {
	open, quoted, from := 0, false, 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '\'':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '{':
			open++
		case c == ']' || c == '}':
			open--
		case open == 0 && (c == ',' || c == ':'):
			all = append(all, text[from:i])
			from = i + 1
		}
	}
	return append(all, text[from:])
}
