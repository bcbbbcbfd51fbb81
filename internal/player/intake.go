package player

import (
	"cmp"
	"slices"
	"time"

	"ttsq/internal/agent"
	"ttsq/internal/attention"
	"ttsq/internal/journal"
	"ttsq/internal/session"
	"ttsq/internal/submit"
	"ttsq/queue"
	"ttsq/speech/words"
)

// lookAgain is how often a transcript is read while its reply may be on the way.
const lookAgain = 25 * time.Millisecond

// intake takes in the new events, each session's in order.
func (l *loop) intake(now time.Time) {
	incoming := append(l.arrived, l.readSpool()...)
	if len(l.arrived) > 0 {
		slices.SortStableFunc(incoming, func(a, b *queue.Event) int { return a.Time.Compare(b.Time) })
	}
	l.arrived = nil
	tooEarly := map[string]bool{}
	for _, e := range incoming {
		if e.Unlogged {
			e.Unlogged = false
			l.records.log.Add(submit.FirstRecord(e, ""))
		}
		err := guard(l.store, func() {
			if tooEarly[e.SessionKey()] || !l.take(e, now) {
				tooEarly[e.SessionKey()] = true
				l.arrived = append(l.arrived, e)
				l.scheduler.wakeAt(now.Add(lookAgain))
			}
		})
		if err != nil {
			l.machine.Discard(e, err.Error())
		}
	}
}

// readSpool returns the events that are new in the spool, and fails those that cannot be said.
func (l *loop) readSpool() (events []*queue.Event) {
	for _, entry := range l.records.unseen() {
		l.records.taken[entry.ID] = &entry
		e, err := entry.Read()
		switch {
		case err != nil:
			l.records.settle(entry.ID, journal.Result{Outcome: journal.Failed, Reason: "its file in the queue was damaged"})
		case entry.Claimed:
			l.records.settle(entry.ID, journal.Result{Outcome: journal.Failed, Reason: "the player was killed while saying it"})
		default:
			events = append(events, e)
		}
	}
	return events
}

// take adds what only the transcript or the log knows, and admits the event. It
// reports false if it is too early for that.
func (l *loop) take(e *queue.Event, now time.Time) bool {
	if e.WatchEnd {
		l.watchedTurns[e.SessionKey()] = e
	}
	if attention.Silence(e) != "" || e.Origin != "" {
		l.admit(e, now)
		return true
	}
	s := cmp.Or(l.machine.Sessions[e.SessionKey()], session.New(e))
	keys, _ := l.keys.find(e)
	ending := agent.ReadEnding(e, s.Turn.Start)
	reply := words.Scrub(ending.Reply, keys.Secrets())
	if s.HasReplied(reply) {
		reply = ""
	}
	age := now.Sub(e.Time)
	if (ending.Retrying || e.Text+reply == "") && age >= 0 && age < ending.Lag {
		return false
	}
	if ending.Retrying {
		l.records.settle(e.ID, journal.Result{Outcome: journal.Silent, Reason: "the client is trying again"})
		return true
	}
	e.Text = cmp.Or(e.Text, reply)
	e.Subagents = max(e.Subagents, ending.Subagents)
	if s.FixedName == "" && e.Type != queue.SubagentStop && l.machine.Sessions.HasNamesakes(s, e) {
		e.Topic = cmp.Or(submit.Label(agent.TopicOf(e), keys.Secrets()), e.Topic)
	}
	if e.Type.Dialog() && e.CallID == "" && e.CallInput != 0 {
		e.CallID = l.records.log.Journal.CallOf(e, s.CallIDs())
	}
	l.admit(e, now)
	return true
}

// admit sends an event to another machine, or to this one's rules.
func (l *loop) admit(e *queue.Event, now time.Time) {
	speaks := attention.Silence(e) == ""
	if l.Role != Foreground {
		l.IdleExit = e.Settings.IdleExit
	}
	if speaks {
		l.lastActive = now
	}
	if l.forwarder.take(e, now) {
		return
	}
	l.machine.Apply(e, now)
	if !speaks {
		l.records.finish(e.ID)
	}
}
