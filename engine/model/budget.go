package model

// DefaultMaxSteps lets 2 million loop turns or 200,000 ticks finish.
const DefaultMaxSteps = 5_000_000

// CallbackSteps is what a tick, a microtask, a timer or any other callback counts for,
// beside its own turns and calls. It is about what each costs the engine in real time.
const CallbackSteps = 18

// EarlySteps is the part of a microtask's, a timer's or an immediate's steps that is taken when
// it is asked for, since one that never runs has cost time too.
const EarlySteps = 14

// PoolTripSteps is for handing a job to a real thread and waking the poller, as the native back end does.
const PoolTripSteps = 240

// Budget counts the steps of a run: loop turns, function calls and callbacks. It is the
// same on every target, so a runaway stops at the same place. All threads share one.
type Budget struct {
	limit int64
	left  int64
}

// NewBudget allows limit steps.
func NewBudget(limit int64) *Budget { return &Budget{limit: limit, left: limit} }

// Take counts steps, and reports whether they were within the budget.
func (b *Budget) Take(steps int64) bool {
	b.left -= steps
	return b.left >= 0
}

// Used is the number of steps taken.
func (b *Budget) Used() int64 { return b.limit - b.left }

// Limit is the number of steps allowed.
func (b *Budget) Limit() int64 { return b.limit }

// Forgive takes steps off the count.
func (b *Budget) Forgive(steps int64) { b.left += steps }

// Refill starts the count again.
func (b *Budget) Refill() { b.left = b.limit }
