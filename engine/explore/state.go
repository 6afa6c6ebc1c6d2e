package explore

import (
	"time"

	"loopscope/engine/model"
	"loopscope/engine/trace"
)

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
