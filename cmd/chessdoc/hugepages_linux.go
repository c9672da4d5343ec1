package main

import (
	"runtime"
	"syscall"
)

// useHugePages asks for the heap's first bytes in huge pages. Faulting in small
// ones is a tenth of the time of a job that takes under a second.
func useHugePages(size int) {
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // it is only advice
	runtime.GC()                                                   // hands the block to the heap
}
