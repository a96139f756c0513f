package warm

import (
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/gridsim/internal/solution/source"
)

// Exists reports whether a language has a helper on this system. Python's needs fork.
func Exists(language source.Language) bool {
	return language == source.Java || language == source.Kotlin || language == source.JavaScript || language == source.Python && runtime.GOOS != "windows"
}

// Trap returns what in a solution could act differently under a helper, or "".
func Trap(language source.Language, c *source.Copy) string {
	if strings.Contains(c.Text, source.OutputFile) || strings.Contains(c.Text, "/dev/stdout") {
		return "an output file"
	}
	switch language {
	case source.Python:
		return pythonTrap(c)
	case source.JavaScript:
		return nodeTrap(c)
	default:
		const shared = `\b(Thread\w*|thread|Executors?|\w*Future\w*|ForkJoin\w*|Timer|parallel\w*|Runtime|ProcessBuilder|ProcessHandle|FileDescriptor|inheritedChannel|console` +
			`|(set|clear)Propert\w+|getProperties|setDefault\w*|setSecurityManager|reflect|forName|getDeclared\w+|Unsafe|ClassLoader|native|finalize|intern|Logger|Files|Warm` +
			`|StackOverflowError|OutOfMemoryError|Throwable|Error|getStackTrace)\b|::\s*exit`
		return regexp.MustCompile(shared).FindString(c.Code())
	}
}

// plainModules keep no state outside the process, and need nothing done when it ends.
const plainModules = `sys math collections copy itertools functools heapq bisect operator string re typing dataclasses enum array
	decimal fractions pprint time queue __future__`

// Imports returns the modules that a Python solution imports: those that a helper can load beforehand, and any others.
func Imports(c *source.Copy) (plain, others []string) {
	for _, m := range regexp.MustCompile(`\bfrom[ \t]+([\w.]+)[ \t]+import\b|\bimport[ \t]+([^\n;]+)`).FindAllStringSubmatch(c.Code(), -1) {
		for name := range strings.SplitSeq(m[1]+m[2], ",") {
			name, _, _ = strings.Cut(strings.TrimSpace(name), " ")
			if slices.Contains(strings.Fields(plainModules), name) {
				plain = append(plain, name)
			} else {
				others = append(others, name)
			}
		}
	}
	return plain, others
}

func pythonTrap(c *source.Copy) string {
	if _, others := Imports(c); len(others) > 0 {
		return "import " + others[0]
	}
	const atExit = `\b(__del__|__import__|excepthook|modules|_getframe|RecursionError|MemoryError|exec|detach)\b|\bopen\s*\(\s*[12]\b|\bstd(out|err)\s*(=[^=]|\.fileno)`
	return regexp.MustCompile(atExit).FindString(c.Code())
}

// nodeTrap allows only what the helper stands in for.
func nodeTrap(c *source.Copy) string {
	if filepath.Ext(c.Name) == ".mjs" {
		return "a module"
	}
	const known = `\brequire\(\s*["'](node:)?(fs|readline)["']\s*\)|\bprocess\.(exit\b|stdout\.write\b|stdin\.fd\b|std(in|out)\s*[,}])|\bconsole\.(log|error)\b`
	code := []byte(c.Code())
	for _, m := range regexp.MustCompile(known).FindAllStringIndex(c.Text, -1) {
		clear(code[m[0]:m[1]])
	}
	const unknown = `\b(require|process|console|import|module|exports|async|await|Promise|set(Timeout|Interval|Immediate)|queueMicrotask|global|globalThis|Buffer` +
		`|structuredClone|performance|TextDecoder|eval|try|typeof|instanceof|__dirname|__filename|once|question|pause|off|remove\w*Listeners?|(read|write|exists|open)Sync|readFile|createReadStream)\b`
	return string(regexp.MustCompile(unknown).Find(code))
}
