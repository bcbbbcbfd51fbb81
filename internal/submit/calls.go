package submit

import (
	"slices"
	"time"

	"ttsq/config"
	"ttsq/internal/agent"
	"ttsq/internal/journal"
	"ttsq/queue"
	"ttsq/speech/redact"
)

// callLife is how long a call may still be logged. An older one belongs to a session's life before it was resumed.
const callLife = 24 * time.Hour

// LogCalls gives a line in the log to each call that has none. The prepared event e has shown them.
func LogCalls(c *config.Config, e *queue.Event, calls []agent.Call) error {
	calls = slices.DeleteFunc(calls, func(call agent.Call) bool { return e.Time.Sub(call.Time) > callLife })
	if len(calls) == 0 {
		return nil
	}
	log, secrets := journal.In(c.Dirs.State), c.Keys.Secrets()
	logged := log.CallsSince(calls[0].Time, e.Session)
	for _, call := range calls {
		own := *e
		own.ID, own.Time = queue.NewID(), call.Time
		own.Name, own.Type = journal.LateCall, queue.ToolEnd
		own.Tool = Label(call.Tool, secrets)
		own.CallID = bounded(call.ID, maxLabel, secrets, redact.Known)
		if logged[own.CallID] {
			continue
		}
		if err := log.Add(FirstRecord(&own, call.Fate)); err != nil {
			return err
		}
	}
	return nil
}
