package agent

import (
	"time"

	"ttsq/internal/agent/incoming"
	"ttsq/queue"
)

// Call is a tool call that has fired no hook of its own.
type Call struct {
	ID   string
	Tool string
	Time time.Time
	// Fate is a clause, such as "another hook blocked it". It is empty for a call that simply ran.
	Fate string
}

// Unreported returns the calls that e is the only sign of, oldest first. One may
// be returned again with a later event, or be in the log after all; its ID tells.
func (a Agent) Unreported(p *incoming.Payload, e *queue.Event) []Call {
	if a.unreported == nil || e.Agent != a.Name {
		return nil
	}
	return a.unreported(p, e)
}
