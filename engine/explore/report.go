package explore

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"loopscope/engine/model"
	"loopscope/engine/trace"
)

// Verdict is what a search can say of a program's order.
type Verdict string

// The verdicts.
const (
	// Guaranteed: one order, which follows from the rules whatever the timing.
	Guaranteed Verdict = "guaranteed"
	// OnMargin: one order, unless the machine stalls for longer than the report's Margin.
	OnMargin Verdict = "margin"
	// ByValues: no callback races, but what the program does may depend on the clock or on
	// random numbers, as the report's DependsOn says.
	ByValues Verdict = "values"
	// Racy: several orders.
	Racy Verdict = "racy"
	// Unknown: one order was found before the search hit its bound.
	Unknown Verdict = "unknown"
)

// Report is the result of a search. Durations are in nanoseconds, as in a trace.
type Report struct {
	// Complete is false if the search hit a bound, so that there may be more orders.
	Complete bool `json:"complete"`
	// Outcomes starts with the one that a run with no schedule gives.
	Outcomes []Outcome `json:"outcomes"`
	Verdict  Verdict   `json:"verdict"`
	// Margin is set for [OnMargin]: no shorter stall changes the order.
	Margin time.Duration `json:"margin,omitempty"`
	// DependsOn is "random" or "clock" if the program uses one. The search does not vary random numbers.
	DependsOn string        `json:"dependsOn,omitempty"`
	Tolerance time.Duration `json:"tolerance"`
	Runs      int           `json:"runs"`
}

// Outcome is one order.
type Outcome struct {
	Stdout   string `json:"stdout"`
	ExitCode int    `json:"exitCode"`
	// Schedule replays it.
	Schedule string `json:"schedule"`
	// Racing lists the lines of Stdout, from 0, that do not keep their place in every order.
	Racing []int `json:"racing"`
	// First is the line of Stdout, from 0, at which it parts from the order most like it. It is -1 if there is none.
	First int `json:"first"`
	// Step is how many events of its trace to play to reach the deciding moment.
	Step int `json:"step"`
	// Decisions are what must be held up for it, on the fastest machine. None means that nothing is.
	Decisions []Decision `json:"decisions"`
	// When is the English wording of Decisions and First.
	When string `json:"when,omitempty"`
}

// Decision is one hold-up.
type Decision struct {
	Kind model.RaceKind `json:"kind"`
	Gap  time.Duration  `json:"gap"`
	// Subject is the timer or job in question, and Rival what it races with. Either may be unknown.
	Subject *Party `json:"subject,omitempty"`
	Rival   *Party `json:"rival,omitempty"`
	// BeforeLoop marks a hold-up between the main script and the first timers phase.
	BeforeLoop bool `json:"beforeLoop,omitempty"`
}

// Party is a side in a race: the call that scheduled it, and its line.
type Party struct {
	API  string `json:"api"`
	Line int    `json:"line,omitempty"`
}

func decisionsOf(h *history, races []model.Race) []Decision {
	party := func(event *trace.Event) *Party {
		if event == nil {
			return nil
		}
		p := &Party{API: event.API}
		if event.Frame > 0 {
			p.Line = h.Trace.Frames[event.Frame-1].Line
		}
		return p
	}
	loopStart := slices.IndexFunc(h.events, func(e trace.Event) bool { return e.Kind == trace.KindPhase && e.Phase != trace.PhaseMain })
	decisions := []Decision{}
	for _, race := range races {
		subject := h.task(race.Task).scheduled
		if race.Kind == model.RaceTimerStart {
			subject = h.timerStarting(race).scheduled
		}
		d := Decision{Kind: race.Kind, Gap: race.Gap, Subject: party(subject), Rival: party(h.task(race.Rival).scheduled)}
		d.BeforeLoop = race.Kind == model.RaceTimerDue && race.Step <= loopStart
		if last := len(decisions) - 1; last >= 0 && decisions[last].repeats(d) {
			d.Gap += decisions[last].Gap
			decisions = decisions[:last]
		}
		decisions = append(decisions, d)
	}
	return decisions
}

func (d Decision) repeats(next Decision) bool {
	return d.Kind == next.Kind && d.Subject != nil && next.Subject != nil && *d.Subject == *next.Subject
}

func (s *search) report(finished bool, margin time.Duration) *Report {
	r := &Report{Complete: finished && !s.cut, Tolerance: s.Tolerance, Runs: s.runs}
	if usesRandom.MatchString(s.Source) {
		r.DependsOn = "random"
	} else if s.orders.masksReadings {
		r.DependsOn = "clock"
	}
	switch {
	case s.orders.count() > 1:
		r.Verdict = Racy
	case !r.Complete:
		r.Verdict = Unknown
	case margin > 0 && r.DependsOn != "random":
		r.Verdict, r.Margin = OnMargin, margin
	case r.DependsOn != "":
		r.Verdict = ByValues
	default:
		r.Verdict = Guaranteed
	}
	outputs := make([][]string, s.orders.count())
	for i, sample := range s.orders.samples {
		outputs[i] = linesOf(s.orders.masked(sample))
	}
	racing := racingLines(outputs)
	for i, sample := range s.orders.samples {
		r.Outcomes = append(r.Outcomes, sample.outcome(racing[i], partingLine(outputs, i), len(outputs) > 1))
	}
	return r
}

// partingLine is where one output leaves the last other output that still agreed with it.
func partingLine(outputs [][]string, which int) int {
	own, parting := outputs[which], -1
	for i, other := range outputs {
		shared := 0
		for shared < min(len(own), len(other)) && own[shared] == other[shared] {
			shared++
		}
		if i != which {
			parting = max(parting, shared)
		}
	}
	if parting >= len(own) {
		return -1
	}
	return parting
}

func (s *sample) outcome(racing []int, first int, races bool) Outcome {
	o := Outcome{Stdout: s.stdout, ExitCode: s.exitCode, Schedule: s.schedule, Racing: racing, First: first, Step: s.decidedAt, Decisions: []Decision{}}
	if !races {
		return o
	}
	line := 0
	for i := 0; s.decidedAt == 0 && i < len(s.writes) && line <= first; i++ {
		o.Step = s.steps[i]
		line += strings.Count(s.writes[i].text, "\n")
	}
	o.When = "at the model's usual speed"
	if s.decisions != nil {
		o.Decisions, o.When = s.decisions, "if "+condition(s.decisions)
	}
	switch {
	case first == 0:
		o.When += fmt.Sprintf(", `%s` is first", strings.TrimSpace(linesOf(s.stdout)[0]))
	case first > 0:
		o.When += fmt.Sprintf(", `%s` comes next after `%s`", strings.TrimSpace(linesOf(s.stdout)[first]), strings.TrimSpace(linesOf(s.stdout)[first-1]))
	default:
		o.When += fmt.Sprintf(", the program ends there, with exit code %d", s.exitCode)
	}
	return o
}

func condition(decisions []Decision) string {
	if len(decisions) == 0 {
		return "nothing is held up"
	}
	clauses := make([]string, len(decisions))
	for i, d := range decisions {
		clauses[i] = d.clause()
	}
	return strings.Join(clauses, ", and ")
}

func (d Decision) clause() string {
	passes := "a millisecond boundary passes"
	if d.Gap > time.Millisecond {
		passes = fmt.Sprintf("about %d ms pass", (d.Gap + time.Millisecond - 1).Milliseconds())
	}
	switch {
	case d.Kind == model.RaceTimerStart && d.Rival == nil:
		return fmt.Sprintf("%s just before %s", passes, d.Subject.place())
	case d.Kind == model.RaceTimerStart:
		return fmt.Sprintf("%s between %s and %s", passes, d.Rival.place(), d.Subject.place())
	case d.BeforeLoop:
		return fmt.Sprintf("%s between %s and the first timers phase", passes, d.Subject.place())
	case d.Kind == model.RaceTimerDue:
		return fmt.Sprintf("the loop runs late enough for %s to be due in an earlier timers phase", d.Subject.name("the next timer"))
	case d.Kind == model.RaceResultReady:
		return fmt.Sprintf("%s has finished by the time the loop polls", d.Subject.name("the work in flight"))
	case d.Kind == model.RaceJobLate && d.Subject != nil && d.Rival != nil && *d.Subject == *d.Rival:
		return fmt.Sprintf("%s finishes out of turn", strings.Replace(d.Subject.name(""), "the", "one", 1))
	case d.Kind == model.RaceJobLate && d.Rival != nil:
		return fmt.Sprintf("%s finishes after %s", d.Subject.name("a job"), d.Rival.name(""))
	case d.Kind == model.RaceJobLate:
		return fmt.Sprintf("%s has not finished by the time the loop polls", d.Subject.name("a job"))
	default:
		return "another thread gets there first"
	}
}

func (p *Party) place() string {
	if p == nil || p.Line == 0 {
		return "the timer's start"
	}
	return fmt.Sprintf("line %d", p.Line)
}

func (p *Party) name(unknown string) string {
	switch {
	case p == nil:
		return unknown
	case p.Line == 0:
		return "the " + p.API
	default:
		return fmt.Sprintf("the %s from line %d", p.API, p.Line)
	}
}

// Summary words the verdict in English.
func (r *Report) Summary() string {
	switch r.Verdict {
	case Guaranteed:
		return "One order, guaranteed: it follows from the rules, whatever the timing."
	case OnMargin:
		return fmt.Sprintf("One order, unless the machine stalls for over %d ms.", r.Margin.Milliseconds())
	case ByValues:
		if r.DependsOn == "random" {
			return "One order with these random numbers. Others may give another."
		}
		return "One order: no callbacks race. What the program does with the clock's readings may still vary."
	case Unknown:
		return fmt.Sprintf("One order found, but the search stopped at its bound after %d runs. There may be others.", r.Runs)
	default:
		if !r.Complete {
			return fmt.Sprintf("At least %d orders. The search stopped at its bound after %d runs.", len(r.Outcomes), r.Runs)
		}
		return fmt.Sprintf("%d orders.", len(r.Outcomes))
	}
}
