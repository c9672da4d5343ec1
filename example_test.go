package chessdoc_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/chessdoc/chessdoc"
	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/settings"
)

func Example() {
	const games = `[White "Alder, Ann"]
[Black "Birch, Ben"]
[Result "1-0"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6?? {Diagram # Black had to guard f7.} 4. Qxf7# 1-0`

	house, problems := settings.Resolve(settings.Layers{
		Template:    "classical",
		Assignments: []settings.Assignment{{Key: "title", Value: "Club Championship"}},
	})
	if house == nil {
		log.Fatal(problems)
	}

	ctx := context.Background()
	sources := []chessdoc.Source{{Name: "round1.pgn", Reader: strings.NewReader(games)}}
	publication, err := chessdoc.Compose(ctx, sources, chessdoc.Options{Settings: house})
	if err != nil {
		log.Fatal(err)
	}

	var file bytes.Buffer
	written, err := publication.Write(ctx, &file, chessdoc.PDF)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: %d game, %d diagram, %d page\n", file.Next(4), publication.Games, publication.Diagrams, written.Pages)
	// Output: %PDF: 1 game, 1 diagram, 1 page
}

func ExampleGames() {
	sources := []chessdoc.Source{{Name: "round3.pgn", Reader: strings.NewReader("1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 *")}}
	opts := chessdoc.Options{Report: func(d diag.Diagnostic) { fmt.Println(d.Place, d.Code) }}
	for game, err := range chessdoc.Games(context.Background(), sources, opts) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(len(game.Main.Plies), "plies verified")
	}
	// Output:
	// round3.pgn:1:24 ambiguous-move
	// 4 plies verified
}
