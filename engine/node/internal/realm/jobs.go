package realm

// JobCount is the number of microtasks waiting.
func (r *Realm) JobCount() int { return len(*r.jobs) }

// EnqueueJob adds a microtask.
func (r *Realm) EnqueueJob(job func()) { *r.jobs = append(*r.jobs, job) }

// TakeJob removes the oldest microtask, for the caller to run. There must be one.
func (r *Realm) TakeJob() func() {
	r.awaits.jobDepth = len(r.machine.callStack)
	job := (*r.jobs)[0]
	(*r.jobs)[0] = nil
	*r.jobs = (*r.jobs)[1:]
	return job
}
