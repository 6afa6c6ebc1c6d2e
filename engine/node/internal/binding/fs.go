package binding

import (
	"bytes"
	"errors"
	"fmt"
	"maps"

	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/loop/sandbox"
	"loopscope/engine/model"
	"loopscope/engine/node/internal/filesystem"
	"loopscope/engine/trace"
)

// fileCallSteps is what a file call costs the engine in real time.
const fileCallSteps = 100

func init() {
	register("fs", func(env *Env) exports {
		system := shared(env, func() *filesystem.System { return filesystem.New(env.Files) })
		return exports{
			"now": func(api string, request *goja.Object, first bool) goja.Value {
				env.Loop.Sync()
				call := env.newFileCall(system, api, request, first)
				env.Loop.Machine.WithFiles(call.work.Run)
				if !call.work.Exact {
					call.work.Duration = model.FileCall(call.moved())
				}
				return env.hold(call.job)
			},
			"queue": func(api string, request *goja.Object, first bool, callback, done goja.Value) {
				env.queue(env.newFileCall(system, api, request, first).job, callback, done)
			},
		}
	})
}

// WithDeclaredFiles lays the program's own source, and the files that its world declares, over a back end's.
func WithDeclaredFiles(files loop.Files, world *model.World, mainFile, mainSource string) loop.Files {
	declared := map[string][]byte{mainFile: []byte(mainSource)}
	maps.Copy(declared, world.Files)
	return filesystem.Overlay(files, declared)
}

type fileCall struct {
	job
	request *filesystem.Request
	result  any
	err     error
}

func (env *Env) newFileCall(system *filesystem.System, api string, object *goja.Object, first bool) *fileCall {
	env.Realm.Charge(fileCallSteps)
	request := env.fileRequest(object)
	call := &fileCall{request: request, job: job{api: api, op: request.Op}}
	size := len(request.Data)
	if request.Op == "read" {
		size = int(min(request.Length, 1<<20))
	}
	call.work.Duration = model.FileCall(size)
	if len(env.World.Durations) > 0 {
		env.Loop.Machine.WithFiles(func() { call.declare(env.World, system.Subject(request), first) })
	}
	request.Now = env.Clock.Date().Add(call.work.Duration)
	call.work.Run = func() { call.result, call.err = system.Do(request) }
	call.results = func() []any {
		env.Realm.Charge(int64(call.moved() / (8 * bytesPerStep)))
		if stream, isOutput := outputDescriptors[request.FD]; isOutput && request.Op == "write" {
			env.Thread.Print(stream, string(bytes.ToValidUTF8(request.Data, []byte("\uFFFD"))))
		}
		if failure, failed := errors.AsType[*filesystem.Failure](call.err); failed {
			env.stopAtFileLimit(failure.Code)
			return []any{map[string]any{"code": string(failure.Code), "syscall": failure.Syscall}}
		}
		if call.result == nil {
			return []any{nil}
		}
		return []any{nil, call.result}
	}
	return call
}

// stopAtFileLimit ends the run for an error that comes from the sandbox, and that Node would not have given.
func (env *Env) stopAtFileLimit(code loop.Errno) {
	if code == loop.ENOSPC {
		env.Thread.Stop(trace.LimitFiles, fmt.Sprintf("there is no room for the program's files, which may take %d MB in all", sandbox.MaxBytes>>20))
	}
	if code == loop.EMFILE {
		env.Thread.Stop(trace.LimitHandles, fmt.Sprintf("the program had more than %d files open at once", sandbox.MaxOpenFiles))
	}
}

var outputDescriptors = map[int]trace.Stream{1: trace.Stdout, 2: trace.Stderr}

// moved is the number of bytes that the call has read or written.
func (c *fileCall) moved() int {
	read := c.result
	if whole, isWholeFile := read.(map[string]any); isWholeFile {
		read = whole["data"]
	}
	data, _ := read.([]byte)
	return len(data) + len(c.request.Data)
}

func (env *Env) fileRequest(object *goja.Object) *filesystem.Request {
	request := &filesystem.Request{Folder: env.Process.Cwd, FD: -1}
	for _, key := range object.Keys() {
		switch value := object.Get(key); key {
		case "op":
			request.Op = value.String()
		case "path":
			request.Path = value.String()
		case "dest":
			request.Dest = value.String()
		case "fd":
			request.FD = int(value.ToInteger())
		case "flags":
			request.Flags = int(value.ToInteger())
		case "mode":
			request.Mode = int(value.ToInteger())
		case "length":
			request.Length = value.ToInteger()
		case "position":
			request.Position = value.ToInteger()
		case "data":
			data, _ := value.Export().([]byte)
			request.Data = bytes.Clone(data)
		case "times":
			_ = env.VM.ExportTo(value, &request.Times)
		}
	}
	return request
}
