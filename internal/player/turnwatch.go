package player

import (
	"time"

	"ttsq/internal/agent"
	"ttsq/queue"
	"ttsq/speech/words"
)

// watchTurns makes the event that ends each turn which fires no hook at its end, as a review in Codex does.
// It reports whether such a turn is still under way, so that the player has to stay.
func (l *loop) watchTurns(now time.Time) bool {
	for key, prompt := range l.watchedTurns {
		s := l.machine.Sessions[key]
		if s == nil || !s.Working || !s.Turn.Start.Equal(prompt.Time) {
			delete(l.watchedTurns, key)
			continue
		}
		end, reply := agent.ReadTurnEnd(prompt)
		if end == "" {
			l.scheduler.wakeAt(now.Add(looseWatch))
			continue
		}
		delete(l.watchedTurns, key)
		keys, _ := l.keys.find(prompt)
		e := *prompt
		e.ID, e.Time = queue.NewID(), now.In(prompt.Time.Location())
		e.Type, e.Name = end, "TurnEnd"
		e.Text = words.Scrub(reply, keys.Secrets())
		e.Checksum = 0
		e.Tentative, e.WatchEnd = false, false
		e.Unlogged = true
		l.receive(queue.Message{Event: &e})
		l.scheduler.wakeAt(now)
	}
	return len(l.watchedTurns) > 0
}
