// Package submit is the one way in: it cleans an event, logs it, queues it and
// makes sure that a player will see it.
package submit

import (
	"cmp"
	"time"

	"ttsq/config"
	"ttsq/internal/attention"
	"ttsq/internal/hint"
	"ttsq/internal/journal"
	"ttsq/internal/session"
	"ttsq/internal/state"
	"ttsq/queue"
)

// New returns an event that happens now.
func New(name string, t queue.Type) *queue.Event {
	return &queue.Event{Facts: queue.Facts{ID: queue.NewID(), Time: time.Now(), Agent: queue.OwnAgent, Name: name, Type: t}}
}

// FirstRecord is an event's line in the log, before the player has seen it.
func FirstRecord(e *queue.Event, note string) journal.Record {
	silence := attention.Silence(e)
	result := journal.Result{Outcome: journal.Silent, Reason: journal.Reasons(silence, note)}
	if silence == "" {
		result.Outcome = journal.Pending
	}
	return journal.RecordOf(e, result)
}

// Send logs and queues an event that has been through Prepare. The log line
// also gets note and payload. If it cannot be queued, the log says why.
func Send(c *config.Config, e *queue.Event, note, payload string) error {
	if e.Scripted && e.Embedded && e.Origin == "" {
		// A script sends one prompt. A second one comes from a person in an editor.
		s, _ := state.Store{Dir: c.Dirs.State}.SessionOf(e)
		e.Scripted = s.Prompts == 0 || s.Prompts == 1 && e.Type != queue.Prompt
	}
	var logErr error
	if e.Type.Logged() {
		record := FirstRecord(e, note)
		record.Payload = payload
		logErr = journal.In(c.Dirs.State).Add(record)
		e.Unlogged = logErr != nil // it is still worth hearing, and the player may log it later
	}
	return enqueue(c, e, logErr)
}

// SendLogged is Send for an event that already has its line in the log.
func SendLogged(c *config.Config, e *queue.Event) error { return enqueue(c, e, nil) }

// enqueue returns logErr if the event goes to no player, which could have logged it.
func enqueue(c *config.Config, e *queue.Event, logErr error) error {
	q := queue.Queue{Dir: c.Dirs.State}
	store := state.Store{Dir: c.Dirs.State}
	speaks := attention.Silence(e) == ""
	err := q.Locked(func() error {
		followClear(store, e)
		e.NATS = e.NATS && !q.ListensToNATS()
		if !speaks && !playerNeeds(q, e) {
			s, stored := store.SessionOf(e)
			_, changed := s.Observe(e)
			switch {
			case !changed || !stored && !session.CanBegin(e):
				return logErr
			case !q.PlayerRunning():
				return cmp.Or(store.Save(s), logErr)
			}
		}
		return q.Deliver(e, speaks, c.Keys)
	})
	if err != nil && speaks {
		_ = journal.In(q.Dir).Settle(e.ID, journal.Result{Outcome: journal.Failed, Reason: hint.Sentence(err)})
	}
	if hint.Of(err) == "" {
		return hint.With(err, "check that "+c.Dirs.State+" is a folder you can write to, with space left")
	}
	return err
}

// playerNeeds reports whether an event that does not speak has to reach the player
// whatever it changes. If not, there is no speech to cancel and the sessions' files
// are up to date, so most tool events need no player.
func playerNeeds(q queue.Queue, e *queue.Event) bool {
	if e.NATS || e.Origin != "" || e.WatchEnd || q.Len() > 0 {
		return true
	}
	return (e.Unlogged || q.PlayerInfo().Unsaved || q.RelayWithin(time.Minute)) && q.PlayerRunning()
}

// Refuse logs an event that cannot be queued, and returns why.
func Refuse(dirs config.Dirs, e *queue.Event, why error) error {
	_ = journal.In(dirs.State).Add(journal.RecordOf(e, journal.Result{Outcome: journal.Failed, Reason: hint.Sentence(why)}))
	return why
}
