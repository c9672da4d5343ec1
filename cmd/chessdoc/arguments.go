package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// flagsLast moves the flags behind the other words, because for the parser a flag ends a list of inputs.
func flagsLast(program *kong.Node, args []string) []string {
	if slices.Contains(args, "--") {
		return args
	}
	var words, flags []string
	valued := valuedFlags(program)
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == standardStream || !strings.HasPrefix(arg, "-") {
			words = append(words, arg)
			continue
		}
		flags = append(flags, arg)
		if i+1 < len(args) && awaitsValue(arg, valued) {
			i++
			flags = append(flags, args[i])
		}
	}
	return append(words, flags...)
}

// valuedFlags returns the long and short names of all flags that take a value.
func valuedFlags(node *kong.Node) (names []string) {
	for _, flag := range node.Flags {
		if !flag.IsBool() {
			names = append(names, "--"+flag.Name, "-"+string(flag.Short))
		}
	}
	for _, child := range node.Children {
		names = append(names, valuedFlags(child)...)
	}
	return names
}

// awaitsValue reports whether the next word belongs to a flag such as --title, -o or -qo.
func awaitsValue(arg string, valued []string) bool {
	if strings.HasPrefix(arg, "--") {
		return slices.Contains(valued, arg)
	}
	return strings.IndexFunc(arg, func(letter rune) bool { return slices.Contains(valued, "-"+string(letter)) }) == len(arg)-1
}

// expandWildcards replaces a name such as round*.pgn by its files, which the shells of Windows leave to the program.
func expandWildcards(names []string) []string {
	var paths []string
	for _, name := range names {
		var matches []string
		if _, err := os.Lstat(name); err != nil && strings.ContainsAny(name, "*?") {
			matches, _ = filepath.Glob(name) // a malformed pattern is a file that is missing
		}
		if len(matches) == 0 {
			matches = []string{name}
		}
		paths = append(paths, matches...)
	}
	return paths
}
