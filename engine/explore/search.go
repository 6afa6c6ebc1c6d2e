// Package explore finds every order in which a program can print, by backtracking over the chooser.
//
// The search starts from the run on the fastest machine. Every other run is that one with
// some things held up, so each race is a yes or no: is this held up by the gap that would
// turn the race? A hold-up is within bounds while it fits in what a slow machine would
// spend anyway, plus a tolerance. Past that it is a stall, and the smallest stall that
// changes the output is the margin on which a single order rests.
package explore

import (
	"container/heap"
	"context"
	"slices"
	"time"

	"loopscope/engine/model"
	"loopscope/engine/trace"
)

// The bounds of a search.
const (
	DefaultTolerance = 3 * time.Millisecond
	DefaultMaxRuns   = 1000
	// marginRuns and marginSteps bound the part of a search that tries stalls beyond the tolerance.
	marginRuns  = 60
	marginSteps = 1_000_000
	// budgets is how many times one run's step budget all the runs may use.
	budgets   = 4
	maxOrders = 120
)

// Config is a program to explore.
type Config struct {
	// Run runs it afresh. A nil chooser follows the cost model.
	Run         func(chooser model.Chooser) (Run, error)
	Source      string
	Fingerprint uint32
	Tolerance   time.Duration
	MaxRuns     int
	MaxSteps    int64
	OnRun       func(runs, orders int)
}

// Run is one finished run.
type Run struct {
	Trace  *trace.Trace
	Stdout string
	Steps  int64
}

// branch is a run still to be made.
type branch struct {
	holdUps []int
	// stall is the longest that anything in it is held up beyond its slack, but no less than the tolerance.
	stall time.Duration
	// idle counts the hold-ups before the last that changed nothing by themselves.
	idle   int
	parent uint64
	serial int
}

type search struct {
	Config
	queue branches
	added int
	// seen maps each state to the least stall with which a hold-up has been tried in it.
	seen   map[uint64]time.Duration
	orders *orders
	runs   int
	steps  int64
	// cut: some run was too long to be followed to its end.
	cut bool
}

// Search explores a program. If ctx ends, it returns what it has found.
func Search(ctx context.Context, config Config) (*Report, error) {
	s := &search{Config: config, seen: map[uint64]time.Duration{}, orders: newOrders(config.Source)}
	usual, err := s.run(nil)
	if err != nil {
		return nil, err
	}
	s.orders.add(usual, nil, DefaultSchedule)
	if !s.cut {
		s.push(branch{stall: config.Tolerance})
	}
	for len(s.queue) > 0 && s.queue[0].stall <= config.Tolerance {
		if s.spent(ctx) || s.orders.count() >= maxOrders {
			return s.report(false, 0), nil
		}
		if _, err := s.follow(ctx, true); err != nil {
			return nil, err
		}
	}
	for runs, steps := s.runs+marginRuns, s.steps+marginSteps; len(s.queue) > 0 && s.orders.count() == 1; {
		stall := s.queue[0].stall
		if s.spent(ctx) || s.runs >= runs || s.steps >= steps {
			return s.report(true, stall), nil
		}
		if differs, err := s.follow(ctx, false); err != nil {
			return nil, err
		} else if differs {
			return s.report(true, stall), nil
		}
	}
	return s.report(ctx.Err() == nil, 0), nil
}

func (s *search) spent(ctx context.Context) bool {
	return ctx.Err() != nil || s.runs >= s.MaxRuns || s.steps >= budgets*s.MaxSteps
}

func (s *search) run(chooser model.Chooser) (*history, error) {
	run, err := s.Run(chooser)
	if err != nil {
		return nil, err
	}
	s.runs++
	// Events cost about as much real time as a callback does.
	s.steps += run.Steps + int64(len(run.Trace.Events))*model.CallbackSteps
	s.cut = s.cut || run.Trace.End.Reason == trace.Limited || run.Trace.Dropped > 0
	if s.OnRun != nil {
		s.OnRun(s.runs, max(s.orders.count(), 1))
	}
	return readHistory(run), nil
}

// follow makes the next run, queues the runs that differ from it by one later hold-up, and
// reports whether its output is new. keep says whether that output counts as possible.
func (s *search) follow(ctx context.Context, keep bool) (differs bool, err error) {
	b, _ := heap.Pop(&s.queue).(branch)
	schedule := Schedule{s.Fingerprint, b.holdUps}
	chooser := schedule.Chooser()
	h, err := s.run(chooser)
	if err != nil || ctx.Err() != nil {
		return false, err
	}
	s.cut = s.cut || chooser.count > maxRaces
	var decided []model.Race
	for _, index := range b.holdUps {
		decided = append(decided, chooser.asked[index])
	}
	if keep {
		s.orders.add(h, decided, schedule.String())
	} else if s.orders.isNew(h) {
		return true, nil
	}
	if len(b.holdUps) > 0 && h.order == b.parent {
		b.idle++
	}
	s.branchFrom(b, h, chooser.asked)
	return false, nil
}

func (s *search) branchFrom(b branch, h *history, races []model.Race) {
	held := map[int]time.Duration{}
	state := newState(h)
	for index, race := range races {
		if race.Step > len(h.events) {
			return
		}
		if _, decided := slices.BinarySearch(b.holdUps, index); decided {
			held[race.Subject] += race.Gap
			continue
		}
		if (len(b.holdUps) > 0 && index < b.holdUps[len(b.holdUps)-1]) || !h.canMatter(race) {
			continue
		}
		stall := held[race.Subject] + race.Gap - race.Slack
		key := state.keyAt(race)
		if least, tried := s.seen[key]; tried && least <= max(stall, b.stall) {
			continue
		}
		s.seen[key] = max(stall, b.stall)
		s.push(branch{holdUps: append(slices.Clip(b.holdUps), index), stall: max(stall, b.stall), idle: b.idle, parent: h.order})
	}
}

func (s *search) push(b branch) {
	s.added++
	b.serial = s.added
	heap.Push(&s.queue, b)
}

// branches puts the likeliest runs first, so that an order is found with its simplest cause.
type branches []branch

func (q branches) Len() int      { return len(q) }
func (q branches) Swap(i, j int) { q[i], q[j] = q[j], q[i] }

func (q branches) Less(i, j int) bool {
	a, b := q[i], q[j]
	switch {
	case a.stall != b.stall:
		return a.stall < b.stall
	case a.idle != b.idle:
		return a.idle < b.idle
	case len(a.holdUps) != len(b.holdUps):
		return len(a.holdUps) < len(b.holdUps)
	default:
		return a.serial < b.serial
	}
}

func (q *branches) Push(item any) {
	b, _ := item.(branch)
	*q = append(*q, b)
}

func (q *branches) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
