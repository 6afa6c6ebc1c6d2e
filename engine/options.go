package engine

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"loopscope/engine/loop"
	"loopscope/engine/model"
)

// The values of the clock option.
const (
	ModelClock = "model"
	WallClock  = "wall"
)

const maxCPUScale = 1e9

// Options are a run's settings. A zero field takes its value from the program's
// "// @loopscope" comment or, failing that, the default.
type Options struct {
	Node     int     `json:"node,omitempty"`
	PoolSize int     `json:"poolSize,omitempty"`
	Clock    string  `json:"clock,omitempty"`
	MaxSteps int64   `json:"maxSteps,omitempty"`
	CPUScale float64 `json:"cpuScale,omitempty"`
	Schedule string  `json:"schedule,omitempty"`
}

// OptionError is a setting that is unknown or out of range, in a request or in the program's comment.
type OptionError struct {
	Option string `json:"option"`
	Value  string `json:"value"`
	// Valid says what would be accepted.
	Valid string `json:"valid"`
	// Unknown means that no option has this name; Valid then lists the names.
	Unknown bool `json:"unknown,omitempty"`
	// Line is the comment's line, or 0 for a setting of the request.
	Line int `json:"line,omitempty"`
}

func (e *OptionError) Error() string {
	text := fmt.Sprintf("%s cannot be %q: it takes %s", e.Option, e.Value, e.Valid)
	if e.Unknown {
		text = fmt.Sprintf("there is no option %q: the options are %s", e.Option, e.Valid)
	}
	if e.Line > 0 {
		return fmt.Sprintf("line %d: %s", e.Line, text)
	}
	return text
}

// Set sets one option by the name it has on the command line and in a comment.
func (o *Options) Set(name, value string) error {
	if err := o.set(name, value); err != nil {
		return err
	}
	return nil
}

func (o *Options) set(name, value string) *OptionError {
	number, notNumber := strconv.ParseFloat(value, 64)
	whole := notNumber == nil && number == math.Trunc(number)
	var valid string
	switch name {
	case "node":
		number, _ = strconv.ParseFloat(strings.TrimPrefix(value, "v"), 64)
		if _, known := model.ProfileOf(int(number)); !known || number != math.Trunc(number) {
			valid = "one of " + strings.ReplaceAll(strings.Trim(fmt.Sprint(model.NodeVersions()), "[]"), " ", ", ")
		}
		o.Node = int(number)
	case "pool-size":
		if o.PoolSize = int(number); !whole || number < 1 || number > loop.MaxPoolSize {
			valid = fmt.Sprintf("a whole number from 1 to %d", loop.MaxPoolSize)
		}
	case "max-steps":
		if o.MaxSteps = int64(number); !whole || number < 1 || number > 1e15 {
			valid = "a whole number from 1 to 1e15"
		}
	case "cpu-scale":
		if o.CPUScale = number; notNumber != nil || !(number > 0 && number <= maxCPUScale) {
			valid = "a number above 0, up to 1e9"
		}
	case "clock":
		if o.Clock = value; value != ModelClock && value != WallClock {
			valid = ModelClock + " or " + WallClock
		}
	case "mode":
		// It is for the embed, and changes nothing in a run.
		if value != "run" && value != "edit" && value != "predict" {
			valid = "run, edit or predict"
		}
	case "schedule":
		o.Schedule = value
	default:
		return &OptionError{Option: name, Value: value, Unknown: true, Valid: "node, pool-size, cpu-scale, max-steps, clock, schedule, mode, file, takes, client"}
	}
	if valid != "" {
		return &OptionError{Option: name, Value: value, Valid: valid}
	}
	return nil
}

// check tests the options that are set.
func (o Options) check() error {
	for _, option := range [][2]string{
		{"node", strconv.Itoa(o.Node)}, {"pool-size", strconv.Itoa(o.PoolSize)}, {"max-steps", strconv.FormatInt(o.MaxSteps, 10)},
		{"cpu-scale", fmt.Sprint(o.CPUScale)}, {"clock", cmp.Or(o.Clock, "0")},
	} {
		if option[1] == "0" {
			continue
		}
		if err := o.Set(option[0], option[1]); err != nil {
			return err
		}
	}
	return nil
}

// or fills each unset option from fallback.
func (o Options) or(fallback Options) Options {
	return Options{
		Node: cmp.Or(o.Node, fallback.Node), PoolSize: cmp.Or(o.PoolSize, fallback.PoolSize), Clock: cmp.Or(o.Clock, fallback.Clock),
		MaxSteps: cmp.Or(o.MaxSteps, fallback.MaxSteps), CPUScale: cmp.Or(o.CPUScale, fallback.CPUScale),
		Schedule: cmp.Or(o.Schedule, fallback.Schedule),
	}
}

var defaultOptions = Options{Node: model.DefaultNode, Clock: ModelClock, MaxSteps: model.DefaultMaxSteps, CPUScale: 1}
