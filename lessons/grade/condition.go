// Package grade decides whether a run meets the goal of a Fix exercise.
//
// The judgement is written once, in judge.ts. Lesson pages bundle that file, and this
// package runs it on goja, so that an author's check and a learner's page always agree.
package grade

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Condition is one line of a goal. Its rule decides which other fields are set.
type Condition struct {
	Rule string `json:"rule"`
	// Text is a line of output, a piece of source, or the start of a path.
	Text  string        `json:"text,omitempty"`
	Phase string        `json:"phase,omitempty"`
	Limit time.Duration `json:"limit,omitempty"`
	Code  int           `json:"code,omitempty"`
}

// rules gives what follows each rule's colon.
var rules = map[string][]string{
	"prints":           {"TEXT"},
	"prints-in":        {"PHASE", "TEXT"},
	"prints-by":        {"DURATION", "TEXT"},
	"never-prints":     {"TEXT"},
	"keeps":            {"TEXT"},
	"avoids":           {"TEXT"},
	"client-wait":      {"DURATION", "PATH"},
	"longest-callback": {"DURATION"},
	"ends-within":      {"DURATION"},
	"exit-code":        {"NUMBER"},
}

var phases = []string{"main", "timers", "pending", "poll", "check", "close", "exit"}

// ParseCondition reads a line such as "client-wait: 20ms".
func ParseCondition(line string) (Condition, error) {
	rule, rest, _ := strings.Cut(line, ":")
	condition := Condition{Rule: strings.TrimSpace(rule)}
	parts, known := rules[condition.Rule]
	if !known {
		return condition, fmt.Errorf("%q is not a goal: use one of %s", condition.Rule, strings.Join(slices.Sorted(maps.Keys(rules)), ", "))
	}
	for index, part := range parts {
		value := strings.TrimSpace(rest)
		if index < len(parts)-1 {
			value, rest, _ = strings.Cut(value, " ")
		}
		if hint := condition.set(part, value); hint != "" {
			return condition, fmt.Errorf("write this goal as %q, %s", condition.Rule+": "+strings.Join(parts, " "), hint)
		}
	}
	return condition, nil
}

// set returns a hint if the value does not fit.
func (c *Condition) set(part, value string) (hint string) {
	var err error
	switch part {
	case "DURATION":
		if c.Limit, err = time.ParseDuration(strings.ReplaceAll(value, " ", "")); err != nil || c.Limit <= 0 {
			return "with a duration such as 20ms"
		}
	case "NUMBER":
		if c.Code, err = strconv.Atoi(value); err != nil {
			return "with a whole number"
		}
	case "PHASE":
		if c.Phase = value; !slices.Contains(phases, value) {
			return "with one of the phases " + strings.Join(phases, ", ")
		}
	case "PATH":
		if c.Text = value; !strings.HasPrefix(value, "/") {
			return "with the start of a path, such as /ping, or / for all clients"
		}
	default:
		if c.Text = value; value == "" {
			return "with some text"
		}
	}
	return ""
}
