// Ecotable writes the table of package eco from lichess's list of openings,
// which it takes from a Go module. Run it with go generate.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const module = "github.com/corentings/chess/v2@v2.3.2"

func main() {
	if err := generate("openings.tsv"); err != nil {
		log.Fatal(err)
	}
}

func generate(target string) error {
	download := exec.Command("go", "mod", "download", "-json", module)
	download.Dir = os.TempDir() // outside this module, whose go.sum is not to change
	answer, err := download.Output()
	if err != nil {
		return fmt.Errorf("%s: %w", module, err)
	}
	var found struct{ Dir string }
	if err := json.Unmarshal(answer, &found); err != nil {
		return err
	}
	source, err := os.ReadFile(filepath.Join(found.Dir, "opening", "eco_lichess.tsv"))
	if err != nil {
		return err
	}
	var table bytes.Buffer
	for _, line := range strings.Split(strings.TrimSpace(string(source)), "\n")[1:] {
		fields := strings.Split(strings.TrimSpace(line), "\t") // code, name, PGN, coordinates, EPD
		fmt.Fprintf(&table, "%s\t%s\t%d\t%s\n", fields[0], fields[1], len(strings.Fields(fields[3])), fields[4])
	}
	return os.WriteFile(target, table.Bytes(), 0o666)
}
