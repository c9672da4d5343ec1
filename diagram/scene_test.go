package diagram_test

import (
	"image/color"
	"math"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diagram"
)

// randomDiagrams yields the same placements, styles and annotations on every run.
func randomDiagrams(yield func(*diagram.Diagram) bool) {
	r := rand.New(rand.NewPCG(1, 2))
	square := func() chess.Square { return chess.Square(r.IntN(64)) }
	for range 300 {
		d := diagram.Diagram{
			Turn: chess.Color(r.IntN(2)), Bottom: chess.Color(r.IntN(2)), Squares: diagram.Squares(r.IntN(3)),
			Coordinates: r.IntN(2) == 0, TurnMark: r.IntN(2) == 0, Grey: r.IntN(2) == 0,
		}
		for range r.IntN(64) {
			d.Pieces[square()] = chess.Piece{Role: chess.Pawn + chess.Role(r.IntN(6)), Color: chess.Color(r.IntN(2))}
		}
		for range r.IntN(5) {
			d.Arrows = append(d.Arrows, diagram.Arrow{From: square(), To: square(), Ink: diagram.Ink(r.IntN(4))})
			d.Marks = append(d.Marks, diagram.Mark{Square: square(), Ink: diagram.Ink(r.IntN(4))})
		}
		if !yield(&d) {
			return
		}
	}
}

// squareAt returns the square under a point of the scene.
func squareAt(d *diagram.Diagram, x, y float64) chess.Square {
	board := d.Scene().Items[0]
	column, row := (int(x)-board.X)/100, (int(y)-board.Y)/100
	if d.Bottom == chess.Black {
		return chess.NewSquare(7-column, row)
	}
	return chess.NewSquare(column, 7-row)
}

func within(s *diagram.Shape, x, y, width, height int) bool {
	return s.Min.X+float64(x) >= 0 && s.Max.X+float64(x) <= float64(width) &&
		s.Min.Y+float64(y) >= 0 && s.Max.Y+float64(y) <= float64(height)
}

func TestNew(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/8/R3K3 b Q - 0 7"
	p, err := chess.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	want := diagram.Diagram{FEN: fen, Turn: chess.Black, Pieces: [64]chess.Piece{
		0: {Role: chess.Rook}, 4: {Role: chess.King}, 60: {Role: chess.King, Color: chess.Black},
	}}
	if got := diagram.New(&p); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestInkStaysInsideTheExtent(t *testing.T) {
	for d := range randomDiagrams {
		scene := d.Scene()
		if left := scene.Items[0].X; 2*left+diagram.Side != scene.Width {
			t.Fatalf("the squares start at %d of %d, off centre", left, scene.Width)
		}
		for _, item := range scene.Items {
			if s := item.Shape; !within(s, item.X, item.Y, scene.Width, scene.Height) {
				t.Fatalf("%q at %d, %d spans %v to %v", s.Name, item.X, item.Y, s.Min, s.Max)
			}
		}
	}
}

func TestPiecesStandWithinTheirSquares(t *testing.T) {
	pieceName := regexp.MustCompile(`^([wb])([PNBRQK])(Halo)?$`)
	for d := range randomDiagrams {
		d.Arrows, d.Marks = nil, nil
		var found [64]chess.Piece
		for _, item := range d.Scene().Items {
			name := pieceName.FindStringSubmatch(item.Shape.Name)
			if name == nil {
				continue
			}
			s := squareAt(d, float64(item.X), float64(item.Y))
			found[s] = chess.Piece{
				Role:  chess.Role(strings.Index(" PNBRQK", name[2])),
				Color: chess.Color(strings.Index("wb", name[1])),
			}
			if hatched := d.Squares == diagram.Hatched && s.File()%2 == s.Rank()%2; hatched != (name[3] != "") {
				t.Fatalf("%s on %v, squares %d", name[0], s, d.Squares)
			}
			if !within(item.Shape, 0, 0, 100, 100) {
				t.Fatalf("%s spans %v to %v", name[0], item.Shape.Min, item.Shape.Max)
			}
		}
		if found != d.Pieces {
			t.Fatalf("drew %v for %v", found, d.Pieces)
		}
	}
}

func TestOneNameIsOneShape(t *testing.T) {
	validName := regexp.MustCompile(`^[A-Za-z0-9]*$`)
	shapes := map[string]*diagram.Shape{}
	for d := range randomDiagrams {
		for _, item := range d.Scene().Items {
			name := item.Shape.Name
			if seen := shapes[name]; !validName.MatchString(name) || name != "" && seen != nil && seen != item.Shape {
				t.Fatalf("the name %q is invalid or has two shapes", name)
			}
			shapes[name] = item.Shape
		}
	}
}

func TestGreyDiagramsHaveNoColor(t *testing.T) {
	colored := func(c color.RGBA) bool { return c.R != c.G || c.G != c.B }
	for d := range randomDiagrams {
		d.Grey = true
		for _, item := range d.Scene().Items {
			for _, p := range item.Shape.Paths {
				if colored(p.Fill) || colored(p.Stroke) {
					t.Fatalf("%q is painted %v and %v", item.Shape.Name, p.Fill, p.Stroke)
				}
			}
		}
	}
}

func TestTurnMarkIsAtTheMoversSide(t *testing.T) {
	for d := range randomDiagrams {
		items := d.Scene().Items
		i := slices.IndexFunc(items, func(item diagram.Item) bool { return strings.HasPrefix(item.Shape.Name, "Turn") })
		if (i >= 0) != d.TurnMark {
			t.Fatalf("TurnMark is %t, and the mark is item %d", d.TurnMark, i)
		}
		if i < 0 {
			continue
		}
		mark := items[i]
		if (mark.Shape.Name == "TurnWhite") != (d.Turn == chess.White) || (mark.Y > diagram.Side/2) != (d.Turn == d.Bottom) {
			t.Fatalf("%s at y = %d with turn %d and bottom %d", mark.Shape.Name, mark.Y, d.Turn, d.Bottom)
		}
	}
}

func TestArrowsEndOnTheirSquares(t *testing.T) {
	for d := range randomDiagrams {
		for _, a := range d.Arrows {
			if a.From == a.To {
				continue
			}
			d.Arrows = []diagram.Arrow{a}
			items := d.Scene().Items
			arrow := items[slices.IndexFunc(items, func(item diagram.Item) bool { return item.Shape.Name == "" })]
			tip := farthest(arrow.Shape.Paths[0].Segments, diagram.Point{X: 50, Y: 50})
			x, y := float64(arrow.X), float64(arrow.Y)
			if from, to := squareAt(d, x, y), squareAt(d, x+tip.X, y+tip.Y); from != a.From || to != a.To {
				t.Fatalf("%v%v is drawn as %v%v", a.From, a.To, from, to)
			}
		}
	}
}

func farthest(polygon []diagram.Segment, from diagram.Point) diagram.Point {
	distance := func(p diagram.Point) float64 { return math.Hypot(p.X-from.X, p.Y-from.Y) }
	best := from
	for _, s := range polygon {
		if s.Verb != diagram.Close && distance(s.Points[0]) > distance(best) {
			best = s.Points[0]
		}
	}
	return best
}

func TestArrowToItsOwnSquareIsAMark(t *testing.T) {
	arrow := diagram.Diagram{Arrows: []diagram.Arrow{{From: 9, To: 9, Ink: diagram.Red}}}
	mark := diagram.Diagram{Marks: []diagram.Mark{{Square: 9, Ink: diagram.Red}}}
	if got, want := arrow.Scene().Items, mark.Scene().Items; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAppendItemsReusesItsBuffer(t *testing.T) {
	start := chess.Start()
	d := diagram.New(&start)
	d.Coordinates, d.TurnMark, d.Marks = true, true, []diagram.Mark{{Square: 9}}
	items := d.AppendItems([]diagram.Item{{X: 1}})
	if items[0] != (diagram.Item{X: 1}) || !slices.Equal(items[1:], d.Scene().Items) {
		t.Errorf("got %v", items)
	}
	if n := testing.AllocsPerRun(10, func() { items = d.AppendItems(items[:0]) }); n != 0 {
		t.Errorf("%g allocations", n)
	}
}

func BenchmarkAppendItems(b *testing.B) {
	start := chess.Start()
	d := diagram.New(&start)
	items := d.AppendItems(nil)
	for b.Loop() {
		items = d.AppendItems(items[:0])
	}
}
