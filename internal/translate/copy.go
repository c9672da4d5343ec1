package translate

import (
	"bufio"
	"errors"
	"io"
	"unicode/utf8"
)

// Summary describes a translated stream.
type Summary struct {
	Bytes    int64 // read
	Replaced int64
	// UTF8 reports that the input was valid UTF-8 and not plain ASCII.
	UTF8 bool
}

const chunkSize = 128 << 10

// Copy translates r to w in constant memory. A Ctrl-Z that ends r is dropped.
func (t *Table) Copy(w io.Writer, r io.Reader) (Summary, error) {
	var sum Summary
	var check utf8Check
	out := bufio.NewWriterSize(w, 2*chunkSize)
	buf := make([]byte, chunkSize)
	held := 0 // 1 while a Ctrl-Z waits at the start of buf to learn whether it is the last byte
	for {
		n, err := r.Read(buf[held:])
		if err != nil && !errors.Is(err, io.EOF) {
			return sum, err
		}
		sum.Bytes += int64(n)
		chunk := buf[:held+n]
		if held = 0; len(chunk) > 0 && chunk[len(chunk)-1] == endOfFile {
			chunk, held = chunk[:len(chunk)-1], 1
		}
		check.add(chunk)
		sum.Replaced += t.replace(out, chunk)
		if failed := out.Flush(); failed != nil || err != nil {
			sum.UTF8 = check.passed()
			return sum, failed
		}
		buf[0] = endOfFile
	}
}

// replace leaves errors to out, which keeps the first for Flush.
func (t *Table) replace(out *bufio.Writer, chunk []byte) (replaced int64) {
	start := 0
	for i, b := range chunk {
		if t.has[b] {
			_, _ = out.Write(chunk[start:i])
			_, _ = out.WriteString(t.strings[b])
			start = i + 1
			replaced++
		}
	}
	_, _ = out.Write(chunk[start:])
	return replaced
}

// utf8Check validates a stream whose chunks may end inside a character.
type utf8Check struct {
	pending            []byte
	multibyte, invalid bool
}

func (c *utf8Check) add(chunk []byte) {
	for _, b := range chunk {
		if b < utf8.RuneSelf && len(c.pending) == 0 {
			continue
		}
		if c.invalid {
			return
		}
		if c.pending = append(c.pending, b); utf8.FullRune(c.pending) {
			c.multibyte = true
			if c.invalid = !utf8.Valid(c.pending); !c.invalid {
				c.pending = c.pending[:0]
			}
		}
	}
}

func (c *utf8Check) passed() bool { return c.multibyte && len(c.pending) == 0 }
