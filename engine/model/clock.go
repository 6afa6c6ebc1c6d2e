package model

import "time"

// Epoch is the date at which every run on the model clock starts.
var Epoch = time.Date(2025, time.January, 1, 12, 0, 0, 0, time.UTC)

// Forever is later than anything a program can wait for, and safe to add to.
const Forever = time.Duration(1 << 62)

// Clock is one thread's time since the program started.
//
// A model clock moves only when told to. A wall clock ignores costs and reads real time.
type Clock struct {
	now      time.Duration
	cpuScale float64
	// wallStart is zero on the model clock.
	wallStart        time.Time
	paid             map[*Cost]bool
	lean             bool
	slack, remainder time.Duration
}

// NewClock returns a model clock at zero. cpuScale multiplies the cost of computation.
func NewClock(cpuScale float64) *Clock {
	return &Clock{cpuScale: cpuScale, paid: map[*Cost]bool{}}
}

// NewWallClock returns a clock that follows real time from now on.
func NewWallClock() *Clock {
	return &Clock{cpuScale: 1, wallStart: time.Now(), paid: map[*Cost]bool{}}
}

// Fork returns the clock of a new thread, which starts at this one's time.
func (c *Clock) Fork() *Clock {
	return &Clock{now: c.now, cpuScale: c.cpuScale, wallStart: c.wallStart, paid: map[*Cost]bool{}, lean: c.lean}
}

// IsWall reports whether the clock follows real time.
func (c *Clock) IsWall() bool { return !c.wallStart.IsZero() }

// Now is the time since the program started.
func (c *Clock) Now() time.Duration {
	if c.IsWall() {
		return time.Since(c.wallStart)
	}
	return c.now
}

// Date is the calendar time that the program sees.
func (c *Clock) Date() time.Time {
	if c.IsWall() {
		return time.Now().UTC()
	}
	return Epoch.Add(c.now)
}

// Advance charges time that does not depend on the processor's speed.
func (c *Clock) Advance(d time.Duration) { c.now += min(d, Forever-c.now) }

// Scaled is how long computation worth d takes under cpu-scale.
func (c *Clock) Scaled(d time.Duration) time.Duration {
	if c.cpuScale == 1 {
		return d
	}
	return time.Duration(min(float64(d)*c.cpuScale, float64(Forever)))
}

// Compute charges for computation.
func (c *Clock) Compute(d time.Duration) { c.Vary(c.Scaled(d)) }

// Vary charges time that differs from machine to machine, and that cpu-scale is already in.
func (c *Clock) Vary(d time.Duration) {
	if c.lean {
		// The remainder is carried, since a loop turn costs a single nanosecond.
		d, c.remainder = (d+c.remainder)/SpeedFactor, (d+c.remainder)%SpeedFactor
		c.slack = min(c.slack+SlackOf(d), Forever/2)
	}
	c.Advance(d)
}

// SpeedFactor is how much faster or slower than the model a machine may compute.
const SpeedFactor = 2

// SlackOf is how much longer a computation can take than it does on the fastest machine.
func SlackOf(fastest time.Duration) time.Duration {
	return min(fastest, Forever/(2*SpeedFactor*SpeedFactor)) * (SpeedFactor*SpeedFactor - 1)
}

// Price is what one more use of an operation costs: more the first time.
func (c *Clock) Price(cost *Cost) time.Duration {
	if cost.First == 0 || c.paid[cost] {
		return cost.Warm
	}
	if c.paid[cost] = true; c.lean {
		c.slack += cost.First - cost.Warm
		return cost.Warm
	}
	return cost.First
}

// Spend charges for one use of an operation.
func (c *Clock) Spend(cost *Cost) { c.Advance(c.Price(cost)) }

// MakeLean turns the clock into that of the fastest machine: first use costs nothing extra,
// and computation is quick. Every slower run is then this one with something held up.
func (c *Clock) MakeLean() { c.lean = true }

// IsLean reports whether MakeLean was called.
func (c *Clock) IsLean() bool { return c.lean }

// Slack is the total time that being lean has saved over the slowest machine.
func (c *Clock) Slack() time.Duration { return c.slack }

// Interrupt sets the clock to t, taking back the rest of a computation that was charged in one piece.
func (c *Clock) Interrupt(t time.Duration) { c.now = t }

// JumpTo moves a model clock forward to t. A wall clock moves by itself.
func (c *Clock) JumpTo(t time.Duration) { c.now = max(c.now, min(t, Forever)) }
