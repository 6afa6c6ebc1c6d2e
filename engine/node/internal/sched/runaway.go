package sched

import (
	"maps"
	"slices"

	"loopscope/engine/trace"
)

// usage follows where the step budget goes, so that a stop can say what did not end.
// Its numbers are readings of the budget.
type usage struct {
	task      *Task
	taskBegan int64

	draining   bool
	drainBegan int64
	// drained counts the ticks and microtasks of the present drain.
	drained map[trace.Queue]*share

	// turn is the kind of the latest callback from the loop, which its drain counts towards.
	turn      *share
	turnBegan int64
	turns     map[trace.Runaway]*share
}

type share struct {
	runs, steps int64
	at          *trace.Place
}

// manyRuns is how often a kind of callback must have run to be blamed for coming back.
const manyRuns = 50

// cameBack asks less of light callbacks, since a small budget has no room for many.
func (s *share) cameBack() bool {
	const lightSteps = 1000
	return s.runs >= manyRuns || s.runs >= manyRuns/5 && s.steps <= s.runs*lightSteps
}

func (u *usage) beginDrain(used int64) {
	u.draining, u.drainBegan = true, used
	for _, part := range u.drained {
		*part = share{}
	}
}

func (u *usage) endDrain() { u.draining = false }

func shareOf[Key comparable](shares *map[Key]*share, key Key) *share {
	if *shares == nil {
		*shares = map[Key]*share{}
	}
	part := (*shares)[key]
	if part == nil {
		part = &share{}
		(*shares)[key] = part
	}
	return part
}

func (u *usage) beginTask(task *Task, used int64) {
	if u.task != nil && u.task.queue == trace.QueueMicrotask && u.task.origin.At != nil {
		// A promise job learns its line only as it runs.
		shareOf(&u.drained, trace.QueueMicrotask).at = u.task.origin.At
	}
	u.task, u.taskBegan = task, used
	var part *share
	if task.queue == trace.QueueTick || task.queue == trace.QueueMicrotask {
		part = shareOf(&u.drained, task.queue)
	} else {
		u.closeTurn(used)
		part = shareOf(&u.turns, runawayOf(task))
		u.turn = part
	}
	if part.runs++; task.origin.At != nil {
		part.at = task.origin.At
	}
}

func (u *usage) closeTurn(used int64) {
	if u.turn != nil {
		u.turn.steps += used - u.turnBegan
	}
	u.turnBegan = used
}

func runawayOf(task *Task) trace.Runaway {
	switch {
	case task.repeats:
		return trace.RunawayInterval
	case task.queue == trace.QueueTimer:
		return trace.RunawayTimers
	case task.queue == trace.QueueImmediate:
		return trace.RunawayImmediates
	case task.queue == trace.QueueMain:
		return trace.RunawayCalls
	default:
		return trace.RunawayIO
	}
}

// Diagnose says what used up the step budget. loop is the running loop that took most of it, if one did.
func (s *Scheduler) Diagnose(loop *trace.Place) trace.End {
	end := trace.End{Reason: trace.Limited, Limit: trace.LimitSteps}
	u, used := &s.usage, s.budget.Used()
	u.closeTurn(used)
	ticks, microtasks := shareOf(&u.drained, trace.QueueTick), shareOf(&u.drained, trace.QueueMicrotask)
	inOneTask := used-u.taskBegan > used/2
	switch {
	case !inOneTask && u.draining && used-u.drainBegan > used/2 && ticks.runs+microtasks.runs >= manyRuns:
		end.Runaway, end.At = trace.RunawayTicks, ticks.at
		if microtasks.runs > 4*ticks.runs {
			end.Runaway, end.At = trace.RunawayMicrotasks, microtasks.at
		}
		end.Starved = s.oldestWaiting(end.Runaway)
		return end
	case !inOneTask:
		if kind, part := u.heaviestTurn(); part.cameBack() {
			end.Runaway, end.At = kind, part.at
			return end
		}
	}
	end.Runaway, end.At = trace.RunawayLoop, loop
	if loop == nil {
		end.Runaway, end.At = trace.RunawayCalls, s.Origin().At
	}
	end.Starved = s.oldestWaiting(end.Runaway)
	return end
}

func (u *usage) heaviestTurn() (kind trace.Runaway, heaviest *share) {
	heaviest = &share{}
	for _, candidate := range slices.Sorted(maps.Keys(u.turns)) {
		if part := u.turns[candidate]; part.steps > heaviest.steps {
			kind, heaviest = candidate, part
		}
	}
	return kind, heaviest
}

// oldestWaiting finds the first callback of the loop's that never got its turn or, with none, a tick.
func (s *Scheduler) oldestWaiting(runaway trace.Runaway) *trace.Starved {
	waiting := slices.Collect(maps.Keys(s.jobs))
	for _, l := range s.timers.lists() {
		if l.Len() > 0 {
			waiting = append(waiting, l.head().task)
		}
	}
	for _, immediate := range slices.Concat(s.immediates.batch.items, s.immediates.queue) {
		if !immediate.done {
			waiting = append(waiting, immediate.task)
		}
	}
	if len(waiting) == 0 && s.ticks.len() > 0 && runaway != trace.RunawayTicks {
		waiting = append(waiting, s.ticks.items[0].task)
	}
	waiting = slices.DeleteFunc(waiting, func(task *Task) bool { return task.origin.At == nil })
	if len(waiting) == 0 {
		return nil
	}
	oldest := slices.MinFunc(waiting, func(a, b *Task) int { return a.id - b.id })
	return &trace.Starved{Queue: oldest.queue, At: *oldest.origin.At}
}
