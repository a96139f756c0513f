package diverge

import "testing"

func TestALetterIsQuoted(t *testing.T) {
	for value, want := range map[string]string{".": "'.'", "O": "'O'", "7": "7", "-1": "-1", "0.5": "0.5", "": "empty"} {
		if got := inWords(value).EN; got != want {
			t.Errorf("%q is told as %q", value, got)
		}
	}
}
