package locate

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	udiff "github.com/aymanbagabas/go-udiff"
)

// fixOf writes a proved edit as a patch of the user's own bytes, or says why it cannot.
func (s *search) fixOf(p *proof) (*report.Fix, lang.Text) {
	file := s.Program.File
	if file.Wide {
		return nil, lang.T("There is no patch, since patch cannot read a UTF-16 file. Save it as UTF-8.", "UTF-16 파일에는 패치를 만들 수 없습니다. UTF-8로 저장해 주세요.")
	}
	tests := lang.F("all %d tests", "테스트 %d개", p.tests)
	var remains lang.Text
	if p.undefined.Line > 0 {
		remains = lang.F("But line %d of the changed file still has undefined behaviour: %s. Mend that too.",
			"하지만 고친 파일의 %d번째 줄에 정의되지 않은 동작이 남아 있습니다: %s. 이것도 고치세요.", p.undefined.Line, p.undefined.Cause)
	}
	return &report.Fix{
		Patch: patchOf(filepath.Base(file.Path), file.Mark+file.Text, file.Mark+p.text()),
		Proof: lang.Join(" ", lang.F("With this change the program passes %s and %s new ones.", "이렇게 고치면 %s와 새 입력 %s개를 모두 통과합니다.", tests, withCommas(p.fresh)), remains),
	}, lang.Text{}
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
