package locate

import (
	"context"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/parallel"
)

// supply keeps a stage's ready edits ahead of the sifting: the next batch compiles while this one runs.
func (s *search) supply(ctx context.Context, st *stage) {
	const ahead = 300
	if st.building == nil && len(st.waiting) > 0 && (len(st.ready) < ahead || st.waiting[0].rank < st.ready[0].rank) {
		st.buildingRank = st.waiting[0].rank
		batch := st.nextBatch(st.rig.Room())
		st.building = parallel.Start(&s.background, func() []*candidate { return st.build(ctx, batch) })
	}
	if st.building == nil {
		return
	}
	if len(st.building) > 0 || len(st.ready) == 0 || !st.file.Typed || st.ready[0].rank > st.buildingRank+worthWaiting {
		st.ready = append(st.ready, <-st.building...)
		st.building = nil
		byRank(st.ready)
	}
}

// nextBatch takes as many of the waiting edits as fit in one compile.
func (st *stage) nextBatch(room int) (batch []*candidate) {
	switch {
	case !st.file.Typed:
		batch, st.waiting = st.waiting, nil
		return batch
	case st.unedited.built != nil && st.rig.Size(&st.waiting[0].Edit) == 0:
		batch, st.waiting = st.waiting[:1], st.waiting[1:]
		return batch
	}
	var left []*candidate
	for _, c := range st.waiting {
		size := 0
		if room > 0 {
			size = st.rig.Size(&c.Edit)
		}
		if size == 0 {
			left = append(left, c)
			continue
		}
		batch = append(batch, c)
		room -= size
	}
	st.waiting = left
	return batch
}

// build returns those of some edits that compile, in order, ready to run.
func (st *stage) build(ctx context.Context, batch []*candidate) (ready []*candidate) {
	edits := make([]*edit.Edit, len(batch))
	for i, c := range batch {
		edits[i] = &c.Edit
	}
	for i, built := range st.rig.Build(ctx, edits) {
		batch[i].built = built
		if built != nil {
			ready = append(ready, batch[i])
		}
	}
	return ready
}
