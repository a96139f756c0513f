package check

import (
	"context"
	"slices"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// How long shrinking may take. Each step with a hang costs a whole time limit, and its proof is still to come.
const (
	shrinkTime     = 10 * time.Second
	shrinkHangTime = 2500 * time.Millisecond
)

// shrinkBatch does not follow the cores, so that every machine tries the same inputs.
const shrinkBatch = 32

// smallestFailure returns a shrunk failure, or nil if the program passes.
func (s *session) smallestFailure(ctx context.Context, trials []judge.Trial) *outcome {
	for ctx.Err() == nil {
		failure := s.firstFailure(ctx, trials)
		if failure == nil {
			return nil
		}
		if s.tripsOnRowEnds(ctx, failure) {
			s.trimmed = true
			s.forget()
			continue
		}
		failure = s.shrink(ctx, failure)
		if failure.verdict != TimeLimit || s.TimeLimit > 0 {
			return failure
		}
		s.Progress(lang.T("making sure that it hangs", "정말 끝나지 않는지 확인하는 중"), 0, 0)
		again := s.once(ctx, failure.in, failure.text, s.proof(failure.text))
		if again.verdict == TimeLimit {
			failure.limit = again.limit
			return failure
		}
		// It was only slow. Every limit grows with this, so the rounds come to an end.
		s.slowest = max(s.glance(), again.elapsed)
		s.outcomes = slices.DeleteFunc(s.outcomes, func(o *outcome) bool {
			if o.verdict == TimeLimit {
				delete(s.known, o.text)
			}
			return o.verdict == TimeLimit
		})
	}
	return nil
}

// firstFailure runs the small trials, then the large ones, which a right solution may be too slow for.
func (s *session) firstFailure(ctx context.Context, trials []judge.Trial) (failure *outcome) {
	small, large := splitBySize(trials)
	done := 0
	visit := func(_ int, o *outcome) bool {
		done++
		s.Progress(lang.T("running the suite", "테스트 실행 중"), done, len(trials))
		if o.verdict != Accepted {
			failure = o
		}
		return failure == nil
	}
	if s.each(ctx, inputsOf(small), s.patience, visit); failure != nil {
		return failure
	}
	limit := s.limit(max(8*time.Second, 20*s.slowest))
	s.each(ctx, inputsOf(large), func() time.Duration { return limit }, visit)
	if failure == nil || failure.verdict != OutputLimit && (failure.verdict != TimeLimit || s.TimeLimit > 0) {
		return failure
	}
	name, left := large[done-len(small)-1].Name, lang.Count(len(trials)-done+1, "large input", "큰 입력 %d개")
	if failure.verdict == OutputLimit {
		s.warn("large-output", true, lang.F("it printed too much on the large input %s, which left %s unchecked.",
			"큰 입력(%s)에서 출력이 너무 많아 %s는 확인하지 못했습니다.", name, left))
	} else {
		s.warn("slow", false, lang.F("it did not finish the large input %s in %s, which left %s unchecked. It is very slow there, or hangs.",
			"큰 입력(%s)을 %s 안에 끝내지 못해 %s는 확인하지 못했습니다. 큰 입력에서 아주 느리거나 무한 루프에 빠집니다.", name, seconds(limit), left))
	}
	return nil
}

func splitBySize(trials []judge.Trial) (small, large []judge.Trial) {
	for _, trial := range trials {
		if trial.Large {
			large = append(large, trial)
		} else {
			small = append(small, trial)
		}
	}
	return small, large
}

// shrink returns the lightest input that it finds to fail in the same way.
func (s *session) shrink(ctx context.Context, failure *outcome) *outcome {
	deadline, limit := shrinkTime, max(s.patience(), 3*failure.elapsed)
	if failure.verdict == TimeLimit {
		deadline, limit = shrinkHangTime, s.glance()
	}
	ctx, cancel := context.WithTimeout(ctx, max(deadline, 2*limit))
	defer cancel()
	judge.Shrink(ctx, failure.in, shrinkBatch, func(candidates []judge.Input) (failing int) {
		failing = -1
		s.each(ctx, candidates, func() time.Duration { return s.limit(limit) }, func(i int, o *outcome) bool {
			s.Progress(lang.F("shrinking the counterexample (%d runs)", "반례 줄이는 중(%d회 실행)", s.runs), 0, 0)
			if o.verdict == failure.verdict {
				failure, failing = o, i
			}
			return failing < 0
		})
		return failing
	})
	return failure
}

// repeats reports whether the failure comes out the same again. A hang has been run twice already.
func (s *session) repeats(ctx context.Context, failure *outcome) bool {
	for i := 0; i < 2 && failure.verdict != TimeLimit; i++ {
		if !s.once(ctx, failure.in, failure.text, s.proof(failure.text)).sameAs(failure) {
			return false
		}
	}
	return true
}
