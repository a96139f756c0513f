package source

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/judge"
)

func TestNoLiteralOrCommentHidesCodeOrPassesForIt(t *testing.T) {
	for language, forms := range map[Language][]string{
		CPP:        {`1'000 + 0xFF'FF`, `R"x(" hidden )" )x"`, `u8R"(')"`, `'"'`, `'\''`, `"\\"`, `"hidden \" hidden"`, "// hidden \\\n hidden\n", `/* " hidden */`},
		Java:       {"\"\"\"\n \" hidden \\\"\"\" \"\"\"", `'"'`, `1_000`, "// hidden \\\n"},
		Python:     {`'''" hidden ' '''`, `r'\' hidden'`, `f"{x:#x} hidden"`, "# ' hidden\n", `rb"hidden"`, `7 // 2`},
		JavaScript: {`x = /" hidden [/']/g`, `a / b / c`, "`' hidden ${ {a: '`'}.a } hidden`", `(a) / 2`, `return /'/`},
		Go:         {"`\\ \" hidden`", `'"'`},
		Kotlin:     {`"""\ " hidden"""`, `/* /* hidden */ hidden " */`, `"${ "x" } hidden"`},
		Rust:       {`r#"" hidden"#`, `&'a str`, `b'"'`, `/* /* */ hidden */`},
	} {
		for _, form := range forms {
			if code := blanked(language, form+"; shown; "+form); !strings.Contains(code, "; shown; ") || strings.Contains(code, "hidden") {
				t.Errorf("%s is read as %s", form, code)
			}
		}
	}
}

func FuzzAdapt(f *testing.F) {
	f.Add(uint8(CPP), "int a = 1'000; freopen(\"in\", \"r\", stdin); R\"(")
	f.Add(uint8(Java), "package a; class 풀이 { public static void main(String[] a) { new FileReader(\"x\"\n); } }")
	f.Add(uint8(Python), "f'{open(\"a\")}' # \xc3")
	f.Add(uint8(JavaScript), "`${/'/}`; readFileSync(process.platform")
	f.Fuzz(func(t *testing.T, number uint8, text string) {
		language, end := Language(number%8), 0
		for _, token := range Lex(language, text) {
			if token.From < end || token.To <= token.From || strings.TrimFunc(text[end:token.From], func(r rune) bool { return r <= ' ' }) != "" {
				t.Fatalf("%+v after %d", token, end)
			}
			end = token.To
		}
		(&File{Path: "a.x", Language: language}).Adapt(text, judge.Terms{JavaClass: "Main", BannedImports: []string{"sys"}})
	})
}
