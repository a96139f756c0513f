// Package homework finds the solutions in people's folders, whose each is, and which problem it is for.
package homework

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Judge is a site whose problems have numbers of their own.
type Judge string

// The judges. All others are Elsewhere.
const (
	Baekjoon  Judge = "BOJ"
	SWEA      Judge = "SWEA"
	Elsewhere Judge = "elsewhere"
)

// Certainty is how far a claim can be trusted.
type Certainty uint8

// The certainties.
const (
	// Unknown says that nothing names a problem.
	Unknown Certainty = iota
	// Unclear says that several are named, or that the number may be a date.
	Unclear
	// Likely must be borne out by the program's answers before it may fail it.
	Likely
	Sure
)

// Claim is the problem that a file says it is for.
type Claim struct {
	Judge     Judge
	Number    string
	Certainty Certainty
}

// Titles returns a problem's title, or "" if that is not known.
type Titles func(judge Judge, number string) string

// pinballID is how SWEA's links name problem 5650.
const pinballID = "AWXRF8s6ezEDFAUo"

var patterns = sync.OnceValue(func() (p struct{ word, date, hub, link, otherLink, swea, function *regexp.Regexp }) {
	p.word = regexp.MustCompile(`[a-z]+|\d+|[^\x00-\x7f]+`)
	p.date = regexp.MustCompile(`\b20[12]\d[-._ ][01]?\d[-._ ][0-3]?\d(\D|$)|20[12]\d ?(년|[상하]반기)`)
	p.hub = regexp.MustCompile(`^(\d{4,6})\. \S`)
	p.link = regexp.MustCompile(`(?:acmicpc\.net/problem|boj\.kr|noj\.am)/(\d{4,5})\b`)
	p.otherLink = regexp.MustCompile(`programmers\.co\.kr/|leetcode\.com/problems|codeforces\.com/(contest|problemset)|codetree\.ai/|softeer\.ai/|jungol\.co\.kr/|codeup\.kr/`)
	p.swea = regexp.MustCompile(`swexpertacademy|["'` + "`" + `]#(%d|\{|\$\{|["'] *(\+|<<|, *\w+ *[,+)]|\) *\.append))`)
	p.function = regexp.MustCompile(`\bsolution *\(`)
	return p
})

// plain makes a name the same however it was saved: Hangul composed, and every kind of space a space.
func plain(name string) string { return norm.NFKC.String(name) }

func wordsOf(name string) []string {
	spaced := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return ' '
	}, plain(name))
	return patterns().word.FindAllString(spaced, -1)
}

func among(word, words string) bool { return slices.Contains(strings.Fields(words), word) }

// judgeNamed returns the judge that a word names, or "".
func judgeNamed(word string) Judge {
	switch {
	case among(word, "boj bj baekjoon baekjun backjoon backjun beakjoon beakjun acmicpc"), strings.HasPrefix(word, "백준"):
		return Baekjoon
	case among(word, "swea swexpert swexpertacademy expert swacademy"):
		return SWEA
	case among(word, "programmers programmer pgs prg pgm leetcode jungol 정올 codeup 코드업 softeer 소프티어 codetree 코드트리 codeforces atcoder algospot goorm"), strings.HasPrefix(word, "프로그래머스"):
		return Elsewhere
	default:
		return ""
	}
}

// shortJudge returns the judge that a word names only where a number follows it, since it is also a name or a word.
func shortJudge(word string) Judge {
	return map[string]Judge{"sw": SWEA, "pg": Elsewhere, "pro": Elsewhere, "jo": Elsewhere, "lc": Elsewhere, "cf": Elsewhere}[word]
}

// mayBeDate reports whether a number could be a year, or a month and a day.
func mayBeDate(number string) bool {
	n, _ := strconv.Atoi(number) // it is digits
	return n >= 2015 && n <= 2035 || n/100 >= 10 && n/100 <= 12 && n%100 >= 1 && n%100 <= 31
}

// mention is a number in one name of a path.
type mention struct {
	number string
	// tagged says that it follows a judge's name or Main, or is written as BaekjoonHub does.
	tagged bool
	judge  Judge
}

func mentionsIn(name string) (mentions []mention) {
	name = plain(name)
	if m := patterns().hub.FindStringSubmatch(name); m != nil {
		return []mention{{number: m[1], tagged: true}}
	}
	words := wordsOf(patterns().date.ReplaceAllString(name, " "))
	for i, word := range words {
		number := word
		if len(word) == 5 {
			number = strings.TrimPrefix(word, "0")
		}
		if n, err := strconv.Atoi(number); err != nil || len(number) > 5 || n < 1000 || n > 39999 {
			continue
		}
		m := mention{number: number}
		if i > 0 {
			m.judge = shortJudge(words[i-1])
			m.tagged = judgeNamed(words[i-1]) != "" || m.judge != "" || words[i-1] == "main"
		}
		mentions = append(mentions, m)
	}
	return mentions
}

// chosen returns the mention that is the problem's, or false where there are several.
func chosen(mentions []mention) (mention, bool) {
	numbers := slices.DeleteFunc(slices.Clone(mentions), func(m mention) bool {
		return len(mentions) > 1 && !m.tagged && mayBeDate(m.number) || m.number == "2048" && len(mentions) > 1 // a title
	})
	numbers = slices.CompactFunc(numbers, func(a, b mention) bool { return a.number == b.number })
	if len(numbers) != 1 {
		return mention{}, false
	}
	return numbers[0], true
}

// nearestJudge goes by the last of some names that has one.
func nearestJudge(names []string) Judge {
	for _, name := range slices.Backward(names) {
		for _, word := range wordsOf(name) {
			if judge := judgeNamed(word); judge != "" {
				return judge
			}
		}
	}
	return ""
}

// namesOf splits a path, and takes away the extension and the folders that projects add.
func namesOf(path string) []string {
	names := strings.Split(filepath.ToSlash(strings.TrimSuffix(path, filepath.Ext(path))), "/")
	stem := names[len(names)-1]
	return append(slices.DeleteFunc(names[:len(names)-1], func(name string) bool { return among(name, ". .. src main java kotlin") }), stem)
}

// ClaimOf reads the problem from a file's path, and from its text.
func ClaimOf(path, text string, titles Titles) Claim {
	claim := claimOfPath(namesOf(path), text, titles)
	var linked []string
	for _, m := range patterns().link.FindAllStringSubmatch(text, -1) {
		linked = append(linked, m[1])
	}
	linked = slices.Compact(slices.Sorted(slices.Values(linked)))
	switch {
	case strings.Contains(text, pinballID) && (claim.Certainty < Likely || claim.Number == "5650"):
		return Claim{SWEA, "5650", Sure}
	case slices.Contains(linked, claim.Number):
		return Claim{Baekjoon, claim.Number, Sure}
	case len(linked) == 1 && claim.Certainty < Likely:
		return Claim{Baekjoon, linked[0], Sure}
	case len(linked) > 0: // one of the two was copied from another file
		return Claim{Certainty: Unclear}
	case claim.Certainty < Sure && patterns().otherLink.MatchString(text):
		return Claim{Judge: Elsewhere, Certainty: Sure}
	default:
		return claim
	}
}

func claimOfPath(names []string, text string, titles Titles) Claim {
	const farthest = 3 // names from the file: those above it are not about one problem
	judge := nearestJudge(names)
	if judge == Elsewhere {
		return Claim{Judge: Elsewhere, Certainty: Sure}
	}
	at := len(names) - 1
	if at > 0 && patterns().hub.MatchString(plain(names[at-1])) { // the file is then named by the title, which may be a number
		at--
	}
	for ; at >= max(len(names)-farthest, 0); at-- {
		mentions := mentionsIn(names[at])
		if len(mentions) == 0 {
			continue
		}
		m, isClear := chosen(mentions)
		if !isClear {
			return Claim{Certainty: Unclear}
		}
		return weigh(m, judge, at == len(names)-1, strings.Join(names[at:], " "), text, titles)
	}
	return Claim{Judge: judge}
}

// weigh says how sure a number is, by the judge that the path names, the title in it, and how the program prints.
func weigh(m mention, named Judge, inFileName bool, around, text string, titles Titles) Claim {
	printsCases := patterns().swea.MatchString(text)
	claim := Claim{Judge: Baekjoon, Number: m.number, Certainty: Likely}
	switch {
	case m.judge != "":
		claim.Judge, named = m.judge, m.judge
	case named != "":
		claim.Judge = named
	case printsCases:
		claim.Judge = SWEA
	}
	fitsItsJudge := printsCases == (claim.Judge == SWEA)
	switch {
	case hasTitle(around, titles(claim.Judge, m.number)):
		claim.Certainty = Sure
	case mayBeDate(m.number) && !m.tagged && (named == "" || !inFileName):
		claim.Certainty = Unclear
	case mayBeDate(m.number) && !m.tagged:
	case named != "" && (m.tagged || fitsItsJudge || claim.Judge != Baekjoon):
		claim.Certainty = Sure
	case named == "" && fitsItsJudge && !patterns().function.MatchString(text) && (m.tagged || printsCases && inFileName):
		claim.Certainty = Sure
	}
	return claim
}

// hasTitle reports whether a name holds a title, however it is spaced. One letter is too little to tell.
func hasTitle(name, title string) bool {
	title = strings.Join(wordsOf(title), "")
	return len([]rune(title)) > 1 && strings.Trim(title, "0123456789") != "" && strings.Contains(strings.Join(wordsOf(name), ""), title)
}
