package source

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

const (
	identifier      = `[\w$[:^ascii:]]+`
	typeKeywords    = "class|interface|enum|record"
	typeDeclaration = `(?:^|[^.\w$[:^ascii:]])(?:` + typeKeywords + `)\s+(` + identifier + `)`
	javaPackage     = `(?m)^[ \t]*(package\s+[^;]+;)`
)

func adaptKotlin(s *Copy, _ judge.Terms) {
	s.adviseOnMain("fun main()")
	s.dropPackage(`(?m)^[ \t]*(package[ \t]+[^\n;]+;?)`)
	s.redirectJVMFiles()
}

func adaptJava(s *Copy, terms judge.Terms) {
	s.adviseOnMain("public static void main(String[] args)")
	s.dropPackage(javaPackage)
	s.redirectJVMFiles()
	if around := s.classesAroundMain(); len(around) > 0 {
		if name := s.textOf(around[0]); terms.JavaClass != "" && (name != terms.JavaClass || len(around) > 1) {
			s.warn("class-name", around[0].From, lang.F("main is in class %s; the judge needs it in a top-level class named %s.",
				"main이 %s 클래스에 있습니다. 채점기에 내려면 가장 바깥 클래스의 이름이 %s이어야 합니다.", name, terms.JavaClass))
		}
	}
	s.giveClassesASCIINames()

	var path []string
	for _, class := range s.classesAroundMain() {
		path = append(path, s.textOf(class))
	}
	if len(path) == 0 {
		path = []string{"Main"} // the launcher then says that main is missing
	}
	s.MainClass, s.Name = strings.Join(path, "$"), path[0]+".java"
	for _, name := range s.findWord(`public\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s+(` + identifier + `)`) {
		if s.depthAt(name.From) == 0 {
			s.Name = s.textOf(name) + ".java"
		}
	}
}

func (s *Copy) dropPackage(pattern string) {
	if !s.mentions("package") {
		return
	}
	if lines := s.find(pattern); len(lines) > 0 {
		line := lines[0]
		s.warn("package-line", line.From, lang.T("take out the package line: with it, the judge cannot find the class.",
			"package 줄이 있으면 채점기가 클래스를 찾지 못합니다. 제출 전에 지우세요."))
		name := strings.Trim(strings.TrimPrefix(s.code[line.From:line.To], "package"), " \t\n;")
		s.replace(line, "")
		// An import of the file's own nested classes goes with its package.
		for _, own := range s.findWord(`import\s[^;\n]*;?`) {
			if slices.ContainsFunc(strings.Fields(s.code[own.From:own.To]), func(word string) bool { return strings.HasPrefix(word, name+".") }) {
				s.replace(own, "")
			}
		}
	}
}

func (s *Copy) redirectJVMFiles() {
	if !slices.ContainsFunc([]string{"File", "Path", "PrintStream", "PrintWriter"}, s.mentions) {
		return
	}
	s.redirectFiles(
		opening{call: `\b(?:FileOutputStream|FileWriter)\s*\(`, writes: true},
		opening{call: `\b(?:PrintStream|PrintWriter)\s*\(\s*(?:new\s+)?File\s*\(`, writes: true},
		opening{call: `\b((?:PrintStream|PrintWriter)\s*\()\s*"`, writes: true},
		opening{call: `\b(?:FileInputStream|FileReader)\s*\(`},
		opening{call: `\b(?:File|Paths\.get|Path\.of)\s*\(`},
	)
}

func (s *Copy) depthAt(offset int) int {
	return strings.Count(s.code[:offset], "{") - strings.Count(s.code[:offset], "}")
}

// typeNames returns those that typeDeclaration finds, in order, and is far quicker on a long text.
func (s *Copy) typeNames() (names []Span) {
	for keyword := range strings.SplitSeq(typeKeywords, "|") {
		for _, name := range s.findWord(keyword + `\s+(` + identifier + `)`) {
			if !strings.HasSuffix(strings.TrimSpace(s.code[:name.From]), "."+keyword) {
				names = append(names, name)
			}
		}
	}
	slices.SortFunc(names, func(a, b Span) int { return a.From - b.From })
	return names
}

// classesAroundMain returns the names of the classes that hold main, outermost first.
func (s *Copy) classesAroundMain() (names []Span) {
	mains := s.findWord(`void\s+main\s*\(`)
	if len(mains) == 0 {
		return nil
	}
	main := mains[len(mains)-1].From
	for _, name := range s.typeNames() {
		if open := strings.IndexByte(s.code[name.To:], '{'); open >= 0 && name.To+open < main {
			if _, end := s.arguments(name.To + open + 1); end > main || end == name.To+open+1 { // or never closed
				names = append(names, name)
			}
		}
	}
	return names
}

// giveClassesASCIINames renames classes in Hangul. A class is a file, and Java
// cannot name such a file under every locale.
func (s *Copy) giveClassesASCIINames() {
	names := map[string]string{}
	for _, at := range slices.Backward(s.typeNames()) {
		name := s.textOf(at)
		if names[name] == "" && strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
			names[name] = fmt.Sprintf("Renamed%dClass", len(names))
			s.Renamed = append(s.Renamed, names[name], name)
		}
	}
	if len(names) == 0 {
		return
	}
	for _, word := range s.find(identifier) {
		if ascii, ok := names[s.textOf(word)]; ok {
			s.replace(word, ascii)
		}
	}
}
