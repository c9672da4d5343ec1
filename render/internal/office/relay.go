package office

import (
	"io"
	"sync"
)

// relayBytes is enough to hide the cost of handing it on, and still fits a core's cache.
const relayBytes = 512 << 10

// relay gathers writes and hands them to another goroutine, so that one core
// compresses while another makes the next XML.
type relay struct {
	to               io.Writer
	filling, leaving []byte
	writing          sync.WaitGroup
	err              error
}

// Write returns the error of an earlier write.
func (r *relay) Write(p []byte) (int, error) {
	if r.filling = append(r.filling, p...); len(r.filling) < relayBytes {
		return len(p), nil
	}
	if r.writing.Wait(); r.err != nil {
		return 0, r.err
	}
	r.filling, r.leaving = r.leaving[:0], r.filling
	r.writing.Go(func() { _, r.err = r.to.Write(r.leaving) })
	return len(p), nil
}

func (r *relay) flush() error {
	if r.writing.Wait(); r.err == nil && len(r.filling) > 0 {
		_, r.err = r.to.Write(r.filling)
	}
	r.filling = r.filling[:0]
	return r.err
}
