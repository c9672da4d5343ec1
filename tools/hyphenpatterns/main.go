// Hyphenpatterns writes the pattern files of package hyphen from the hyph-utf8
// collection, which it takes from Debian's packages. Run it with go generate, on Debian.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const folder = "usr/share/texlive/texmf-dist/tex/generic/hyph-utf8/patterns/tex"

var sources = []struct{ language, debian, file string }{
	{"de", "texlive-lang-german", "hyph-de-1996.tex"},
	{"en", "texlive-lang-english", "hyph-en-gb.tex"},
	{"es", "texlive-lang-spanish", "hyph-es.tex"},
	{"fr", "texlive-lang-french", "hyph-fr.tex"},
	{"it", "texlive-lang-italian", "hyph-it.tex"},
}

func main() {
	for _, s := range sources {
		text, err := fetch(s.debian, s.file)
		if err == nil {
			err = os.WriteFile(filepath.Join("patterns", s.language+".tex"), []byte(reduce(text)), 0o666)
		}
		if err != nil {
			log.Fatalf("%s: %v", s.language, err)
		}
	}
}

func fetch(debian, file string) (string, error) {
	scratch, err := os.MkdirTemp("", "patterns")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	unpack := exec.Command("sh", "-c", `apt-get download -qq "$1" && dpkg-deb --fsys-tarfile ./*.deb | tar xO "./$2"`, "sh", debian, folder+"/"+file)
	unpack.Dir, unpack.Stderr = scratch, os.Stderr
	text, err := unpack.Output()
	return string(text), err
}

// reduce keeps the patterns, and of the comments only the copyright and the licence.
func reduce(text string) string {
	var b strings.Builder
	legal := false
	for line := range strings.Lines(text) {
		if key, isComment := strings.CutPrefix(line, "%"); isComment {
			if !strings.HasPrefix(key, "  ") && strings.TrimSpace(key) != "" {
				legal = strings.HasPrefix(key, " copyright:") || strings.HasPrefix(key, " licence:")
			}
			if legal {
				b.WriteString(line)
			}
			continue
		}
		line, _, _ = strings.Cut(line, "%")
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, `\message`) && line != `\endinput` {
			fmt.Fprintln(&b, line)
		}
	}
	return b.String()
}
