package diagram

import (
	"bytes"
	"encoding/binary"
	"hash/adler32"
	"sync"

	"github.com/klauspost/compress/flate"
)

const compression = 6 // higher levels take three times as long to save a tenth

// A compressor's tables cost more to make than a picture does.
var compressors = sync.Pool{New: func() any { return must(flate.NewWriter(nil, compression)) }}

// bands remembers compressed rows of tiles, since most ranks recur in a book.
var bands cache

// compress returns the picture's lines as a zlib stream (RFC 1950). Each row of
// tiles is compressed alone, so the whole picture is never in memory.
func compress(m *mosaic) []byte {
	const header, emptyLastBlock = "\x78\x9c", "\x03\x00"
	width, _ := m.size()
	stream, sum := []byte(header), adler32.Checksum(nil)
	for row, span := range m.rows {
		tiles, key := m.tiles(row)
		band := bands.get(key, func() []byte { return m.compressBand(tiles, span.pixels) })
		end := len(band) - adler32.Size
		stream = append(stream, band[:end]...)
		sum = joinSums(sum, binary.BigEndian.Uint32(band[end:]), (1+width)*span.pixels)
	}
	return binary.BigEndian.AppendUint32(append(stream, emptyLastBlock...), sum)
}

// compressBand returns deflate blocks that end on a byte, and then the lines' checksum.
func (m *mosaic) compressBand(tiles [10][]byte, height int) []byte {
	var out bytes.Buffer
	z, _ := compressors.Get().(*flate.Writer)
	defer compressors.Put(z)
	z.Reset(&out)
	sum := adler32.New()
	var line []byte
	for y := range height {
		const unfiltered = 0
		line = append(line[:0], unfiltered)
		for column, tile := range tiles {
			width := m.columns[column].pixels
			line = append(line, tile[y*width:][:width]...)
		}
		_, _ = z.Write(line) // writing to memory does not fail
		_, _ = sum.Write(line)
	}
	_ = z.Flush()
	return bytes.Clone(sum.Sum(out.Bytes()))
}

// joinSums returns the Adler-32 of two texts in a row, given the second's length.
func joinSums(first, second uint32, length int) uint32 {
	const modulus = 65521
	carried := uint64(first&0xffff) + modulus - 1 // what the first's bytes add up to
	low := (carried + uint64(second&0xffff)) % modulus
	high := (uint64(first>>16) + uint64(second>>16) + carried*uint64(length)) % modulus
	return uint32(high<<16 | low)
}
