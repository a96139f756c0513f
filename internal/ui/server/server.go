// Package server serves the playground to the user's own browser. It keeps no
// state, runs no program and reads no file: every request brings its input.
package server

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"path"
	"strconv"
	"time"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/ui/page"
)

// Server is a playground that has its port.
type Server struct {
	listener net.Listener
	lang     lang.Lang
}

// Listen takes a port of the loopback interface, or any free one for 0.
func Listen(port int, l lang.Lang) (*Server, error) {
	listener, err := net.Listen("tcp4", "127.0.0.1:"+strconv.Itoa(port))
	switch {
	case errors.Is(err, errPortInUse):
		return nil, lang.Errorf("port %d is in use, perhaps by another gridsim serve. Choose another with --port, or any free one with --port 0",
			"%d번 포트를 이미 쓰고 있습니다. gridsim serve가 실행 중일 수도 있습니다. --port로 다른 포트를 고르거나 --port 0으로 빈 포트를 쓰세요", port)
	case err != nil:
		return nil, lang.Errorf("port %d cannot be used (%s). Choose another with --port", "%d번 포트를 쓸 수 없습니다(%s). --port로 다른 포트를 고르세요",
			port, lang.Explain(err))
	}
	return &Server{listener, l}, nil
}

// URL is the playground's address.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() + "/" }

// Serve answers requests until ctx ends, which also ends those under way.
func (s *Server) Serve(ctx context.Context) error {
	web := &http.Server{
		Handler: handler(s.listener.Addr().(*net.TCPAddr).Port, s.lang), BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: timeLimit, WriteTimeout: 2 * timeLimit,
	}
	defer context.AfterFunc(ctx, func() { web.Close() })()
	if err := web.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// The limits on a request. docs/playground.md states them.
const (
	maxBytes  = 4 << 20
	maxSteps  = 50_000
	timeLimit = 20 * time.Second
	// maxLessonBytes bounds an input that is played with a mistake, which tries every start.
	maxLessonBytes = 2 << 10
	// workers is how many requests are worked on at once. The rest wait.
	workers = 4
)

func handler(port int, l lang.Lang) http.Handler {
	routes, work := http.NewServeMux(), make(pool, workers)
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = io.WriteString(w, page.Playground(l)) // a reader that has gone needs no answer
	})
	routes.Handle("GET /", files())
	routes.HandleFunc("GET /api/games", func(w http.ResponseWriter, _ *http.Request) { reply(w, http.StatusOK, listGames()) })
	for name, job := range map[string]job{"sheet": sheet, "random": random, "replay": replay, "lesson": lesson} {
		routes.Handle("POST /api/"+name, work.handle(job))
	}
	return guarded(port, routes)
}

// files sets the types itself, since the registry of Windows often has a wrong one for scripts.
func files() http.Handler {
	serve := http.FileServerFS(page.Files())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		kind, known := map[string]string{".js": "text/javascript", ".css": "text/css"}[path.Ext(r.URL.Path)]
		if !known {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", kind+"; charset=utf-8")
		serve.ServeHTTP(w, r)
	})
}
