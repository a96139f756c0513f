package process

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os/exec"
	"time"

	"example.com/gridsim/internal/judge"
)

// Server is a command that stays running, and answers one request at a time.
type Server struct {
	command  Command
	cmd      *exec.Cmd
	tree     *tree
	requests io.WriteCloser
	replies  *bufio.Reader
}

// Serve starts a server, which must be closed. It should end by itself when its input does.
func Serve(c Command) (*Server, error) {
	cmd := c.command()
	requests, inErr := cmd.StdinPipe()
	replies, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	tree, err := start(cmd, c.Stack)
	if err != nil {
		return nil, err
	}
	return &Server{c, cmd, tree, requests, bufio.NewReader(replies)}, nil
}

// ErrLost reports a server that broke a limit, died or made no sense. It is then only fit to be closed.
var ErrLost = errors.New("the server is lost")

// Ask sends a request, and has read take the reply within a time.
func (s *Server) Ask(ctx context.Context, request string, within time.Duration, read func(*bufio.Reader) error) error {
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		_, err = io.WriteString(s.requests, request)
		if err == nil {
			err = read(s.replies)
		}
	}()
	s.command.Time = within
	ending, _ := s.command.watch(ctx, s.tree, done, nil)
	if ending != judge.Exited {
		s.tree.kill()
		<-done
	}
	if ending != judge.Exited || err != nil {
		return ErrLost
	}
	return nil
}

// Close ends the server and all that it started.
func (s *Server) Close() {
	s.tree.kill()
	_ = s.cmd.Wait() // it was killed
	s.tree.finish(s.cmd.ProcessState)
}
