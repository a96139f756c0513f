package process

import (
	"bytes"
	"io"
	"os"
	"slices"
	"sync"
	"time"
)

// pipes carries a command's output. os/exec would wait for them before it says
// that the command has ended, and a child left behind can hold them open for ever.
type pipes struct {
	readers, writers []*os.File
	copying          sync.WaitGroup
}

func (p *pipes) into(sink io.Writer) (*os.File, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	p.readers, p.writers = append(p.readers, reader), append(p.writers, writer)
	p.copying.Go(func() { _, _ = io.Copy(sink, reader) }) // it ends when either end closes
	return writer, nil
}

func (p *pipes) closeWriters() {
	for _, writer := range p.writers {
		writer.Close()
	}
	p.writers = nil
}

func (p *pipes) close() {
	p.closeWriters()
	for _, reader := range p.readers {
		reader.Close()
	}
	p.readers = nil
}

func (p *pipes) drained(within time.Duration) bool {
	done := make(chan struct{})
	go func() {
		p.copying.Wait()
		close(done)
	}()
	select {
	case <-done:
		return true
	case <-time.After(within):
		return false
	}
}

// capped keeps output up to a limit, and closes full when there is more.
type capped struct {
	mu    sync.Mutex
	data  []byte
	limit int64
	full  chan struct{}
}

func (c *capped) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.overflowed():
	case c.limit > 0 && int64(len(c.data)+len(p)) > c.limit:
		c.data = append(c.data, p[:c.limit-int64(len(c.data))]...)
		close(c.full)
	default:
		c.data = append(c.data, p...)
	}
	return len(p), nil
}

func (c *capped) overflowed() bool {
	select {
	case <-c.full:
		return true
	default:
		return false
	}
}

func (c *capped) take() []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.data
}

// keptAtEachEnd is enough for the cause of a crash, which Java prints first and Python last.
const keptAtEachEnd = 16 << 10

// bothEnds keeps the start and the end of any amount of output.
type bothEnds struct {
	mu         sync.Mutex
	head, tail []byte
	cut        bool
}

func (b *bothEnds) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	room := min(keptAtEachEnd-len(b.head), len(p))
	b.head, b.tail = append(b.head, p[:room]...), append(b.tail, p[room:]...)
	if extra := len(b.tail) - keptAtEachEnd; extra > 0 {
		b.tail, b.cut = b.tail[:copy(b.tail, b.tail[extra:])], true
	}
	return len(p), nil
}

func (b *bothEnds) take() []byte {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.cut {
		return slices.Concat(b.head, b.tail)
	}
	// Whole lines only, so that no character is cut in half.
	head, tail := b.head[:bytes.LastIndexByte(b.head, '\n')+1], b.tail[bytes.IndexByte(b.tail, '\n')+1:]
	if len(tail) == 0 {
		tail = b.tail
	}
	return slices.Concat(head, []byte("...\n"), tail)
}
