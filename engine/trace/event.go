package trace

import "time"

// Kind says what an event records, and so which of its fields are set.
type Kind string

// The kinds of event. Each comment lists the fields that the kind uses, besides Time and Thread.
const (
	// KindPhase: the thread enters Phase of Iteration (0 before the first). Again marks
	// the second visit to pending, right after poll. In a long run of iterations, phases
	// with nothing to run may be left out.
	KindPhase Kind = "phase"

	// KindSchedule: Task joins the back of Queue (the front, with Front).
	// API is what was called ("setTimeout", "then", "await", "fs.readFile"), Op the step of
	// it ("open"), Name the callback's name or the start of its source, Frame the call that
	// scheduled it and Cause the task that was running. Hidden marks work that runs none of
	// the learner's code itself. Timers add Delay, Due and Repeat; timers and immediates
	// Unref; I/O adds Handle.
	//
	// A microtask's API is "then", "catch", "finally", "await", "queueMicrotask", a combinator
	// ("Promise.all"), "resolve-thenable" (the job that calls then on a promise or thenable
	// that another promise was resolved with), "pass-through" (a reaction with no handler for
	// this outcome), "import" (an ES module's body), or "promise" if the run ended before the job could be identified.
	//
	// A task in QueuePool is a job: it waits for KindJobStart, moves to QueuePoll at
	// KindJobEnd, and its callback then runs under the same Task. Each round of an interval,
	// and each refresh of a timer, is a new task.
	KindSchedule Kind = "schedule"
	// KindCancel: Task leaves its queue without running. Frame is the call that cleared it.
	KindCancel Kind = "cancel"
	// KindRef: Task or Handle now keeps the loop alive or, with Unref, no longer does.
	KindRef Kind = "ref"
	// KindStart: Task leaves its queue and runs. Frame is its function, if the learner wrote it.
	// For a late timer or I/O result, Due is when it was ready and Blocker the task that
	// held the thread longest since then.
	KindStart Kind = "start"
	// KindEnd: Task returned or, with Threw, threw. Tasks do not nest.
	KindEnd Kind = "end"
	// KindCall: the running task called a function of the learner's; Frame is the new stack.
	// Only the first calls of each task are recorded.
	KindCall Kind = "call"
	// KindBusy: the running task held the thread for Duration, ending at Time, in API
	// ("loop", "JSON.parse", "fs.readFileSync") at Frame.
	KindBusy Kind = "busy"
	// KindOutput: Text was written to Stream by Task at Frame.
	KindOutput Kind = "output"

	// KindWait: the thread asks the poller, and will block for Duration at most. Why says
	// what set that timeout; Task is the timer that did, if one did.
	KindWait Kind = "wait"
	// KindWake: the poller returned, with Count ready entries.
	KindWake Kind = "wake"
	// KindJobStart: pool thread Lane (from 1) takes Task.
	KindJobStart Kind = "job-start"
	// KindJobEnd: pool thread Lane finished Task, whose result now waits for poll.
	KindJobEnd Kind = "job-end"
	// KindPool: the pool starts, with Count threads.
	KindPool Kind = "pool"

	// KindHandle: Handle, of type API ("tcp-server", "tcp", "pipe-server", "pipe", "udp",
	// "port", "worker", "monitor"), is now in State. Name is its address, Frame the call that
	// made it, and Unref says that it does not keep the loop alive.
	KindHandle Kind = "handle"

	// KindThreadStart: Worker Thread starts, created by task Cause at Frame, running Name.
	KindThreadStart Kind = "thread-start"
	// KindThreadEnd: Worker Thread ended with exit code Count.
	KindThreadEnd Kind = "thread-end"

	// KindClient: the declared outside client Count, asking for Name, is in State
	// (StateConnecting, StateClosed). At the end, Duration is how long it waited and Text
	// is the status line it got.
	KindClient Kind = "client"
	// KindRefusal: the program asked at Frame for Name, which Node has and the engine does not model.
	KindRefusal Kind = "refusal"
	// KindRace: a schedule decided race API against the cost model, by holding up Task
	// or the thread for Duration. Blocker is the task that it raced with, if known.
	KindRace Kind = "race"
)

// Phase is where a thread is: one of the loop's six phases, or outside the loop.
type Phase string

// The phases. Idle stands for libuv's idle and prepare steps, which run no user code.
const (
	PhaseMain    Phase = "main"
	PhaseTimers  Phase = "timers"
	PhasePending Phase = "pending"
	PhaseIdle    Phase = "idle"
	PhasePoll    Phase = "poll"
	PhaseCheck   Phase = "check"
	PhaseClose   Phase = "close"
	// PhaseExit: the loop is empty, and beforeExit and exit are emitted.
	PhaseExit Phase = "exit"
)

// Queue is where a task waits.
type Queue string

// The queues. Timers wait by due time, close callbacks last in first out, the rest in order.
const (
	QueueMain      Queue = "main"
	QueueTick      Queue = "tick"
	QueueMicrotask Queue = "microtask"
	QueueTimer     Queue = "timer"
	QueueImmediate Queue = "immediate"
	QueuePool      Queue = "pool"
	QueuePoll      Queue = "poll"
	QueuePending   Queue = "pending"
	QueueClose     Queue = "close"
	// QueueProcess holds process events; API names the event ("exit", "unhandledRejection").
	QueueProcess Queue = "process"
)

// Why says what decided the poller's timeout.
type Why string

// The reasons for a timeout. Only WhyTimer and WhyIO block.
const (
	// WhyTimer: until the nearest timer.
	WhyTimer Why = "timer"
	// WhyIO: no timer is set, so until something is ready, however long. Duration is unset.
	WhyIO Why = "io"
	// WhyImmediate: an immediate is waiting.
	WhyImmediate Why = "immediate"
	// WhyPending: a pending callback is waiting.
	WhyPending Why = "pending"
	// WhyClosing: a handle is closing.
	WhyClosing Why = "closing"
	// WhyStartup: Node's own start-up left a wake-up waiting, so the first poll returns at once.
	WhyStartup Why = "startup"
	// WhyNothingAlive: nothing keeps the loop alive.
	WhyNothingAlive Why = "nothing-alive"
)

// State is a stage in the life of a handle.
type State string

// The states of a handle. It keeps the loop alive in all but StateIdle and StateClosed, unless unref'd.
const (
	// StateIdle: open, and waiting for nothing.
	StateIdle       State = "idle"
	StateListening  State = "listening"
	StateConnecting State = "connecting"
	// StateActive: reading, writing, or waiting for a message.
	StateActive  State = "active"
	StateClosing State = "closing"
	StateClosed  State = "closed"
)

// Stream is a standard output stream.
type Stream string

// The two streams.
const (
	Stdout Stream = "stdout"
	Stderr Stream = "stderr"
)

// Event is one step of a run. Zero fields are left out of the JSON.
type Event struct {
	Kind Kind          `json:"kind"`
	Time time.Duration `json:"time"`
	// Thread is 0 for the main thread, and a Worker's threadId otherwise.
	Thread int `json:"thread,omitempty"`

	Phase     Phase `json:"phase,omitempty"`
	Iteration int   `json:"iteration,omitempty"`

	Task    int    `json:"task,omitempty"`
	Queue   Queue  `json:"queue,omitempty"`
	API     string `json:"api,omitempty"`
	Op      string `json:"op,omitempty"`
	Name    string `json:"name,omitempty"`
	Frame   int    `json:"frame,omitempty"`
	Cause   int    `json:"cause,omitempty"`
	Blocker int    `json:"blocker,omitempty"`

	Delay    time.Duration `json:"delay,omitempty"`
	Due      time.Duration `json:"due,omitempty"`
	Duration time.Duration `json:"duration,omitempty"`
	Why      Why           `json:"why,omitempty"`
	Count    int           `json:"count,omitempty"`
	Lane     int           `json:"lane,omitempty"`

	Handle int   `json:"handle,omitempty"`
	State  State `json:"state,omitempty"`

	Stream Stream `json:"stream,omitempty"`
	Text   string `json:"text,omitempty"`

	Again  bool `json:"again,omitempty"`
	Front  bool `json:"front,omitempty"`
	Hidden bool `json:"hidden,omitempty"`
	Repeat bool `json:"repeat,omitempty"`
	Threw  bool `json:"threw,omitempty"`
	Unref  bool `json:"unref,omitempty"`
}
