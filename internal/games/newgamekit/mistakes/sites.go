package mistakes

import (
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// Where solutions keep the rules that the mistakes are about.

func limitSite(numbers string) judge.Site {
	return judge.Site{Pattern: `\b(` + numbers + `)\b`, Except: `\[(` + numbers + `)\]`, Does: lang.T("holds the limit on turns", "턴 제한이 들어 있는")}
}

func heightSite() judge.Site {
	return judge.Site{
		Pattern: `(>=4|>3)\b|\b(4<=|3<)|(?i)(size|len|cnt|count).*(==4|>4|>=5|>=3|>2)\b`,
		Does:    lang.T("tests the height of a stack", "쌓인 말의 개수를 검사하는"),
	}
}

func reversalSite() judge.Site {
	return judge.Site{
		Pattern: `Collections\.reverse\(|\.reverse\(\)|\[::-1\]|\breversed\(|\breverse\(.*(begin|end)\(`,
		Does:    lang.T("reverses a stack", "쌓인 순서를 뒤집는"),
	}
}

func blueSite() judge.Site {
	return judge.Site{
		Pattern: `\b(el)?if\b.*(\]\[[^\]]*\]===?2\b|===?BLUE\b)`, Except: `\breturn (?i:true|false|blue|[012])\b`,
		Does: lang.T("opens the branch for a blue cell", "파란 칸 처리가 시작되는"),
	}
}
