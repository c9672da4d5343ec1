package translate

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/chessdoc/chessdoc/diag"
)

// A table is refused with its line, or translates alike however the input is cut up.
func FuzzTable(f *testing.F) {
	f.Add("207, 'with initiative\r\n26, !\r\n\x1a", "a\xcf\x1a\x1ab\x1a\x1a")
	f.Add("\xef\xbb\xbfU+2A72, +/=\n\n97,\n300, x", "a⩲ü")
	f.Add("\xff\xfe9\x007\x00,\x00b\x00", "a\xe2\xa9")
	f.Add("97 b", "")
	f.Fuzz(func(t *testing.T, text, input string) {
		table, err := Read("t", strings.NewReader(text), func(diag.Diagnostic) {})
		if err != nil {
			if d, ok := errors.AsType[diag.Diagnostic](err); !ok || d.Place.Line == 0 && len(text) <= maxTableSize {
				t.Fatalf("an error without a place: %v", err)
			}
			return
		}
		var want []byte
		for _, b := range []byte(strings.TrimSuffix(input, "\x1a")) {
			if table.has[b] {
				want = append(want, table.strings[b]...)
			} else {
				want = append(want, b)
			}
		}
		isUTF8 := utf8.ValidString(input) && utf8.RuneCountInString(input) < len(input)
		for _, cut := range []func(io.Reader) io.Reader{iotest.OneByteReader, iotest.DataErrReader} {
			var got bytes.Buffer
			sum, err := table.Copy(&got, cut(strings.NewReader(input)))
			if err != nil || !bytes.Equal(got.Bytes(), want) || sum.UTF8 != isUTF8 {
				t.Fatalf("got %q, %+v, %v; want %q", &got, sum, err, want)
			}
		}
	})
}

func BenchmarkCopy(b *testing.B) {
	input := bytes.Repeat([]byte("23 \xb4c3\xcf \xb3f6 24 e4 d5\xbc and so on\r\n"), 1<<16)
	b.SetBytes(int64(len(input)))
	for b.Loop() {
		if _, err := Builtin().Copy(io.Discard, bytes.NewReader(input)); err != nil {
			b.Fatal(err)
		}
	}
}
