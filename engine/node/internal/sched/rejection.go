package sched

import (
	"slices"

	"github.com/dop251/goja"
)

// Rejection is a promise that was rejected while it had no handler.
type Rejection struct {
	Promise *goja.Promise
	// ID counts such promises from 1. Node's warnings give it.
	ID int

	context  goja.Value
	reported bool
	handled  bool
}

type rejections struct {
	unhandled map[*goja.Promise]*Rejection
	count     int
	// unreported and handledLate wait for the end of a drain.
	unreported  fifo[*Rejection]
	handledLate fifo[*Rejection]
}

func (s *Scheduler) trackRejection(promise *goja.Promise, operation goja.PromiseRejectionOperation) {
	r := &s.rejections
	if operation == goja.PromiseRejectionReject {
		r.count++
		rejection := &Rejection{Promise: promise, ID: r.count, context: s.Context}
		r.unhandled[promise] = rejection
		r.unreported.add(rejection)
	} else if rejection := r.unhandled[promise]; rejection != nil {
		delete(r.unhandled, promise)
		if rejection.handled = true; rejection.reported {
			r.handledLate.add(rejection)
		}
	}
}

// reportRejections says whether it emitted anything, and whether no listener threw.
func (s *Scheduler) reportRejections() (emitted, finished bool) {
	r := &s.rejections
	for r.handledLate.len() > 0 {
		emitted = true
		if thrown := s.process.RejectionHandled(r.handledLate.take()); thrown != nil {
			s.Report(thrown, false)
			return true, false
		}
	}
	// Rejections made by a listener wait for the next round, so that its microtasks can still handle them.
	round := slices.DeleteFunc(r.unreported.items, func(rejection *Rejection) bool { return rejection.handled })
	r.unreported.items = nil
	for i, rejection := range round {
		if rejection.handled && !s.rules.RejectionRoundIsFixed {
			continue
		}
		rejection.reported, emitted, s.Context = true, true, rejection.context
		if thrown := s.process.UnhandledRejection(rejection); thrown != nil {
			if !s.rules.RejectionRoundIsFixed {
				r.unreported.items = append(round[i+1:], r.unreported.items...)
			}
			s.Report(thrown, false)
			return true, false
		}
	}
	return emitted, true
}
