// Package node is Node.js on goja: the life of the process and its threads, and the
// built-in modules. Scheduling is in internal/sched, each module's JavaScript in lib, and
// its Go half in internal/binding.
package node

import (
	"context"
	"io"
	"strconv"

	"loopscope/engine/compile"
	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/node/internal/binding"
	"loopscope/engine/trace"
)

// Config is one run of one program.
type Config struct {
	// MainFile is the program's absolute path in its own file system.
	MainFile string
	Source   string
	Args     []string
	Profile  model.Profile
	World    *model.World
	// PoolSize, if not 0, is the UV_THREADPOOL_SIZE that the program starts with.
	PoolSize int

	Clock   *model.Clock
	Budget  *model.Budget
	Chooser model.Chooser

	Backend        loop.Backend
	Transpiler     compile.Transpiler
	Recorder       *trace.Recorder
	Stdout, Stderr io.Writer
	// OnPulse may be nil.
	OnPulse func(steps int64)
}

// run is what the threads of a program share.
type run struct {
	ctx     context.Context //nolint:containedctx // it lives exactly as long as the run
	config  Config
	program *binding.Program
	console console
	memory  MemoryGauge
	main    *thread
	// end is set once, by whichever thread ends the run.
	end *trace.End
}

const poolSizeVariable = "UV_THREADPOOL_SIZE"

// Run runs a program until it ends or is stopped. The error is a fault of the engine or the back end.
func Run(ctx context.Context, config Config) (trace.End, error) {
	r := &run{
		ctx: ctx, config: config,
		console: console{stdout: config.Stdout, stderr: config.Stderr},
		program: &binding.Program{
			Profile: config.Profile, World: config.World, MainFile: config.MainFile, MainSource: config.Source,
			Files: binding.WithDeclaredFiles(config.Backend, config.World, config.MainFile, config.Source),
		},
	}
	process := &binding.Process{
		Env:  map[string]string{"HOME": loop.AppDir, "LANG": "en_US.UTF-8", "PATH": "/usr/local/bin:/usr/bin:/bin", "PWD": loop.AppDir},
		Argv: append([]string{"/usr/local/bin/node", config.MainFile}, config.Args...),
		Cwd:  loop.AppDir,
	}
	if config.PoolSize != 0 {
		process.Env[poolSizeVariable] = strconv.Itoa(config.PoolSize)
	}
	config.Clock.Advance(model.StartOffset)
	machine, mainLoop := loop.NewMachine(loop.Config{
		Backend: config.Backend, Rules: config.Profile.Libuv, Recorder: config.Recorder, Chooser: config.Chooser,
		PoolSize: func() int { return poolSizeOf(process.Env) },
		OnIdle:   r.whileIdle,
	}, config.Clock)
	machine.AddClients(config.World.Clients)
	defer r.program.Close()
	defer machine.Shutdown()

	r.main = r.newThread(mainLoop, process)
	r.main.live()
	machine.Shutdown()
	config.Budget.Forgive(r.program.RememberedSteps)
	if err := machine.Fault(); err != nil {
		return trace.End{}, err
	}
	return r.finish(), nil
}

// poolSizeOf reads the variable as C's atoi does. The loop bounds the result.
func poolSizeOf(env map[string]string) (size int) {
	text, set := env[poolSizeVariable]
	if !set {
		return loop.DefaultPoolSize
	}
	for _, digit := range text {
		if digit < '0' || digit > '9' || size > loop.MaxPoolSize {
			break
		}
		size = size*10 + int(digit-'0')
	}
	return size
}

// whileIdle runs while the machine waits in real time.
func (r *run) whileIdle() {
	if r.config.Clock.IsWall() {
		// A server that waits for its next client is not a runaway.
		r.config.Budget.Refill()
	}
	if end, over := r.hostLimit(); over {
		r.stop(end)
	}
}

// stop ends the run, unless it has ended already. Each thread halts when it next runs.
func (r *run) stop(end trace.End) {
	if r.end == nil {
		r.end = &end
	}
	r.main.env.Loop.Kill()
}

func (r *run) finish() trace.End {
	end := *r.end
	end.Time = r.config.Recorder.Latest(r.main.env.Clock.Now())
	if notices := r.console.notices(end); notices != "" {
		r.config.Recorder.Add(trace.Event{Kind: trace.KindOutput, Time: end.Time, Stream: trace.Stderr, Text: notices})
		_, _ = io.WriteString(r.console.stderr, notices)
	}
	return end
}
