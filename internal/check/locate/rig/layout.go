package rig

// layout says where the edits stand in a switched program, so that a compiler's refusal can be traced to them.
type layout struct {
	// editOn holds the index of the edit on each line that has one.
	editOn map[int]int
	// statements holds the lines of each, inner ones first.
	statements []lineSpan
}

// lineSpan ends before its second line.
type lineSpan struct{ from, to int }

// editsOn returns those that stand on some lines.
func (l layout) editsOn(lines []int) (edits []int) {
	for _, line := range lines {
		if i, ok := l.editOn[line]; ok {
			edits = append(edits, i)
		}
	}
	return edits
}

// editsAround returns those within the smallest statement around each line that has any.
func (l layout) editsAround(lines []int) (edits []int) {
	for _, line := range lines {
		for _, statement := range l.statements {
			if line < statement.from || line >= statement.to {
				continue
			}
			within := l.editsWithin(statement)
			edits = append(edits, within...)
			if len(within) > 0 {
				break
			}
		}
	}
	return edits
}

func (l layout) editsWithin(span lineSpan) []int {
	var lines []int
	for line := span.from; line < span.to; line++ {
		lines = append(lines, line)
	}
	return l.editsOn(lines)
}
