package cli

import (
	"bytes"
	"context"
	"errors"
	"time"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution"
)

// testOnSaves tests a file whenever its contents change, until ctx ends, and returns what came of the last test.
func (t *testRun) testOnSaves(ctx context.Context) error {
	path := t.entries[0].Path
	text, err := readProgram(path)
	if err != nil {
		return fileError(path, err)
	}
	options := t.Options
	options.OnLast = func(passes bool) {
		news := lang.T("It still fails the last counterexample.", "지난번 반례에서 여전히 틀립니다.")
		if passes {
			news = lang.T("It now passes the last counterexample.", "지난번 반례는 이제 통과합니다.")
		}
		t.tell(news)
	}
	options.OnSuitePassed = func() {
		t.tell(lang.T("It passes the suite. Now for the statement's limits...", "기본 테스트는 모두 통과합니다. 이어서 문제의 제한에 맞춘 입력으로 확인합니다..."))
	}
	stamp := t.subject.stamp()
	problem, err := t.open(ctx, t.subject)
	if err != nil {
		return err
	}
	defer func() { problem.close() }()
	var outcome error
	for ctx.Err() == nil {
		current, outdate := context.WithCancel(ctx)
		saved := make(chan []byte)
		go func(old []byte) {
			text := awaitSave(ctx, path, old)
			outdate()
			saved <- text
		}(text)
		t.tell(lang.Raw("== " + oneLine(path) + " " + time.Now().Format(time.TimeOnly)))
		if now := t.subject.stamp(); now != stamp {
			problem, stamp = t.reopen(ctx, problem), now
			options.Last = nil // its answer may have changed
		}
		r, err := t.testOne(current, problem, options)
		if r != nil && r.Counterexample != nil {
			options.Last = r.Counterexample.Input
		}
		if r != nil || current.Err() == nil {
			outcome = err
			if err != nil && !errors.Is(err, errNo) {
				t.note(lang.Explain(err))
			}
		}
		if current.Err() == nil {
			t.tell(lang.T("Waiting for the next save. Ctrl-C stops.", "다음 저장을 기다립니다. 끝내려면 Ctrl-C를 누르세요."))
		}
		text = <-saved
	}
	return outcome
}

// reopen reads a problem whose files have changed. If it cannot, it says why, and keeps the old one.
func (t *testRun) reopen(ctx context.Context, old *opened) *opened {
	problem, err := t.open(ctx, t.subject)
	if err != nil {
		t.note(lang.Join(". ", lang.Explain(err), lang.T("The problem is tested as it was before.", "바뀌기 전의 문제로 테스트합니다.")))
		return old
	}
	old.close()
	return problem
}

// tell gives news at once, and keeps it out of JSON.
func (t *testRun) tell(news lang.Text) {
	if !t.json {
		t.newProgress().wipe()
		t.say(news)
	}
	_ = t.out.Flush() // a failed write shows when Run flushes
}

// readProgram returns a file with the others of its program.
func readProgram(path string) ([]byte, error) {
	file, _, err := solution.Read(path, false)
	if err != nil {
		return nil, err
	}
	return []byte(solution.TextOf(file)), nil
}

// awaitSave returns a file's contents once they have changed and stand still. It reads by the
// name each time, so an editor may save by renaming, and it needs nothing of the file system.
func awaitSave(ctx context.Context, path string, old []byte) []byte {
	ticks, last := time.Tick(30*time.Millisecond), old
	for {
		select {
		case <-ctx.Done():
			return old
		case <-ticks:
		}
		text, err := readProgram(path)
		if err == nil && len(text) > 0 && !bytes.Equal(text, old) && bytes.Equal(text, last) {
			return text
		}
		last = text
	}
}
