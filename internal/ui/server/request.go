package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/lang"
)

// request is the body of every POST. Each route reads the fields that it needs.
type request struct {
	Game    string      `json:"game"`
	Input   string      `json:"input"`
	Case    int         `json:"case"`
	Start   string      `json:"start"`
	Change  game.Change `json:"change"`
	Seed    uint64      `json:"seed"`
	Size    int         `json:"size"`
	Format  string      `json:"format"`
	From    int         `json:"from"`
	To      int         `json:"to"`
	Lang    lang.Lang   `json:"lang"`
	Mistake string      `json:"mistake"`
}

// job answers a request with a file, or with a value for JSON.
type job func(ctx context.Context, kit playable, r request) (any, error)

type file struct {
	kind string
	data []byte
}

// refusal is an error as the page gets it.
type refusal struct {
	lang.Text `json:"error"`
	// Line is in the input, or 0.
	Line   int `json:"line,omitempty"`
	status int
}

func (r refusal) Error() string { return r.EN }

// pool holds a place for each job under way.
type pool chan struct{}

func (p pool) handle(work job) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), timeLimit)
		defer cancel()
		answer, err := p.run(ctx, work, http.MaxBytesReader(w, r.Body, maxBytes))
		switch f, isFile := answer.(file); {
		case err != nil:
			refusal := refusalOf(err)
			reply(w, refusal.status, refusal)
		case isFile:
			w.Header().Set("Content-Type", f.kind)
			_, _ = w.Write(f.data) // a reader that has gone needs no answer
		default:
			reply(w, http.StatusOK, answer)
		}
	}
}

func (p pool) run(ctx context.Context, work job, body io.Reader) (any, error) {
	select { // before the body is read, so that those who wait hold no memory
	case <-ctx.Done():
		return nil, ctx.Err()
	case p <- struct{}{}:
		defer func() { <-p }()
	}
	text, err := io.ReadAll(body)
	if err != nil {
		return nil, err
	}
	var r request
	if err := json.Unmarshal(text, &r); err != nil {
		return nil, lang.Errorf("the request cannot be read: %s", "요청을 읽을 수 없습니다: %s", lang.Explain(err))
	}
	kit, ok := games.Find(r.Game).(playable)
	if !ok {
		return nil, lang.Errorf("there is no game %s", "%s 게임은 없습니다", lang.Quote(r.Game))
	}
	answer, err := work(ctx, kit, r)
	if _, isOwn := errors.AsType[refusal](err); err != nil && !isOwn && ctx.Err() == nil {
		err = faultOfInput(err, 0)
	}
	return answer, err
}

// faultOfInput is an answer like any other: a browser would log a failed request for each half-typed line.
func faultOfInput(err error, line int) refusal {
	return refusal{lang.Explain(err), line, http.StatusOK}
}

func refusalOf(err error) refusal {
	if r, ok := errors.AsType[refusal](err); ok {
		return r
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refusal{status: http.StatusRequestEntityTooLarge, Text: lang.F(
			"the playground takes up to %d MiB; gridsim solve takes more", "여기서는 %d MiB까지만 받습니다. 더 큰 입력은 gridsim solve로 풀 수 있습니다", maxBytes>>20)}
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return refusal{status: http.StatusServiceUnavailable, Text: lang.F(
			"this took more than %.0f s, so it was stopped; gridsim replay has no time limit", "%.0f초가 넘게 걸려 중단했습니다. gridsim replay에는 시간 제한이 없습니다", timeLimit.Seconds())}
	}
	return refusal{status: http.StatusBadRequest, Text: lang.Explain(err)}
}

func reply(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // a reader that has gone needs no answer
}

// draft collects a file, and fails once its request has ended, which stops the writer.
type draft struct {
	buffer bytes.Buffer
	ctx    context.Context
}

func (d *draft) Write(p []byte) (int, error) {
	if err := d.ctx.Err(); err != nil {
		return 0, err
	}
	return d.buffer.Write(p)
}
