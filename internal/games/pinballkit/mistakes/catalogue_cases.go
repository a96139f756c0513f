package mistakes

import (
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// stateMistakes carry something over from one case or start to the next.
func stateMistakes() []judge.Mistake {
	apart := lang.T("every case, and every start, is played by itself.",
		"케이스끼리도, 출발점끼리도 서로 영향을 주지 않습니다.")
	return []judge.Mistake{
		{
			ID: "stale-board", Switches: []judge.Switch{staleBoard}, Rare: true,
			AsIf: lang.T("a black hole of an earlier, larger case were still there, just beyond the wall",
				"앞의 더 큰 케이스의 블랙홀이 벽 바로 너머에 남아 있는"),
			Rule: apart,
			Advice: lang.T("the order of the tests: check the bounds before you read the cell, or clear the whole array for each case.",
				"검사 순서. 칸을 읽기 전에 범위부터 확인하거나, 케이스마다 배열 전체를 초기화하세요."),
		},
		{
			ID: "best-not-reset", Switches: []judge.Switch{bestNotReset},
			AsIf: lang.T("the best score carried over from case to case", "최고 점수가 다음 케이스로 이어지는"),
			Rule: apart,
			Advice: lang.T("where the best score is set to 0. It belongs inside the loop over the cases.",
				"최고 점수를 0으로 초기화하는 위치. 케이스 반복문 안에 있어야 합니다."),
		},
		{
			ID: "wormholes-not-reset", Switches: []judge.Switch{wormholesBothStale, wormholesFirstStale},
			AsIf: lang.T("the wormholes of an earlier case were still there", "앞 케이스의 웜홀 위치가 남아 있는"),
			Rule: apart,
			Advice: lang.T("the table of wormholes. Empty it before each case is read.",
				"웜홀 위치를 저장하는 배열. 케이스를 읽기 전마다 비워야 합니다."),
		},
		{
			ID: "score-not-reset", Switches: []judge.Switch{scoreNotReset},
			AsIf: lang.T("the four headings of a start shared one score", "한 칸의 네 방향이 점수를 이어서 쓰는"),
			Rule: apart,
			Advice: lang.T("where the score is set to 0. It belongs inside the loop over the headings.",
				"점수를 0으로 초기화하는 위치. 방향 반복문 안에 있어야 합니다."),
		},
	}
}

// formMistakes print right scores in a wrong way.
func formMistakes() []judge.Mistake {
	form := lang.T("each case gets one line, \"#t score\", with t from 1.",
		"케이스마다 \"#t 점수\"를 한 줄씩 출력하며, t는 1부터 셉니다.")
	format := lang.T("the print statement.", "출력문의 형식.")
	return []judge.Mistake{
		{
			ID: "cases-from-zero", Switches: []judge.Switch{casesFromZero},
			AsIf: lang.T("cases were numbered from 0", "케이스 번호를 0부터 세는"),
			Rule: form,
			Advice: lang.T("the number in the print statement. It needs + 1.",
				"출력문의 케이스 번호. 1을 더해야 합니다."),
		},
		{
			ID: "missing-case-number", Site: printSite(), Switches: []judge.Switch{noCaseNumber},
			AsIf:   lang.T("the score needed no \"#t\" before it", "점수 앞에 \"#t\"를 붙이지 않는"),
			Rule:   form,
			Advice: format,
		},
		{
			ID: "missing-hash", Site: printSite(), Switches: []judge.Switch{noHash},
			AsIf:   lang.T("the case number needed no \"#\"", "케이스 번호 앞에 \"#\"을 붙이지 않는"),
			Rule:   form,
			Advice: format,
		},
		{
			ID: "missing-space", Site: printSite(), Switches: []judge.Switch{noSpace},
			AsIf:   lang.T("no space went between the case number and the score", "케이스 번호와 점수 사이를 띄우지 않는"),
			Rule:   form,
			Advice: format,
		},
		{
			ID: "missing-line-break", Site: printSite(), Switches: []judge.Switch{allOnOneLine},
			AsIf:   lang.T("all the answers went on one line", "모든 답을 한 줄에 이어 출력하는"),
			Rule:   form,
			Advice: lang.T("the print statement. It needs a line break at its end.", "출력문. 끝에 줄바꿈이 필요합니다."),
		},
		{
			ID: "first-case-only", Switches: []judge.Switch{firstCaseOnly},
			AsIf: lang.T("there were only one case", "케이스가 하나뿐이라고 보는"),
			Rule: form,
			Advice: lang.T("the loop over the cases: its bound, and any break, return or exit inside it.",
				"케이스 반복문. 반복 횟수와 그 안의 break, return, exit을 확인하세요."),
		},
		{
			ID: "last-case-only", Switches: []judge.Switch{lastCaseOnly},
			AsIf: lang.T("only the last case needed an answer", "마지막 케이스의 답만 출력하는"),
			Rule: form,
			Advice: lang.T("the print statement. It belongs inside the loop over the cases.",
				"출력문의 위치. 케이스 반복문 안에 있어야 합니다."),
		},
	}
}
