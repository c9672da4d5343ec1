// Monthnames writes the months of package locale's languages, as the monday
// module has them. Linked into chessdoc, that module would add a millisecond to
// every start. Run it with go generate.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/goodsign/monday"
)

func main() {
	if err := generate("data/*.json", "months.tsv"); err != nil {
		log.Fatal(err)
	}
}

func generate(languages, target string) error {
	files, err := filepath.Glob(languages)
	if err != nil {
		return err
	}
	var table strings.Builder
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		var language struct{ Calendar monday.Locale }
		if err := json.Unmarshal(text, &language); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		table.WriteString(row(language.Calendar))
	}
	return os.WriteFile(target, []byte(table.String()), 0o644)
}

// row names a calendar, and then each month alone and after a day.
func row(calendar monday.Locale) string {
	fields := []string{string(calendar)}
	for month := time.January; month <= time.December; month++ {
		first := time.Date(2000, month, 1, 0, 0, 0, 0, time.UTC)
		fields = append(fields,
			monday.Format(first, "January", calendar),
			strings.TrimPrefix(monday.Format(first, "2 January", calendar), "1 "))
	}
	return strings.Join(fields, "\t") + "\n"
}
