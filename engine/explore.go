package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"regexp"
	"strings"
	"time"

	"loopscope/engine/compile"
	"loopscope/engine/explore"
	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/trace"
)

// Search is what a command lends to [Explore], and how far to look.
type Search struct {
	// NewBackend returns fresh files for each run. Explore closes them.
	NewBackend func() loop.Backend
	Transpiler compile.Transpiler
	Defaults   Options
	// Tolerance is how long the machine may stall. Nil means [explore.DefaultTolerance].
	Tolerance *time.Duration
	// MaxRuns bounds the search. Zero means [explore.DefaultMaxRuns].
	MaxRuns int
	// OnRun, if set, is called after each run, with the number of runs and of orders so far.
	OnRun func(runs, orders int)
	// OnPulse is as in [Host].
	OnPulse func(steps int64)
}

// Explore finds every order in which a program can print. If ctx ends first, it returns
// what it has found. Errors are as for [Run].
func Explore(ctx context.Context, request Request, search Search) (*explore.Report, error) {
	p, err := prepare(request, Host{Defaults: search.Defaults})
	if err != nil {
		return nil, err
	}
	p.options.Schedule = ""
	tolerance := explore.DefaultTolerance
	if search.Tolerance != nil {
		tolerance = *search.Tolerance
	}
	return explore.Search(ctx, explore.Config{
		Source: p.program.Source, Fingerprint: p.fingerprint(), OnRun: search.OnRun,
		Tolerance: tolerance, MaxRuns: cmp.Or(search.MaxRuns, explore.DefaultMaxRuns), MaxSteps: p.options.MaxSteps,
		Run: func(chooser model.Chooser) (explore.Run, error) {
			backend := search.NewBackend()
			var stdout strings.Builder
			result, err := p.run(ctx, Host{Backend: backend, Transpiler: search.Transpiler, Stdout: &stdout, OnPulse: search.OnPulse}, chooser)
			return explore.Run{Trace: result, Stdout: stdout.String(), Steps: p.budget.Used()}, errors.Join(err, backend.Close())
		},
	})
}

// notProgram matches what can differ between two copies of one program.
var notProgram = regexp.MustCompile(`\r|^\x{FEFF}|\s+\z| ?schedule=\S+`)

// fingerprint ties a schedule to the program and options for which it was found.
func (p *plan) fingerprint() uint32 {
	hash := fnv.New32a()
	_, _ = fmt.Fprint(hash, p.options.Node, cmp.Or(p.options.PoolSize, loop.DefaultPoolSize), p.options.CPUScale, notProgram.ReplaceAllString(p.program.Source, ""))
	return hash.Sum32()
}

func (p *plan) replay(ctx context.Context, host Host) (*trace.Trace, error) {
	misfit := func(valid string) error {
		return &OptionError{Option: "schedule", Value: p.options.Schedule, Valid: valid}
	}
	const fromExplore = "an id that loopscope explore gave for this program and these options"
	schedule, wellFormed := explore.ParseSchedule(p.options.Schedule)
	switch {
	case !wellFormed:
		return nil, misfit(fromExplore)
	case p.options.Clock == WallClock:
		return nil, misfit("no value with the wall clock, where real timing decides the order")
	case schedule.Fingerprint != p.fingerprint():
		return nil, misfit(fromExplore + "; this one is for another program, or other options")
	}
	chooser := schedule.Chooser()
	result, err := p.run(ctx, host, chooser)
	if err == nil && !chooser.Finished() && result.End.Reason != trace.Limited {
		return nil, misfit(fromExplore + "; this one decides a race that the program never reached")
	}
	return result, err
}
