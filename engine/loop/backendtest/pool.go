package backendtest

import (
	"slices"

	"loopscope/engine/loop"
)

func (s subject) awaitJobs(count int) []loop.Job {
	var finished []loop.Job
	s.waitUntil(func(entry loop.Ready) bool {
		equal(s, entry.Wakeup, true)
		finished = append(finished, s.Finished()...)
		return len(finished) >= count
	})
	return finished
}

var poolChecks = []check{
	{"a job is finished only after its wake-up, and once", func(s subject) {
		ran := false
		s.Run(0, 7, func() { ran = true })
		equal(s, len(s.Finished()), 0)
		equal(s, slices.Equal(s.awaitJobs(1), []loop.Job{7}), true)
		equal(s, ran, true)
		s.expectQuiet()
		equal(s, len(s.Finished()), 0)
	}},
	{"each thread keeps its order", func(s subject) {
		const threads, jobs = 8, 1000
		var order [threads][]int
		for job := range jobs {
			s.Run(job%threads, loop.Job(job), func() { order[job%threads] = append(order[job%threads], job) })
		}
		equal(s, len(s.awaitJobs(jobs)), jobs)
		for _, ran := range order {
			equal(s, len(ran), jobs/threads)
			equal(s, slices.IsSorted(ran), true)
		}
	}},
	{"a job can use files", func(s subject) {
		var err error
		s.Run(1023, 1, func() { err = s.Mkdir("/tmp/made") })
		s.awaitJobs(1)
		s.ok(err)
		s.ok(s.Rmdir("/tmp/made"))
	}},
	{"a job's panic reaches the loop's goroutine", func(s subject) {
		defer func() { equal(s, recover(), any("fault")) }()
		s.Run(0, 1, func() { panic("fault") })
		s.awaitJobs(1)
	}},
}
