package settings

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite docs/settings.md")

func TestReferenceIsCurrent(t *testing.T) {
	const page = "../docs/settings.md"
	introduction, err := os.ReadFile("testdata/introduction.md")
	if err != nil {
		t.Fatal(err)
	}
	want := string(introduction) + reference()
	if *update {
		if err := os.WriteFile(page, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(page); err != nil || string(got) != want {
		t.Errorf("%s is out of date (%v); run go test ./settings -update", page, err)
	}
}

// reference returns a Markdown table of the settings of each group.
func reference() string {
	var b strings.Builder
	prose := strings.NewReplacer("|", `\|`, "*", `\*`, "_", `\_`, "~", `\~`)
	for _, g := range table {
		fmt.Fprintf(&b, "\n## %s\n\n| setting | default | takes | meaning |\n|---|---|---|---|\n", g.title)
		for _, d := range g.settings {
			names, initial := "`"+d.name+"`", ""
			if d.short != "" {
				names += ", `" + d.short + "`"
			}
			if d.initial != "" {
				initial = "`" + strings.ReplaceAll(d.initial, "|", `\|`) + "`"
			}
			fmt.Fprintf(&b, "| %s | %s | %s | %s |\n", names, initial, prose.Replace(d.kind.takes), prose.Replace(d.help))
		}
	}
	return b.String()
}
