package process

import (
	"bytes"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"time"
)

// pipes carries a command's output. os/exec would wait for them before it says
// that the command has ended, and a child left behind can hold them open for ever.
type pipes struct {
	readers, writers []*os.File
	copying          sync.WaitGroup
}

// buffers saves a search of thousands of runs from collecting two for each.
var buffers = sync.Pool{New: func() any { return new([32 << 10]byte) }}

func (p *pipes) into(sink io.Writer) (*os.File, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	p.readers, p.writers = append(p.readers, reader), append(p.writers, writer)
	p.copying.Go(func() {
		buffer := buffers.Get().(*[32 << 10]byte)
		defer buffers.Put(buffer)
		_, _ = io.CopyBuffer(sink, struct{ io.Reader }{reader}, buffer[:]) // it ends when either end closes
	})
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

func (c *capped) overflowed() bool {
	select {
	case <-c.full:
		return true
	default:
		return false
	}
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

// heldInMemory is how much output is kept without a file. A flood then costs gridsim no memory.
const heldInMemory = 1 << 20

// capped keeps output up to a limit, and closes full when there is more.
type capped struct {
	mu          sync.Mutex
	size, limit int64
	full        chan struct{}
	head        []byte
	// rest is a file in dir for what follows the head.
	dir  string
	rest *os.File
	err  error
}

func (c *capped) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.overflowed() {
		return len(p), nil
	}
	c.size += int64(len(p))
	if c.limit > 0 && c.size > c.limit {
		close(c.full)
	}
	room := min(heldInMemory-len(c.head), len(p))
	c.head = append(c.head, p[:room]...)
	if room < len(p) && c.rest == nil && c.err == nil {
		c.rest, c.err = os.CreateTemp(c.dir, "output-")
	}
	if room < len(p) && c.err == nil {
		_, c.err = c.rest.Write(p[room:])
	}
	return len(p), nil
}

// take returns the whole output, or only its head.
func (c *capped) take(whole bool) (string, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !whole {
		return string(c.head), nil
	}
	if c.rest == nil || c.err != nil {
		return string(c.head), c.err
	}
	var all strings.Builder
	all.Grow(int(c.size))
	all.Write(c.head)
	_, err := io.Copy(&all, io.NewSectionReader(c.rest, 0, c.size))
	return all.String(), err
}

func (c *capped) discard() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.err = os.ErrClosed
	if c.rest != nil {
		c.rest.Close()
		os.Remove(c.rest.Name())
	}
}
