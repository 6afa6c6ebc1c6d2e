package sched

import "time"

// clockWatching notices a program that waits for the clock by queueing one tiny callback
// after another. At their true cost, a second of them is many times the step budget, so
// once there have been many, each takes a little longer than the one before.
type clockWatching struct {
	readings int
	idleTime time.Duration
	// rounds counts such callbacks since the loop last blocked.
	rounds int
}

const (
	watchingRoundSteps = 100
	honestRounds       = 20_000
	maxRoundTime       = 200 * time.Microsecond
)

// paceWatching looks at the task that has just run.
func (s *Scheduler) paceWatching() {
	w := &s.watching
	if w.readings == s.realm.ClockReadings {
		return
	}
	w.readings = s.realm.ClockReadings
	if idle := s.loop.IdleTime(); idle != w.idleTime {
		w.idleTime, w.rounds = idle, 0
	}
	if s.budget.Used()-s.usage.taskBegan <= watchingRoundSteps {
		w.rounds++
		s.loop.Clock.Advance(min(time.Duration(max(w.rounds-honestRounds, 0)), maxRoundTime))
	}
}
