package syntax

import "example.com/gridsim/internal/solution/source"

// Table is how one language is written. In its patterns, $ stands for the value that is acted on.
type Table struct {
	// Typed says that it declares types, Native that it has pointers and a preprocessor, and Indented that it has no braces.
	Typed, Native, Indented bool
	// Generic says that its types take arguments in angle brackets.
	Generic bool
	// EndsAtLineBreak says that a statement may lack its semicolon, and TruncatesRemainder that -1 % 4 is -1.
	EndsAtLineBreak, TruncatesRemainder bool
	// CopiesContainers says that giving a container to a variable makes another.
	CopiesContainers bool

	And, Or, Not, Equals, Differs, True, False string
	// End ends a statement, and Nothing is one that does nothing.
	End, Nothing, ElseIf, Else string
	// If takes a condition and a statement.
	If string
	// Quotient divides whole numbers, and Wide is the type that holds 64 bits.
	Quotient, Wide             string
	Abs, Print, Exit, DropLast string
	// Huge is a number beyond any that an int holds, or else the largest that it does.
	Huge string
	// Printers are the names through which a statement prints.
	Printers string

	// These say how to act on each kind of container. Where there are several ways, a line break parts them.
	Empty, Sort, SortDown, Size, NotEmpty, Copy map[TypeKind]string

	keywords string
	// kinds names the types, or in a script the functions that make a value of one.
	kinds map[TypeKind]string
}

// Pushes are the methods, of any language, that give a container one more entry.
const Pushes = "append appendleft push push_back emplace emplace_back add addLast offer offerLast"

const commonKeywords = "if else for while return break continue "

// TableOf returns nil for a language that cannot be parsed.
func TableOf(language source.Language) *Table {
	switch language {
	case source.C:
		return tableOfC()
	case source.CPP:
		return tableOfCPP()
	case source.Java:
		return tableOfJava()
	case source.Python:
		return tableOfPython()
	case source.JavaScript:
		return tableOfJavaScript()
	default:
		return nil
	}
}

func bracedTable() *Table {
	return &Table{
		TruncatesRemainder: true,
		And:                "&&", Or: "||", Not: "!", Equals: "==", Differs: "!=", True: "true", False: "false",
		End: ";", Nothing: "{}", ElseIf: "else if", If: "if (%s) %s", Quotient: "/", Huge: "2000000000",
	}
}

func tableOfC() *Table {
	t := bracedTable()
	t.Typed, t.Native = true, true
	t.True, t.False = "1", "0"
	t.Wide, t.Abs, t.Print, t.Exit = "long long", "abs($)", `printf("%d\n", $)`, "exit(0)"
	t.Printers = "printf puts putchar"
	t.keywords = commonKeywords + "do switch case default goto struct sizeof const"
	t.kinds = map[TypeKind]string{
		Integer: "int long short unsigned signed char size_t int64_t uint64_t",
		Real:    "double float",
		Boolean: "bool _Bool",
	}
	return t
}

func tableOfCPP() *Table {
	t := tableOfC()
	t.Generic, t.CopiesContainers = true, true
	t.True, t.False = "true", "false"
	t.Print = `std::cout << $ << "\n"`
	t.DropLast = "$.pop_back()"
	t.Printers += " cout"
	t.keywords += " new delete throw class try catch not and or using"
	t.kinds[Text], t.kinds[Array], t.kinds[List] = "string", "array", "vector deque list"
	t.kinds[Queue], t.kinds[Set], t.kinds[Map] = "queue stack priority_queue", "set multiset unordered_set", "map unordered_map"
	t.Empty = each("$.clear()", Text, List, Set, Map)
	t.Empty[Queue] = "while (!$.empty()) $.pop()"
	t.Sort = each("std::sort($.begin(), $.end())", List, Text)
	t.SortDown = each("std::sort($.rbegin(), $.rend())", List)
	t.Size = each("$.size()", Text, List, Queue, Set, Map)
	t.NotEmpty = each("!$.empty()", Text, List, Queue, Set, Map)
	return t
}

func tableOfJava() *Table {
	t := bracedTable()
	t.Typed, t.Generic = true, true
	t.Wide, t.Abs, t.Print, t.Exit = "long", "Math.abs($)", "System.out.println($)", "System.exit(0)"
	t.DropLast = "$.remove($.size() - 1)"
	t.Printers = "print println printf write newLine"
	t.keywords = commonKeywords + "do switch case default new throw class import try catch finally instanceof"
	t.kinds = map[TypeKind]string{
		Integer: "int long short char byte Integer Long Character",
		Real:    "double float Double",
		Boolean: "boolean Boolean",
		Text:    "String",
		List:    "List ArrayList LinkedList Vector Stack",
		Queue:   "Queue Deque ArrayDeque PriorityQueue",
		Set:     "Set HashSet TreeSet",
		Map:     "Map HashMap TreeMap",
	}
	t.Empty = each("$.clear()", List, Queue, Set, Map)
	t.Sort = map[TypeKind]string{Array: "java.util.Arrays.sort($)", List: "$.sort(null)"}
	t.SortDown = each("$.sort(java.util.Collections.reverseOrder())", List)
	t.Size = each("$.size()", List, Queue, Set, Map)
	t.Size[Array], t.Size[Text] = "$.length", "$.length()"
	t.NotEmpty = each("!$.isEmpty()", Text, List, Queue, Set, Map)
	t.Copy = map[TypeKind]string{Array: "$.clone()\njava.util.Arrays.stream($).map(int[]::clone).toArray(int[][]::new)", List: "new java.util.ArrayList<>($)"}
	return t
}

func tableOfPython() *Table {
	return &Table{
		Indented: true,
		And:      "and", Or: "or", Not: "not ", Equals: "==", Differs: "!=", True: "True", False: "False",
		Nothing: "pass", ElseIf: "elif", Else: "else:", If: "if %s: %s", Quotient: "//",
		Abs: "abs($)", Print: "print($)", Exit: "exit()", DropLast: "$.pop()", Huge: "10**18", Printers: "print pprint write",
		Empty:    each("$.clear()", List, Queue, Set, Map),
		Sort:     each("$.sort()", List),
		SortDown: each("$.sort(reverse=True)", List),
		Size:     each("len($)", Text, List, Queue, Set, Map),
		NotEmpty: each("$", Text, List, Queue, Set, Map),
		Copy:     map[TypeKind]string{List: "$[:]\n[row[:] for row in $]", Queue: "$.copy()", Set: "$.copy()", Map: "$.copy()"},
		keywords: commonKeywords + "elif in not and or is lambda def class import from global nonlocal pass del try except finally with as yield raise",
		kinds:    map[TypeKind]string{List: "list sorted", Queue: "deque", Set: "set", Map: "dict defaultdict Counter"},
	}
}

func tableOfJavaScript() *Table {
	t := bracedTable()
	t.EndsAtLineBreak = true
	t.Equals, t.Differs, t.DropLast, t.Huge = "===", "!==", "$.pop()", "Infinity"
	t.Abs, t.Print, t.Exit, t.Printers = "Math.abs($)", "console.log($)", "process.exit()", "log table write"
	t.keywords = commonKeywords + "do switch case default new delete throw class import try catch finally instanceof const in of let var function typeof yield await"
	t.kinds = map[TypeKind]string{List: "Array", Set: "Set", Map: "Map"}
	t.Empty = each("$.clear()", Set, Map)
	t.Empty[List] = "$.length = 0\n$.fill(0)\n$.forEach((row) => row.fill(0))\n$.forEach((row) => (row.length = 0))"
	t.Sort = each("$.sort((a, b) => a - b)", List)
	t.SortDown = each("$.sort((a, b) => b - a)", List)
	t.Size = each("$.length", Text, List)
	t.NotEmpty = each("$.length > 0", Text, List)
	t.Copy = each("[...$]\n$.map((row) => [...row])", List)
	return t
}

func each(pattern string, kinds ...TypeKind) map[TypeKind]string {
	patterns := map[TypeKind]string{}
	for _, kind := range kinds {
		patterns[kind] = pattern
	}
	return patterns
}
