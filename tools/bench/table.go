package main

import (
	"fmt"
	"strings"
)

// The table is Markdown, as docs/performance.md has it.
const tableHead = `| job | CPU time | peak memory | peer | its CPU time | its peak memory | times as fast | share of its memory |
|---|--:|--:|---|--:|--:|--:|--:|
`

const unknown = "–"

func tableRow(j job, costs []cost) string {
	ours := costs[0]
	cells := []string{j.title, ours.seconds(), ours.mebibytes(), unknown, unknown, unknown, unknown, unknown}
	if len(costs) > 1 {
		peer := costs[1]
		cells[3], cells[4], cells[5] = j.contenders[1].name, peer.seconds(), peer.mebibytes()
		if ours.cpu > 0 {
			cells[6] = fmt.Sprintf("%.1f", peer.cpu.Seconds()/ours.cpu.Seconds())
		}
		if peer.peak > 0 {
			cells[7] = fmt.Sprintf("%d%%", 100*ours.peak/peer.peak)
		}
	}
	return "| " + strings.Join(cells, " | ") + " |\n"
}

func (c cost) seconds() string { return fmt.Sprintf("%.3f s", c.cpu.Seconds()) }

func (c cost) mebibytes() string {
	if c.peak == 0 {
		return unknown
	}
	return fmt.Sprintf("%d MiB", c.peak>>20)
}
