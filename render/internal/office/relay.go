package office

import (
	"io"
	"sync"
)

// relay hands each write to another goroutine, so that one core compresses
// while another makes the next XML. At most one write is under way.
type relay struct {
	to      io.Writer
	data    []byte
	writing sync.WaitGroup
	err     error
}

// Write returns the error of the write before it.
func (r *relay) Write(p []byte) (int, error) {
	if err := r.wait(); err != nil {
		return 0, err
	}
	r.data = append(r.data[:0], p...)
	r.writing.Go(func() { _, r.err = r.to.Write(r.data) })
	return len(p), nil
}

func (r *relay) wait() error {
	r.writing.Wait()
	return r.err
}
