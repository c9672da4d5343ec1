package main

import (
	"math"
	"runtime"
	"runtime/debug"
	"syscall"
)

// useHugePages asks for the heap's first bytes in huge pages. Faulting in small
// ones is a tenth of the time of a job that takes under a second.
func useHugePages(size int) {
	var addresses syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_AS, &addresses); err != nil || addresses.Cur != math.MaxUint64 {
		return // under ulimit -v, the block may be more than there is
	}
	defer debug.SetGCPercent(debug.SetGCPercent(-1))               // or the block would start a collection of its own
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // it is only advice
	runtime.GC()                                                   // hands the block to the heap
}
