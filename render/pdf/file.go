package pdf

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/signintech/gopdf"
)

// This file holds all that we know of gopdf. It writes the object table and the
// font subsets, and takes our objects as they are. Those of its own that fall
// short are replaced in an incremental update, so we need their numbers.
const (
	catalogID  objectID = 1
	pageTreeID objectID = 2
)

// fontObjects is the objects that gopdf makes for one font.
type fontObjects struct{ toUnicode, descriptor, cidFont, font objectID }

func fontObjectsFrom(first objectID) fontObjects {
	return fontObjects{toUnicode: first, descriptor: first + 2, cidFont: first + 3, font: first + 4}
}

// objectID is an object's number. It prints as a reference.
type objectID int

func (id objectID) String() string { return strconv.Itoa(int(id)) + " 0 R" }

// file is a PDF in the making.
type file struct {
	library  gopdf.GoPdf
	subsets  []subset
	fonts    []fontObjects // one for each subset
	first    objectID      // of objects
	objects  []string
	replaced map[objectID]string
}

// newFile returns a file that embeds the subsets.
func newFile(subsets []subset) (*file, error) {
	f := &file{subsets: subsets, replaced: make(map[objectID]string)}
	f.library.Start(gopdf.Config{PageSize: *gopdf.PageSizeA4})
	for _, s := range subsets {
		f.fonts = append(f.fonts, fontObjectsFrom(objectID(f.library.GetNextObjectID())))
		if err := guard(func() error { return f.embed(s) }); err != nil {
			return nil, fontError(s, err)
		}
	}
	f.first = objectID(f.library.GetNextObjectID())
	return f, nil
}

func (f *file) embed(s subset) error {
	var absent error // gopdf would put a space in the character's place
	option := gopdf.TtfOption{OnGlyphNotFound: func(r rune) {
		absent = fmt.Errorf("its character maps disagree about %U", r)
	}}
	if err := f.library.AddTTFFontDataWithOption(s.name, s.face.Data, option); err != nil {
		return err
	}
	if err := f.library.SetFont(s.name, "", 1); err != nil {
		return err
	}
	// Measuring characters is what puts them in the subset.
	if _, err := f.library.MeasureTextWidth(s.characters()); err != nil {
		return err
	}
	return absent
}

// guard turns the panic that a damaged font causes in gopdf into an error.
func guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the file is damaged (%v)", cause)
		}
	}()
	return work()
}

func fontError(s subset, err error) error {
	return fmt.Errorf("font %q cannot be embedded: %w", s.face.Name, err)
}

func (f *file) next() objectID { return f.first + objectID(len(f.objects)) }

func (f *file) add(object string) objectID {
	f.objects = append(f.objects, object)
	return f.next() - 1
}

// reserve returns the first of n new numbers, each of which must be set.
func (f *file) reserve(n int) objectID {
	first := f.next()
	f.objects = append(f.objects, make([]string, n)...)
	return first
}

func (f *file) set(id objectID, object string) { f.objects[id-f.first] = object }

// replace overrides one of gopdf's own objects.
func (f *file) replace(id objectID, object string) { f.replaced[id] = object }

func (f *file) writeTo(w io.Writer, information objectID) error {
	for i, object := range f.objects {
		id := int(f.first) + i
		f.library.ImportObjects(map[int]string{id: object + "\n"}, id)
		f.objects[i] = "" // so that a long book is not in memory twice
	}
	out := &output{buffer: bufio.NewWriterSize(w, 64<<10)}
	if err := f.writeOriginal(out); err != nil {
		return f.blameFont(err)
	}
	f.writeUpdate(out, information)
	return out.buffer.Flush()
}

func (f *file) writeOriginal(w io.Writer) error {
	return guard(func() error {
		_, err := f.library.WriteTo(w)
		return err
	})
}

// blameFont finds the font that made gopdf fail, by subsetting each alone.
func (f *file) blameFont(err error) error {
	for _, s := range f.subsets {
		alone, err := newFile([]subset{s})
		if err != nil {
			return err
		}
		if err := alone.writeOriginal(io.Discard); err != nil {
			return fontError(s, err)
		}
	}
	return err
}

func (f *file) writeUpdate(out *output, information objectID) {
	previous := out.lastTable()
	table := []byte("xref\n0 1\n0000000000 65535 f \n")
	for _, id := range slices.Sorted(maps.Keys(f.replaced)) {
		table = fmt.Appendf(table, "%d 1\n%010d 00000 n \n", id, out.offset)
		out.put(fmt.Appendf(nil, "%d 0 obj\n%s\nendobj\n", id, f.replaced[id]))
	}
	out.put(fmt.Appendf(table, "trailer\n<</Size %d/Root %v/Info %v/Prev %s>>\nstartxref\n%d\n%%%%EOF\n",
		f.next(), catalogID, information, previous, out.offset))
}

// output counts what is written and remembers the end of it. gopdf ignores
// write errors, so we rely on the buffer to keep the first until Flush.
type output struct {
	buffer *bufio.Writer
	offset int64
	tail   []byte
}

const tailSize = 32 // holds a file's last offset and its end mark

func (o *output) Write(p []byte) (int, error) {
	o.put(p)
	return len(p), nil
}

func (o *output) put(p []byte) {
	_, _ = o.buffer.Write(p)
	o.offset += int64(len(p))
	o.tail = append(o.tail, p[max(0, len(p)-tailSize):]...)
	o.tail = slices.Delete(o.tail, 0, max(0, len(o.tail)-tailSize))
}

// lastTable returns the offset of the cross-reference table that a complete
// PDF names just before its end mark.
func (o *output) lastTable() string {
	words := bytes.Fields(o.tail)
	return string(words[len(words)-2])
}
