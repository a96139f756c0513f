// Package crash reads a program's last words, and looks for undefined behaviour in one that gives right answers.
package crash

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"example.com/gridsim/internal/lang"
)

// Crash is what a program's last words say of it.
type Crash struct {
	// Line is in the user's file, or 0.
	Line  int
	Cause lang.Text
	// Undefined says that a sanitizer stopped it.
	Undefined bool
}

// In reads a runtime's or a sanitizer's report, in which the file has the user's own name.
func In(path, stderr string) (c Crash) {
	name := namePattern(path)
	// Python gives the innermost call last, and the others first.
	if calls := regexp.MustCompile(`File "`+name+`", line (\d+)`).FindAllStringSubmatch(stderr, -1); calls != nil {
		c.Line, _ = strconv.Atoi(calls[len(calls)-1][1]) // a number that is too long is no line
	} else if call := regexp.MustCompile(`(?m)(?:^|[\s(/\\])` + name + `:(\d+)`).FindStringSubmatch(stderr); call != nil {
		c.Line, _ = strconv.Atoi(call[1])
	}
	c.Undefined = c.Line > 0 && regexp.MustCompile(`: runtime error: |AddressSanitizer: |Assertion '`).MatchString(stderr) &&
		!regexp.MustCompile(`stack-overflow|terminate called`).MatchString(stderr)
	c.Cause = causeOf(stderr)
	return c
}

// LinesIn returns those of a file that a compiler's refusal names.
func LinesIn(path, refusal string) (lines []int) {
	for _, m := range regexp.MustCompile(namePattern(path)+`:(\d+):`).FindAllStringSubmatch(refusal, -1) {
		line, _ := strconv.Atoi(m[1]) // the compiler wrote it
		lines = append(lines, line)
	}
	return lines
}

// namePattern matches a file's name. A byte that is not UTF-8 becomes U+FFFD, which is how regexp reads it.
func namePattern(path string) string { return regexp.QuoteMeta(string([]rune(filepath.Base(path)))) }

func causeOf(stderr string) lang.Text {
	inArray := lang.T("index $1 in an array of $2", "크기가 $2인 배열에 인덱스 $1")
	outside := lang.T("an index that is out of range", "범위를 벗어난 인덱스")
	for _, cause := range []struct {
		pattern string
		words   lang.Text
	}{
		{`index (-?\d+) out of bounds for type '[^'\[]*\[(\d+)\]`, inArray},
		{`reads the unset variable (\w+)`, lang.T("it reads $1 before that is given a value", "값을 넣지 않은 변수 $1 사용")},
		{`not a valid value for type '(?:_B|b)ool`, lang.T("it reads a bool that was never given a value", "값을 넣지 않은 bool 변수 사용")},
		{`Index:? (-?\d+)(?: out of bounds for length|, Size:) (\d+)`, inArray},
		{`index out of range \[(-?\d+)\] with length (\d+)`, inArray},
		{`__n \(which is (\d+)\) >= this->size\(\) \(which is (\d+)\)`, inArray},
		{`the len is (\d+) but the index is (\d+)`, lang.T("index $2 in an array of $1", "크기가 $1인 배열에 인덱스 $2")},
		{`!(?:this->)?empty\(\)|pop from (?:an )?empty|EmptyStack`, lang.T("it takes from an empty container", "빈 컨테이너에서 원소를 꺼냄")},
		{`RecursionError|StackOverflowError|Maximum call stack|stack.overflow|overflowed its stack`, lang.T("calls nest too deep for the stack", "재귀가 너무 깊어 스택이 넘침")},
		{`IndexError|IndexOutOfBounds|(?:index|bounds) out of range|< this->size\(\)`, outside},
		{`buffer-(?:over|under)flow|container-overflow|insufficient space`, lang.T("it reads or writes outside an array", "배열 바깥을 읽거나 씀")},
		{`use-after-`, lang.T("it uses memory that has been freed, as an iterator does after its container has changed", "이미 해제된 메모리를 사용함(컨테이너가 바뀐 뒤의 반복자 등)")},
		{`signed integer overflow: (-?\d+ . -?\d+)`, lang.T("$1 does not fit its type (long long holds up to 9 × 10^18)", "$1의 결과가 자료형의 범위를 넘음(long long은 9 × 10^18까지 담을 수 있음)")},
		{`reached the end of a value-returning function`, lang.T("this function ends without returning a value", "이 함수가 값을 반환하지 않고 끝남")},
		{`(?i)(?:division|divide|modulo|/) by zero|ZeroDivision`, lang.T("a division by zero", "0으로 나눔")},
		{`KeyError: (.{1,40})`, lang.T("the key $1 is not there", "없는 키 $1")},
		{`ValueError: .* not in (?:list|deque)`, lang.T("it looks for a value that is not in the list", "리스트에 없는 값을 찾음")},
		{`(?:name|variable) '(\w+)' (?:is not defined|referenced before|where it is not)`, lang.T("$1 is used before it has a value", "값을 넣기 전에 $1 사용")},
		{`NullPointer|null pointer|nil pointer|NoneType`, lang.T("it uses a value that is not there (null or None)", "비어 있는 값(null, None)을 사용함")},
		{`'(\w+)' (?:object )?is not (?:iterable|subscriptable)|non-iterable (\w+) object`,
			lang.T("a value of type $1$2 is used as if it were a list", "$1$2 자료형의 값을 리스트처럼 사용함")},
		{`'(\w+)' object is not callable`, lang.T("a value of type $1 is called as if it were a function", "$1 자료형의 값을 함수처럼 호출함")},
		{`(max|min)\(\) (?:arg is an empty|iterable argument is empty)`, lang.T("it takes the $1 of nothing", "빈 목록에서 $1 값을 구함")},
		{`properties of (?:undefined|null)|is not iterable`,
			lang.T("it uses a value that is undefined, mostly after an index out of range", "undefined인 값을 사용함(대개 범위를 벗어난 인덱스 때문)")},
		{`ConcurrentModification|changed size during|mutated during`, lang.T("a collection changes while a loop goes over it", "반복 중인 컬렉션을 수정함")},
		{`EOFError|NoSuchElement`, lang.T("it asks for an element, or for input, when none is left", "남은 원소나 입력이 없는데 더 읽음")},
		{`NumberFormat|invalid literal|\b(?:input|read|readline|split)\(.*\n(?:[ ^~]*\r?\n)?ValueError: .*values to unpack`,
			lang.T("what it reads is not laid out as it expects", "읽은 값의 형식이나 개수가 예상과 다름")},
		{`values to unpack`, lang.T("there are more values, or fewer, than names to take them", "값의 개수와 그것을 받는 변수의 개수가 다름")},
		{`SEGV`, lang.T("it touches memory that is not its own", "잘못된 메모리에 접근함")},
		{`(?m)(?:runtime error: |^panic: |^\w+Error: |\.\w+Exception: )(.{1,100})`, lang.Raw("$1")},
	} {
		pattern := regexp.MustCompile(cause.pattern)
		if groups := pattern.FindStringSubmatch(stderr); groups != nil {
			groups = append(groups, "", "")
			fill := strings.NewReplacer("$1", lang.Harmless(groups[1]), "$2", groups[2]).Replace
			return lang.Text{EN: fill(cause.words.EN), KO: fill(cause.words.KO)}
		}
	}
	return lang.T("an error that nothing catches", "처리되지 않은 에러")
}
