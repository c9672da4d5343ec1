package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

const (
	// The heap may grow by this much between collections, however little is
	// alive. A short job then never collects, and a streaming one seldom.
	leastHeadroom = 40 << 20
	// The runtime's first collection is due at this size times GOGC/100.
	firstHeap = 4 << 20
	// softLimit keeps a book of 30,000 games under 1 GiB.
	softLimit = 850 << 20
)

// mayTune reports whether the user has left the garbage collector to us.
func mayTune() bool { return os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" }

func paceCollector() {
	if mayTune() {
		pace(0)
	}
}

var heapPrepared sync.Once

// prepareHeap readies memory for the first job. Later ones find it there.
func prepareHeap(inputSize int64) {
	if mayTune() {
		heapPrepared.Do(func() { useHugePages(inputSize) })
	}
}

// pace holds until the next collection. A job that needs more than softLimit
// gets a sixth above what is alive, so that it never spends its time collecting.
func pace(live int64) {
	debug.SetGCPercent(int(max(100, 100*leastHeadroom/max(live, firstHeap))))
	debug.SetMemoryLimit(max(softLimit, live/6*7))
	runtime.AddCleanup(new(*byte), func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		pace(int64(sample[0].Value.Uint64()))
	}, struct{}{})
}
