package fonts

import (
	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbolditalic"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifbolditalic"
	"codeberg.org/go-fonts/liberation/liberationserifitalic"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
)

// The built-in faces that follow the text faces, whose ids are their variants.
const (
	chessRegular = FaceID(variants) + iota
	chessBold
	lastRegular
	lastBold
)

func builtinFaces() []*Face {
	return []*Face{
		0:                    builtinFace("LiberationSerif", liberationserifregular.TTF),
		Bold:                 builtinFace("LiberationSerif-Bold", liberationserifbold.TTF),
		Italic:               builtinFace("LiberationSerif-Italic", liberationserifitalic.TTF),
		Bold | Italic:        builtinFace("LiberationSerif-BoldItalic", liberationserifbolditalic.TTF),
		Sans:                 builtinFace("LiberationSans", liberationsansregular.TTF),
		Sans | Bold:          builtinFace("LiberationSans-Bold", liberationsansbold.TTF),
		Sans | Italic:        builtinFace("LiberationSans-Italic", liberationsansitalic.TTF),
		Sans | Bold | Italic: builtinFace("LiberationSans-BoldItalic", liberationsansbolditalic.TTF),
		chessRegular:         builtinFace(ChessFamily+"-Regular", chessRegularTTF),
		chessBold:            builtinFace(ChessFamily+"-Bold", chessBoldTTF),
		lastRegular:          builtinFace("DejaVuSans", dejavusans.TTF),
		lastBold:             builtinFace("DejaVuSans-Bold", dejavusansbold.TTF),
	}
}

func textFace(v Variant) FaceID { return FaceID(v) }

// chessFace is upright in every variant, since figurines do not slant.
func chessFace(v Variant) FaceID {
	if v&Bold != 0 {
		return chessBold
	}
	return chessRegular
}

// lastFaces are the last resort. The regular face has more characters.
func lastFaces(v Variant) []FaceID {
	if v&Bold != 0 {
		return []FaceID{lastBold, lastRegular}
	}
	return []FaceID{lastRegular}
}
