package operators

import (
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

var overwrittenFlag = &Operator{
	Name: "overwritten-flag", Manner: Explains, list: (*lister).overwrittenFlag,
	Says: lang.Text{EN: "Each pass overwrites a flag that an earlier one may have raised, so only the last pass counts.", KO: "앞선 반복에서 켠 플래그를 매번 덮어써서 마지막 반복의 결과만 남습니다."},
}

// overwrittenFlag keeps the old value of a flag that is lowered before a loop, and given a result within it.
func (l *lister) overwrittenFlag() {
	for s := range l.statements {
		e, loop := l.valueOf(s, syntax.Assignment), s.Enclosing(syntax.Loop)
		if e == nil || loop == nil || l.At(e.Operator) != "=" || e.Parts[0].Kind != syntax.Name {
			continue
		}
		flag, result := l.VarAt(e.From), e.Parts[1]
		isResult := result.Kind == syntax.Call || l.LevelOf(result) == syntax.Comparison
		if isResult && flag != nil && flag.At < loop.From && l.mayBeAFlag(flag) {
			l.replace(likely, result.Range, l.text(result)+" "+l.Or+" "+flag.Name)
		}
	}
}

func (l *lister) mayBeAFlag(flag *syntax.Var) bool {
	return flag.Type.Kind == syntax.Boolean || l.Source(flag.Init) == "0" && (l.Native || !l.Typed)
}
