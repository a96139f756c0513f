package judge

import "time"

// Runtime is a family of languages that judges treat alike.
type Runtime uint8

// The runtimes. Unknown is that of a command.
const (
	Unknown Runtime = iota
	Native
	Go
	JVM
	Node
	Python
)

// Terms is how a problem's judge builds and runs solutions.
type Terms struct {
	// Time is the limit for a whole judge file.
	Time [Python + 1]time.Duration
	// Hang is how long a run on a small input may take before it is taken for endless.
	Hang          [Python + 1]time.Duration
	Memory, Stack int64
	// Allowances are what each language gets of Memory, by its name. Without them, any with a runtime gets twice that.
	Allowances map[string]Allowance
	// JavaClass is the class that the judge starts, if it names one.
	JavaClass string
	// Defines are macros for C and C++, and properties for Java and Kotlin.
	Defines []string
	// BannedImports are the Python modules that the judge is reported to refuse.
	BannedImports []string
	// PadsRows says that the rows of its files end in a space.
	PadsRows bool
}

// Allowance is so many Times a problem's memory, and so many bytes More.
type Allowance struct{ Times, More int64 }

// MemoryFor returns the memory that a language may use.
func (t Terms) MemoryFor(language string, runtime Runtime) int64 {
	if allowance, stated := t.Allowances[language]; stated {
		return allowance.Times*t.Memory + allowance.More
	}
	if runtime == Native {
		return t.Memory
	}
	return 2 * t.Memory
}

// QuickHangs suits a problem whose small inputs take a sliver of its time limit.
var QuickHangs = [...]time.Duration{
	Unknown: 2500 * time.Millisecond, Native: time.Second, Go: time.Second,
	JVM: 1500 * time.Millisecond, Node: 1500 * time.Millisecond, Python: 2 * time.Second,
}

// Baekjoon returns the terms of the Baekjoon Online Judge, with its allowance for each language.
func Baekjoon(limit time.Duration, memory int64) Terms {
	const leastStack = 256 << 20
	slow := 3*limit + 2*time.Second
	return Terms{
		Time:   [...]time.Duration{Unknown: slow, Native: limit, Go: limit + 2*time.Second, JVM: 2*limit + time.Second, Node: slow, Python: slow},
		Hang:   QuickHangs,
		Memory: memory, Stack: max(memory, leastStack), JavaClass: "Main", Defines: []string{"ONLINE_JUDGE", "BOJ"},
		Allowances: map[string]Allowance{
			"Python": {2, 32 << 20}, "PyPy": {2, 128 << 20}, "Java": {2, 16 << 20}, "Kotlin": {2, 16 << 20},
			"Node.js": {2, 0}, "Go": {1, 512 << 20}, "Rust": {1, 16 << 20},
		},
	}
}
