package loop

import (
	"slices"
	"time"

	"loopscope/engine/model"
	"loopscope/engine/trace"
)

// stretch is a thread's run from one blocking wait to the next. Stalls add up within it,
// because a wait absorbs whatever time was lost before.
type stretch struct {
	subject     int
	slackBefore time.Duration
}

func (m *Machine) newSubject() int {
	m.subjects++
	return m.subjects
}

func (l *Loop) newStretch() { l.stretch = stretch{l.Machine.newSubject(), l.Clock.Slack()} }

func (m *Machine) holdUp(race model.Race, now time.Duration) bool {
	race.Step, race.Now = m.config.Recorder.Len(), now
	return m.config.Chooser.HoldUp(race)
}

// Racing reports whether a chooser wants to be asked. If not, no race needs working out.
func (l *Loop) Racing() bool { return l.Machine.config.Chooser != nil }

// Stall asks the chooser whether this thread loses the time up to until, and if so loses it.
func (l *Loop) Stall(race model.Race, until time.Duration) bool {
	race.Gap = until - l.Clock.Now()
	if !l.Racing() || race.Gap <= 0 {
		return false
	}
	race.Subject, race.Slack = l.stretch.subject, l.Clock.Slack()-l.stretch.slackBefore
	if !l.Machine.holdUp(race, l.Clock.Now()) {
		return false
	}
	l.Record(trace.Event{Kind: trace.KindRace, API: string(race.Kind), Task: race.Task, Blocker: race.Rival, Duration: race.Gap})
	l.Clock.JumpTo(until)
	l.Sync()
	return true
}

// raceTimers offers to stall until the next timer is due, when the loop has other work
// that it would otherwise do first. With none, the coming poll just waits for that timer.
func (l *Loop) raceTimers() {
	if !l.Racing() || len(l.timers.items) == 0 || l.timers.items[0].due <= l.Now() {
		return
	}
	next := l.timers.items[0]
	if why, _ := l.pollTimeout(); why != trace.WhyTimer || l.requests > 0 || l.anyReady() || l.Machine.OthersBusy() {
		l.Stall(model.Race{Kind: model.RaceTimerDue, Task: next.task()}, next.dueAt())
	}
}

// raceResults offers to stall until the next result from outside is ready, so that it joins this poll.
func (l *Loop) raceResults() {
	for m := l.Machine; l.Racing(); {
		until, task := l.othersHaveActed(), 0
		if next := m.agenda.next(); next < until {
			until, task = next, m.agenda.items[0].task
		}
		if until == model.Forever || !l.Stall(model.Race{Kind: model.RaceResultReady, Task: task}, until) {
			return
		}
	}
}

// RaceThreads offers to stall this thread, just before it acts on what threads share,
// until another thread has had a moment more.
func (l *Loop) RaceThreads() {
	if !l.Racing() {
		return
	}
	for l.Sync(); l.othersHaveActed() < model.Forever; {
		if !l.Stall(model.Race{Kind: model.RaceThreadLate}, l.othersHaveActed()) {
			return
		}
	}
}

// othersHaveActed is when the next of the other threads will have done its next thing.
func (l *Loop) othersHaveActed() time.Duration {
	until := model.Forever
	for _, other := range l.Machine.loops {
		if other != l {
			until = min(until, other.position()+threadHeadStart)
		}
	}
	return until
}

// threadHeadStart is enough for a short script or callback to finish.
const threadHeadStart = 200 * time.Microsecond

// lateMargin takes a job past the next poll of a loop that is running, which is at most a few steps away.
const lateMargin = 50 * time.Microsecond

// overtakeBy is how far behind its rival a late job ends, at most.
const overtakeBy = 2 * time.Microsecond

// raceJobEnd offers to let a job that should end now end just after something that is still
// to come: another job, an arrival, or the loop's next poll. It returns when the job does end.
func (m *Machine) raceJobEnd(work *Work, now time.Duration) time.Duration {
	if m.config.Chooser == nil {
		return now
	}
	poll := happening{at: work.loop.position() + lateMargin}
	if work.loop.polling && len(work.loop.timers.items) > 0 {
		poll.task = work.loop.timers.items[0].task()
	}
	rivals := append(slices.Clone(m.agenda.items), poll)
	slices.SortFunc(rivals, compareHappenings)
	race := model.Race{Kind: model.RaceJobLate, Task: work.Task, Subject: work.subject}
	if work.Computes && !work.Exact {
		race.Slack = model.SlackOf(work.Duration)
	}
	offered := work.offered
	work.offered = m.subjects
	for i, rival := range rivals {
		switch {
		case rival.at >= model.Forever:
			continue
		case rival.subject != 0 && rival.subject <= offered:
			// Offering the same two again would let them leapfrog for ever, and reach no new order.
			continue
		case rival.subject != 0:
			// Every place behind a newcomer is new.
			offered = 0
		}
		if work.Exact && (rival.task == 0 || rival.task > work.Task) {
			// An exact job can be late only by starting late, and a stall before it would also hold up all that came after.
			continue
		}
		// It leaves room behind itself, so that another late job can still come between it and either neighbour.
		behind := overtakeBy
		if i+1 < len(rivals) {
			behind = min(behind, (rivals[i+1].at-rival.at)/2)
		}
		if race.Rival, race.Gap = rival.task, max(rival.at+behind-now, 1); m.holdUp(race, now) {
			m.config.Recorder.Add(trace.Event{
				Kind: trace.KindRace, Time: now, Thread: work.loop.Thread,
				API: string(race.Kind), Task: race.Task, Blocker: race.Rival, Duration: race.Gap,
			})
			return now + race.Gap
		}
	}
	return now
}

// OthersBusy reports whether a job, an arrival or another thread is under way.
func (m *Machine) OthersBusy() bool { return len(m.loops) > 1 || m.agenda.next() < model.Forever }
