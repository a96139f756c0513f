package pinball

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"example.com/gridsim/internal/scan"
)

func encoded(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	out, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	rng := rand.New(rand.NewPCG(5650, 4))
	for _, n := range []int{2, 5, 19, 260} { // the last spans several buffers
		board := randomBoard(t, rng, n).String()
		clean := "1\n" + board
		with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
		for name, c := range map[string]struct {
			text  string
			notes int
		}{
			"CRLF":             {with("\n", "\r\n"), 0},
			"CR":               {with("\n", "\r"), 0},
			"BOM":              {"\uFEFF" + clean, 0},
			"UTF-16LE":         {encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean), 0},
			"UTF-16BE":         {encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean), 0},
			"UTF-16, no BOM":   {encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean), 0},
			"no final newline": {strings.TrimSpace(clean), 0},
			"Ctrl-Z":           {clean + "\x1a", 0},
			"blank lines":      {"\n" + with("\n", " \n\n"), 0},
			"tabs":             {with(" ", "\t"), 0},
			"commas":           {with(" ", ", ", "\n", ",\n"), 0},
			"semicolons":       {with(" ", ";"), 0},
			"odd spaces":       {with(" ", "\u00a0", "\n", "\u3000\u200b\n"), 0},
			"wide digits":      {with("-", "\u2212", "0", "０", "1", "１"), 0},
			"CP949 digits":     {encoded(t, korean.EUCKR, with(" ", "\u3000", "0", "０")), 0},
			"one line":         {with("\n", " "), 0},
			"heading":          {"5650. 핀볼 게임\n예제 입력 1\n" + clean, 1},
			"CP949 heading":    {encoded(t, korean.EUCKR, "예제 입력 1\n"+clean), 1},
			"output below":     {clean + "예제 출력 1\n#1 9\n3 4", 1},
			"no T":             {board, 1},
			"no T, one line":   {strings.ReplaceAll(board, "\n", " "), 1},
			"ragged":           {"1\n" + strings.Replace(board, " ", "\n", 1), 1},
			"a number a line":  {with(" ", "\n"), 1},
		} {
			for _, source := range []io.Reader{strings.NewReader(c.text), iotest.OneByteReader(strings.NewReader(c.text))} {
				var boards []*Board
				in := scan.New(source, scan.Options{})
				err := Scan(in, func(b *Board) error { boards = append(boards, b); return nil })
				if err != nil || len(boards) != 1 || boards[0].String() != board || len(in.Notes()) != c.notes {
					t.Errorf("%s, N = %d: %d boards, notes %v, error %v", name, n, len(boards), in.Notes(), err)
				}
			}
		}
	}
}

func TestParseErrors(t *testing.T) {
	for input, want := range map[string]string{
		"":                             "line 1: expected the number of cases T, found the end of the input",
		"\x00\x00\x01":                 "line 1: expected text, found binary data",
		"0\n":                          "line 1: expected the number of cases T to be at least 1, found 0",
		"1\n5\n":                       "line 2: expected row 1 of case 1, found the end of the input",
		"1\n2001\n":                    "line 2: expected the size N of case 1 of 1 to be at most 2000, found 2001",
		"2\n2\n0 0\n0 0\n":             "line 4: expected the size N of case 2 of 2, found the end of the input",
		"2\n2\n0\n0 0\n2\n0 0\n0 0\n":  "line 3: expected 2 numbers for row 1 of case 1, found 1",
		"2\r2\r0 0 0 0\r0 0\r1\r0\r":   "line 3: expected 2 numbers for row 1 of case 1, found 4",
		"1\r\n2\r\n0 0\r\n0 0 0 0\r\n": "line 4: expected 2 numbers for row 2 of case 1, found 4",
		"1\n2\n0 0\n0 0\n\n7\n":        `line 6: expected nothing after case 1, the last, found "7"`,
		"1\n2\n0 0\n0 0 x\n":           `line 4: expected nothing after case 1, the last, found "x"`,
		"1 2 0 0 0":                    "line 1: expected row 2 of case 1, found the end of the input",
		"1 2 0 0 0 0 3":                `line 1: expected nothing after case 1, the last, found "3"`,
		"3\n0 0 0\n0 0\n0 0 0\n":       "line 3: expected 3 numbers for row 2 of case 1, found 2",
		"1\n2\n0 O\n0 0\n":             `line 3: expected a whole number of up to 9 digits for row 1 of case 1, found "O"`,
		"1\n2\n0 \x1b[m\n0 0\n":        `line 3: expected a whole number of up to 9 digits for row 1 of case 1, found "\x1b[m"`,
		"1\n2\n0 0\n0 4294967296\n":    `line 4: expected a whole number of up to 9 digits for row 2 of case 1, found "4294967296"`,
		"1\n2\n0 0\n11 0\n":            "line 4: expected a cell from -1 to 10 at (2,1) of case 1, found 11",
		"1\n2\n0\n0 0\n-2\n":           "line 5: expected a cell from -1 to 10 at (2,2) of case 1, found -2",
		"2\n3\n6 0 0\n0 0 6\n6\n" + strings.Repeat("0 0 0 0 0 0\n", 6): "line 5: expected 3 numbers for row 3 of case 1, found 1",
		"2\n2\n0 0\n11\n0 0 0\n":        "line 4: expected 2 numbers for row 2 of case 1, found 1",
		"1\n2\n0 7\n0 0\n":              "line 3: expected wormhole 7 twice in case 1, found only the one at (1,2)",
		"1\n2\n6 6\n0 6\n":              "line 4: expected wormhole 6 twice in case 1, found a third at (2,2)",
		"1\n3\n0 0 0\n0 0\n0 0 0\n#1 9": "line 4: expected 3 numbers for row 2 of case 1, found 2",
	} {
		_, err := SolveAll(strings.NewReader(input))
		if _, typed := errors.AsType[*ParseError](err); !typed || err.Error() != "pinball: "+want {
			t.Errorf("%q:\n got %v\nwant %s", input, err, want)
		}
	}
}

func TestAReadErrorIsNoAnswer(t *testing.T) {
	broken := errors.New("disk on fire")
	for _, before := range []string{"", "1\n2\n0 0\n", "1\n2\n0 0\n0 1"} {
		if _, err := Parse(io.MultiReader(strings.NewReader(before), iotest.ErrReader(broken))); !errors.Is(err, broken) {
			t.Errorf("after %q: got %v", before, err)
		}
	}
}

func TestAHeaderAloneAllocatesLittle(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := SolveAll(strings.NewReader("999999999\n2000\n0 0 0"))
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err == nil || used > 256<<10 {
		t.Errorf("allocated %d bytes, error %v", used, err)
	}
}

// A reader that gives a byte at a time keeps the word-at-a-time path off, so
// the two readings check each other.
func FuzzParse(f *testing.F) {
	rng := rand.New(rand.NewPCG(5650, 5))
	f.Add("2\n" + randomBoard(f, rng, 3).String() + randomBoard(f, rng, 12).String())
	f.Add("입력\r\n2\r\n０,−1\r\n6;6\r\n출력")
	f.Add("\xff\xfe1\x00 \x001\x00 \x000\x00")
	f.Fuzz(func(t *testing.T, input string) {
		boards, err := Parse(strings.NewReader(input))
		slowly, slowErr := Parse(iotest.OneByteReader(strings.NewReader(input)))
		if fmt.Sprint(boards, err) != fmt.Sprint(slowly, slowErr) {
			t.Fatalf("read at once: %v, %v\nread slowly: %v, %v", boards, err, slowly, slowErr)
		}
		results, solveErr := SolveAll(strings.NewReader(input))
		if fault, ok := errors.AsType[*ParseError](err); err != nil && (!ok || fault.Line < 1 || solveErr == nil) {
			t.Fatalf("errors %v and %v", err, solveErr)
		}
		for i, b := range boards {
			checkEnginesAgree(t, b, results[i])
		}
	})
}
