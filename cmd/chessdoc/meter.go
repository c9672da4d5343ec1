package main

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// patience is how long work may take before it gets a progress bar.
const patience = time.Second

// meter is the progress bar. A bar that cannot be drawn is no reason to stop, so
// its errors are ignored.
type meter struct {
	out   io.Writer
	due   time.Time
	stage string
	bar   *progressbar.ProgressBar // nil while none is on the screen
}

func newMeter(out io.Writer) *meter { return &meter{out: out, due: time.Now().Add(patience)} }

func (m *meter) show(stage string, done, total int64) {
	// A pipe has no size, so what came from it can pass the total.
	if total <= 0 || done > total || time.Now().Before(m.due) {
		return
	}
	const steps = 100
	if m.bar == nil || stage != m.stage {
		m.clear()
		m.stage = stage
		m.bar = progressbar.NewOptions(steps,
			progressbar.OptionSetWriter(m.out),
			progressbar.OptionSetDescription(stage),
			progressbar.OptionSetWidth(30),
			progressbar.OptionSetPredictTime(false),
			progressbar.OptionSetElapsedTime(false),
		)
	}
	// The bar stops short of its end, because the file is still to be written.
	_ = m.bar.Set64(min(done*steps/total, steps-1))
}

func (m *meter) clear() {
	if m.bar != nil {
		_ = m.bar.Clear()
		m.bar = nil
	}
}
