package loop

import "loopscope/engine/trace"

// fullIterations is how many iterations are traced with their empty phases.
const fullIterations = 500

// Recording reports whether the trace still takes events.
func (l *Loop) Recording() bool { return l.Machine.config.Recorder.Recording() }

// Record adds an event of this thread to the trace, at the present time.
func (l *Loop) Record(event trace.Event) {
	l.stamp(&event)
	l.Machine.config.Recorder.Add(event)
}

// RecordDraft is Record for an event that is completed later.
func (l *Loop) RecordDraft(event trace.Event) trace.Draft {
	l.stamp(&event)
	return l.Machine.config.Recorder.AddDraft(event)
}

// stamp syncs even when nothing is recorded, so that tracing cannot change a run.
func (l *Loop) stamp(event *trace.Event) {
	if !l.Machine.wall {
		l.Sync()
	}
	event.Time, event.Thread = l.Clock.Now(), l.Thread
	if l.phaseOwed {
		l.phaseOwed = false
		l.phase.Time, l.phase.Thread = event.Time, l.Thread
		l.Machine.config.Recorder.Add(l.phase)
	}
}

// Enter records that the thread is now in a phase.
func (l *Loop) Enter(phase trace.Phase) { l.enter(phase, false) }

// Phase is where the thread is.
func (l *Loop) Phase() trace.Phase { return l.phase.Phase }

func (l *Loop) enter(phase trace.Phase, again bool) {
	l.phase = trace.Event{Kind: trace.KindPhase, Phase: phase, Iteration: l.iteration, Again: again}
	l.phaseOwed = l.iteration > fullIterations && phase != trace.PhaseExit
	if !l.phaseOwed {
		l.Record(l.phase)
	}
}
