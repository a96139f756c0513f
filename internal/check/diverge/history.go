package diverge

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
)

// cell is the indexes of one number within a variable.
type cell [mostAxes]int16

const mostAxes = 4

// content is what a cell holds: a number, a letter, or nothing.
type content int64

const (
	absent content = math.MinInt64
	// letters is where the codes of characters begin, beyond any number that a program keeps in a board.
	letters content = 1 << 61
	// fractions is where the bits of other numbers begin. Like letters, they are only ever compared.
	fractions content = 1 << 62
)

func contentOf(v *record.Value) content {
	if v == nil || v.Holds() {
		return absent
	}
	if n, err := strconv.ParseInt(strings.TrimSuffix(strings.Trim(v.Text, "'"), ".0"), 10, 62); err == nil {
		return content(n)
	}
	if x, err := strconv.ParseFloat(v.Text, 32); err == nil && x != math.Trunc(x) && !math.IsNaN(x) {
		return fractions + content(math.Float32bits(float32(x)))
	}
	switch text := []rune(strings.ToLower(v.Text)); {
	case string(text) == "true":
		return 1
	case string(text) == "false":
		return 0
	case v.IsText() && len(text) == len("'x'"):
		return letters + content([]rune(v.Text)[1])
	default:
		return absent
	}
}

func (c content) String() string {
	switch {
	case c == absent:
		return ""
	case c >= fractions:
		return strconv.FormatFloat(float64(math.Float32frombits(uint32(c-fractions))), 'g', -1, 32)
	case c >= letters:
		return lang.Harmless(string(rune(c - letters)))
	default:
		return strconv.FormatInt(int64(c), 10)
	}
}

// part is the cells of a variable that are reached in one way, such as board[i][j] or pieces[i].row.
type part struct {
	variable int
	// path follows the name, with a # for each index.
	path string
	axes int
	// counts says that its cells are the lengths of lists, and column that its last index is fixed.
	counts, column bool
	tally
	// isDie is for a copy of the truth's die, laid out as the learner's variable ownDie is.
	isDie  bool
	ownDie int
	// isStill is for a copy of a reference's ring, which does not turn.
	isStill bool
}

// indirection is how far a part is from what the program itself names.
func (p part) indirection() int {
	switch {
	case p.isTallied():
		return 2
	case p.counts:
		return 1
	default:
		return 0
	}
}

// write is a change of one cell.
type write struct {
	step     int
	at       cell
	old, new content
}

// histories holds the writes of one run, in order.
type histories map[part][]write

// historian turns the values of a recording into writes.
type historian struct {
	all            histories
	step, variable int
	wide           wideRows
}

// wideRows marks the parts whose innermost lists are too long to be records. A board may be, while the lists in its cells are not.
type wideRows map[rowsOf]bool

// rowsOf is a variable, and the path that leads to some lists in it.
type rowsOf struct {
	variable int
	path     string
}

// hold reports whether a part takes such lists for records: it is only a column of them, and so no field, or it counts them as pieces.
func (w wideRows) hold(p part) bool {
	if p.counts && !p.isTallied() {
		return w[rowsOf{p.variable, p.path + "[#]"}]
	}
	return p.column && w[rowsOf{p.variable, p.path[:strings.LastIndexByte(p.path, '[')]}]
}

// longestRecord is how many numbers a list may have, if it stands for a struct.
const longestRecord = 6

func historiesOf(r *record.Recording, wide wideRows) histories {
	h := &historian{all: histories{}, wide: wide}
	values := make([]*record.Value, len(r.Variables))
	last := lastValues(r)
	for i, step := range r.Steps {
		for _, c := range step.Changes {
			if c.Value == last[c.Variable] && isFlattened(values[c.Variable], c.Value) {
				continue // only to add it up or to print it
			}
			h.step, h.variable = i, c.Variable
			h.compare(values[c.Variable], c.Value, "", cell{}, 0)
			values[c.Variable] = c.Value
		}
	}
	h.all.addTallies(wide)
	return h.all
}

// lastValues returns the last that each variable has, even if it then goes out of reach.
func lastValues(r *record.Recording) []*record.Value {
	last := make([]*record.Value, len(r.Variables))
	for _, step := range r.Steps {
		for _, c := range step.Changes {
			if c.Value != nil {
				last[c.Variable] = c.Value
			}
		}
	}
	return last
}

// isFlattened reports whether a list of rows has become a longer one of numbers.
func isFlattened(old, now *record.Value) bool {
	rows, cells := itemsOf(old), itemsOf(now)
	return len(rows) > 0 && len(cells) > len(rows) && isList(rows[0]) && !cells[0].Holds()
}

// spelledOut returns a string as the list of its letters.
func spelledOut(v *record.Value) *record.Value {
	if !v.IsText() || utf8.RuneCountInString(v.Text) <= len("'x'") {
		return v
	}
	list := &record.Value{Text: "[" + v.Text}
	for _, letter := range strings.Trim(v.Text, "'") {
		list.Items = append(list.Items, &record.Value{Text: "'" + string(letter) + "'"})
	}
	return list
}

func isList(v *record.Value) bool { return v.Holds() && v.Text[0] == '[' }

func itemsOf(v *record.Value) []*record.Value {
	if !isList(v) {
		return nil
	}
	return v.Items
}

func (h *historian) compare(old, now *record.Value, path string, at cell, axes int) {
	if old == now {
		return
	}
	if !strings.HasSuffix(path, "[#][#]") { // on a board, '12' is a number that was never converted
		old, now = spelledOut(old), spelledOut(now)
	}
	h.compareLeaves(old, now, path, at, axes)
	if axes < mostAxes {
		h.compareItems(itemsOf(old), itemsOf(now), path, at, axes)
	}
	before, after := entriesOf(old), entriesOf(now)
	for key := range before {
		if _, kept := after[key]; !kept {
			h.compareEntry(key, before[key], nil, path, at, axes)
		}
	}
	for key := range after {
		h.compareEntry(key, before[key], after[key], path, at, axes)
	}
}

func (h *historian) add(p part, at cell, old, now content) {
	if old != now {
		h.all[p] = append(h.all[p], write{h.step, at, old, now})
	}
}

func (h *historian) compareLeaves(old, now *record.Value, path string, at cell, axes int) {
	before, after := contentOf(old), contentOf(now)
	h.add(part{variable: h.variable, path: path, axes: axes}, at, before, after)
	if rest, endsInIndex := strings.CutSuffix(path, "[#]"); endsInIndex && before != after {
		field := at[axes-1]
		at[axes-1] = 0
		if rows := (rowsOf{h.variable, rest}); field >= longestRecord {
			h.wide[rows] = true
		} else if !h.wide[rows] {
			h.add(part{variable: h.variable, path: rest + "[" + strconv.Itoa(int(field)) + "]", axes: axes - 1, column: true}, at, before, after)
		}
	}
}

func (h *historian) compareItems(before, after []*record.Value, path string, at cell, axes int) {
	if path == "[#][#]" {
		h.add(part{variable: h.variable, path: path, axes: axes, counts: true}, at, content(len(before)), content(len(after)))
	}
	for i := range max(len(before), len(after)) {
		var old, now *record.Value
		if i < len(before) {
			old = before[i]
		}
		if i < len(after) {
			now = after[i]
		}
		if old != now {
			at[axes] = int16(i)
			h.compare(old, now, path+"[#]", at, axes+1)
		}
	}
}

func entriesOf(v *record.Value) map[string]*record.Value {
	if v == nil || len(v.Keys) == 0 {
		return nil
	}
	entries := map[string]*record.Value{}
	for i, key := range v.Keys {
		if key != nil {
			entries[key.Text] = v.Items[i]
		}
	}
	return entries
}

// compareEntry takes a word for a field, in quotes too, and a number or a pair of numbers for indexes.
func (h *historian) compareEntry(key string, old, now *record.Value, path string, at cell, axes int) {
	if old == now {
		return
	}
	if first, _ := utf8.DecodeRuneInString(key); unicode.IsLetter(first) || first == '_' {
		h.compare(old, now, path+"."+key, at, axes)
		return
	}
	if word := strings.Trim(key, "'"); word != key && word != "" && strings.TrimFunc(word, unicode.IsLetter) == "" {
		h.compare(old, now, path+"["+key+"]", at, axes)
		return
	}
	for number := range strings.SplitSeq(strings.Trim(key, "[]"), ",") {
		index, err := strconv.ParseInt(number, 10, 16)
		if err != nil || index < 0 || axes == mostAxes {
			return
		}
		at[axes] = int16(index)
		path += "[#]"
		axes++
	}
	h.compare(old, now, path, at, axes)
}

// stateAfter returns the cells once a step has been taken.
func stateAfter(writes []write, step int) map[cell]content {
	cells := map[cell]content{}
	for _, w := range writes {
		if w.step > step {
			break
		}
		cells[w.at] = w.new
		if w.new == absent {
			delete(cells, w.at)
		}
	}
	return cells
}
