package grade

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/dop251/goja"
	esbuild "github.com/evanw/esbuild/pkg/api"

	"loopscope/engine/trace"
)

//go:embed judge.ts
var judgeSource string

const entry = `
(input) => {
  const { goal, start, run } = JSON.parse(input);
  return grade.judge(goal, start, run).filter((verdict) => !verdict.met).map(({ condition, found }) =>
    Object.entries(condition).map(([key, value]) => key === 'limit' ? value / 1e6 + 'ms' : value).join(' ') +
    (found === undefined ? '' : ' (found: ' + found + ')'));
}`

var judgeProgram = sync.OnceValues(func() (*goja.Program, error) {
	built := esbuild.Transform(judgeSource, esbuild.TransformOptions{
		Loader: esbuild.LoaderTS, Format: esbuild.FormatIIFE, GlobalName: "grade", Target: esbuild.ES2020,
	})
	if len(built.Errors) > 0 {
		return nil, fmt.Errorf("judge.ts: %s", built.Errors[0].Text)
	}
	return goja.Compile("judge.js", string(built.Code)+entry, true)
})

// Unmet describes the conditions that a run does not meet. Start is the exercise's starting code.
func Unmet(goal []Condition, start, stdout string, recorded *trace.Trace) ([]string, error) {
	program, err := judgeProgram()
	if err != nil {
		return nil, err
	}
	input, err := json.Marshal(map[string]any{
		"goal": goal, "start": start, "run": map[string]any{"stdout": stdout, "trace": recorded},
	})
	if err != nil {
		return nil, err
	}
	runtime := goja.New()
	function, err := runtime.RunProgram(program)
	if err != nil {
		return nil, err
	}
	var unmet func(string) ([]string, error)
	if err := runtime.ExportTo(function, &unmet); err != nil {
		return nil, err
	}
	return unmet(string(input))
}
