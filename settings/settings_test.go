package settings

import (
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/locale"
	"github.com/chessdoc/chessdoc/templates"
)

func read(t *testing.T, text string) *Settings {
	t.Helper()
	s := Default()
	if problems := s.Apply(File{Name: "a.txt", Data: []byte(text)}); len(problems) > 0 {
		t.Fatalf("%q: %v", text, problems)
	}
	return s
}

// values returns s without the record of how it was written.
func values(s *Settings) Settings {
	c := *s
	c.written, c.layers = nil, nil
	return c
}

func TestNamesAreUnique(t *testing.T) {
	seen := map[string]bool{}
	for d := range declarations() {
		for _, name := range []string{d.name, d.short} {
			if name != "" && seen[name] {
				t.Errorf("%s is declared twice", name)
			}
			seen[name] = true
		}
	}
}

func TestFilesAsNotepadSavesThem(t *testing.T) {
	const clean = "o2 = \"½\"\now = \"Señor\"\ncolumns = 1\nog = \"*%g*; x\""
	const messy = "; año\r\n\r\nO2=“½” ; half\r\n  OW\t= Señor ; it's “white”\r\ncolumns=3\r\nColumns = \"1\"\r\nog = „*%g*; x“"
	western, _ := charmap.Windows1252.NewEncoder().String(messy)
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(messy)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(messy)
	padding := strings.Repeat("; plain\n", 300)
	for name, text := range map[string]string{
		"UTF-8": messy, "BOM": "\ufeff" + messy, "Windows-1252": western, "UTF-16LE": little, "UTF-16BE": big,
		"late UTF-8": padding + messy, "late Windows-1252": padding + western,
		"CR": strings.ReplaceAll(messy, "\n", ""), "Ctrl-Z": messy + "\r\n\x1a",
	} {
		if got, want := values(read(t, text)), values(read(t, clean)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", name, got, want)
		}
	}
}

func TestText(t *testing.T) {
	for written, want := range map[string]string{
		`Café`:              `Café`,
		`"a \"b\" \\ c\d"`:  `a "b" \ c\d`,
		`"“a”; b" ; remark`: `“a”; b`,
		`“a “b” c”`:         `a “b” c`,
		`"a” ; say "b" now`: `a`,
		`""`:                ``,
	} {
		if got := read(t, "title = "+written).Title; got != want {
			t.Errorf("%s reads as %q, want %q", written, got, want)
		}
	}
	if got := read(t, "title = Caf\xe9").Title; got != "Café" {
		t.Errorf("a Windows-1252 letter that ends the file reads as %q", got)
	}
}

func TestMeasures(t *testing.T) {
	mm := document.Millimetres
	s := read(t, "page = 170 x 240 mm\nmargins = 1cm 20 mm 1in\nac = 10.5, 20, 100\nic = #FF8000\nfont-size = 9.5pt")
	got := []any{s.Page, s.Margins, s.MoveColumns, s.InfoColor, s.FontSize}
	want := []any{
		PageSize{mm(170), mm(240)},
		document.Margins{Top: mm(10), Right: mm(20), Bottom: document.Inch, Left: mm(20)},
		[3]document.Share{1050, 2000, 10000},
		document.Color{R: 255, G: 128},
		document.Points(9.5),
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFormatParts(t *testing.T) {
	got := read(t, `of = "*%w ~|* 5%%\/_/%c"`).FENCaption.Parts
	want := []Part{
		{Kind: MarkerPart, Marker: 'w', Format: document.Bold},
		{Text: " ", Format: document.Bold},
		{Text: "|", Format: document.Bold | document.Italic},
		{Text: " 5%/", Format: document.Italic},
		{Kind: DividerPart, Format: document.Italic | document.Underline},
		{Kind: MarkerPart, Marker: 'c', Format: document.Italic | document.Underline},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestErrorsHaveTheirPlace(t *testing.T) {
	for text, column := range map[string]int{
		`og "Game"`: 1, `= 1`: 1, `og = "Game`: 6, `og = "a" b`: 10, `og = "½ %x"`: 9, `og = 100%`: 9, `og = "%G"`: 7,
		`oq = "a|b|c"`: 10, `ac = 30,25,70`: 6, `ac = 25,30,101`: 6, `ac = 25,30`: 6, `ic = rgb(0,0,256)`: 6,
		`columns = 4`: 11, `font-size = 10`: 13, `font-size = NaNpt`: 13, `margins = -1mm`: 11, `page = 1x1mm`: 8,
		`sign-256 = x`: 12, `language = xx`: 12, `encoding = ebcdic`: 12, `template = x`: 12, "title = a\x1bb": 10,
	} {
		problems := Default().Apply(File{Name: "book.md", Data: []byte("\n" + text), FirstLine: 40})
		if len(problems) != 1 || problems[0].Severity != diag.Error || problems[0].Place.Line != 41 || problems[0].Place.Column != column {
			t.Errorf("%q: got %v, want one error at 41:%d", text, problems, column)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	full := strings.Repeat(";", MaxFileSize)
	read(t, full)
	if problems := Default().Apply(File{Data: []byte(full + ";")}); len(problems) != 1 || problems[0].Code != "limit" {
		t.Errorf("got %v", problems)
	}
}

func TestLayers(t *testing.T) {
	file := File{Name: "house/a.txt", Data: []byte("od = D%d\ntemplate = classical\ncolumns = 3\nfont-fallback = a.ttf, ../b.ttf")}
	layers := Layers{Files: []File{file}, Assignments: []Assignment{{"columns", "1"}, {"language", "de"}}}
	s, problems := Resolve(layers)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	if s.GameStyle != ClassicalStyle || s.Columns != 1 || s.DiagramNumberFormat.Source != "D%d" || !strings.Contains(s.GameNumberFormat.Source, "Partie") {
		t.Errorf("got %+v", s)
	}
	if want := []string{filepath.Join("house", "a.ttf"), "b.ttf"}; !slices.Equal(s.FontFallback, want) {
		t.Errorf("fallbacks %q, want %q", s.FontFallback, want)
	}
	for name, want := range map[string]bool{"od": true, "diagram-number-format": true, "og": false, "game-style": false, "x": false} {
		if s.IsSet(name) != want {
			t.Errorf("IsSet(%q) is %v", name, !want)
		}
	}
	layers.Template = "bulletin"
	if s, _ := Resolve(layers); s.GameStyle != BookStyle {
		t.Error("the file's template won over the named one")
	}
}

func TestBuiltInLayersAreClean(t *testing.T) {
	for _, template := range templates.Names() {
		for _, language := range locale.Codes() {
			if _, problems := Resolve(Layers{Template: template, Assignments: []Assignment{{"language", language}}}); len(problems) > 0 {
				t.Errorf("%s in %s: %v", template, language, problems)
			}
		}
	}
}

func TestCloneIsIndependent(t *testing.T) {
	s := read(t, "sign-14 = a")
	c := s.Clone()
	for _, name := range []string{"sign-14", "title"} {
		if err := c.Set(name, "b"); err != nil {
			t.Fatal(err)
		}
	}
	if s.Signs[14] != "a" || s.IsSet("title") || c.Signs[14] != "b" || !c.IsSet("title") {
		t.Errorf("original %+v, clone %+v", s, c)
	}
}

func TestListedDefaultsAreTheDefaults(t *testing.T) {
	var lines []string
	for line := range strings.Lines(Default().Listing()) {
		if strings.HasPrefix(line, "; ") && strings.Contains(line, " = ") {
			lines = append(lines, line[2:])
		}
	}
	s := read(t, strings.Join(lines, ""))
	for d := range declarations() {
		if !d.numbered() && !s.IsSet(d.name) {
			t.Errorf("%s is not listed", d.name)
		}
	}
	if !reflect.DeepEqual(values(s), values(Default())) {
		t.Errorf("got %+v", s)
	}
}

// FuzzSettings holds that any file can be read, and that its listing reads back without complaint to the same listing.
func FuzzSettings(f *testing.F) {
	for _, seed := range []string{
		"og = \"~Game~ *%g*\" ; remark\r\nOW=“Blanco”\n", "ac = 25,30,70\nic = rgb(1, 2, 3)\npage = 6in x 9in\nmargins = 1cm 2 cm",
		"\xff\xfeo\x002\x00=\x00\xbd\x00", "o2 = \xbd", `title = a\"b\`, `of = "%w/\"%b\\"`, `op = %l\`, "sign-014 = \"+=\"\nsign-x = 1",
		"font-fallback = a.ttf, \"b\".ttf", "header = |||", "=\n\"\nog = \"", "title = \"\t\"",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s := Default()
		for _, d := range s.Apply(File{Name: "a.txt", Data: data}) {
			if d.Place.File != "a.txt" || d.Excerpt.Offset > len([]rune(d.Excerpt.Text)) {
				t.Errorf("misplaced: %+v", d)
			}
		}
		if again := read(t, s.Listing()); again.Listing() != s.Listing() {
			t.Errorf("the listing changed from\n%s\nto\n%s", s.Listing(), again.Listing())
		}
	})
}
