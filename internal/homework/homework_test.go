package homework

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"golang.org/x/text/unicode/norm"
)

func titles(judge Judge, number string) string {
	return map[string]string{"BOJ 17837": "새로운 게임 2", "BOJ 1012": "유기농 배추", "BOJ 21609": "상어 중학교", "BOJ 3190": "뱀"}[string(judge)+" "+number]
}

func TestTheProblemIsReadFromThePathAndTheText(t *testing.T) {
	const cases = `print(f"#{t} {best}")`
	for _, c := range []struct {
		path, text string
		want       Claim
	}{
		{"kim/백준/Gold/17837.\u2005새로운\u2005게임\u20052/새로운\u2005게임\u20052.py", "", Claim{Baekjoon, "17837", Sure}},
		{norm.NFD.String("백준/Gold/12100. 2048 （Easy）/2048 （Easy）.py"), "", Claim{Baekjoon, "12100", Sure}},
		{"BOJ_17837_이름.java", "", Claim{Baekjoon, "17837", Sure}},
		{"week9/Main_17837.java", "", Claim{Baekjoon, "17837", Sure}},
		{"boj/01000/src/Main.java", "", Claim{Baekjoon, "1000", Sure}},
		{"2021-10-12/BOJ_12100_2048.java", "", Claim{Baekjoon, "12100", Sure}},
		{"1012_유기농배추.py", "", Claim{Baekjoon, "1012", Sure}},
		{"a.py", "# https://www.acmicpc.net/problem/3190", Claim{Baekjoon, "3190", Sure}},
		{"a.py", "# problemDetail.do?contestProbId=" + pinballID, Claim{SWEA, "5650", Sure}},
		{"SWEA/D5/5650. 핀볼 게임/핀볼 게임.py", "", Claim{SWEA, "5650", Sure}},
		{"5650.py", cases, Claim{SWEA, "5650", Sure}},
		{"1953.py", cases, Claim{SWEA, "1953", Sure}},
		{"프로그래머스/1/12903. 가운데/가운데.py", "", Claim{Elsewhere, "", Sure}},
		{"1953.py", "", Claim{Baekjoon, "1953", Likely}},
		{"boj/1953.py", cases, Claim{Baekjoon, "1953", Likely}},
		{"백준/1105_숨바꼭질.py", "", Claim{Baekjoon, "1105", Likely}},
		{"2023/main.py", "", Claim{Baekjoon, "2023", Unclear}},
		{"boj/1012/main.py", "", Claim{Baekjoon, "1012", Unclear}},
		{"boj_15649_15650.py", "", Claim{Certainty: Unclear}},
		{"boj_3190.py", "# boj.kr/1000", Claim{Certainty: Unclear}},
		{"2021-10-12/20231234/main.py", "", Claim{}},
	} {
		if got := ClaimOf(c.path, c.text, titles); got != c.want {
			t.Errorf("%s: %v, want %v", c.path, got, c.want)
		}
	}
}

func TestLearnersAreFoundHoweverFilesAreKept(t *testing.T) {
	const hub = "/백준/Gold/21609. 상어 중학교/상어 중학교.py"
	for _, c := range []struct{ files, args, want string }{
		{"hw/kim/main.py|hw/007/a.c|hw/1-2/a.c|hw/park.go", "hw", "007 1-2 kim park"},
		{"hub/kim" + hub + "|hub/lee" + hub, "hub/kim" + hub + "|hub/lee" + hub, "kim lee"},
		{"hub/kim" + hub + "|hub/lee" + hub, "hub/kim|hub/lee/백준", "kim lee"},
		{"s/week9/BOJ_17837_김철수.java|s/week9/BOJ_17837_새로운게임2_이영희.java", "s", "김철수 이영희"},
		{"s/week9/BOJ_17837/ann.py|s/week9/BOJ_17837/bob.py|s/week10/bob/Main_3190.java|s/week10/ann/Main_3190.java", "s", "ann bob ann bob"},
		{"kim/week9/Main_17837.java|kim/dfs/BOJ_3190_뱀.java", "kim", "kim kim"},
		{"a/kim/main.py|b/kim/main.py|b/lee/main.py", "a|b", "kim (a) kim (b) lee"},
		{"a/kim.py|b/lee.py", "a/kim.py|b/lee.py", "kim lee"},
		{"hw/kim/Main.java|hw/kim/module-info.java|hw/kim/cmake-build-debug/x.c|hw/lee/hw.zip|hw/oh.java.txt|hw/README.md", "hw", "kim lee! oh!"},
	} {
		contents := map[string]string{}
		for name := range strings.SplitSeq(c.files, "|") {
			contents[name] = ""
		}
		t.Chdir(fixture.Folder(t, contents))
		entries, _, err := Search{Titles: titles}.Gather(strings.Split(c.args, "|"))
		var got []string
		for _, e := range entries {
			got = append(got, e.Learner+map[bool]string{false: "!"}[e.Absent.IsZero()])
		}
		if strings.Join(got, " ") != c.want || err != nil {
			t.Errorf("%s: %q, %v", c.files, got, err)
		}
	}
}

func TestAProgramOfSeveralFilesIsOneEntry(t *testing.T) {
	entries, _, err := Search{Titles: titles}.Gather([]string{fixture.Folder(t, map[string]string{
		"a/Main.java": "class Main { public static void main(String[] a) { Calc.f(); } }", "a/Calc.java": "class Calc {}",
		"b/main.py": "from util import f", "b/util.py": "",
		"c/main.cpp": "#include \"sum.h\"\nint main() {}", "c/sum.h": "", "c/sum.cpp": "#include \"sum.h\"",
	})})
	var got []string
	for _, e := range entries {
		got = append(got, filepath.Base(e.Path))
	}
	if fmt.Sprint(got) != "[Main.java main.py main.cpp]" || err != nil {
		t.Error(got, err)
	}
}

func FuzzClaimOf(f *testing.F) {
	f.Add("백준/Gold/17837. 새로운 게임 2/a.py", "boj.kr/1000")
	f.Fuzz(func(t *testing.T, path, text string) {
		if claim := ClaimOf(path, text, titles); claim.Certainty >= Likely && claim.Judge == "" {
			t.Error(claim)
		}
	})
}
