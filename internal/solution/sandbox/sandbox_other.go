//go:build !linux

package sandbox

import "example.com/gridsim/internal/lang"

// Check says why there is no sandbox here.
func Check() error {
	return lang.Errorf("--sandbox needs Linux. Nothing was run", "--sandbox는 Linux에서만 쓸 수 있습니다. 아무것도 실행하지 않았습니다")
}

func become(Policy, []string) error { return Check() }
