package explore

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"loopscope/engine/model"
	"loopscope/engine/trace"
)

var (
	readsClock  = regexp.MustCompile(`\bDate\b|\bperformance\b|perf_hooks|\b(hrtime|uptime|cpuUsage)\b|console\s*\.\s*time`)
	usesRandom  = regexp.MustCompile(`Math\s*\.\s*random|\b(random(Int|Bytes|UUID|Fill|FillSync)|getRandomValues)\b`)
	numberToken = regexp.MustCompile(`\d+(?:\.\d+)?(?:e[-+]?\d+)?`)
)

// write is one call that printed to stdout.
type write struct {
	text string
	// site is the source position that printed it, and identity also says in which task, and how far into it.
	site, identity uint64
	task           int
}

// sample is a run whose output had not been seen before.
type sample struct {
	stdout   string
	exitCode int
	writes   []write
	schedule string
	// decisions are the hold-ups of the simplest run with this output. They are nil until a lean run has given it.
	decisions []Decision
	// steps holds, for each write, the step at which its task started. decidedAt is that of the last hold-up, or 0.
	steps     []int
	decidedAt int
}

// orders groups runs by their output. In a program that reads the clock, a number that the
// same call prints differently in two runs is taken for a reading, and does not make an order.
type orders struct {
	masksReadings bool
	samples       []*sample
	firstNumbers  map[uint64][]string
	// readings holds each site's positions, among its numbers, that are clock readings.
	readings map[[2]uint64]bool
	groups   map[string]*sample
}

func newOrders(source string) *orders {
	return &orders{
		masksReadings: readsClock.MatchString(source),
		firstNumbers:  map[uint64][]string{}, readings: map[[2]uint64]bool{}, groups: map[string]*sample{},
	}
}

func sampleOf(h *history) *sample {
	s := &sample{stdout: h.Stdout, exitCode: h.Trace.End.ExitCode}
	counts := map[int]uint64{}
	for step, event := range h.events {
		if event.Kind == trace.KindRace {
			s.decidedAt = step + 1
		}
		if event.Kind != trace.KindOutput || event.Stream != trace.Stdout {
			continue
		}
		counts[event.Task]++
		w := write{text: event.Text, task: event.Task}
		if event.Frame > 0 {
			frame := h.Trace.Frames[event.Frame-1]
			w.site = mix(hashOf(frame.File), number(frame.Line), number(frame.Column))
		}
		w.identity = mix(w.site, h.task(event.Task).identity, counts[event.Task], hashOf(numberToken.ReplaceAllString(w.text, "")))
		s.writes, s.steps = append(s.writes, w), append(s.steps, h.task(event.Task).started+1)
	}
	return s
}

// learn notes which numbers are readings, and regroups the samples if it found more.
func (o *orders) learn(s *sample) {
	known := len(o.readings)
	for _, w := range s.writes {
		if !o.masksReadings {
			return
		}
		numbers := numberToken.FindAllString(w.text, -1)
		first, seen := o.firstNumbers[w.identity]
		if !seen {
			o.firstNumbers[w.identity] = numbers
		}
		for position := range min(len(first), len(numbers)) {
			if first[position] != numbers[position] {
				o.readings[[2]uint64{w.site, number(position)}] = true
			}
		}
	}
	if len(o.readings) > known {
		samples := o.samples
		o.samples, o.groups = nil, map[string]*sample{}
		for _, earlier := range samples {
			o.file(earlier)
		}
	}
}

// masked is a sample's output with its clock readings blanked.
func (o *orders) masked(s *sample) string {
	if len(o.readings) == 0 {
		return s.stdout
	}
	var text strings.Builder
	for _, w := range s.writes {
		position := -1
		text.WriteString(numberToken.ReplaceAllStringFunc(w.text, func(token string) string {
			if position++; o.readings[[2]uint64{w.site, number(position)}] {
				return "#"
			}
			return token
		}))
	}
	return text.String()
}

func (o *orders) key(s *sample) string { return strconv.Itoa(s.exitCode) + " " + o.masked(s) }

func (o *orders) file(s *sample) {
	if first, known := o.groups[o.key(s)]; !known {
		o.groups[o.key(s)], o.samples = s, append(o.samples, s)
	} else if first.decisions == nil {
		first.decisions = s.decisions
	}
}

// add files a run, which held up the races in decided.
func (o *orders) add(h *history, decided []model.Race, schedule string) {
	s := sampleOf(h)
	if s.schedule = schedule; schedule != DefaultSchedule {
		s.decisions = decisionsOf(h, decided)
	}
	o.learn(s)
	o.file(s)
}

func (o *orders) isNew(h *history) bool {
	s := sampleOf(h)
	o.learn(s)
	return o.groups[o.key(s)] == nil
}

func (o *orders) count() int { return len(o.samples) }

func linesOf(text string) []string { return slices.Collect(strings.Lines(text)) }

// racingLines lists, for each output, the lines that do not come after the same lines in every other.
func racingLines(outputs [][]string) [][]int {
	places := make([][]uint64, len(outputs))
	holders := map[uint64]int{}
	for i, lines := range outputs {
		var before uint64
		for _, line := range lines {
			// A sum, so that the order among the earlier lines does not count.
			places[i] = append(places[i], mix(before, hashOf(line)))
			holders[mix(before, hashOf(line))]++
			before += mix(hashOf(line))
		}
	}
	racing := make([][]int, len(outputs))
	for i := range outputs {
		racing[i] = []int{}
		for line, place := range places[i] {
			if holders[place] < len(outputs) {
				racing[i] = append(racing[i], line)
			}
		}
	}
	return racing
}
