package lang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	verb    = regexp.MustCompile(`%[-+#0-9.]*(?:\[(\d+)\])?([a-zA-Z%])`)
	hangul  = regexp.MustCompile(`\p{Hangul}`)
	english = regexp.MustCompile(`[A-Za-z]{2,}[ ,]+[a-z]{2,}|^[A-Za-z][a-z]{2,}[.:]?$`)
)

// sources gives the text of each of the product's files with an extension.
func sources(t *testing.T, extension string) map[string]string {
	texts := map[string]string{}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != extension || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "testdata") {
			return err
		}
		text, err := os.ReadFile(path)
		texts[path] = string(text)
		return err
	})
	if err != nil || len(texts) == 0 {
		t.Fatal("no sources", err)
	}
	return texts
}

// literal returns the value of a string literal, or of a sum of them.
func literal(e ast.Expr) (value string, ok bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		value, err := strconv.Unquote(e.Value)
		return value, err == nil
	case *ast.BinaryExpr:
		left, leftOK := literal(e.X)
		right, rightOK := literal(e.Y)
		return left + right, leftOK || rightOK
	default:
		return "", false
	}
}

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

func checkPair(t *testing.T, where any, en, ko string) {
	t.Helper()
	if english.MatchString(verb.ReplaceAllString(en, "")) && !hangul.MatchString(ko) {
		t.Errorf("%v: %q lacks its Korean", where, en)
	}
}

// go vet cannot check a call with two formats, so this test does that too.
func TestEveryMessageIsInBothLanguages(t *testing.T) {
	// Where the English is among a function's arguments. The Korean follows it.
	englishAt := map[string]int{"T": 0, "t": 0, "F": 0, "Errorf": 0, "Add": 1, "Count": 1}
	checked, files := 0, token.NewFileSet()
	for path, text := range sources(t, ".go") {
		file, err := parser.ParseFile(files, path, text, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			call, _ := node.(*ast.CallExpr)
			if call == nil || len(call.Args) == 0 {
				continue
			}
			fun, _ := call.Fun.(*ast.SelectorExpr)
			if fun == nil {
				continue
			}
			name, where := fun.Sel.Name, files.Position(call.Pos())
			if raw, ok := literal(call.Args[0]); ok && name == "Raw" {
				checkPair(t, where, raw, raw)
			}
			at, speaks := englishAt[name]
			if !speaks || len(call.Args) < at+2 {
				continue
			}
			en, enOK := literal(call.Args[at])
			ko, koOK := literal(call.Args[at+1])
			if !enOK || !koOK {
				continue
			}
			checked++
			checkPair(t, where, en, ko)
			verbs := verbsByArgument(en)
			if slices.Contains([]string{"F", "Errorf", "Add"}, name) && (len(verbs) != len(call.Args)-at-2 || !maps.Equal(verbs, verbsByArgument(ko))) {
				t.Errorf("%s: the two formats and the arguments disagree", where)
			}
		}
	}
	if checked < 500 {
		t.Errorf("only %d messages were found", checked)
	}
}

func TestEveryMessageOfThePageIsInBothLanguages(t *testing.T) {
	pair, checked := regexp.MustCompile("\\bt\\([\"`]([^\"`]*)[\"`],\\s*[\"`]([^\"`]*)"), 0
	for path, text := range sources(t, ".js") {
		for _, m := range pair.FindAllStringSubmatch(text, -1) {
			checked++
			if m[1] != "한국어" { // the button for the other language
				checkPair(t, path, m[1], m[2])
			}
		}
	}
	if checked < 50 {
		t.Errorf("only %d messages were found", checked)
	}
}
