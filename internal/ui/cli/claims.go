package cli

import (
	"cmp"
	"os"

	"example.com/gridsim/internal/folder"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/homework"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// claimed is what a number in a path comes to: a subject, or why there is none.
type claimed struct {
	*subject
	trouble error
}

// subjectFor finds the problem of a number, once.
func (t *testRun) subjectFor(judgeName homework.Judge, number string) claimed {
	key := string(judgeName) + number
	if t.claimed == nil {
		t.claimed = map[string]claimed{}
	}
	if _, known := t.claimed[key]; !known {
		t.claimed[key] = t.lookUp(judgeName, number)
	}
	return t.claimed[key]
}

func (t *testRun) lookUp(judgeName homework.Judge, number string) claimed {
	dir, kit := folder.InArchive(number, t.archive), games.FindIn(games.Drawn, number)
	if kit == nil {
		kit = unlessInFolder(games.Find(number), dir, canJudge)
	}
	if kit != nil && kit.Identity().Judge == string(judgeName) {
		return claimed{subject: &subject{game: kit, identity: kit.Identity()}}
	}
	s := &subject{identity: judge.Identity{ID: number, Title: lang.Raw(number)}}
	switch {
	case judgeName == homework.SWEA:
		s.identity = judge.Identity{ID: "swea-" + number, Judge: string(judgeName), Number: number}
		return claimed{s, lang.Errorf("gridsim has no tests for SWEA %s", "SWEA %s번은 gridsim에 테스트가 없습니다", number)}
	case dir == "":
		return claimed{s, noSuchNumber(number, t.archive)}
	}
	s.layout = func() (folder.Layout, error) { return folder.Read(dir) }
	layout, err := s.layout()
	s.identity = layout.Identity()
	return claimed{s, cmp.Or(err, layout.Unanswerable())}
}

func (t *testRun) titleOf(judgeName homework.Judge, number string) string {
	if number == "" || judgeName == homework.Elsewhere {
		return ""
	}
	return t.subjectFor(judgeName, number).identity.Title.KO
}

// subjectClaimed returns the problem that a file is to be tested on, or says why it cannot be.
func (t *testRun) subjectClaimed(claim homework.Claim) claimed {
	unknown := &subject{}
	name := lang.T("Name the problem: gridsim test PROBLEM FILE", "gridsim test PROBLEM FILE처럼 문제를 적어 주세요")
	switch {
	case claim.Judge == homework.Elsewhere:
		return claimed{unknown, lang.Errorf("it is for a judge other than Baekjoon and SWEA", "백준이나 SWEA가 아닌 다른 사이트의 문제입니다")}
	case claim.Certainty == homework.Unknown:
		return claimed{unknown, lang.Errorf("neither its path nor a link in it names a problem. %s", "경로에도 파일 안의 링크에도 문제 번호가 없습니다. %s", name)}
	case claim.Certainty == homework.Unclear && claim.Number != "":
		return claimed{unknown, lang.Errorf("its problem is not clear, since %s may be a date. %s", "%s이(가) 날짜일 수도 있어서 어느 문제인지 분명하지 않습니다. %s", claim.Number, name)}
	case claim.Certainty == homework.Unclear:
		return claimed{unknown, lang.Errorf("its problem is not clear, since it names several. %s", "문제 번호가 여러 개라 어느 문제인지 분명하지 않습니다. %s", name)}
	}
	found := t.subjectFor(claim.Judge, claim.Number)
	if found.trouble != nil && claim.Certainty == homework.Likely {
		return claimed{unknown, lang.Errorf("its problem is not clear. If it is %s: %s. %s", "어느 문제인지 분명하지 않습니다. %s번이라면: %s. %s", claim.Number, lang.Explain(found.trouble), name)}
	}
	return found
}

// chooseSubject takes the problem of a single file from its path, unless one was given.
func (t *testRun) chooseSubject() error {
	e := t.entries[0]
	if t.subject != nil {
		if e.Claim.Certainty == homework.Sure && t.subject.isOtherThan(e.Claim) {
			t.note(lang.F("%s seems to be for another problem, but is tested as you asked", "%s은(는) 다른 문제의 풀이 같지만 요청한 대로 테스트합니다", oneLine(e.Path)))
		}
		return nil
	}
	if _, err := os.Stat(e.Path); err != nil {
		return fileError(e.Path, err)
	}
	found := t.subjectClaimed(e.Claim)
	if found.trouble != nil {
		return fileError(e.Path, found.trouble)
	}
	t.subject, t.Guessed = found.subject, e.Claim.Certainty < homework.Sure
	t.note(lang.F("testing it as %s %s (%s)", "%s %s번(%s) 풀이로 보고 테스트합니다", string(e.Claim.Judge), e.Claim.Number, found.identity.Title))
	return nil
}

// isOtherThan reports whether a claim is of another problem. Of a problem with no number, that cannot be told.
func (s *subject) isOtherThan(claim homework.Claim) bool {
	number := cmp.Or(s.identity.Number, s.identity.ID)
	switch {
	case !isNumber(number) || claim.Certainty < homework.Likely:
		return false
	case claim.Judge == homework.Elsewhere:
		return true
	default:
		otherJudge := s.game != nil && claim.Certainty == homework.Sure && string(claim.Judge) != s.identity.Judge
		return claim.Number != number || otherJudge
	}
}
