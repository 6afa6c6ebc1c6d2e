package sched

import "github.com/dop251/goja"

// rejections follows promises that were rejected with no handler.
type rejections struct {
	// unhandled maps each such promise to whether it has been reported.
	unhandled map[*goja.Promise]bool
	// unreported and handledLate wait for the end of a drain.
	unreported  fifo[*goja.Promise]
	handledLate fifo[*goja.Promise]
}

func (r *rejections) track(promise *goja.Promise, operation goja.PromiseRejectionOperation) {
	if operation == goja.PromiseRejectionReject {
		if r.unhandled == nil {
			r.unhandled = map[*goja.Promise]bool{}
		}
		r.unhandled[promise] = false
		r.unreported.add(promise)
		return
	}
	if r.unhandled[promise] {
		r.handledLate.add(promise)
	}
	delete(r.unhandled, promise)
}

// reportRejections says whether it emitted anything, and whether no listener threw.
func (s *Scheduler) reportRejections() (emitted, finished bool) {
	r, vm := &s.rejections, s.realm.VM
	for r.handledLate.len() > 0 {
		emitted = true
		if thrown := s.process.RejectionHandled(vm.ToValue(r.handledLate.take())); thrown != nil {
			s.Report(thrown, false)
			return true, false
		}
	}
	// Rejections made by a listener wait for the next round, so that its microtasks can still handle them.
	for count := r.unreported.len(); count > 0; count-- {
		promise := r.unreported.take()
		if _, still := r.unhandled[promise]; !still {
			continue
		}
		r.unhandled[promise], emitted = true, true
		if thrown := s.process.UnhandledRejection(vm.ToValue(promise), promise.Result()); thrown != nil {
			s.Report(thrown, false)
			return true, false
		}
	}
	return emitted, true
}
