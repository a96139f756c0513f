package scan

import (
	"slices"

	"example.com/gridsim/internal/lang"
)

// Error is a fault in the input.
type Error struct {
	Line            int
	Expected, Found lang.Text
}

func (e *Error) Error() string { return e.Message().EN }

// Message describes the fault.
func (e *Error) Message() lang.Text {
	return lang.F("line %d: expected %s, found %s", "%d번째 줄: %s이(가) 필요한데 %s이(가) 나왔습니다",
		e.Line, e.Expected, e.Found)
}

// mostFaults is how many bad values are kept. The rest are only counted.
const mostFaults = 1000

// Reject records a bad value. It returns nil if the parser should go on: when
// the scanner is Lenient, or when an earlier ragged line may have shifted the
// numbers, which only the final count can tell. Finish reports what is left.
func (s *Scanner) Reject(fault *Error) error {
	s.faultCount++
	if len(s.faults) < mostFaults {
		s.faults = append(s.faults, fault)
	}
	if !s.Lenient && s.ragged == nil && s.row.got+s.numbersLeftOnLine() != s.row.want {
		s.markRagged() // the value may belong to another row, and be no fault at all
	}
	if s.Lenient || s.ragged != nil {
		return nil
	}
	return fault
}

func (s *Scanner) numbersLeftOnLine() int {
	if !s.atLineEnd() {
		if _, counts := s.Survey(1, s.row.want); len(counts) > 0 {
			return counts[0]
		}
	}
	return 0
}

// Faults returns the first bad values that a Lenient scanner has passed, by line, and how many there were in all.
func (s *Scanner) Faults() (first []*Error, count int) {
	slices.SortStableFunc(s.faults, func(a, b *Error) int { return a.Line - b.Line })
	return s.faults, s.faultCount
}

// Miscounted returns the error to report for a fault that a missing or extra
// number would cause: the first short or long line, if there is one.
func (s *Scanner) Miscounted(symptom *Error) error {
	if s.ragged == nil || s.failure() != nil {
		return s.firstFault(symptom)
	}
	counted := s.ragged.got
	for s.line == s.ragged.line && !s.atLineEnd() {
		if _, isNumber := s.token(); !isNumber {
			break
		}
		counted++
	}
	if allOnOneLine := s.firstLine == s.lastLine && counted > s.ragged.want && s.lastToken(); allOnOneLine {
		return s.firstFault(symptom)
	}
	s.ragged.got = counted
	return s.ragged.asError()
}

// lastToken reports whether no number follows.
func (s *Scanner) lastToken() bool { return s.Interactive || !s.skipBlank() || !s.numberIsNext() }

func (s *Scanner) firstFault(latest *Error) error {
	if err := s.failure(); err != nil {
		return err
	}
	if len(s.faults) > 0 && !s.Lenient {
		return s.faults[0]
	}
	return latest
}

// OutOfRange returns the fault of a number that is not from least to most.
func OutOfRange(line int, name lang.Text, least, most, found int) *Error {
	return &Error{
		Line:     line,
		Expected: lang.F("%s to be from %d to %d", "%s으로(로) %d부터 %d까지의 수", name, least, most),
		Found:    lang.Number(found),
	}
}

// NoSuchCase refuses a case that an input of so many lacks.
func NoSuchCase(number, cases int) error {
	if cases == 1 {
		return lang.Errorf("there is no case %d: this input has one, so --case can only be 1",
			"%d번 케이스는 없습니다. 케이스가 하나뿐이라 --case에는 1만 쓸 수 있습니다", number)
	}
	return lang.Errorf("there is no case %d: --case takes 1 to %d", "%d번 케이스는 없습니다. --case에는 1부터 %d까지 쓸 수 있습니다", number, cases)
}
