package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/gridsim/internal/judge"
)

// TestMain lets the test binary stand in for a solution.
func TestMain(m *testing.M) {
	switch role := os.Getenv("PLAY"); role {
	case "":
		os.Exit(m.Run())
	case "echo":
		_, _ = io.Copy(os.Stdout, os.Stdin)
	case "crash":
		fmt.Fprint(os.Stderr, "first\n", strings.Repeat("noise\n", 1_000_000), "last\n")
		os.Exit(3)
	case "flood":
		for {
			fmt.Println(strings.Repeat("x", 1000))
		}
	case "hog":
		for kept := [][]byte{}; len(kept) < 1000; {
			kept = append(kept, []byte(strings.Repeat("x", 1<<20)))
		}
		time.Sleep(time.Hour)
	case "gridsim":
		_, _ = Run(context.Background(), Command{Argv: os.Args[:1], Env: append(os.Environ(), "PLAY=wait")})
	case "beat":
		for {
			_ = os.WriteFile(os.Getenv("HEART"), nil, 0o600)
			time.Sleep(5 * time.Millisecond)
		}
	default:
		leaveChild(role)
	}
}

func leaveChild(role string) {
	child := exec.Command(os.Args[0])
	if role == "escape" {
		child = exec.Command("setsid", os.Args[0])
	}
	child.Env, child.Stdout = append(os.Environ(), "PLAY=beat"), os.Stdout
	_ = child.Start()
	awaitFile(os.Getenv("HEART"))
	if role == "wait" {
		time.Sleep(time.Hour)
	}
}

func awaitFile(path string) {
	for _, err := os.Stat(path); err != nil; _, err = os.Stat(path) {
		time.Sleep(time.Millisecond)
	}
}

func playing(role string, limits Limits, env ...string) Command {
	return Command{Argv: []string{os.Args[0]}, Env: append(append(os.Environ(), env...), "PLAY="+role), Limits: limits}
}

func TestEndings(t *testing.T) {
	input := filepath.Join(t.TempDir(), "in")
	if err := os.WriteFile(input, []byte("1 2\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for role, check := range map[string]func(Result) bool{
		"echo":  func(r Result) bool { return r.Ending == judge.Exited && r.Stdout == "1 2\n" },
		"flood": func(r Result) bool { return r.Ending == judge.OutOfOutput && len(r.Stdout) == 1<<20 },
		"hog":   func(r Result) bool { return r.Ending == judge.OutOfMemory },
		"crash": func(r Result) bool {
			said := r.Stderr
			return r.Ending == judge.Crashed && r.Status == "exit code 3" && len(said) < 64<<10 && strings.HasPrefix(said, "first\n") && strings.HasSuffix(said, "last\n")
		},
	} {
		c := playing(role, Limits{Time: time.Minute, Memory: 200 << 20, Output: 1 << 20})
		c.Stdin = input
		if result, err := Run(context.Background(), c); err != nil || !check(result) {
			t.Errorf("%s: ending %d, %q, %v", role, result.Ending, result.Status, err)
		}
	}
}

func TestNoChildOutlivesARun(t *testing.T) {
	for _, how := range []string{"exit", "timeout", "cancel", "escape"} {
		t.Run(how, func(t *testing.T) {
			if how == "escape" && runtime.GOOS != "linux" {
				t.Skip("only Linux can trace a process that leaves its session")
			}
			heart := filepath.Join(t.TempDir(), "heart")
			ctx, cancel := context.WithCancel(context.Background())
			defer cancel()
			c := playing(how, Limits{}, "HEART="+heart)
			switch how {
			case "timeout":
				c = playing("wait", Limits{Time: 2 * time.Second}, "HEART="+heart)
			case "cancel":
				c = playing("wait", Limits{}, "HEART="+heart)
				go func() { awaitFile(heart); cancel() }()
			}
			result, err := Run(ctx, c)
			if errors.Is(err, context.Canceled) != (how == "cancel") || how == "timeout" && result.Ending != judge.OutOfTime {
				t.Fatalf("ending %d, %v", result.Ending, err)
			}
			if err := os.Remove(heart); err != nil {
				t.Fatal("the child never ran:", err)
			}
			time.Sleep(100 * time.Millisecond)
			if _, err := os.Stat(heart); err == nil {
				t.Error("the child is still running")
			}
		})
	}
}

func TestNothingOutlivesAGridsimThatIsKilled(t *testing.T) {
	heart := filepath.Join(t.TempDir(), "heart")
	gridsim := exec.Command(os.Args[0])
	gridsim.Env = append(os.Environ(), "PLAY=gridsim", "HEART="+heart)
	if err := gridsim.Start(); err != nil {
		t.Fatal(err)
	}
	awaitFile(heart)
	_ = gridsim.Process.Kill()
	_ = gridsim.Wait()
	for range 100 {
		_ = os.Remove(heart)
		time.Sleep(200 * time.Millisecond)
		if _, err := os.Stat(heart); err != nil {
			return
		}
	}
	t.Error("its grandchild still runs")
}
