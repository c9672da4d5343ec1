package fonts

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/image/font/sfnt"
)

// userFace checks a user's file and reads its names and style.
func userFace(file File) (*Face, error) {
	if err := checkFormat(file.Data); err != nil {
		return nil, err
	}
	tables, err := readTables(file.Data)
	if err != nil {
		return nil, err
	}
	parsed, err := sfnt.Parse(file.Data)
	if err != nil {
		return nil, fmt.Errorf("the file is damaged or of an unusual kind: %w", err)
	}
	if err := checkLocations(tables, parsed.NumGlyphs()); err != nil {
		return nil, err
	}
	if err := checkLicence(tables["OS/2"]); err != nil {
		return nil, err
	}
	// A font without names still draws.
	family, _ := parsed.Name(nil, sfnt.NameIDFamily)
	name, _ := parsed.Name(nil, sfnt.NameIDPostScript)
	return &Face{
		File:           file,
		PostScriptName: plainName(name),
		font:           func() *sfnt.Font { return parsed },
		family:         family,
		style:          styleOf(tables["head"]),
	}, nil
}

func checkFormat(data []byte) error {
	switch string(data[:min(4, len(data))]) {
	case "\x00\x01\x00\x00":
		return nil
	case "OTTO":
		return errors.New("it has PostScript (CFF) outlines; use the font's TrueType (.ttf) version")
	case "ttcf":
		return errors.New("it is a collection of fonts; use a single TrueType (.ttf) file")
	case "wOFF", "wOF2":
		return errors.New("it is a web font; use the font's TrueType (.ttf) version")
	}
	return errors.New("it is not a TrueType (.ttf) font")
}

// readTables returns a font's tables by tag. The parser reads most of them only
// on demand, so it would not notice that a file is cut short.
func readTables(data []byte) (map[string][]byte, error) {
	const headerSize, entrySize = 12, 16
	errShort := errors.New("the file is damaged: it ends too soon")
	if len(data) < headerSize {
		return nil, errShort
	}
	count := int(binary.BigEndian.Uint16(data[4:]))
	if len(data) < headerSize+count*entrySize {
		return nil, errShort
	}
	tables := make(map[string][]byte)
	for i := range count {
		entry := data[headerSize+i*entrySize:]
		start := uint64(binary.BigEndian.Uint32(entry[8:]))
		end := start + uint64(binary.BigEndian.Uint32(entry[12:]))
		if end > uint64(len(data)) {
			return nil, errShort
		}
		tables[string(entry[:4])] = data[start:end]
	}
	for _, tag := range []string{"glyf", "loca", "head", "hhea", "hmtx", "maxp", "cmap", "name", "post", "OS/2"} {
		if len(tables[tag]) == 0 {
			return nil, fmt.Errorf("it has no %s table, which a PDF needs", tag)
		}
	}
	return tables, nil
}

// checkLocations makes sure that the outlines follow one another within their
// table. Whoever subsets the font trusts that when allocating memory.
func checkLocations(tables map[string][]byte, glyphs int) error {
	const indexToLocFormat = 50
	loca, long := tables["loca"], field(tables["head"], indexToLocFormat) != 0
	var previous uint64
	for i := range glyphs + 1 {
		offset := 2 * uint64(field(loca, 2*i))
		if long {
			offset = uint64(field(loca, 4*i))<<16 | uint64(field(loca, 4*i+2))
		}
		if offset < previous || offset > uint64(len(tables["glyf"])) {
			return errors.New("the file is damaged: its outlines are out of place")
		}
		previous = offset
	}
	return nil
}

func checkLicence(os2 []byte) error {
	const fsType, usage, restricted = 8, 0xF, 2
	if field(os2, fsType)&usage == restricted {
		return errors.New("its licence does not allow embedding in a document")
	}
	return nil
}

func styleOf(head []byte) Variant {
	const macStyle = 44 // its two lowest bits are the same as Bold and Italic
	return Variant(field(head, macStyle)) & (Bold | Italic)
}

// field returns a 16-bit field of a table, or 0 if the table is too short.
func field(table []byte, offset int) uint16 {
	if len(table) < offset+2 {
		return 0
	}
	return binary.BigEndian.Uint16(table[offset:])
}

// plainName reduces a font's own name to one that any format can hold.
func plainName(name string) string {
	const longest = 63 // OpenType's limit
	name = strings.Map(func(r rune) rune {
		if r == '-' || '0' <= r && r <= '9' || 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z' {
			return r
		}
		return -1
	}, name)
	if name == "" {
		return "Unnamed"
	}
	return name[:min(len(name), longest)]
}
