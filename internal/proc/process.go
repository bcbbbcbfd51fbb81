// Package proc identifies and starts processes.
package proc

// Process names a running process in a way that a reused id cannot imitate,
// where the system allows that.
type Process struct {
	PID   int    `json:"pid"`
	Start string `json:"start,omitzero"` // when it began, in the system's own units
	Space string `json:"space,omitzero"` // the namespace in which PID has meaning
}

// Find returns the zero Process if pid is not running.
func Find(pid int) Process {
	start, ok := started(pid)
	if !ok {
		return Process{}
	}
	return Process{pid, start, space()}
}

// Check reports whether p is running, and whether that can be told from here.
func (p Process) Check() (alive, known bool) {
	if p.PID == 0 || p.Space != space() {
		return false, false
	}
	start, ok := started(p.PID)
	return ok && start == p.Start, true
}
