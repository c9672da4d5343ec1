// Package parallel spreads independent work over the processor's cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// For calls work for each index from 0 to n-1 and waits for all of them.
func For(n int, work func(i int)) {
	With(n, func() struct{} { return struct{}{} }, func(_ struct{}, i int) { work(i) })
}

// With is For with a state for each goroutine, such as a cache or a buffer.
// Which state an index gets is unspecified, so results must not depend on it.
func With[State any](n int, newState func() State, work func(state State, i int)) {
	var next atomic.Int64
	var wg sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) {
		wg.Go(func() {
			state := newState()
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				work(state, i)
			}
		})
	}
	wg.Wait()
}
