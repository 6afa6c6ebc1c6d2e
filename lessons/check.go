package lessons

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"loopscope/engine/trace"
	"loopscope/lessons/grade"
)

const maxDiffLines = 200

// Checked reports whether the lesson claims anything of the example. If not, it may be a fragment.
func (e *Example) Checked() bool { return e.Kind != Play || len(e.Outputs) > 0 }

// Check runs the document's own examples, and returns all its problems in the order of their lines.
func (d *Document) Check(ctx context.Context) []Problem {
	problems := slices.Clone(d.Problems)
	for _, example := range d.Examples {
		if !example.Checked() {
			continue
		}
		for _, problem := range example.check(ctx) {
			problem.File = d.File
			problems = append(problems, problem)
		}
	}
	slices.SortStableFunc(problems, func(a, b Problem) int { return a.Line - b.Line })
	return problems
}

func (e *Example) check(ctx context.Context) []Problem {
	recording, err := e.Record(ctx)
	if err != nil {
		return e.fail("this example cannot run: %v", err)
	}
	if name := recording.refusal(); name != "" && recording.Crashed() {
		return e.fail("this example cannot be checked, because %s is not modelled: mark it as a fragment, or state no output", name)
	}
	if end := recording.Trace.End; end.Reason == trace.SyntaxError && e.Kind != Fix {
		return e.fail("this example does not compile: %s", e.ending(end))
	}
	var problems []Problem
	if len(e.Outputs) > 0 {
		problems = e.checkOutputs(ctx, recording)
	}
	switch {
	case e.Kind == Predict && recording.Crashed() && recording.Stdout == "":
		problems = append(problems, e.fail("this Predict exercise fails: %s", recording.Trace.End.Message)...)
	case e.Kind == Predict && strings.Count(recording.Stdout, "\n") < 2:
		problems = append(problems, e.fail("a Predict exercise must print at least two lines")...)
	case e.Kind == Fix && len(e.Goal) > 0:
		problems = append(problems, e.checkFix(ctx, recording)...)
	}
	return problems
}

func (e *Example) fail(format string, args ...any) []Problem {
	return []Problem{{Line: e.Line, Message: fmt.Sprintf(format, args...)}}
}

// ending words how a run ended, with the line as the Markdown file counts it.
func (e *Example) ending(end trace.End) string {
	if end.At == nil || end.At.File != "" {
		return end.Message
	}
	return fmt.Sprintf("%s (line %d)", end.Message, e.Line+end.At.Line)
}

func (e *Example) checkFix(ctx context.Context, start *Recording) []Problem {
	unmet, err := grade.Unmet(e.Goal, e.Source, start.Stdout, start.Trace)
	switch {
	case err != nil:
		return e.fail("this exercise cannot be graded: %v", err)
	case len(unmet) == 0:
		return e.fail("the starting code already meets the goal")
	case e.Solution == nil:
		return e.fail("this Fix exercise needs a solution block (```js solution), to show that its goal can be met")
	}
	solved, err := e.Solution.Record(ctx)
	if err == nil {
		unmet, err = grade.Unmet(e.Goal, e.Source, solved.Stdout, solved.Trace)
	}
	switch {
	case err != nil:
		return e.fail("the solution cannot run: %v", err)
	case len(unmet) > 0:
		return []Problem{{Line: e.Line, Message: "the solution does not meet the goal", Detail: strings.Join(unmet, "\n")}}
	}
	return nil
}

// tidy drops what editors and Markdown formatters add or remove: space at the ends of
// lines, and blank lines around the text.
func tidy(text string) string {
	lines := lineBreak.Split(plainSpaces.Replace(text), -1)
	for index, line := range lines {
		lines[index] = strings.TrimRight(line, " \t")
	}
	if text = strings.Trim(strings.Join(lines, "\n"), "\n"); text != "" {
		text += "\n"
	}
	return text
}

func diff(stated, printed string) string {
	lines := slices.Collect(strings.Lines(udiff.Unified("stated", "printed", stated, printed)))
	if len(lines) > maxDiffLines {
		lines = append(lines[:maxDiffLines], fmt.Sprintf("... and %d more lines\n", len(lines)-maxDiffLines))
	}
	return strings.Join(lines, "")
}
