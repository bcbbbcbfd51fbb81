package agent

import (
	"time"

	"ttsq/queue"
)

// Watchable reports whether ReadHint can learn anything about e's dialog.
func Watchable(e *queue.Event) bool {
	return e.Process.PID != 0 || e.StatusFile+e.Transcript != "" && named(e.Agent).watch != nil
}

// ReadHint looks at the process behind a dialog and at its client's own files, and returns one of queue's Client states.
func ReadHint(e *queue.Event, previous string) string {
	if alive, known := e.Process.Check(); known && !alive {
		return queue.ClientGone
	}
	if watch := named(e.Agent).watch; watch != nil {
		return watch(e, previous)
	}
	return queue.ClientUnknown
}

// Ending is what a transcript adds to an event that ends a turn.
type Ending struct {
	// Reply is the turn's last message, not yet scrubbed, if the event has none.
	Reply string
	// Subagents counts those that are still running.
	Subagents int
	// Retrying marks an API error after which the client has not given up.
	Retrying bool
	// Lag is how long after the event the client may still write these facts. It is zero if there is nothing to wait for.
	Lag time.Duration
}

// ReadEnding reads the end of e's transcript. A reply from before turnStart belongs to an earlier turn, and is left out.
func ReadEnding(e *queue.Event, turnStart time.Time) Ending {
	if read := named(e.Agent).ending; read != nil && e.Transcript != "" {
		return read(e, turnStart)
	}
	return Ending{}
}

// ReadTurnEnd gives the type of event with which the turn of a WatchEnd prompt has ended, or "" while it goes on.
// The reply is not yet scrubbed.
func ReadTurnEnd(prompt *queue.Event) (end queue.Type, reply string) {
	if read := named(prompt.Agent).turnEnd; read != nil {
		return read(prompt.Transcript)
	}
	return queue.TurnOver, ""
}

// Cancelled reports whether a transcript shows that the user has broken off the turn. It is for agents that fire no hook then.
func Cancelled(name, transcript string, turnStart, now time.Time) bool {
	read := named(name).cancelled
	return read != nil && transcript != "" && read(transcript, turnStart, now)
}

// TopicOf returns the title that the client has generated for e's session, if its transcript has one.
func TopicOf(e *queue.Event) string {
	if read := named(e.Agent).topic; read != nil {
		return read(e.Transcript)
	}
	return ""
}
