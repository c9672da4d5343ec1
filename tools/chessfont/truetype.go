package main

import (
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"
)

// trueType returns the font file. Glyphs are in the order of their characters.
func trueType(w weight, glyphs []glyph) []byte {
	glyf, loca := outlineTables(glyphs)
	return container(map[string][]byte{
		"OS/2": os2Table(w, glyphs),
		"cmap": cmapTable(glyphs),
		"gasp": gaspTable(),
		"glyf": glyf,
		"head": headTable(w, glyphs),
		"hhea": hheaTable(glyphs),
		"hmtx": hmtxTable(glyphs),
		"loca": loca,
		"maxp": maxpTable(glyphs),
		"name": nameTable(w),
		"post": postTable(),
	})
}

// container puts tables behind their directory and fills in the checksums.
func container(tables map[string][]byte) []byte {
	const headerSize, entrySize = 12, 16
	const adjustmentInHead, checksumMagic = 8, 0xB1B0AFBA

	file := pack(uint32(0x10000), uint16(len(tables)), searchHints(len(tables), entrySize))
	var body []byte
	var head int
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		table := tables[tag]
		offset := headerSize + entrySize*len(tables) + len(body)
		if tag == "head" {
			head = offset
		}
		file = append(file, pack([]byte(tag), checksum(table), uint32(offset), uint32(len(table)))...)
		body = append(body, padded(table)...)
	}
	file = append(file, body...)
	binary.BigEndian.PutUint32(file[head+adjustmentInHead:], checksumMagic-checksum(file))
	return file
}

// searchHints returns searchRange, entrySelector and rangeShift for n entries.
func searchHints(n, entrySize int) [3]uint16 {
	log := bits.Len(uint(n)) - 1
	span := entrySize << log
	return [3]uint16{uint16(span), uint16(log), uint16(n*entrySize - span)}
}

func checksum(data []byte) uint32 {
	var sum uint32
	for word := range slices.Chunk(padded(data), 4) {
		sum += binary.BigEndian.Uint32(word)
	}
	return sum
}

func padded(data []byte) []byte { return slices.Concat(data, make([]byte, -len(data)&3)) }

// pack encodes values of fixed size, most significant byte first.
func pack(values ...any) []byte {
	var data []byte
	for _, v := range values {
		var err error
		if data, err = binary.Append(data, binary.BigEndian, v); err != nil {
			panic(err) // a value of no fixed size is a mistake in this program
		}
	}
	return data
}

// outlineTables returns glyf and its index, loca, in the long format.
func outlineTables(glyphs []glyph) (glyf, loca []byte) {
	offsets := []uint32{0}
	for _, g := range glyphs {
		if len(g.contours) > 0 {
			glyf = append(glyf, padded(outline(g))...)
		}
		offsets = append(offsets, uint32(len(glyf)))
	}
	return glyf, pack(offsets)
}

func outline(g glyph) []byte {
	const onCurve, noInstructions = 1, uint16(0)
	var ends []uint16
	var flags, xs, ys []byte
	var last point
	for _, contour := range g.contours {
		for _, p := range contour {
			xFlags, x := step(p.X - last.X)
			yFlags, y := step(p.Y - last.Y)
			flags = append(flags, onCurve|xFlags|yFlags<<1)
			xs, ys, last = append(xs, x...), append(ys, y...), p
		}
		ends = append(ends, uint16(len(flags)-1))
	}
	return pack(int16(len(g.contours)), boundsOf(g), ends, noInstructions, flags, xs, ys)
}

// step encodes a change in x. The flags for y are one bit higher.
func step(delta int16) (flags byte, data []byte) {
	const short, sameOrPositive = 0x02, 0x10
	switch {
	case delta == 0:
		return sameOrPositive, nil
	case delta > 0 && delta < 256:
		return short | sameOrPositive, []byte{byte(delta)}
	case delta < 0 && delta > -256:
		return short, []byte{byte(-delta)}
	}
	return 0, pack(delta)
}

// cmapTable maps each character by a format 4 segment of its own, for both the
// Unicode and the Windows platform.
func cmapTable(glyphs []glyph) []byte {
	var chars, deltas []uint16
	for i, g := range glyphs[1:] {
		chars, deltas = append(chars, uint16(g.char)), append(deltas, uint16(i+1)-uint16(g.char))
	}
	chars, deltas = append(chars, 0xFFFF), append(deltas, 1)
	n := len(chars)
	const subtable = uint32(20)
	return pack(
		[]uint16{0, 2}, // version, encodings
		[]uint16{0, 3}, subtable,
		[]uint16{3, 1}, subtable,
		[]uint16{4, uint16(16 + 8*n), 0, uint16(2 * n)}, // format, length, language, segCountX2
		searchHints(n, 2),
		chars, uint16(0), chars, deltas, make([]uint16, n),
	)
}
