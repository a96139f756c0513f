package solution

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/solution/process"
	"example.com/gridsim/internal/solution/sandbox"
)

func TestSandboxStopsWhatItSaysItDoes(t *testing.T) {
	if err := sandbox.Check(); err != nil {
		fixture.Missing(t, err)
	}
	dir := t.TempDir()
	secret := filepath.Join(dir, "secret.h")
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if err := errors.Join(err, os.WriteFile(secret, []byte("int secret;"), 0o600)); err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	const attempt = "import sys\ntry:\n    %s\n    print('done')\nexcept PermissionError:\n    print('refused')\n"
	opens := `getattr(sys.stdin.buffer.raw, "__class__")` // a plain open would be taken for a redirect
	for action, confined := range map[string]string{
		fmt.Sprintf("%s(%q)", opens, secret):                                                                           "refused",
		fmt.Sprintf("%s(%q, 'w')", opens, filepath.Join(dir, "new")):                                                   "refused",
		fmt.Sprintf("import socket; socket.create_connection(('127.0.0.1', %d))", listener.Addr().(*net.TCPAddr).Port): "refused",
		opens + "('own', 'w')":                 "done",
		opens + "(__file__ + '.planted', 'w')": "refused",
		opens + "('../planted', 'w')":          "refused",
	} {
		for sandboxed, want := range map[bool]string{false: "done", true: confined} {
			p := mustBuild(t, "python3", ".py", fmt.Sprintf(attempt, action), Options{Terms: terms, Sandbox: sandboxed})
			for _, run := range []func(context.Context, string, time.Duration) (process.Result, error){p.Run, p.RunCold} {
				if result, err := run(t.Context(), "", time.Minute); err != nil || result.Stdout != want+"\n" {
					t.Errorf("%s, sandbox %v: %q %q, %v", action, sandboxed, result.Stdout, result.Stderr, err)
				}
			}
		}
	}
	_, err = build(t, "gcc", ".c", fmt.Sprintf("#include %q\nint main() {}", secret), Options{Terms: terms, Sandbox: true})
	if err == nil || !strings.Contains(err.Error(), "Permission denied") {
		t.Errorf("the compiler could read another's file: %v", err)
	}
	p := mustBuild(t, "gcc", ".c", "#include <unistd.h>\nint main() { for (int i = 0; i < 200 && fork(); i++); sleep(60); }", Options{Terms: terms, Sandbox: true})
	if result, err := p.Run(t.Context(), "", time.Minute); err != nil || result.Status != "too many processes" {
		t.Error(result, err)
	}
	for _, h := range habits {
		p := mustBuild(t, h.needs, h.extension, h.source, Options{Terms: terms, Sandbox: true})
		if result, err := p.Run(t.Context(), "21\n", time.Minute); err != nil || strings.TrimSpace(result.Stdout) != "42" {
			t.Errorf("%s does not run confined: %q, %v", h.name, result.Stderr, err)
		}
	}
}
