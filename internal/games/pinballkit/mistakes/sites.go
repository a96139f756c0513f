package mistakes

import (
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// Where solutions keep the rules that the mistakes are about.

func wallSite() judge.Site {
	return judge.Site{
		Pattern: `\b(el)?if\b.*(<[01]\b|\b[01]<=|==-1\b).*[<>=][nN]\b`, Except: `\breturn (?i:true|false|[01])\b`,
		Does: lang.T("opens the branch for the wall", "벽 처리가 시작되는"),
	}
}

func wormholeSite() judge.Site {
	return judge.Site{Pattern: `\b(el)?if\b.*([<>]=?(5|6|7|9|10)\b|\b[567]<)`, Does: lang.T("tells the kinds of cell apart", "칸의 종류를 구분하는")}
}

func doublingSite() judge.Site {
	return judge.Site{Pattern: `\*=?2\b|\b2\*|<<1\b`, Does: lang.T("doubles a number", "값을 두 배로 만드는")}
}

func printSite() judge.Site {
	return judge.Site{Pattern: `\bprint(f|ln)?\(|\bcout<<|console\.log\(|\.write\(`, Does: lang.T("prints", "출력하는")}
}
