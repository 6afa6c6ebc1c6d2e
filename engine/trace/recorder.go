package trace

import (
	"slices"
	"time"
)

// MaxEvents is the longest trace kept. The program runs on after it.
const MaxEvents = 200_000

const chunkEvents = 4096

// Chunk is the next part of a trace that is still being recorded. Joining the chunks'
// frames and events, in order, gives those of the whole trace.
type Chunk struct {
	// Options is set in the first chunk only.
	Options *Options `json:"options,omitempty"`
	Frames  []Frame  `json:"frames"`
	Events  []Event  `json:"events"`
}

// Recorder builds a trace.
type Recorder struct {
	trace      Trace
	limit      int
	frameIDs   map[Frame]int
	onChunk    func(Chunk)
	sentFrames int
	// sentEvents counts within trace.Events, and forgotten counts the events that came before those.
	sentEvents int
	forgotten  int
	forgets    bool
	started    bool
	latest     time.Duration
	// isDraft has an entry for each event.
	isDraft []bool
}

// NewRecorder starts a trace that keeps at most limit events. If onChunk is not nil, it
// is given the trace piece by piece.
func NewRecorder(program Program, options Options, limit int, onChunk func(Chunk)) *Recorder {
	return &Recorder{
		trace:    Trace{Version: Version, Program: program, Options: options, Frames: []Frame{}, Events: []Event{}},
		limit:    limit,
		frameIDs: map[Frame]int{},
		onChunk:  onChunk,
	}
}

// ForgetSent makes the recorder let go of each event once it has been sent, so that the
// collector need not go through them. The finished trace then has none.
func (r *Recorder) ForgetSent() { r.forgets = true }

func (r *Recorder) kept() int { return r.forgotten + len(r.trace.Events) }

// Recording reports whether the next event will be kept, so that callers can skip the
// work of describing one that will not.
func (r *Recorder) Recording() bool { return r.kept() < r.limit }

// Len is the number of events so far, kept or not.
func (r *Recorder) Len() int { return r.kept() + r.trace.Dropped }

// Add appends an event.
func (r *Recorder) Add(event Event) {
	r.latest = event.Time
	if !r.Recording() {
		r.trace.Dropped++
		return
	}
	r.keep(event)
	if r.kept()%chunkEvents == 0 {
		r.Flush()
	}
}

// keep doubles the room as it fills. Events are large, and append's smaller steps would copy each five times.
func (r *Recorder) keep(event Event) {
	events := r.trace.Events
	if len(events) == cap(events) {
		events = slices.Grow(events, min(len(events)+1, r.limit-r.kept()))
	}
	r.trace.Events, r.isDraft = append(events, event), append(r.isDraft, false)
}

// Draft is an event that was recorded before all of it was known. The zero Draft was not kept.
type Draft struct{ position int }

// AddDraft appends an event that [Recorder.Complete] will finish. Chunks stop short of it until then.
func (r *Recorder) AddDraft(event Event) Draft {
	if !r.Recording() {
		r.trace.Dropped++
		return Draft{}
	}
	r.keep(event)
	r.isDraft[len(r.isDraft)-1] = true
	return Draft{r.kept()}
}

// Complete lets finish fill in a draft, if it was kept.
func (r *Recorder) Complete(draft Draft, finish func(*Event)) {
	if index := draft.position - 1 - r.forgotten; index >= 0 && r.isDraft[index] {
		finish(&r.trace.Events[index])
		r.isDraft[index] = false
	}
}

// Intern returns the number of a frame, adding it if it is new.
func (r *Recorder) Intern(frame Frame) int {
	id, known := r.frameIDs[frame]
	if !known {
		r.trace.Frames = append(r.trace.Frames, frame)
		id = len(r.trace.Frames)
		r.frameIDs[frame] = id
	}
	return id
}

// Frame is the frame that Intern numbered id, or the zero Frame for 0.
func (r *Recorder) Frame(id int) Frame {
	if id == 0 {
		return Frame{}
	}
	return r.trace.Frames[id-1]
}

// Flush sends what is final and not yet sent.
func (r *Recorder) Flush() {
	if r.onChunk == nil {
		return
	}
	final := len(r.trace.Events)
	if first := slices.Index(r.isDraft[r.sentEvents:], true); first >= 0 {
		final = r.sentEvents + first
	}
	if r.started && final == r.sentEvents && r.sentFrames == len(r.trace.Frames) {
		return
	}
	chunk := Chunk{Frames: r.trace.Frames[r.sentFrames:], Events: r.trace.Events[r.sentEvents:final]}
	if !r.started {
		chunk.Options, r.started = &r.trace.Options, true
	}
	r.sentFrames, r.sentEvents = len(r.trace.Frames), final
	r.onChunk(chunk)
	if r.forgets {
		r.forget(final)
	}
}

func (r *Recorder) forget(count int) {
	// Moving the rest to the front reuses the room, which is not worth it while many drafts wait.
	if len(r.trace.Events)-count <= count {
		r.trace.Events = slices.Delete(r.trace.Events, 0, count)
	} else {
		r.trace.Events = r.trace.Events[count:]
	}
	r.isDraft, r.forgotten, r.sentEvents = r.isDraft[count:], r.forgotten+count, 0
}

// Latest is the later of a time and that of the last event.
func (r *Recorder) Latest(t time.Duration) time.Duration { return max(t, r.latest) }

// Finish ends the trace and returns it.
func (r *Recorder) Finish(end End) *Trace {
	clear(r.isDraft)
	r.Flush()
	r.trace.End = end
	if r.limit == 0 {
		r.trace.Dropped = 0
	}
	return &r.trace
}
