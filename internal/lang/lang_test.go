package lang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestParticlesFitTheWordBefore(t *testing.T) {
	for in, want := range map[string]string{
		"(2,1)은(는)":     "(2,1)은",
		"(1,2)은(는)":     "(1,2)는",
		"10이(가) 4을(를)":  "10이 4를",
		"7으로(로) 3으로(로)": "7로 3으로",
		"벽과(와) 위과(와)":   "벽과 위와",
		"Main을(를)":      "Main을(를)",
	} {
		if got := chooseParticles(in); got != want {
			t.Errorf("%s: got %s, want %s", in, got, want)
		}
	}
}

func TestDetectFollowsPOSIXOrder(t *testing.T) {
	t.Setenv("LANG", "ko_KR.UTF-8")
	t.Setenv("LC_MESSAGES", "")
	for all, want := range map[string]Lang{"": Korean, "C": English, "kok_IN": English, "ko": Korean} {
		t.Setenv("LC_ALL", all)
		if got := Detect(); got != want {
			t.Errorf("LC_ALL=%q: got %s, want %s", all, got, want)
		}
	}
}

func TestHarmless(t *testing.T) {
	got := Harmless("a\x1b[2J\a\u009b\u202e\r가\tb\r\n")
	if want := `a\x1b[2J\a\u009b\u202e\r가` + "\tb\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

var (
	verb   = regexp.MustCompile(`%[-+#0-9.]*(?:\[(\d+)\])?([a-zA-Z%])`)
	hangul = regexp.MustCompile(`\p{Hangul}`)
)

// verbsByArgument maps each argument that a format uses to its verb.
func verbsByArgument(format string) map[int]string {
	verbs, next := map[int]string{}, 1
	for _, m := range verb.FindAllStringSubmatch(format, -1) {
		if m[2] == "%" {
			continue
		}
		if m[1] != "" {
			next, _ = strconv.Atoi(m[1])
		}
		verbs[next] = m[2]
		next++
	}
	return verbs
}

// go vet cannot check a call with two formats, so this test does.
func TestEveryMessageFormatsInBothLanguages(t *testing.T) {
	checked, files := 0, token.NewFileSet()
	check := func(node ast.Node) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) < 2 {
			return
		}
		fun, ok := call.Fun.(*ast.SelectorExpr)
		if !ok || fun.Sel.Name != "F" && fun.Sel.Name != "Errorf" {
			return
		}
		en, enOK := call.Args[0].(*ast.BasicLit)
		ko, koOK := call.Args[1].(*ast.BasicLit)
		if pkg, ok := fun.X.(*ast.Ident); !ok || pkg.Name != "lang" || !enOK || !koOK {
			return
		}
		checked++
		enVerbs, koVerbs := verbsByArgument(en.Value), verbsByArgument(ko.Value)
		sound := len(enVerbs) == len(call.Args)-2 && len(koVerbs) == len(enVerbs) && !hangul.MatchString(en.Value)
		for i := 1; i <= len(enVerbs); i++ {
			sound = sound && enVerbs[i] != "" && enVerbs[i] == koVerbs[i]
		}
		if !sound {
			t.Errorf("%s: the two formats and the arguments disagree", files.Position(call.Pos()))
		}
	}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.Contains(path, "testdata") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err == nil {
			for node := range ast.Preorder(file) {
				check(node)
			}
		}
		return err
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d messages: %v", checked, err)
	}
}
