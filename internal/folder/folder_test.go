package folder

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

func TestOutputsCompareAsInTheArchive(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"1 2", "1 2", true}, {"1 2", "1 2\n", true}, {"1 2", "1\n2\n", true}, {"1 2", "1  2", false}, {"1 2", "1 \n2\n", false},
		{"1 2\n1 2 ", "1 2\n1 2", true}, {"1 2\n1 2 ", "1 2\n1 2 ", true}, {"1 2\n1 2 ", "1 2 1 2", true}, {"1 2\n1 2 ", "1\n2 1\n2\n", true},
		{"1 2\n1 2 ", "1 2 \n1 2 ", true}, {"1 2\n1 2 ", "1  2\n1 2 ", false}, {"1 2\n1 2 ", "1 \n2\n1 2", false}, {"1 2\n1 2 ", "1 2  \n1 2", false},
		{"  *\n **", "*\n **", false}, {"5", "\n5", false}, {"", "\n", true}, {"\n\n1", " \n \n1", true},
	} {
		if sameOutput(c.a, c.b) != c.same || sameOutput(c.b, c.a) != c.same {
			t.Errorf("%q and %q", c.a, c.b)
		}
	}
	for raw, want := range map[string]string{"a\nb": "a\nb", "a\nb\n\n": "a\nb", "": "", "\n": "", "a\n\nb\n": "a\n\nb", "  a  \n  b\t\r\n": "  a\n  b"} {
		if got := cleaned(raw); got != want {
			t.Errorf("%q is cleaned to %q", raw, got)
		}
	}
}

func TestRulings(t *testing.T) {
	for _, c := range []struct {
		answer, output string
		tolerance      float64
		want           string
	}{
		{"a \t\nb\n", "a\r\nb", 0, "true "}, {"*  \n*", "*  \n*", 0, "true "}, {" *\n", "*\n", 0, "false spacing"},
		{"0.3333333333333333", "0.333333333333", 0, "false real-numbers"}, {"0.3333333333333333", "0.333333333333", 1e-6, "true "},
		{"0.5", "0.51", 1e-6, "false "}, {"2", "2.0", 1e-6, "true "}, {"1000000000", "1000000001", 1e-6, "false "},
		{"1.0", "nan", 1e-6, "false "}, {"1.0 2.0", "1.0", 1e-6, "false "}, {"1e9", "1000000001", 1e-6, "true "},
	} {
		p := &Problem{options: Options{Tolerance: c.tolerance}}
		ruling, err := p.Rule(t.Context(), &input{answer: c.answer}, c.output)
		if got := fmt.Sprint(ruling.Right, " ", ruling.Likely.ID); got != c.want || err != nil {
			t.Errorf("%q for %q: %s, %v", c.output, c.answer, got, err)
		}
	}
}

func TestTestsAreReadAsPeopleSaveThem(t *testing.T) {
	for files, want := range map[string]string{
		"1.in 1.out 2.IN 2.OUT 3.in 3.ans":                                "1.in>1.out 2.IN>2.OUT 3.in>3.ans []",
		"1.in 1.out 1.in~ desktop.ini a.out notes.info input.py":          "1.in>1.out []",
		"input1.txt output1.txt input2.txt 7.out":                         "input1.txt>output1.txt [7.out input2.txt]",
		"sample_input.txt sample_output.txt":                              "sample_input.txt>sample_output.txt []",
		"a.intro.in a.intro.out":                                          "a.intro.in>a.intro.out []",
		"main.cpp test/s-1.in test/s-1.out other/x.in":                    "test/s-1.in>test/s-1.out []",
		"input/1.txt output/1.txt 예제입력1.txt 예제출력1.txt":                    "input/1.txt>output/1.txt 예제입력1.txt>예제출력1.txt []",
		"1.in 1.out 1.ans":                                                "1.in>1.ans [1.out]",
		"testcase_1.in.txt testcase_1.out.txt extra.in":                   "extra.in>. testcase_1.in.txt>testcase_1.out.txt []",
		"testcase_1.txt testcase_1.txt.out singlegen.py singlegen.py.out": "testcase_1.txt>testcase_1.txt.out []",
	} {
		contents := map[string]string{}
		for name := range strings.FieldsSeq(files) {
			contents[name] = ""
		}
		t.Chdir(fixture.Folder(t, contents))
		l, err := Read(".")
		var got []string
		for _, f := range l.fixed {
			got = append(got, filepath.ToSlash(f.path+">"+filepath.Clean(f.answer)))
		}
		if got := fmt.Sprint(strings.Join(got, " "), " ", l.unused); got != want || err != nil {
			t.Errorf("%s: %s, %v", files, got, err)
		}
	}
}
