package speed

import (
	"slices"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// cause is a usual reason for a hot line. shownAt is asked of each of its tokens.
type cause struct {
	id       string
	language source.Language
	shownAt  func(f *syntax.File, i int) bool
	advice   lang.Text
}

func causes() []cause {
	front := lang.T("Taking from the front of a list moves every other item. Use a queue: collections.deque, ArrayDeque, std::queue, or an index that moves on.",
		"리스트의 맨 앞을 꺼내면 나머지 원소가 모두 밀립니다. collections.deque, ArrayDeque, std::queue 같은 큐를 쓰거나 인덱스만 옮기세요.")
	search := lang.T("Searching a list looks at every item. Keep the items in a set or a dictionary, or mark them in an array.",
		"리스트에서 값을 찾으면 원소를 하나씩 모두 살펴봅니다. set이나 딕셔너리에 넣어 두거나 배열에 표시하세요.")
	joined := lang.T("Adding to a string copies all of it each time. Collect the pieces, in a StringBuilder or a list, and join them once.",
		"문자열에 이어 붙일 때마다 전체를 복사합니다. StringBuilder나 리스트에 모아 두었다가 한 번에 합치세요.")
	return []cause{
		{"deepcopy", source.Python, calls("deepcopy"), lang.T(
			"deepcopy is slow. Copy a board with [row[:] for row in board], or undo the change.",
			"deepcopy는 느립니다. [row[:] for row in board]로 복사하거나, 바꾼 것을 되돌리세요.")},
		{"list-front", source.Python, actsOnFront("pop insert"), front},
		{"list-front", source.Java, actsOnFront("remove add"), front},
		{"list-front", source.JavaScript, calls("shift unshift"), front},
		{"list-front", source.CPP, erasesFront, front},
		{"list-search", source.Python, isInList, search},
		{"list-search", source.Python, onList("index count remove"), search},
		{"list-search", source.Java, onList("contains indexOf"), search},
		{"list-search", source.JavaScript, calls("includes indexOf"), search},
		{"slow-input", source.Python, isPlainInput, lang.T(
			"input() is slow for many lines. Put input = sys.stdin.readline at the top.", "줄이 많으면 input()이 느립니다. 맨 위에 input = sys.stdin.readline을 넣으세요.")},
		{"slow-input", source.Java, isScanner, lang.T(
			"Scanner is slow for many numbers. Use BufferedReader with StringTokenizer.", "수가 많으면 Scanner가 느립니다. BufferedReader와 StringTokenizer를 쓰세요.")},
		{"slow-output", source.CPP, func(f *syntax.File, i int) bool { return f.At(i) == "endl" }, lang.T(
			`endl flushes the output each time. Print "\n" in its place.`, `endl은 매번 출력 버퍼를 비웁니다. 대신 "\n"을 출력하세요.`)},
		{"slow-input", source.CPP, isSyncedStream, lang.T(
			"cin and cout are slow until you call ios::sync_with_stdio(false) and cin.tie(nullptr).",
			"ios::sync_with_stdio(false)와 cin.tie(nullptr)를 호출하지 않으면 cin과 cout이 느립니다.")},
		{"slow-output", source.Java, printsEach("System"), lang.T(
			"Each System.out call is a write of its own. Collect the output in a StringBuilder.", "System.out은 호출할 때마다 따로 출력합니다. StringBuilder에 모아서 한 번에 출력하세요.")},
		{"slow-output", source.JavaScript, printsEach("console"), lang.T(
			"Each console.log is a write of its own. Collect the lines, and print them once.", "console.log는 호출할 때마다 따로 출력합니다. 줄을 모아서 한 번에 출력하세요.")},
		{"string-joining", source.Java, joinsString, joined},
		{"string-joining", source.Python, joinsString, joined},
		{"string-joining", source.CPP, joinsString, joined},
	}
}

// causeOn returns the first that a line shows, or none.
func causeOn(f *syntax.File, line int) cause {
	var tokens []int
	for i := range f.Tokens {
		if lineOf(f, i) == line {
			tokens = append(tokens, i)
		}
	}
	for _, c := range causes() {
		if c.language == f.Language && slices.ContainsFunc(tokens, func(i int) bool { return c.shownAt(f, i) }) {
			return c
		}
	}
	return cause{}
}

// given withdraws advice on reading or printing, if there is too little of either for its speed to matter.
func (c cause) given(input, answer string) cause {
	const little = 2000 // bytes
	switch {
	case c.id == "slow-input" && len(input)+len(answer) < little: // in C++ it is of cout too
		return cause{}
	case c.id == "slow-output" && len(answer) < little:
		return cause{advice: lang.T("The answer is short, so it prints far too often: look for a debug print, or a loop that never ends.",
			"정답은 짧은데 출력을 지나치게 많이 합니다. 디버그 출력이나 끝나지 않는 반복문이 있는지 보세요.")}
	default:
		return c
	}
}

func calls(names string) func(*syntax.File, int) bool {
	return func(f *syntax.File, i int) bool { return f.Is(i, names) && f.At(i+1) == "(" }
}

func isList(f *syntax.File, token int) bool {
	v := f.VarAt(token)
	if v == nil {
		return false
	}
	kind := f.TypeOf(f.ExprAt(syntax.Range{From: token, To: token + 1})).Kind
	return kind == syntax.List || kind == syntax.Array || v.Type.Kind == syntax.List || v.Type.Kind == syntax.Queue
}

func onList(methods string) func(*syntax.File, int) bool {
	return func(f *syntax.File, i int) bool { return calls(methods)(f, i) && f.At(i-1) == "." && isList(f, i-2) }
}

func actsOnFront(methods string) func(*syntax.File, int) bool {
	return func(f *syntax.File, i int) bool {
		takesIndex := f.Is(i, "pop remove") && f.At(i+3) == ")" || f.Is(i, "insert add") && f.At(i+3) == ","
		return calls(methods)(f, i) && f.At(i-1) == "." && f.At(i+2) == "0" && takesIndex
	}
}

func erasesFront(f *syntax.File, i int) bool {
	return onList("erase insert")(f, i) && f.At(i+4) == "begin" && f.Is(i+7, ") ,")
}

// isInList tells the test from the "in" of a for.
func isInList(f *syntax.File, i int) bool {
	if f.At(i) != "in" || !isList(f, i+1) || f.Is(i+2, "[ .") {
		return false
	}
	before := i - 1
	for before > 0 && (f.IsName(before) || f.Is(before, ", ( )")) && !f.StartsLine(before) {
		before--
	}
	return f.At(before) != "for"
}

func isRepeated(f *syntax.File, i int) bool {
	s := f.Owner[i]
	return s != nil && (s.Enclosing(syntax.Loop) != nil || f.Has(s.Range, "for"))
}

func isPlainInput(f *syntax.File, i int) bool {
	return calls("input")(f, i) && isRepeated(f, i) && !f.Has(f.Top.Range, "stdin")
}

func isScanner(f *syntax.File, i int) bool {
	v := f.VarAt(i)
	return v != nil && f.Has(v.Spelled, "Scanner") && isRepeated(f, i)
}

func isSyncedStream(f *syntax.File, i int) bool {
	return f.Is(i, "cin cout") && isRepeated(f, i) && !f.Has(f.Top.Range, "tie")
}

func printsEach(owner string) func(*syntax.File, int) bool {
	return func(f *syntax.File, i int) bool { return f.At(i) == owner && f.Is(i+2, "out log") }
}

// joinsString leaves out += in C++, which copies nothing.
func joinsString(f *syntax.File, i int) bool {
	v := f.VarAt(i)
	if v == nil || v.Type.Kind != syntax.Text {
		return false
	}
	rebuilt := f.At(i+1) == "=" && f.Has(f.Owner[i].Range, "+") && f.Has(syntax.Range{From: i + 2, To: f.Owner[i].To}, v.Name)
	return rebuilt || f.At(i+1) == "+=" && !f.Native
}
