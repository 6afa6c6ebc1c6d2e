package loop_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/trace"
)

func TestPhaseOrder(t *testing.T) {
	for node, want := range map[int]string{
		timersFirst: "1:timers 1:pending 1:idle 1:poll 1:check 1:close",
		timersLast:  "0:timers 1:pending 1:idle 1:poll 1:check 1:close 1:timers",
	} {
		r := newRig(t, node)
		r.onNextCheck(r.note("check"))
		r.expect("check@1:check")
		var phases []string
		for _, event := range r.events(trace.KindPhase) {
			phases = append(phases, fmt.Sprintf("%d:%s", event.Iteration, event.Phase))
		}
		if got := strings.Join(phases, " "); got != want {
			t.Errorf("Node %d's libuv visits %s, want %s", node, got, want)
		}
	}
}

func TestTimersFireByDueTimeThenByStart(t *testing.T) {
	r := newRig(t, timersLast)
	r.after(20, r.noteTime("late"))
	r.after(10, r.noteTime("first"))
	r.after(10, r.noteTime("second"))
	r.after(15, r.noteTime("stopped")).Stop()
	r.expect("first@10ms second@10ms late@20ms")
}

func TestRepeatingTimerRunsUntilStopped(t *testing.T) {
	r := newRig(t, timersLast)
	timer := r.NewTimer(loop.Label{}, r.noteTime("round"))
	timer.Start(10, 10)
	r.after(35, timer.Stop)
	r.expect("round@10ms round@20ms round@30ms")
}

func TestUnrefdTimerFiresOnlyWhileTheLoopLives(t *testing.T) {
	r := newRig(t, timersLast)
	r.after(5, r.noteTime("early")).SetRef(false)
	r.after(10, r.noteTime("holder"))
	r.after(20, r.noteTime("late")).SetRef(false)
	r.expect("early@5ms holder@10ms")
}

func TestTheShapesTestLivenessAtDifferentPlaces(t *testing.T) {
	for node, want := range map[int]string{timersFirst: "", timersLast: "timer@1:timers"} {
		r := newRig(t, node)
		r.onNextCheck(func() {
			r.after(1, r.note("timer")).SetRef(false)
			r.Clock.Advance(5 * ms)
		})
		r.expect(want)
	}
	for node, want := range map[int]string{timersFirst: "check@2:check", timersLast: ""} {
		r := newRig(t, node)
		r.after(10, func() { r.OnCheck = r.note("check") })
		r.expect(want)
	}
}

func TestATimerThatComesDueDuringTheTimersPhase(t *testing.T) {
	for node, want := range map[int]string{timersFirst: "timer@2:timers check@2:check", timersLast: "check@2:check timer@2:timers"} {
		r := newRig(t, node)
		r.after(10, func() {
			r.onNextCheck(r.note("check"))
			r.after(1, r.note("timer"))
			r.Clock.Advance(5 * ms)
			r.Now()
		})
		r.expect(want)
	}
}

func TestPollTimeout(t *testing.T) {
	for why, arrange := range map[trace.Why]func(r *rig){
		trace.WhyTimer:     func(r *rig) { r.after(30, func() {}) },
		trace.WhyIO:        func(r *rig) { r.job(5*ms, false, func() {}) },
		trace.WhyImmediate: func(r *rig) { r.after(30, func() {}); r.onNextCheck(func() {}) },
		trace.WhyClosing:   func(r *rig) { r.after(30, func() {}); r.NewAsync(loop.Label{}, true, nil).Close(nil) },
		trace.WhyStartup:   func(r *rig) { r.after(30, func() {}); r.StartWithWakeup(func() {}) },
	} {
		r := newRig(t, timersLast)
		arrange(r)
		r.expect("")
		want := time.Duration(0)
		if why == trace.WhyTimer {
			want = 30 * ms
		}
		if first := r.events(trace.KindWait)[0]; first.Why != why || first.Duration != want {
			t.Errorf("the first poll waits %v for %q, want %v for %q", first.Duration, first.Why, want, why)
		}
	}
}

func TestCloseRunsLastFirstFromASnapshot(t *testing.T) {
	r := newRig(t, timersLast)
	handle := func() *loop.Async { return r.NewAsync(loop.Label{}, false, nil) }
	handle().Close(r.note("a"))
	handle().Close(func() { r.note("b")(); handle().Close(r.note("c")) })
	r.expect("b@1:close a@1:close c@2:close")
}

func TestWakeupServesJobsThenAsyncsInOrderOfCreation(t *testing.T) {
	r := newRig(t, timersLast)
	older, newer := r.NewAsync(loop.Label{}, false, r.note("older")), r.NewAsync(loop.Label{}, false, r.note("newer"))
	newer.Send(r.Loop)
	newer.Send(r.Loop)
	older.Send(r.Loop)
	r.job(ms, false, r.note("job"))
	r.Clock.Advance(2 * ms)
	r.expect("job@1:poll older@1:poll newer@1:poll")
}

func TestALoopThatNothingCanWakeSaysSo(t *testing.T) {
	r := newRig(t, timersLast)
	r.NewAsync(loop.Label{Type: "port"}, true, nil)
	if r.Run() {
		t.Error("Run reported a normal end")
	}
	if held := r.Holding(); len(held) != 1 || held[0].Label.Type != "port" {
		t.Errorf("the loop is held by %v, want the port", held)
	}
}

type chooserFunc func(model.Race) bool

func (f chooserFunc) HoldUp(race model.Race) bool { return f(race) }

func holdingUp(kind model.RaceKind) option {
	return func(config *loop.Config) {
		config.Chooser = chooserFunc(func(race model.Race) bool {
			if race.Kind != kind {
				return false
			}
			kind = ""
			return true
		})
	}
}

func TestTheChooserDecidesRaces(t *testing.T) {
	for kind, want := range map[model.RaceKind]string{
		"":                    "check@1:check a@2:poll b@3:poll timer@4:timers",
		model.RaceTimerDue:    "timer@0:timers a@1:poll b@1:poll check@1:check",
		model.RaceResultReady: "a@1:poll check@1:check b@2:poll timer@3:timers",
		model.RaceJobLate:     "check@1:check b@2:poll a@3:poll timer@4:timers",
	} {
		r := newRig(t, timersLast, holdingUp(kind))
		r.after(1, r.note("timer"))
		r.onNextCheck(r.note("check"))
		r.job(ms/10, false, r.note("a"))
		r.job(ms/5, false, r.note("b"))
		r.expect(want)
	}
}
