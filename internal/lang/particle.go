package lang

import (
	"strings"
	"unicode/utf8"
)

// particles pairs the form used after a final consonant with the form used after a vowel.
var particles = [...]struct{ both, closed, open string }{
	{"은(는)", "은", "는"},
	{"이(가)", "이", "가"},
	{"을(를)", "을", "를"},
	{"과(와)", "과", "와"},
	{"으로(로)", "으로", "로"},
}

// Final consonants, numbered as in Unicode's Hangul syllables.
const (
	noFinal    = 0
	finalRieul = 8
)

// chooseParticles settles each particle that follows Hangul or a number. After
// anything else the pronunciation is unknown, and both forms stay, as is usual.
func chooseParticles(s string) string {
	for _, p := range particles {
		if !strings.Contains(s, p.both) {
			continue
		}
		parts := strings.Split(s, p.both)
		for i, before := range parts[:len(parts)-1] {
			switch final, known := finalConsonant(before); {
			case !known:
				parts[i] += p.both
			case final == noFinal, final == finalRieul && p.open == "로":
				parts[i] += p.open
			default:
				parts[i] += p.closed
			}
		}
		s = strings.Join(parts, "")
	}
	return s
}

func finalConsonant(word string) (final int, known bool) {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(word, `)"'`))
	if last >= '0' && last <= '9' {
		// 십, 백, 천 and 만 all end in a consonant other than ㄹ, as 영 does.
		last = []rune("영일이삼사오육칠팔구")[last-'0']
	}
	if last < '가' || last > '힣' {
		return 0, false
	}
	return int(last-'가') % 28, true
}
