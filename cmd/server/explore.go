package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"loopscope/cmd/server/internal/backstop"
	"loopscope/engine"
	"loopscope/engine/compile/typescript"
	"loopscope/engine/emulated"
	"loopscope/engine/explore"
	"loopscope/engine/loop"
)

func init() {
	commands["explore"] = command{usage: "[flags] FILE", summary: "List every order in which the program can print.", prepare: prepareExplore}
}

func prepareExplore(flags *flag.FlagSet) action {
	options := optionFlags(flags)
	asJSON := flags.Bool("json", false, "print the result as JSON")
	maxRuns := flags.Int("max-runs", explore.DefaultMaxRuns, "stop searching after this `number` of runs")
	tolerance := explore.DefaultTolerance
	flags.Func("tolerance", "how many `ms` the machine may stall for (default 3)", func(value string) error {
		ms, err := strconv.ParseFloat(strings.TrimSuffix(value, "ms"), 64)
		if tolerance = time.Duration(ms * float64(time.Millisecond)); err != nil || !(ms >= 0 && ms <= 60_000) {
			return errors.New("it takes a number of milliseconds, from 0 to 60000")
		}
		return nil
	})

	return func(ctx context.Context, args []string, stdout, _ io.Writer) (int, error) {
		request, appDir, err := loadProgram(args, *options)
		if err != nil {
			return exitUsage, err
		}
		root, err := os.OpenRoot(appDir)
		if err != nil {
			return exitUsage, err
		}
		defer func() { _ = root.Close() }()
		report, err := backstop.Explore(ctx, request, engine.Search{
			NewBackend: func() loop.Backend { return emulated.New(root.FS()) },
			Transpiler: typescript.Transpile, Defaults: environmentDefaults(), Tolerance: &tolerance, MaxRuns: max(*maxRuns, 1),
		})
		if _, invalid := errors.AsType[*engine.OptionError](err); invalid {
			return exitUsage, fmt.Errorf("%s: %w", args[0], err)
		} else if err != nil {
			return 1, err
		}
		if *asJSON {
			encoder := json.NewEncoder(stdout)
			encoder.SetIndent("", "  ")
			encoder.SetEscapeHTML(false)
			return 0, encoder.Encode(report)
		}
		_, err = io.WriteString(stdout, describeOrders(report))
		return 0, err
	}
}

func describeOrders(report *explore.Report) string {
	var text strings.Builder
	fmt.Fprintln(&text, report.Summary())
	if len(report.Outcomes) > 1 {
		fmt.Fprintln(&text, "Lines marked ~ race; the others keep their place.")
	}
	for i, outcome := range report.Outcomes {
		text.WriteString("\n")
		if outcome.When != "" {
			fmt.Fprintf(&text, "Order %d: %s.\nReplay: loopscope run --schedule %s\n", i+1, outcome.When, outcome.Schedule)
		}
		for number, line := range slices.Collect(strings.Lines(outcome.Stdout)) {
			mark := " "
			if slices.Contains(outcome.Racing, number) {
				mark = "~"
			}
			fmt.Fprintf(&text, "  %s %s\n", mark, strings.TrimSuffix(line, "\n"))
		}
		if outcome.ExitCode != 0 {
			fmt.Fprintf(&text, "    (exit code %d)\n", outcome.ExitCode)
		}
	}
	return text.String()
}
