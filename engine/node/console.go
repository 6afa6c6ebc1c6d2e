package node

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"loopscope/engine/model"
	"loopscope/engine/trace"
)

const (
	// printSteps is what one write counts for, so that a flood of output ends as soon as a silent runaway does.
	printSteps = 25
	// earlyPrints is how many writes each send the trace on at once. If a run has to be
	// killed from outside, only what was sent is left.
	earlyPrints = 200
)

// console is a run's standard output and error.
type console struct {
	stdout, stderr io.Writer
	bytes, writes  int
	// unmentioned holds the refusals that nothing printed has mentioned yet.
	unmentioned []string
}

// Print writes to a standard stream, at once.
func (t *thread) Print(stream trace.Stream, text string) {
	if t.env.Process.Worker != nil {
		// A Worker's output goes through its parent's loop.
		if _, thrown := t.call(workerBoot, "print", stream == trace.Stderr, text); thrown != nil {
			panic(thrown.Value)
		}
		return
	}
	c := &t.run.console
	if c.bytes += len(text); c.bytes > maxOutputBytes {
		t.Stop(trace.LimitOutput, fmt.Sprintf("the program printed more than %d MB", maxOutputBytes>>20))
	}
	t.env.Realm.Charge(printSteps)
	t.write(stream, text)
	t.env.Clock.Spend(model.Print)
	t.env.Clock.Advance(time.Duration(len(text)) * time.Nanosecond)
}

func (t *thread) write(stream trace.Stream, text string) {
	c := &t.run.console
	t.env.Sched.RecordHere(trace.Event{Kind: trace.KindOutput, Stream: stream, Text: text})
	c.unmentioned = slices.DeleteFunc(c.unmentioned, func(name string) bool { return strings.Contains(text, refusalMessage(name)) })
	destination := c.stdout
	if stream == trace.Stderr {
		destination = c.stderr
	}
	// As on Node, a reader that has gone away does not stop the program.
	_, _ = io.WriteString(destination, text)
	if c.writes++; c.writes <= earlyPrints {
		t.run.config.Recorder.Flush()
	}
}

func (c *console) noteRefusal(name string) {
	if !slices.Contains(c.unmentioned, name) {
		c.unmentioned = append(c.unmentioned, name)
	}
}

// notices is what the engine itself has to say at the end of a run.
func (c *console) notices(end trace.End) string {
	var text strings.Builder
	for _, name := range c.unmentioned {
		fmt.Fprintf(&text, "loopscope: %s, and the program caught that error. On Node it may behave differently.\n", refusalMessage(name))
	}
	if end.Reason == trace.Limited || end.Reason == trace.Waiting {
		fmt.Fprintf(&text, "loopscope: %s\n", end.Message)
	}
	return text.String()
}
