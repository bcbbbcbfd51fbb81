package attention

import (
	"fmt"
	"slices"

	"ttsq/config"
	"ttsq/internal/journal"
	"ttsq/queue"
)

// digestSize is how many normal announcements make a digest.
const digestSize = 4

// Next returns what should be said next, or nil. It changes nothing, so it
// also tells what to prepare while something else plays. Call Tick first.
func (m *Machine) Next() *Utterance {
	var first *Item
	for _, it := range m.waiting {
		if it.ripe && (first == nil || it.priority() > first.priority()) {
			first = it
		}
	}
	if first == nil || m.makingWay && first.priority() < queue.Urgent {
		return nil
	}
	like := func(same func(*Item) bool) []*Item {
		return slices.DeleteFunc(slices.Clone(m.waiting), func(it *Item) bool { return it != first && !same(it) })
	}
	speaks := func(it *Item) bool { return it.ripe && it.Kind != Say && it.mode() == config.Speak }
	switch {
	case first.Kind.subagent():
		return m.utter(like(func(it *Item) bool {
			return it.isNews(first.session) && it.Kind == first.Kind && it.mode() == first.mode()
		}))
	case !speaks(first) || first.priority() == queue.Low:
	case first.held:
		if items := like(func(it *Item) bool { return speaks(it) && it.priority() > queue.Low }); len(items) > 1 {
			return m.digest(items)
		}
	case first.priority() == queue.Normal:
		if items := like(func(it *Item) bool { return speaks(it) && it.priority() == queue.Normal }); len(items) >= digestSize {
			return m.digest(items)
		}
	}
	return m.utter([]*Item{first})
}

func (it *Item) mode() config.Mode {
	mode, e := styleOf(it.Kind, it.Event).Mode, it.Event
	if short := e.Settings.ShortTurn; it.Kind == Done && short > 0 && e.Time.Sub(it.session.TurnStart) < short {
		return config.Chime
	}
	return mode
}

// Start records that u, which Next has just returned, is being said.
func (m *Machine) Start(u *Utterance) {
	m.waiting = slices.DeleteFunc(m.waiting, func(it *Item) bool { return slices.Contains(u.items, it) })
	m.playing = u
}

// Preempt stops low speech if something urgent is ready.
func (m *Machine) Preempt() {
	urgent := func(it *Item) bool { return it.ripe && it.priority() == queue.Urgent }
	if u := m.playing; u != nil && u.items[0].priority() == queue.Low && slices.ContainsFunc(m.waiting, urgent) {
		m.Skip("urgent news cut in")
	}
}

// Skip stops the current speech.
func (m *Machine) Skip(why string) {
	if u := m.playing; u != nil {
		m.cancel(cancelled(why), func(it *Item) bool { return slices.Contains(u.items, it) })
	}
}

// Hold records that what is ready has to wait, and returns the events that had
// not had to before. News that waits for a microphone does not expire.
func (m *Machine) Hold(microphone bool) (events []*queue.Event) {
	for _, it := range m.waiting {
		if !it.ripe {
			continue
		}
		if !it.delayed {
			events = append(events, it.Event)
		}
		if it.delayed, it.held = true, microphone; it.priority() > queue.Low {
			m.notify(it, false)
		}
	}
	return events
}

// Finish settles the current speech. A result of Cancelled means that it was
// cut short; if the machine did not ask for that, the news waits to be said
// again, and its events are returned.
func (m *Machine) Finish(result journal.Result) (again []*queue.Event) {
	u := m.playing
	m.playing = nil
	var back []*Item
	carrier := true // exactly one event carries the words
	for _, it := range u.items {
		r := result
		stale, isStale := u.stale[it]
		switch {
		case result.Outcome == journal.Cancelled && !isStale:
			back, again = append(back, it), append(again, it.Event)
			continue
		case result.Outcome == journal.Cancelled:
			r.Outcome, r.Reason = stale.Outcome, journal.Reasons(stale.Reason+", so it was cut short", result.Reason)
			if r.Outcome == journal.Merged {
				r.Outcome = journal.Cancelled
			}
		case result.Outcome == journal.Failed:
			m.fail(it)
		case carrier:
			r.Reason = journal.Reasons(u.why(), result.Reason)
		default:
			r = merged(fmt.Sprintf("said together with %d more, under event %s", len(u.items)-1, u.items[0].Event.ID))
		}
		if !carrier {
			r = journal.Result{Outcome: r.Outcome, Reason: r.Reason}
		}
		carrier = false
		m.settleItem(it, r)
	}
	m.waiting = append(back, m.waiting...)
	return again
}

func (m *Machine) fail(it *Item) {
	if it.dialog != nil && it.Kind != Reminder {
		it.dialog.Unheard = true
		m.touch(it.session)
	}
	if it.priority() > queue.Low {
		m.notify(it, false)
	}
}
