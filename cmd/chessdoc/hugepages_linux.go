package main

import (
	"math"
	"runtime"
	"runtime/debug"
	"syscall"
	"unsafe"
)

// A job with less input than this hardly outgrows the pages of adviseLeftovers.
const smallInput = 64 << 10

// useHugePages asks for the heap's next bytes in huge pages. Faulting in small ones
// is a tenth of the time of a job that takes under a second, and a fifth of the shortest.
func useHugePages(inputSize int64) {
	var addresses syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_AS, &addresses); err != nil || addresses.Cur != math.MaxUint64 {
		return // under ulimit -v, the blocks may be more than there is
	}
	if inputSize < smallInput {
		adviseLeftovers()
	} else {
		adviseHeadroom()
	}
}

// adviseHeadroom allocates a block, and has a collection hand it to the heap.
func adviseHeadroom() {
	// The block is not to start a collection of its own, and more cores would only wait for each other.
	defer debug.SetGCPercent(debug.SetGCPercent(2 * 100 * leastHeadroom / firstHeap))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	advise(make([]byte, leastHeadroom), 0)
	runtime.GC()
}

// adviseLeftovers gets about 8 MiB without a collection. The runtime grows the heap in
// whole steps, so each block of just over some steps leaves one more step free behind it.
// The blocks are never touched. Should the runtime change, only the gain is lost.
func adviseLeftovers() {
	const step = 4 << 20
	for steps := 1; steps <= 2; steps++ {
		advise(make([]byte, steps*step+1), (steps+1)*step)
	}
}

// advise covers a block and as many bytes behind it. It is only advice, so it may fail.
func advise(block []byte, behind int) {
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, uintptr(unsafe.Pointer(&block[0])), uintptr(len(block)+behind), syscall.MADV_HUGEPAGE)
}
