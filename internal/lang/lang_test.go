package lang

import "testing"

func TestParticlesFitTheWordBefore(t *testing.T) {
	for in, want := range map[string]string{
		"(2,1)은(는)":     "(2,1)은",
		"(1,2)은(는)":     "(1,2)는",
		"10이(가) 4을(를)":  "10이 4를",
		"7으로(로) 3으로(로)": "7로 3으로",
		"벽과(와) 위과(와)":   "벽과 위와",
		"Main을(를)":      "Main을(를)",
	} {
		if got := chooseParticles(in); got != want {
			t.Errorf("%s: got %s, want %s", in, got, want)
		}
	}
}

func TestDetectFollowsPOSIXOrder(t *testing.T) {
	t.Setenv("LANG", "ko_KR.UTF-8")
	t.Setenv("LC_MESSAGES", "")
	for all, want := range map[string]Lang{"": Korean, "C": English, "kok_IN": English, "ko": Korean} {
		t.Setenv("LC_ALL", all)
		if got := Detect(); got != want {
			t.Errorf("LC_ALL=%q: got %s, want %s", all, got, want)
		}
	}
}

func TestHarmless(t *testing.T) {
	got := Harmless("a\x1b[2J\a\u009b\u202e\r가\tb\r\n")
	if want := `a\x1b[2J\a\u009b\u202e\r가` + "\tb\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
