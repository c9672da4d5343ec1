package pgn

import (
	"errors"
	"io"
	"iter"
	"runtime"
	"sync"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diag"
)

// A batch is small enough for its games to be still in the processor's cache when they are used.
const (
	batchChunks = 64
	batchBytes  = 32 << 10
)

// batchesAhead is how many batches for each core may be read before their turn. It bounds the memory in use.
const batchesAhead = 4

// parsed is what a chunk holds: prose, a game, or prose and then a game.
type parsed struct {
	prose string
	place diag.Place // of the prose
	game  *Game
	err   error
}

// batch is a run of chunks that one worker parses.
type batch struct {
	chunks  []chunk
	size    int // in bytes
	results []parsed
	done    chan struct{}
}

// readChunks parses on every core while the caller uses the earlier chunks. Only
// the caller's goroutine reads r, and no worker outlives the sequence.
func readChunks(r io.Reader, o Options, spare *sync.Pool) iter.Seq2[parsed, error] {
	return func(yield func(parsed, error) bool) {
		text, encoding, err := openText(r, o)
		if o.Letters == nil {
			o.Letters = new(chess.English())
		}
		dialect := newDialect(o)
		chunks := splitter{r: text, dialect: dialect, place: diag.Place{File: o.File, Line: max(o.FirstLine, 1), Column: 1}}
		workers := newCrew(func() *parser {
			return &parser{letters: o.Letters, options: &o, dialect: dialect, encoding: encoding, spare: spare}
		})
		defer workers.stop()
		for err == nil || workers.busy() {
			if err == nil && workers.hasRoom() {
				var b *batch
				b, err = nextBatch(&chunks)
				workers.give(b)
				continue
			}
			for _, result := range workers.take() {
				if !yield(result, result.err) {
					return
				}
			}
		}
		if !errors.Is(err, io.EOF) {
			yield(parsed{}, err)
		}
	}
}

func nextBatch(s *splitter) (*batch, error) {
	b := &batch{chunks: make([]chunk, 0, batchChunks), done: make(chan struct{})}
	for b.size < batchBytes && len(b.chunks) < batchChunks {
		c, err := s.next()
		if err != nil {
			return b, err
		}
		b.chunks, b.size = append(b.chunks, c), b.size+len(c.text)
	}
	return b, nil
}

// crew parses batches in parallel and hands them back in order.
type crew struct {
	newParser func() *parser
	unhired   int // cores without a worker; a short input needs only one
	workers   sync.WaitGroup
	todo      chan *batch
	pending   []*batch // given and not yet taken, oldest first
	size      int      // of pending, in bytes
}

func newCrew(newParser func() *parser) *crew {
	cores := runtime.GOMAXPROCS(0)
	return &crew{newParser: newParser, unhired: cores, todo: make(chan *batch, cores*batchesAhead)}
}

func (c *crew) busy() bool { return len(c.pending) > 0 }

// hasRoom also counts bytes, since one game may be far longer than a usual batch.
func (c *crew) hasRoom() bool { return len(c.pending) < cap(c.todo) && c.size < cap(c.todo)*batchBytes }

func (c *crew) give(b *batch) {
	if c.unhired > 0 {
		c.unhired--
		c.workers.Go(c.work)
	}
	c.pending, c.size = append(c.pending, b), c.size+b.size
	c.todo <- b
}

func (c *crew) work() {
	p := c.newParser()
	for b := range c.todo {
		b.results = make([]parsed, len(b.chunks))
		for i, chunk := range b.chunks {
			b.results[i] = p.parse(chunk)
		}
		close(b.done)
	}
}

// take waits for the oldest batch.
func (c *crew) take() []parsed {
	b := c.pending[0]
	c.pending[0] = nil
	c.pending, c.size = c.pending[1:], c.size-b.size
	<-b.done
	return b.results
}

func (c *crew) stop() {
	close(c.todo)
	c.workers.Wait()
}
