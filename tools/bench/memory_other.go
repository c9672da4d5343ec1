//go:build !unix

package main

import "os"

// peakMemory is unknown once the process has ended.
func peakMemory(*os.ProcessState) int64 { return 0 }
