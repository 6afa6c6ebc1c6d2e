package node

import (
	"github.com/dop251/goja"

	"loopscope/engine/node/internal/realm"
	"loopscope/engine/node/internal/sched"
	"loopscope/engine/trace"
)

// The process events that the engine emits, and the ways a thread ends. The events' own
// rules are in the library files below; a program that never used process has no listeners.
const (
	lifecycle  = "internal/process/lifecycle.js"
	rejections = "internal/process/rejections.js"
)

const (
	exitCodeUncaught       = 1
	exitCodeHandlerThrew   = 7
	exitCodeUnsettledAwait = 13
)

// listening reports whether emitting any of these process events would run the learner's code.
func (t *thread) listening(events ...string) bool {
	if t.env.Process.Object == nil {
		return false
	}
	answer, thrown := t.call("process.js", "_isListening", events)
	return thrown == nil && answer.ToBoolean()
}

// emit calls a function of the library as a task that is named after a process event.
func (t *thread) emit(event, file, function string, args ...any) (result goja.Value, thrown *realm.Thrown) {
	s := t.env.Sched
	task := s.Schedule(trace.QueueProcess, sched.Label{API: event}, s.Origin())
	thrown = s.Run(task, func() (thrown *realm.Thrown) {
		result, thrown = t.call(file, function, args...)
		return thrown
	})
	return result, thrown
}

// processExitCode is process.exitCode, or otherwise if the program has not set it.
func (t *thread) processExitCode(otherwise int) int {
	if process := t.env.Process.Object; process != nil {
		var code goja.Value
		if t.env.VM.Try(func() { code = process.Get("exitCode") }) == nil && code != nil && !goja.IsUndefined(code) && !goja.IsNull(code) {
			return int(code.ToInteger())
		}
	}
	return otherwise
}

func (t *thread) emitBeforeExit() {
	t.env.Sched.Context = goja.Undefined()
	if !t.listening("beforeExit") {
		t.env.Sched.Drain()
	} else if _, thrown := t.emit("beforeExit", lifecycle, "emitBeforeExit"); thrown != nil {
		t.env.Sched.Report(thrown, false)
	} else {
		t.env.Sched.Drain()
	}
}

func (t *thread) exitNormally() {
	end, announced := trace.End{Reason: trace.Done}, t.processExitCode(0)
	if pending := t.env.Process.UnsettledAwait; pending != nil && t.processExitCode(-1) == -1 {
		end.Reason, end.ExitCode = trace.UnsettledAwait, exitCodeUnsettledAwait
		if process := t.env.Process.Object; process != nil {
			_ = process.Set("exitCode", exitCodeUnsettledAwait)
		}
		if t.env.Profile.Node.ReportsUnsettledAwait {
			t.write(trace.Stderr, pending.Warning())
			announced = exitCodeUnsettledAwait
		}
	}
	if t.listening("exit") {
		t.env.Sched.Context = goja.Undefined()
		if _, thrown := t.emit("exit", lifecycle, "emitExit", announced); thrown != nil {
			t.Uncaught(thrown, false)
		} else {
			t.env.Sched.RunMicrotasks()
		}
	}
	end.ExitCode = t.processExitCode(end.ExitCode)
	t.end(end)
}

// Exit is the last step of process.exit.
func (t *thread) Exit(code int) {
	t.end(trace.End{Reason: trace.Exited, ExitCode: code, At: t.env.Realm.Here()})
}

// end ends this thread and, if it is the main one, the run.
func (t *thread) end(end trace.End) {
	if worker := t.env.Process.Worker; worker != nil {
		worker.ExitCode = end.ExitCode
		_, _ = t.call(workerBoot, "flushOutput")
		t.env.Sched.EndTask(false)
		t.env.Realm.Halt()
	}
	end.ExitCode &= 0xff
	t.endRun(end)
}

// Uncaught offers an exception to the program's listeners, and ends the thread if none takes it.
func (t *thread) Uncaught(thrown *realm.Thrown, fromPromise bool) {
	if t.listening("uncaughtException", "uncaughtExceptionMonitor") {
		handled, again := t.emit("uncaughtException", lifecycle, "offerException", thrown.Value, fromPromise)
		if again != nil {
			code := exitCodeHandlerThrew
			if t.env.Process.Worker != nil {
				code = exitCodeUncaught
			}
			t.die(again, code)
		}
		if handled.ToBoolean() {
			return
		}
	}
	code := exitCodeUncaught
	if t.listening("exit") {
		// What an exit listener throws now is lost, as on Node.
		_, _ = t.emit("exit", lifecycle, "emitExitAfterFailure")
		code = t.processExitCode(code)
	}
	t.die(thrown, code)
}

// die prints an uncaught exception, or hands it to a Worker's parent.
func (t *thread) die(thrown *realm.Thrown, code int) {
	end := trace.End{Reason: trace.Uncaught, ExitCode: code, At: thrown.At}
	if t.env.Process.Worker != nil {
		_, _ = t.call(workerBoot, "sendError", thrown.Value)
		t.end(end)
	}
	vm := t.env.VM
	report := "Uncaught exception, which could not be printed\n"
	if described, failed := t.call("internal/process/report.js", "describeUncaught", thrown.Value, t.env.Realm.Excerpt(thrown)); failed == nil {
		parts := described.ToObject(vm)
		report, end.Message = parts.Get("report").String(), parts.Get("headline").String()
		if thrown.Syntax {
			end.Reason = trace.SyntaxError
		}
	}
	t.write(trace.Stderr, report)
	t.end(end)
}

// UnhandledRejection reports a promise that was still without a handler at the end of a drain.
func (t *thread) UnhandledRejection(rejection *sched.Rejection) *realm.Thrown {
	const event = "unhandledRejection"
	reason := rejection.Promise.Result()
	if t.listening(event) || !t.env.Profile.Node.RejectionIsFatal {
		if taken, thrown := t.emit(event, rejections, "emitUnhandledRejection", reason, rejection.Promise, rejection.ID); thrown != nil || taken.ToBoolean() {
			return thrown
		}
	}
	failure, thrown := t.call(rejections, "rejectionAsError", reason)
	if thrown == nil {
		t.env.Sched.Report(t.env.Realm.Origin(failure), true)
	}
	return thrown
}

// RejectionHandled reports a promise that got its handler after it had been reported.
func (t *thread) RejectionHandled(rejection *sched.Rejection) *realm.Thrown {
	_, thrown := t.emit("rejectionHandled", rejections, "emitRejectionHandled", rejection.Promise, rejection.ID)
	return thrown
}
