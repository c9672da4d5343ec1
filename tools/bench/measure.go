package main

import (
	"context"
	"fmt"
	"os/exec"
	"slices"
	"time"
)

// cost is what one run of a program takes.
type cost struct {
	cpu  time.Duration // user and system
	peak int64         // resident bytes; 0 where the system does not tell
}

// race returns each contender's median cost. They take turns, so that a change
// in the machine's load falls on all alike.
func (b *bench) race(ctx context.Context, contenders []contender) ([]cost, error) {
	runs := make([][]cost, len(contenders))
	for range b.runs {
		for i, c := range contenders {
			spent, err := c.measure(ctx, b.folder)
			if err != nil {
				return nil, err
			}
			runs[i] = append(runs[i], spent)
		}
	}
	medians := make([]cost, len(contenders))
	for i := range runs {
		medians[i] = median(runs[i])
	}
	return medians, nil
}

func (c contender) measure(ctx context.Context, folder string) (cost, error) {
	cmd := exec.CommandContext(ctx, c.path, c.args...)
	cmd.Dir = folder
	messages, err := cmd.CombinedOutput()
	if err != nil && (!c.mayFault || cmd.ProcessState.ExitCode() != 1) {
		return cost{}, fmt.Errorf("%s: %w\n%s", c.name, err, messages)
	}
	state := cmd.ProcessState
	return cost{state.UserTime() + state.SystemTime(), peakMemory(state)}, nil
}

func median(runs []cost) cost {
	var cpu []time.Duration
	var peak []int64
	for _, run := range runs {
		cpu, peak = append(cpu, run.cpu), append(peak, run.peak)
	}
	slices.Sort(cpu)
	slices.Sort(peak)
	return cost{cpu[len(runs)/2], peak[len(runs)/2]}
}
