package scan

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/gridsim/internal/lang"
)

// readPairs reads two rows of two numbers, none above 99, as a parser would.
func readPairs(s *Scanner) ([]int, error) {
	numbers := make([]int, 4)
	if err := s.Start(); err != nil {
		return nil, err
	}
	for row := range 2 {
		name := lang.Raw(fmt.Sprint("row ", row+1))
		if err := s.Row(numbers[2*row:2*row+2], func() lang.Text { return name }); err != nil {
			return nil, err
		}
		if n := slices.Max(numbers[2*row : 2*row+2]); n > 99 {
			if err := s.Reject(OutOfRange(s.Line(), name, 0, 99, n)); err != nil {
				return nil, err
			}
		}
	}
	return numbers, s.Finish(lang.Raw("the last row"))
}

func TestOrdinaryFilesReadLikeCleanOnes(t *testing.T) {
	for name, text := range map[string]string{
		"clean":                "1 -2\n30 4\n",
		"BOM and CRLF":         "\ufeff1 -2\r\n30 4\r\n",
		"CR, no last line end": "1 -2\r30 4",
		"tabs and blank lines": "\n\t1\t-2  \n\n30 4 \n\n",
		"commas":               "1,-2\n30, 4\n",
		"one line":             "1 -2 30 4",
		"pasted from a page":   "１\u00a0−2\n30\u30004\u200b\n",
		"a CP949 title":        "\xbf\xb9\xc1\xa6 1\n1 -2\n30 4\n",
		"text below":           "1 -2\n30 4\noutput\n7\n",
		"UTF-16":               "\xff\xfe1\x00 \x00-\x002\x00\n\x003\x000\x00 \x004\x00",
	} {
		for _, s := range []*Scanner{Text(text, Options{}), New(iotest.OneByteReader(strings.NewReader(text)), Options{})} {
			if got, err := readPairs(s); err != nil || !slices.Equal(got, []int{1, -2, 30, 4}) || s.Ragged() {
				t.Errorf("%s: %v, %v", name, got, err)
			}
		}
	}
}

func TestAFaultIsBlamedOnItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"1\n3 4\n":        "line 1: expected 2 numbers for row 1, found 1",
		"1 2 3\n4 5\n":    "line 1: expected 2 numbers for row 1, found 3",
		"1 2\n\n3 x\n":    `line 3: .*"x"`,
		"1 2\r\n3 100\n":  "line 2: .*100",
		"1\n100 4\n":      "line 1: .*found 1$", // the 100 may belong elsewhere
		"1 2\n3 4\n5 6\n": "line 3: ",
	} {
		if _, err := readPairs(Text(text, Options{})); err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestALenientScannerListsEveryFault(t *testing.T) {
	s := Text("title\n100 2\n\n3 200\n", Options{Lenient: true})
	_, err := readPairs(s)
	faults, count := s.Faults()
	if err != nil || count != 2 || faults[0].Line != 2 || faults[1].Line != 4 || s.LineOf(1) != 2 || s.LineOf(2) != 4 {
		t.Error(err, faults)
	}
}

func TestLookingAheadDoesNotMove(t *testing.T) {
	s := Text("7 1\n2\n3\nend", Options{})
	if first, counts := s.Survey(10, 100); first != 7 || !slices.Equal(counts, []int{2, 1, 1}) {
		t.Error(first, counts)
	}
	for range 2 {
		if got, err := readPairs(s); err != nil || !slices.Equal(got, []int{7, 1, 2, 3}) || !s.Ragged() || !s.Rewind() {
			t.Error(got, err)
		}
	}
}

func FuzzScanner(f *testing.F) {
	f.Add("1번 예제\n1 -2\r\n30,4\n#1 5")
	f.Fuzz(func(t *testing.T, text string) {
		whole, wholeErr := readPairs(Text(text, Options{}))
		dripped, drippedErr := readPairs(New(iotest.OneByteReader(strings.NewReader(text)), Options{}))
		if fmt.Sprint(whole, wholeErr) != fmt.Sprint(dripped, drippedErr) {
			t.Errorf("%v %v, but a byte at a time %v %v", whole, wholeErr, dripped, drippedErr)
		}
	})
}
