package loop_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"loopscope/engine/emulated"
	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/trace"
)

const ms = time.Millisecond

// The Node versions whose libuv has each shape.
const (
	timersFirst = 18
	timersLast  = 24
)

// rig is a loop with no JavaScript, whose callbacks write to a log.
type rig struct {
	*loop.Loop
	t        *testing.T
	recorder *trace.Recorder
	log      []string
}

type option func(*loop.Config)

func poolOf(size int) option {
	return func(config *loop.Config) { config.PoolSize = func() int { return size } }
}

func newRig(t *testing.T, node int, options ...option) *rig {
	t.Helper()
	profile, _ := model.ProfileOf(node)
	r := &rig{t: t, recorder: trace.NewRecorder(trace.Program{}, trace.Options{}, trace.MaxEvents, nil)}
	config := loop.Config{Backend: emulated.New(nil), Rules: profile.Libuv, Recorder: r.recorder}
	for _, apply := range append([]option{poolOf(loop.DefaultPoolSize)}, options...) {
		apply(&config)
	}
	var machine *loop.Machine
	machine, r.Loop = loop.NewMachine(config, model.NewClock(1))
	t.Cleanup(func() {
		machine.Shutdown()
		if err := config.Backend.Close(); err != nil {
			t.Error(err)
		}
	})
	return r
}

// note returns a callback that logs its name, its iteration and its phase.
func (r *rig) note(name string) func() {
	return func() { r.log = append(r.log, fmt.Sprintf("%s@%d:%s", name, r.Iterations(), r.Phase())) }
}

// noteTime returns a callback that logs its name and the millisecond.
func (r *rig) noteTime(name string) func() {
	return func() { r.log = append(r.log, fmt.Sprintf("%s@%dms", name, r.Clock.Now().Milliseconds())) }
}

func (r *rig) after(timeout int64, fire func()) *loop.Timer {
	timer := r.NewTimer(loop.Label{}, fire)
	r.Now()
	timer.Start(timeout, 0)
	return timer
}

// onNextCheck stands for a ref'd immediate.
func (r *rig) onNextCheck(run func()) {
	idler := r.NewIdler()
	idler.SetStarted(true)
	r.OnCheck = func() {
		r.OnCheck = nil
		idler.SetStarted(false)
		run()
	}
}

func (r *rig) job(duration time.Duration, slow bool, done func()) {
	r.QueueWork(&loop.Work{Task: r.Machine.NewTask(), Duration: duration, Slow: slow, Done: func(time.Duration) { done() }})
}

func (r *rig) expect(want string) {
	r.t.Helper()
	if !r.Run() {
		r.t.Error("the loop was left waiting")
	}
	if got := strings.Join(r.log, " "); got != want {
		r.t.Errorf("got  %s\nwant %s", got, want)
	}
}

func (r *rig) events(kind trace.Kind) (events []trace.Event) {
	for _, event := range r.recorder.Finish(trace.End{}).Events {
		if event.Kind == kind {
			events = append(events, event)
		}
	}
	return events
}
