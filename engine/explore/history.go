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
	h.settled, h.onlyJobs = h.lastContest()
	return h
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
	return race.Step <= h.settled && h.settled > 0
}

// state follows a run up to a step, to tell whether another run has been there: the same
// callbacks have run in the same order, and the same things wait, as far from each other in time.
type state struct {
	*history
	step  int
	past  uint64
	phase uint64
	// timers and jobs map each waiting timer to when it is due, and each running job to when it began.
	timers, jobs map[int]time.Duration
	// late is how much each job has been held up, and behind is what it was last held up for.
	late   map[int]time.Duration
	behind map[int]uint64
}

func newState(h *history) *state {
	return &state{history: h, timers: map[int]time.Duration{}, jobs: map[int]time.Duration{}, late: map[int]time.Duration{}, behind: map[int]uint64{}}
}

func (s *state) advanceTo(step int) {
	for ; s.step < step; s.step++ {
		switch event := &s.events[s.step]; event.Kind {
		case trace.KindSchedule:
			if s.phase++; event.Queue == trace.QueueTimer {
				s.timers[event.Task] = event.Due
			}
		case trace.KindStart, trace.KindCancel:
			delete(s.timers, event.Task)
			s.past = mix(s.past, s.task(event.Task).identity)
		case trace.KindJobStart:
			s.jobs[event.Task] = event.Time
		case trace.KindJobEnd:
			delete(s.jobs, event.Task)
			s.past = mix(s.past, s.task(event.Task).identity, 1)
		case trace.KindPhase:
			s.phase = mix(hashOf(string(event.Phase)), number(event.Thread))
		case trace.KindWake, trace.KindWait, trace.KindHandle:
			s.phase++
		case trace.KindRace:
			if event.API == string(model.RaceJobLate) {
				s.late[event.Task] += event.Duration
				s.behind[event.Task] = s.task(event.Blocker).identity
			}
		default:
		}
	}
}

// jobGrain is how finely the progress of running jobs tells two states apart.
const jobGrain = 250 * time.Microsecond

func (s *state) keyAt(race model.Race) uint64 {
	s.advanceTo(race.Step)
	var waiting uint64
	for id, due := range s.timers {
		waiting += mix(s.task(id).identity, number(due.Milliseconds()-race.Now.Milliseconds()))
	}
	for id, began := range s.jobs {
		waiting += mix(s.task(id).identity, s.behind[id], number((race.Now-began-s.late[id])/jobGrain))
	}
	return mix(s.past, s.phase, waiting, hashOf(string(race.Kind)), s.task(race.Task).identity, s.task(race.Rival).identity, number(race.Gap/time.Millisecond))
}
