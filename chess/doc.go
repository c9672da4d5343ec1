// Package chess holds the rules of chess and Chess960, and their notation.
//
// A [Written] is a move as someone wrote it, and needs no board. A [Move] is
// what it means in a [Position]. [ParseMove] reads the one, [Position.Apply]
// turns it into the other, and a [Notation] prints it in any language.
// A move is never guessed, and none of these steps allocates unless it fails.
package chess
