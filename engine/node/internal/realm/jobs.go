package realm

import (
	"reflect"
	"unsafe"

	"github.com/dop251/goja"
)

// jobQueueOf reaches goja's private microtask queue. goja offers no way to run its jobs
// one at a time, and Node's order needs ticks between them.
func jobQueueOf(vm *goja.Runtime) *[]func() {
	field := reflect.ValueOf(vm).Elem().FieldByName("jobQueue")
	if !field.IsValid() || field.Type() != reflect.TypeFor[[]func()]() {
		panic("realm: this goja version has no jobQueue field of type []func()")
	}
	return (*[]func())(unsafe.Pointer(field.UnsafeAddr())) //nolint:gosec // the type is checked above
}

// JobCount is the number of microtasks waiting.
func (r *Realm) JobCount() int { return len(*r.jobs) }

// EnqueueJob adds a microtask.
func (r *Realm) EnqueueJob(job func()) { *r.jobs = append(*r.jobs, job) }

// TakeJob removes the oldest microtask, for the caller to run. There must be one.
func (r *Realm) TakeJob() func() {
	job := (*r.jobs)[0]
	(*r.jobs)[0] = nil
	*r.jobs = (*r.jobs)[1:]
	return job
}
