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
	wallStart time.Time
	paid      map[*Cost]bool
	lean      bool
	computed  time.Duration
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
func (c *Clock) Compute(d time.Duration) {
	before := c.now
	c.Advance(c.Scaled(d))
	c.computed += c.now - before
}

// Computed is the total that Compute has charged.
func (c *Clock) Computed() time.Duration { return c.computed }

// Price is what one more use of an operation costs: more the first time.
func (c *Clock) Price(cost *Cost) time.Duration {
	if cost.First == 0 || c.lean || c.paid[cost] {
		return cost.Warm
	}
	c.paid[cost] = true
	return cost.First
}

// Spend charges for one use of an operation.
func (c *Clock) Spend(cost *Cost) { c.Advance(c.Price(cost)) }

// WaiveFirstUse makes every operation cost its warm price from the start.
func (c *Clock) WaiveFirstUse() { c.lean = true }

// Interrupt sets the clock to t, taking back the rest of a computation that was charged in one piece.
func (c *Clock) Interrupt(t time.Duration) { c.now = t }

// JumpTo moves a model clock forward to t. A wall clock moves by itself.
func (c *Clock) JumpTo(t time.Duration) { c.now = max(c.now, min(t, Forever)) }
