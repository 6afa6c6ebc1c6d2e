package lessons

import (
	"context"
	"fmt"
	"slices"

	"loopscope/engine"
	"loopscope/engine/compile/typescript"
	"loopscope/engine/emulated"
	"loopscope/engine/explore"
	"loopscope/engine/loop"
	"loopscope/engine/trace"
)

// Explore finds every order in which a program can print.
func (p Program) Explore(ctx context.Context) (*explore.Report, error) {
	return bounded(ctx, func(ctx context.Context) (*explore.Report, error) {
		return engine.Explore(ctx, p.request(""), engine.Search{
			NewBackend: func() loop.Backend { return emulated.New(nil) },
			Transpiler: typescript.Transpile,
		})
	})
}

// checkOutputs compares what the lesson states with every order that is possible.
func (e *Example) checkOutputs(ctx context.Context, recording *Recording) []Problem {
	report, err := e.Explore(ctx)
	if err != nil {
		return e.fail("this example's orders cannot be explored: %v", err)
	}
	// Orders that differ only in their exit code read the same.
	other := slices.IndexFunc(report.Outcomes, func(o explore.Outcome) bool { return o.Stdout != report.Outcomes[0].Stdout })
	racy := other >= 0

	var problems []Problem
	for _, output := range e.Outputs {
		stated := tidy(output.Text)
		match := e.findOrder(ctx, stated, recording, report)
		problem := Problem{Line: output.Line}
		switch {
		case match < 0:
			problem = e.wrongOutput(output, recording, report, racy)
		case racy && !output.OneOf:
			rival := report.Outcomes[0]
			if report.Outcomes[match].Stdout == rival.Stdout {
				rival = report.Outcomes[other]
			}
			problem.Message = fmt.Sprintf("the example on line %d has a race, so this order is not certain: mark the block as output-one-of", e.Line)
			problem.Detail = diff(stated, tidy(rival.Stdout)) + "In the example's own line numbers: " + rival.When + "."
			problem.edit = &edit{output: output, text: stated, markOneOf: true}
		case output.OneOf && report.Verdict == explore.Guaranteed:
			problem.Warning, problem.Message = true, "this order is guaranteed, but is marked as one of several"
		case !output.OneOf && !report.Complete && recording.Trace.End.Reason != trace.Limited:
			problem.Warning, problem.Message = true, "no other order was found, but the search stopped at its bound"
		default:
			continue
		}
		problems = append(problems, problem)
	}
	return problems
}

// findOrder returns the index of the outcome that prints what is stated, or -1.
func (e *Example) findOrder(ctx context.Context, stated string, recording *Recording, report *explore.Report) int {
	if stated == tidy(recording.Stdout) || stated == tidy(recording.Terminal) {
		return 0
	}
	return slices.IndexFunc(report.Outcomes, func(outcome explore.Outcome) bool {
		if stated == tidy(outcome.Stdout) {
			return true
		}
		if recording.Terminal == recording.Stdout {
			return false
		}
		// The search keeps only stdout.
		replayed, err := e.replay(ctx, outcome.Schedule)
		return err == nil && stated == tidy(replayed.Terminal)
	})
}

func (e *Example) wrongOutput(output Output, recording *Recording, report *explore.Report, racy bool) Problem {
	problem := Problem{Line: output.Line, Detail: diff(tidy(output.Text), tidy(recording.Stdout))}
	switch {
	case !racy:
		problem.Message = fmt.Sprintf("the example on line %d prints something else", e.Line)
	case report.Complete:
		problem.Message = fmt.Sprintf("the example on line %d has %d possible orders, and this is none of them", e.Line, len(report.Outcomes))
	default:
		problem.Message = fmt.Sprintf("this is none of the %d orders found for the example on line %d, before the search stopped at its bound", len(report.Outcomes), e.Line)
	}
	if end := recording.Trace.End; recording.Crashed() || end.Reason == trace.Limited {
		// The output of a crash is rarely what the author meant to state, so it is not rewritten.
		problem.Detail += "It ends with: " + e.ending(end)
	} else {
		problem.edit = &edit{output: output, text: tidy(recording.Stdout), markOneOf: racy && !output.OneOf}
	}
	return problem
}
