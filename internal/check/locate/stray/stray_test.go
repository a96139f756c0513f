package stray

import (
	"testing"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

func TestPrintsAreTakenOutWithWhatOnlyServesThem(t *testing.T) {
	const top = "void draw() { for (int i = 0; i < n; i++) { int v = a[i]; cout << v; } }\nint step() { n++; puts(\"x\"); }\nint main() {\n"
	const text = top + "draw();\nfor (;;) { if (a) cout <<\n1; }\nif (step()) puts(\"y\");\ncerr << 1;\n}"
	p := printersOf(syntax.Parse(source.CPP, text))
	prints := p.all()
	if len(prints) != 4 {
		t.Fatalf("%d prints", len(prints))
	}
	if got, want := p.removal(prints[1:]).Apply(text), top+"if (step()) {}\ncerr << 1;\n}"; got != want {
		t.Errorf("got %q", got)
	}
	if got, want := p.silence(prints[1:]).Apply(text), top+"{}\nfor (;;) { if (a) {}\n }\nif (step()) {}\ncerr << 1;\n}"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestACallThatPrintsOutlivesThePrintAroundIt(t *testing.T) {
	const top = "def step():\n    n[0] += 1\n    print(n)\ndef play(k):\n    step()\n    return k\ndef plain():\n    return 1\n"
	const text = top + "print('#',\n  play(2))\nprint(plain())\nprint([play(i) for i in n])\n"
	p := printersOf(syntax.Parse(source.Python, text))
	outer := p.all()[1:]
	if got, want := p.removal(outer).Apply(text), top+"play(2)\n"; got != want {
		t.Errorf("got %q", got)
	}
	if got, want := p.silence(outer).Apply(text), top+"play(2)\n\npass\npass\n"; got != want {
		t.Errorf("got %q", got)
	}
}
