package homework

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/toolchain"
)

// Entry is a solution, or a learner who has handed in none.
type Entry struct {
	Path, Learner string
	// Claim goes by the whole path, and Own only by what lies below the learner's own folder.
	Claim, Own Claim
	// Absent, if set, says what there is in place of a solution.
	Absent lang.Text
	// Loose says that the files beside it may be other learners'.
	Loose bool
	// Named says that it was an argument itself.
	Named bool

	// root is the folder that it was found under, and relative its path from there, with slashes.
	root, relative string
}

// Search says how to gather.
type Search struct {
	Titles Titles
	// OneProblem says that all the files were handed in for the same problem.
	OneProblem bool
	// Outputs are folders that gridsim itself writes to.
	Outputs []string
}

// Gather lists what some files and folders hold. It reports whether that is a class, and not one file.
func (s Search) Gather(paths []string) (entries []Entry, several bool, err error) {
	var files []Entry
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			files = append(files, Entry{Path: path, Named: true})
			continue
		}
		found := s.walk(path)
		if !slices.ContainsFunc(found, func(e Entry) bool { return e.Absent.IsZero() }) {
			return nil, false, lang.Errorf("%s: this folder holds no solution file", "%s: 이 폴더에는 풀이 파일이 없습니다", lang.Harmless(path))
		}
		entries = append(entries, found...)
	}
	several = len(entries) > 0 || len(files) > 1
	entries = s.readAll(append(entries, underCommonRoot(files)...))
	if several {
		s.nameLearners(entries)
	}
	return entries, several, nil
}

// isProjectFile reports whether a name is one that editors and build tools make.
func isProjectFile(name string) bool {
	const made = `node_modules __pycache__ __MACOSX venv site-packages CMakeFiles module-info.java package-info.java CMakeCCompilerId.c
		CMakeCXXCompilerId.cpp pch.cpp stdafx.cpp __init__.py setup.py conftest.py`
	return among(name, made) || strings.HasPrefix(name, ".") || strings.HasPrefix(name, "cmake-build-") || strings.Contains(name, ".config.")
}

func isSource(name string) bool {
	_, unknown := toolchain.LanguageOf(name, false)
	return unknown == nil
}

// isHandedIn reports whether a file that cannot be tested was still meant as somebody's work.
func isHandedIn(name string) bool {
	return isSource(strings.TrimSuffix(name, ".txt")) || among(strings.ToLower(path.Ext(name)), ".zip .7z .rar .egg .alz .gz .ipynb .cs .rb .swift")
}

func (s Search) walk(root string) (entries []Entry) {
	var tops []string
	others := map[string][]string{} // what cannot be tested, by the name at the top
	_ = fs.WalkDir(os.DirFS(root), ".", func(relative string, file fs.DirEntry, err error) error {
		whole := filepath.Join(root, relative)
		top, _, _ := strings.Cut(relative, "/")
		switch {
		case err != nil: // a folder that cannot be read gets a row that says so
			entries = append(entries, Entry{Path: whole, root: root, relative: path.Join(relative, "?")})
		case relative == ".":
		case file.IsDir() && (isProjectFile(file.Name()) || s.isOutput(whole)):
			return fs.SkipDir
		case isProjectFile(file.Name()):
		case file.IsDir():
			if relative == top && mayBeLearner(top) && !among(strings.ToLower(top), "docs doc images img assets feedback reports input output") {
				tops = append(tops, top)
			}
		case isSource(relative) && file.Type().IsRegular(): // a link could lead to the tutor's own files
			entries = append(entries, Entry{Path: whole, root: root, relative: relative, Loose: relative == top})
		default:
			others[top] = append(others[top], file.Name())
			if relative == top && isHandedIn(top) {
				tops = append(tops, top)
			}
		}
		return nil
	})
	for _, top := range tops {
		if !slices.ContainsFunc(entries, func(e Entry) bool { return strings.HasPrefix(e.relative, top+"/") }) {
			entries = append(entries, absentee(root, top, others[top]))
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return strings.Compare(a.relative, b.relative) })
	return entries
}

func (s Search) isOutput(dir string) bool {
	return slices.ContainsFunc(s.Outputs, func(output string) bool { return output != "" && absolute(output) == absolute(dir) })
}

func absolute(path string) string {
	whole, _ := filepath.Abs(path) // it fails only with no working folder
	return whole
}

func absentee(root, top string, files []string) Entry {
	const mostNamed = 3
	e := Entry{Path: filepath.Join(root, top), root: root, relative: top + "/?", Absent: lang.T("the folder is empty", "폴더가 비어 있습니다")}
	if len(files) > 0 {
		e.Absent = lang.F("no source file that gridsim builds, only %s", "gridsim이 빌드할 수 있는 소스 파일이 없고 %s만 있습니다",
			lang.Harmless(strings.Join(files[:min(len(files), mostNamed)], ", ")))
	}
	if slices.Equal(files, []string{top}) {
		e.relative = strings.TrimSuffix(top, ".txt")
	}
	return e
}

// underCommonRoot treats files that were named one by one as if their common folder had been.
func underCommonRoot(files []Entry) []Entry {
	if len(files) == 0 {
		return nil
	}
	root := filepath.Dir(absolute(files[0].Path))
	for _, e := range files {
		for !isBelow(root, e.Path) && root != filepath.Dir(root) {
			root = filepath.Dir(root)
		}
	}
	for i, e := range files {
		relative, _ := filepath.Rel(root, absolute(e.Path)) // on another drive it has only its own name
		files[i].root, files[i].relative = root, path.Join(filepath.ToSlash(filepath.Dir(relative)), filepath.Base(e.Path))
		files[i].Loose = len(files) > 1 && !strings.Contains(files[i].relative, "/")
	}
	return files
}

func isBelow(root, path string) bool {
	relative, err := filepath.Rel(root, absolute(path))
	return err == nil && filepath.IsLocal(relative)
}

// readAll gives each entry its claims, and drops the files that are parts of another's program.
func (s Search) readAll(entries []Entry) []Entry {
	parts := map[string]bool{}
	for i, e := range entries {
		text := ""
		if file, _, err := solution.Read(e.Path, false); err == nil { // else its test says what is wrong
			text = file.Text
			for name := range file.Companions() {
				if part := filepath.Join(filepath.Dir(e.Path), name); !parts[filepath.Clean(e.Path)] {
					parts[part] = true
				}
			}
		}
		if e.Absent.IsZero() {
			entries[i].Claim = ClaimOf(absolute(e.Path), text, s.Titles)
			entries[i].Own = ownClaim(e, entries[i].Claim, text, s.Titles)
		}
	}
	return slices.DeleteFunc(entries, func(e Entry) bool { return parts[filepath.Clean(e.Path)] })
}

// ownClaim drops a number that only the folders above the class, or a learner's own name, speak of.
func ownClaim(e Entry, whole Claim, text string, titles Titles) Claim {
	below := e.relative
	if top, rest, nested := strings.Cut(below, "/"); nested && mayBeLearner(top) {
		below = rest
	}
	if own := ClaimOf(below, text, titles); own.Number != whole.Number || own.Certainty == Unknown {
		return own
	}
	return whole
}
