package nn

import (
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

// Each calls task with each number below count, on several cores if it may.
// A panic in any of the calls is raised in the caller.
func (w *Workspace) Each(count int, task func(i int)) {
	if w.Cores < 2 || count < 2 {
		for i := range count {
			task(i)
		}
		return
	}
	job := &sharedJob{count: int64(count), task: task}
	job.unfinished.Add(count)
	w.job.Store(job)
	for w.helpers.Load() < int64(w.Cores-1) {
		w.helpers.Add(1)
		go w.help()
	}
	job.work()
	job.wait()
}

// help works on jobs until none has come for a moment.
func (w *Workspace) help() {
	defer w.helpers.Add(-1)
	debug.SetPanicOnFault(true) // Weights are read from a file, which may have been cut short since.
	var last *sharedJob
	for pollUntil(func() bool { return w.job.Load() != last }) {
		last = w.job.Load()
		last.work()
		runtime.Gosched() // With every core at work, the goroutine that feeds the speaker would have to wait.
	}
}

// pollUntil reports whether the condition came true within a moment. Most jobs
// take less time than waking a thread does, so sleeping between them would gain nothing from a second core.
func pollUntil(condition func() bool) bool {
	const moment = 200 * time.Microsecond
	for start := time.Now(); time.Since(start) < moment; {
		if condition() {
			return true
		}
	}
	return false
}

// EachRange is Each for tasks that are too small to hand out singly.
func (w *Workspace) EachRange(count, size int, task func(from, to int)) {
	w.Each((count+size-1)/size, func(i int) { task(i*size, min(count, (i+1)*size)) })
}

// sharedJob hands out tasks to whichever goroutine is free. On a busy machine a
// helper may never get a core, and then the caller does all the tasks itself.
type sharedJob struct {
	count      int64
	task       func(int)
	next, done atomic.Int64
	unfinished sync.WaitGroup
	panicked   atomic.Pointer[any]
}

func (j *sharedJob) work() {
	for i := j.next.Add(1) - 1; i < j.count; i = j.next.Add(1) - 1 {
		j.run(int(i))
	}
}

func (j *sharedJob) run(i int) {
	defer func() {
		if cause := recover(); cause != nil {
			j.panicked.Store(new(cause))
		}
		j.unfinished.Done()
		j.done.Add(1)
	}()
	j.task(i)
}

func (j *sharedJob) wait() {
	pollUntil(func() bool { return j.done.Load() == j.count })
	j.unfinished.Wait()
	if cause := j.panicked.Load(); cause != nil {
		panic(*cause)
	}
}
