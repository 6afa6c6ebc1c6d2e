package explore

import (
	"hash/fnv"
	"time"

	"loopscope/engine/model"
	"loopscope/engine/trace"
)

// history is a run's trace, read so that it can be compared with other runs'.
type history struct {
	Run
	events []trace.Event
	tasks  map[int]*task
	// order sums up which tasks ran, and in what order.
	order uint64
	// settled is the step after which nothing is left that could race.
	settled int
	// onlyJobs is the step after which nothing but pool jobs is waiting.
	onlyJobs int
}

type task struct {
	// identity is the same in every run for "the second thing that this callback scheduled",
	// whereas task numbers shift with the order.
	identity  uint64
	scheduled *trace.Event
	started   int
	children  uint64
	// turn numbers the loop callback that scheduled it.
	turn int
	// narrowlyAhead: it ran while a timer or job from a later turn was waiting.
	narrowlyAhead bool
}

func mix(values ...uint64) (hash uint64) {
	for _, value := range values {
		hash = (hash ^ value) * 0x9E3779B97F4A7C15
		hash = hash ^ hash>>29 + 1
	}
	return hash
}

func hashOf(text string) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text))
	return hash.Sum64()
}

func number[N ~int | ~int64](n N) uint64 { return uint64(n) } //nolint:gosec // only hashed

func readHistory(run Run) *history {
	h := &history{Run: run, events: run.Trace.Events, tasks: map[int]*task{0: {}}}
	for step := range h.events {
		switch event := &h.events[step]; event.Kind {
		case trace.KindSchedule:
			parent := h.task(event.Cause)
			parent.children++
			h.tasks[event.Task] = &task{identity: mix(parent.identity, parent.children, hashOf(event.API)), scheduled: event}
		case trace.KindStart:
			h.task(event.Task).started = step
			h.order = mix(h.order, h.task(event.Task).identity)
		default:
		}
	}
	h.findNarrowLeads()
	h.settled, h.onlyJobs = h.lastContest()
	return h
}

func (h *history) findNarrowLeads() {
	var waiting []*task
	turn := 0
	for step, event := range h.events {
		t := h.task(event.Task)
		switch {
		case event.Kind == trace.KindSchedule && (event.Queue == trace.QueueTimer || event.Queue == trace.QueuePool):
			t.turn, waiting = turn, append(waiting, t)
		case event.Kind == trace.KindStart && t.scheduled != nil && t.scheduled.Queue != trace.QueueTick && t.scheduled.Queue != trace.QueueMicrotask:
			for len(waiting) > 0 && waiting[len(waiting)-1].started != 0 && waiting[len(waiting)-1].started <= step {
				waiting = waiting[:len(waiting)-1]
			}
			t.narrowlyAhead = len(waiting) > 0 && waiting[len(waiting)-1].turn > t.turn
			turn++
		}
	}
}

// timerStarting finds the timer whose start a race came just before. It had no number then.
func (h *history) timerStarting(race model.Race) *task {
	for _, event := range h.events[min(race.Step, len(h.events)):] {
		if event.Kind == trace.KindSchedule && event.Queue == trace.QueueTimer {
			return h.task(event.Task)
		}
	}
	return h.task(0)
}

func (h *history) task(id int) *task {
	if t, known := h.tasks[id]; known {
		return t
	}
	return h.tasks[0]
}

// lane is a queue whose tasks keep their order whatever the timing: the immediates, or the
// timers of one delay. A task of any other kind is in a lane of its own.
type lane struct {
	queue trace.Queue
	delay time.Duration
	task  int
}

// lastContest finds the last step at which two lanes both have something waiting. From
// then on, the rules alone fix the order. It also finds the last at which anything but a job waits.
func (h *history) lastContest() (last, lastBesideJobs int) {
	waiting, lanes := map[int]lane{}, map[lane]int{}
	outside, jobs := map[int]bool{}, 0
	drainsPerList := h.Trace.Options.Node < 11
	for step, event := range h.events {
		switch event.Kind {
		case trace.KindSchedule:
			own := lane{queue: event.Queue, delay: event.Delay}
			switch {
			case event.Queue == trace.QueueTick || event.Queue == trace.QueueMicrotask || event.Queue == trace.QueueProcess || event.Queue == trace.QueueMain:
				continue
			case event.Queue != trace.QueueImmediate && (event.Queue != trace.QueueTimer || drainsPerList):
				own.task = event.Task
			}
			waiting[event.Task] = own
			if lanes[own]++; own.queue == trace.QueuePool {
				jobs++
			}
		case trace.KindStart, trace.KindCancel:
			if own, found := waiting[event.Task]; found {
				if own.queue == trace.QueuePool {
					jobs--
				}
				if lanes[own]--; lanes[own] == 0 {
					delete(lanes, own)
				}
			}
		case trace.KindHandle:
			if outside[event.Handle] = true; event.State == trace.StateClosed {
				delete(outside, event.Handle)
			}
		case trace.KindEnd:
			if event.Threw {
				// The drain that is skipped after a throw comes sooner or later, depending on what else is due.
				return len(h.events), len(h.events)
			}
		default:
		}
		if event.Unref && event.Task != 0 {
			// Whether it runs at all is a race with the loop's end.
			return len(h.events), len(h.events)
		}
		if len(lanes)+2*len(outside) > 1 {
			last = step + 1
		}
		if len(lanes)+len(outside) > jobs {
			lastBesideJobs = step + 1
		}
	}
	return last, lastBesideJobs
}

// canMatter reports whether a hold-up here could change the order.
func (h *history) canMatter(race model.Race) bool {
	// Jobs are delivered in the order in which they end, whichever polls they fall into.
	if race.Step > h.onlyJobs && (race.Kind != model.RaceJobLate || race.Rival == 0) {
		return false
	}
	if race.Unborn && !h.timerStarting(race).narrowlyAhead {
		return false
	}
	return race.Step <= h.settled && h.settled > 0
}
