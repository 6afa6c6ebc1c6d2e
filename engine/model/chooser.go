package model

import "time"

// RaceKind is a question that real timing could answer either way.
type RaceKind string

// The races. Answering yes holds something up for the race's Gap.
const (
	// RaceTimerStart: does the thread stall before this timer starts, so that it falls
	// into a later millisecond than its Rival?
	RaceTimerStart RaceKind = "timer-start"
	// RaceTimerDue: does the thread stall until this timer is due, so that it joins this timers phase?
	RaceTimerDue RaceKind = "timer-due"
	// RaceResultReady: does the thread stall until this job or other result is ready, so that it joins this poll?
	RaceResultReady RaceKind = "result-ready"
	// RaceJobLate: does this job take so much longer that its Rival, or the next poll, comes first?
	RaceJobLate RaceKind = "job-late"
	// RaceThreadLate: does this thread stall so that another thread acts first?
	RaceThreadLate RaceKind = "thread-late"
)

// Race is one such question, at one moment.
type Race struct {
	Kind RaceKind
	// Gap is the hold-up that it takes to go against the cost model.
	Gap time.Duration
	// Task is the trace's number for the timer or job in question, and Rival for what it races with, if known.
	Task, Rival int
	// Unborn: it races not with Rival itself, which is ahead anyway, but with whatever that will schedule.
	Unborn bool
	// Subject names what would be held up, a thread or a job, for as long as hold-ups add
	// up: a thread's name changes each time it blocks in the poller.
	Subject int
	// Slack is how much later than this the subject could be on a slow machine, with no stall at all.
	Slack time.Duration
	// Step is the number of trace events before the question, and Now its time.
	Step int
	Now  time.Duration
}

// Chooser decides races. With no chooser, every answer is no: the run follows the cost model.
type Chooser interface {
	HoldUp(race Race) bool
}
