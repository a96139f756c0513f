package rig

import (
	"cmp"
	"context"
	"sync"
	"time"

	"example.com/gridsim/internal/check/record"
)

// sharedText is a switched program. Its recorder is built when a copy is first watched.
type sharedText struct {
	text     string
	once     sync.Once
	recorder *record.Recorder
}

// Watch returns a way to record one variable of a copy, or nil. All copies of a rig must watch the same.
func (c *Copy) Watch(ctx context.Context, variable string) func(input string, limit time.Duration, wantedSteps int) *record.Recording {
	shared := cmp.Or(c.shared, &sharedText{text: c.edit.Apply(c.rig.file.Text)})
	shared.once.Do(func() {
		if recorder, err := record.BuildEdited(ctx, c.rig.program, shared.text, variable); err == nil {
			shared.recorder = recorder
		}
	})
	if shared.recorder == nil {
		return nil
	}
	return func(input string, limit time.Duration, wantedSteps int) *record.Recording {
		return shared.recorder.RecordEdited(ctx, c.request(input, limit), wantedSteps)
	}
}
