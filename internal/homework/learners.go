package homework

import (
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The words by which people sort their solutions, and which name nobody.
const (
	calendarWords = `week weeks w day days month 주 주차 차 회차 일차 월 일 년 january february march april may june july august september october november december`
	sortingWords  = `src source code codes problem problems archive solution solutions main algorithm algorithms algo ps study level lv step part chapter
		bronze silver gold platinum diamond unrated easy medium hard samsung kakao etc java python py cpp c js kotlin 문제 풀이 알고리즘 스터디 과제 삼성 기출 기타 번
		bfs dfs dp graph greedy tree sort sorting math string stack queue heap simulation implement implementation bruteforce brute force backtracking binary search
		dijkstra 구현 시뮬레이션 그리디 그래프 정렬 수학 문자열 완전탐색 브루트포스 백트래킹 이분탐색 자료구조 트리`
	remarkWords = `v ver version new old re retry fail failed wrong final copy test tle sol 실패 성공 오답 다시 수정 시간초과 메모리초과 최종 복사본 미완성`
)

var surnames = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나지엄변채원천방공현함염여추도석][가-힣]{2}$`)
})

func isDigits(word string) bool { return strings.Trim(word, "0123456789") == "" }

// mayBeLearner is false for the name of a week, a judge, a level, a topic or a problem. Digits alone may be a student's number.
func mayBeLearner(name string) bool {
	if len(mentionsIn(name)) > 0 && mentionsIn(name)[0].tagged || patterns().date.MatchString(name) {
		return false
	}
	words := slices.DeleteFunc(wordsOf(name), isDigits)
	if len(words) == 1 && among(words[0], "may june april august") && len(wordsOf(name)) == 1 { // a given name too
		return true
	}
	return len(words) == 0 || slices.ContainsFunc(words, func(word string) bool { return !isSortingWord(word) })
}

func isSortingWord(word string) bool {
	return among(word, calendarWords) || among(word, sortingWords) || judgeNamed(word) != ""
}

// identity is who a learner is, whatever name is shown: a name, under a folder.
type identity struct{ under, name string }

// nameLearners gives every entry its learner, and no two learners the same name.
func (s Search) nameLearners(entries []Entry) {
	n := naming{Search: s, entries: entries, places: map[identity]map[string]bool{}}
	for _, e := range entries {
		for _, name := range n.candidates(e) {
			who := identity{e.root, name}
			if n.places[who] == nil {
				n.places[who] = map[string]bool{}
			}
			n.places[who][e.Claim.Number] = true
		}
	}
	identities := make([]identity, len(entries))
	for i, e := range entries {
		identities[i] = n.learnerOf(e)
	}
	names := distinctNames(identities)
	for i, who := range identities {
		entries[i].Learner = names[who]
	}
}

type naming struct {
	Search
	entries []Entry
	// places holds the problems beside which each name stands. A title stands beside one, and a learner beside many.
	places map[identity]map[string]bool
}

func stemOf(file string) string {
	return norm.NFC.String(strings.TrimSuffix(path.Base(file), path.Ext(file)))
}

func (n naming) learnerOf(e Entry) identity {
	root := absolute(e.root)
	top, _, nested := strings.Cut(e.relative, "/")
	bare := e.Own.Certainty == Unknown && mayBeLearner(stemOf(e.relative))
	switch {
	case e.Named && bare && !n.stemIsShared(e):
		return identity{filepath.Dir(absolute(e.Path)), stemOf(e.relative)}
	case nested && mayBeLearner(top) && !n.isProblemFolder(e, top):
		return identity{root, norm.NFC.String(top)}
	}
	if name := n.nameWithin(e); name != "" {
		return identity{root, name}
	}
	unnumbered := len(mentionsIn(stemOf(e.relative))) == 0 && mayBeLearner(stemOf(e.relative))
	if !nested && (!e.Named && (n.OneProblem || unnumbered) || !e.Absent.IsZero()) || n.sharesItsPlace(e) {
		return identity{filepath.Join(root, path.Dir(e.relative)), stemOf(e.relative)}
	}
	for !mayBeLearner(filepath.Base(root)) && root != filepath.Dir(root) {
		root = filepath.Dir(root)
	}
	return identity{filepath.Dir(root), norm.NFC.String(filepath.Base(root))}
}

// isProblemFolder tells a folder named by its problem's number from one named by a student's.
func (n naming) isProblemFolder(e Entry, name string) bool {
	inName := slices.ContainsFunc(mentionsIn(name), func(m mention) bool { return m.number == e.Claim.Number })
	return inName && (e.Claim.Certainty == Sure || !n.OneProblem)
}

func (n naming) stemIsShared(e Entry) bool {
	return slices.ContainsFunc(n.entries, func(other Entry) bool { return other.Path != e.Path && stemOf(other.relative) == stemOf(e.relative) })
}

// sharesItsPlace reports whether, in a class with one problem, another file lies beside this one. It may be anybody's.
func (n naming) sharesItsPlace(e Entry) bool {
	return n.OneProblem && slices.ContainsFunc(n.entries, func(other Entry) bool {
		return other.Path != e.Path && filepath.Dir(other.Path) == filepath.Dir(e.Path) && other.Claim.Number == e.Claim.Number
	})
}

// candidates returns the folders of a path, and then the words of its file's name, that could name a learner.
func (n naming) candidates(e Entry) (names []string) {
	title := strings.Join(wordsOf(n.Titles(e.Claim.Judge, e.Claim.Number)), "")
	add := func(name string) {
		joined := strings.Join(wordsOf(name), "")
		partOfTitle := title != "" && (strings.Contains(title, joined) || strings.Contains(joined, title))
		letters := slices.DeleteFunc(wordsOf(name), isDigits)
		if len([]rune(joined)) > 1 && len(letters) > 0 && mayBeLearner(name) && !partOfTitle && !among(letters[0], remarkWords) {
			names = append(names, name)
		}
	}
	folders := strings.Split(norm.NFC.String(path.Dir(e.relative)), "/")
	for _, folder := range folders {
		if len(mentionsIn(folder)) == 0 {
			add(folder)
		}
	}
	if patterns().hub.MatchString(plain(folders[len(folders)-1])) { // its file is named by the title
		return names
	}
	for _, word := range strings.FieldsFunc(stemOf(e.relative), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if len(mentionsIn(word)) == 0 {
			add(word)
		}
	}
	return names
}

// nameWithin looks for a learner's name below the weeks and the problems, as in week9/BOJ_17837_NAME.java.
func (n naming) nameWithin(e Entry) string {
	const leastPlaces = 3
	candidates := n.candidates(e)
	if e.Own.Certainty == Unknown && !strings.Contains(e.relative, "/") {
		return ""
	}
	for _, name := range candidates {
		places := len(n.places[identity{e.root, name}])
		if places >= leastPlaces && n.hasRival(e, name) || surnames().MatchString(name) && (places > 1 || n.Titles(e.Claim.Judge, e.Claim.Number) != "") {
			return name
		}
	}
	if len(candidates) > 0 && n.hasRival(e, candidates[0]) {
		return candidates[0]
	}
	return ""
}

// hasRival reports whether another name stands in the same spot as this one, for the same problem.
func (n naming) hasRival(e Entry, name string) bool {
	return slices.ContainsFunc(n.entries, func(other Entry) bool {
		if other.root != e.root || other.Claim.Number != e.Claim.Number || other.Path == e.Path {
			return false
		}
		theirs := n.candidates(other)
		return len(theirs) > 0 && !slices.Contains(theirs, name)
	})
}

// distinctNames tells learners of one name apart by their folders, and then by a number. Names that differ only in case would share a file.
func distinctNames(identities []identity) map[identity]string {
	bearers := map[string]map[identity]bool{}
	for _, who := range identities {
		key := strings.ToLower(who.name)
		if bearers[key] == nil {
			bearers[key] = map[identity]bool{}
		}
		bearers[key][who] = true
	}
	names, taken := map[identity]string{}, map[string]bool{}
	for _, who := range identities {
		if names[who] != "" {
			continue
		}
		wanted := who.name
		if len(bearers[strings.ToLower(wanted)]) > 1 {
			wanted = fmt.Sprintf("%s (%s)", who.name, norm.NFC.String(filepath.Base(who.under)))
		}
		name := wanted
		for i := 2; taken[strings.ToLower(name)]; i++ {
			name = fmt.Sprintf("%s %d", wanted, i)
		}
		names[who], taken[strings.ToLower(name)] = name, true
	}
	return names
}
