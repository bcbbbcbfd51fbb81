package attention

import (
	"fmt"
	"slices"
	"time"

	"ttsq/internal/journal"
	"ttsq/queue"
)

// How long news stays worth saying. An open dialog always is.
const (
	lowLife    = 30 * time.Second
	NormalLife = 10 * time.Minute
)

// Tick does what the passing of time asks for, and returns when it should be
// called again, or the zero time if only an event can change anything.
func (m *Machine) Tick(now time.Time) (next time.Time) {
	m.waiting = slices.DeleteFunc(m.waiting, func(it *Item) bool {
		result, wake := m.review(it, now)
		if result.Outcome != "" {
			m.settleItem(it, result)
			m.touch(it.session)
		}
		next = earlier(next, wake)
		return result.Outcome != ""
	})
	settling := func(it *Item) bool { return it.dialog != nil && !it.ripe }
	if m.makingWay = now.Before(m.makeWayUntil) && slices.ContainsFunc(m.waiting, settling); m.makingWay {
		next = earlier(next, m.makeWayUntil)
	}
	if u := m.playing; u != nil && len(u.stale) < len(u.items) {
		for _, it := range u.items {
			if why := m.Mutes.Why(it.Event, now); why != "" {
				it.markMuted()
				m.cancel(muted(why), func(other *Item) bool { return other == it })
			}
		}
	}
	for _, s := range m.Sessions {
		next = earlier(next, m.followUp(s, now))
	}
	return next
}

// review returns a waiting item's fate, or else when to look at it again.
func (m *Machine) review(it *Item, now time.Time) (fate journal.Result, wake time.Time) {
	e, d := it.Event, it.dialog
	if end := it.expiry(); !end.IsZero() {
		// The wall clock counts time asleep, which the monotonic clock does not.
		if wake = end; !now.Round(0).Before(end) {
			age := now.Round(0).Sub(it.arrived).Round(time.Second)
			return journal.Result{Outcome: journal.Expired, Reason: fmt.Sprintf("after %v it was no longer news", age)}, time.Time{}
		}
	}
	if now.Before(it.due) {
		return fate, it.due
	}
	if d != nil && !it.ripe && !d.shown() {
		if giveUp := it.due.Add(doubtTime - settleTime); now.Before(giveUp) {
			return fate, giveUp
		}
		if d.Doubted = true; e.Scripted {
			return silent("nothing shows that this scripted run waits on a person"), time.Time{}
		}
		return silent("the client's status file shows no dialog, so something else answered"), time.Time{}
	}
	if !it.ripe {
		it.ripe = true
		m.announceOnScreens(it, now)
	}
	if styleOf(it.Kind, e).Mode == off {
		return silent(offReason(it.Kind, e)), time.Time{}
	}
	if why := m.Mutes.Why(e, now); why != "" {
		it.markMuted()
		return muted(why), time.Time{}
	}
	return fate, wake
}

func (it *Item) expiry() time.Time {
	switch {
	case it.priority() == queue.Low:
		return it.arrived.Add(lowLife)
	case it.dialog != nil || it.held:
		return time.Time{}
	}
	return it.arrived.Add(NormalLife)
}

func (it *Item) markMuted() {
	switch {
	case it.dialog != nil && it.Kind != Reminder:
		it.dialog.Muted = true
	case it.Kind == Question && it.session.Last.Kind == Question:
		it.session.Last.Muted = it.Event
	}
}
