package locate

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	udiff "github.com/aymanbagabas/go-udiff"
)

// addPatches writes the best edit, and its rivals, as patches of the user's own bytes.
func (s *search) addPatches(found *report.Location, best *proof) {
	switch {
	case s.Program.File.Wide:
		found.Search = lang.T("There is no patch, since patch cannot read a UTF-16 file. Save it as UTF-8.", "UTF-16 파일에는 패치를 만들 수 없습니다. UTF-8로 저장해 주세요.")
		return
	case best.holds():
		found.Fix = s.fixOf(best.candidate, best.account())
	default:
		found.Unproved = append(found.Unproved, s.fixOf(best.candidate, lang.F(
			"This change is not proved: it passes the tests that were run, but %s.", "검증되지 않은 수정안입니다. 실행해 본 테스트는 통과하지만, %s.", best.doubt)))
	}
	shown := map[string]bool{linesInAnyOrder(best.text()): true}
	for _, c := range s.survivors {
		if lines := linesInAnyOrder(c.text()); !shown[lines] && !best.takesAway(c) {
			shown[lines] = true
			found.Unproved = append(found.Unproved, s.fixOf(c, lang.T(
				"This other change passes the suite too. It was not tried on new inputs.", "이렇게 고쳐도 테스트는 통과합니다. 새 입력으로는 검증하지 않았습니다.")))
		}
	}
}

// linesInAnyOrder is the same for two changes that put one statement in different places.
func linesInAnyOrder(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, strings.TrimSpace(line))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

func (s *search) fixOf(c *candidate, proof lang.Text) *report.Fix {
	file := s.Program.File
	return &report.Fix{Patch: patchOf(filepath.Base(file.Path), file.Mark+file.Text, file.Mark+c.text()), Proof: proof}
}

// account says what a proof that holds has shown.
func (p *proof) account() lang.Text {
	tests := lang.F("all %d tests", "테스트 %d개", p.tests)
	passes := lang.F("With this change the program passes %s and %s new ones.", "이렇게 고치면 %s와 새 입력 %s개를 모두 통과합니다.", tests, withCommas(p.fresh))
	if p.undefined.Line == 0 {
		return passes
	}
	return lang.Join(" ", passes, lang.F("But line %d of the changed file still has undefined behaviour: %s. Mend that too.",
		"하지만 고친 파일의 %d번째 줄에 정의되지 않은 동작이 남아 있습니다: %s. 이것도 고치세요.", p.undefined.Line, p.undefined.Cause))
}

// patchOf leaves out context that is not UTF-8, so that the patch can stand in JSON.
func patchOf(name, old, mended string) (patch string) {
	name = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return '_'
		}
		return r
	}, name)
	for context := 3; context >= 0 && (patch == "" || !utf8.ValidString(patch)); context-- {
		patch, _ = udiff.ToUnified(name, name, old, udiff.Lines(old, mended), context) // the edits are of this very text
	}
	return patch
}

func withCommas(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", withCommas(n/1000), n%1000)
}
