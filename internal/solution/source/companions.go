package source

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// libraryNames are the library's, whatever file lies beside a solution.
const libraryNames = `sys os math copy queue heapq bisect string re time random array collections itertools functools operator decimal fractions
	Queue Stack Deque List Map Set LinkedList ArrayList PriorityQueue HashMap Arrays Collections Math String Scanner
	testlib.h stdafx.h pch.h`

// Companions returns the other files of the same program, by their paths from its folder. It follows no link out of that.
func (f *File) Companions() map[string]*File {
	const most = 50
	found := map[string]*File{}
	folder, err := os.OpenRoot(filepath.Dir(f.Path))
	if err != nil {
		return found
	}
	defer folder.Close()
	own := filepath.Base(f.Path)
	for waiting := f.mentioned("."); len(waiting) > 0 && len(found) < most; waiting = waiting[1:] {
		name := waiting[0]
		if found[name] != nil || name == own || !fs.ValidPath(name) || isLibrary(name) {
			continue
		}
		if info, err := folder.Lstat(name); err != nil || !info.Mode().IsRegular() {
			continue
		}
		other, err := Read(filepath.Join(folder.Name(), name), f.Language)
		if err == nil && !other.hasMain() {
			found[name] = other
			waiting = append(waiting, other.mentioned(path.Dir(name))...)
		}
	}
	return found
}

func isLibrary(name string) bool {
	return slices.Contains(strings.Fields(libraryNames), strings.TrimSuffix(strings.TrimSuffix(name, ".py"), ".java"))
}

func (f *File) hasMain() bool {
	return f.Language != Python && f.Language != JavaScript && compiled(`\bmain\s*\(`).MatchString(blanked(f.Language, f.Text))
}

// mentioned returns the files that a text may need, if it lies in a folder.
func (f *File) mentioned(dir string) (names []string) {
	matches := func(pattern, text string) (groups []string) {
		for _, m := range compiled(pattern).FindAllStringSubmatch(text, -1) {
			groups = append(groups, m[1])
		}
		return groups
	}
	switch f.Language {
	case C, CPP:
		for _, header := range matches(`(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"`, f.Text) {
			stem := path.Join(dir, strings.TrimSuffix(header, path.Ext(header)))
			names = append(names, path.Join(dir, header))
			if !isLibrary(header) {
				names = append(names, stem+filepath.Ext(f.Path), stem+map[Language]string{C: ".c", CPP: ".cpp"}[f.Language])
			}
		}
	case Python:
		for _, list := range matches(`(?m)^[ \t]*(?:import|from)[ \t]+([^\n;]+)`, blanked(Python, f.Text)) {
			list, _, _ = strings.Cut(list, " import ")
			for _, module := range matches(`(?:^|,)\s*(`+identifier+`)`, list) {
				names = append(names, module+".py")
			}
		}
	case JavaScript:
		for _, module := range matches(`(?:require\(|from)\s*["']\./([^"'/\n]+)["']`, f.Text) {
			names = append(names, module, module+".js")
		}
	case Java:
		code := blanked(Java, f.Text)
		own := append(matches(typeDeclaration, code), matches(`\bimport\s+java[\w.]*\.(\w+)`, code)...)
		for _, class := range slices.Compact(slices.Sorted(slices.Values(matches(`(?:^|[^.\w])([A-Z]\w*)`, code)))) {
			if !slices.Contains(own, class) {
				names = append(names, class+".java")
			}
		}
	default:
	}
	return names
}

// Include puts a program's other files beside its copy.
func (s *Copy) Include(companions map[string]*File) {
	names := slices.Sorted(maps.Keys(companions))
	for _, name := range names {
		text := companions[name].Text
		if s.language == Java {
			other := &Copy{Text: withPlainComments(Java, text), language: Java, code: blanked(Java, text)}
			other.dropPackage(javaPackage)
			text = other.Text
		}
		s.Beside[name] = text
		isUnit := slices.Contains([]string{".c", ".cpp", ".cc", ".cxx"}, path.Ext(name))
		if isUnit && !strings.Contains(s.Text, `"`+name+`"`) {
			s.Units = append(s.Units, "./"+name)
		}
	}
	if len(names) > 0 {
		s.Warnings = append(s.Warnings, judge.Remark{ID: "several-files", MustFix: true, Message: lang.F(
			"the judge takes one file, and this program also needs %s. Put that code into it before you submit.",
			"채점기에는 파일 하나만 낼 수 있는데 이 프로그램은 %s 파일도 씁니다. 제출 전에 코드를 한 파일로 합치세요.", lang.Harmless(strings.Join(names, ", ")))})
	}
}
