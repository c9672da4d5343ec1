package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// softLimit keeps a book of 30,000 games under 1 GiB.
const softLimit = 850 << 20

// Most of what a document allocates stays alive, so collecting gains little.
const documentGCPercent = 200

// paceForDocuments makes the collector lazy until the heap nears softLimit,
// unless the user has tuned it.
func paceForDocuments() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(documentGCPercent)
		setLimit(softLimit)
	}
}

// setLimit holds until the next collection. A job that needs more then gets a
// third above what is alive, so that it never spends its time collecting.
func setLimit(limit int64) {
	debug.SetMemoryLimit(limit)
	runtime.AddCleanup(new(*byte), func(struct{}) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		setLimit(max(softLimit, int64(live[0].Value.Uint64())/3*4))
	}, struct{}{})
}
