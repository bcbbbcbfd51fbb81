package player

import (
	"context"
	"time"

	"ttsq/config"
	"ttsq/internal/attention"
	"ttsq/internal/state"
	"ttsq/queue"
)

// pollEvery is how often a player looks at its lock while it speaks, and at the spool if it has no socket.
const pollEvery = 50 * time.Millisecond

// loop joins the parts of the player.
type loop struct {
	Options
	queue   queue.Queue
	lock    *queue.PlayerLock
	store   state.Store
	machine *attention.Machine
	keys    *keyring

	scheduler *scheduler
	records   *records
	playback  *playback
	forwarder *forwarder
	notifier  *notifier
	watcher   *watcher

	arrived      []*queue.Event          // through the socket, as they could not be written
	watchedTurns map[string]*queue.Event // by session: the prompt of a turn that fires no hook at its end
	lastActive   time.Time
	busy         bool // something waits, or will fall due
	yielded      bool // a standby takes over after the current speech
}

func newLoop(o Options, lock *queue.PlayerLock, keys *keyring) *loop {
	l := &loop{
		Options: o, queue: queue.Queue{Dir: o.Dirs.State}, lock: lock, store: state.Store{Dir: o.Dirs.State},
		keys: keys, scheduler: newScheduler(), lastActive: time.Now(), watchedTurns: map[string]*queue.Event{},
	}
	l.machine = attention.New(l.store.Sessions())
	l.records = newRecords(l.queue, l.store)
	l.playback = newPlayback(l)
	l.forwarder = &forwarder{
		queue: l.queue, machine: l.machine, keys: keys, scheduler: l.scheduler, records: l.records, admit: l.admit,
	}
	l.notifier = &notifier{keys: keys, scheduler: l.scheduler, records: l.records, lines: map[string]chan func(){}}
	l.watcher = &watcher{dirs: o.Dirs, machine: l.machine, scheduler: l.scheduler, forwarder: l.forwarder}
	l.receive(o.First)
	return l
}

func (l *loop) run(ctx context.Context) {
	defer close(l.scheduler.done)
	defer l.forwarder.close()
	defer l.notifier.close()
	if l.lock.Listener != nil {
		go l.accept()
	}
	for !l.lock.Lost() && ctx.Err() == nil {
		now := time.Now()
		if !l.survive(func() { l.step(ctx, now) }) {
			break
		}
		if l.yielded && l.playback.playing == nil {
			break
		}
		if l.leaveIfIdle(now) {
			return
		}
		l.scheduler.wait(ctx)
	}
	l.stop(ctx)
}

// step does everything that is due.
func (l *loop) step(ctx context.Context, now time.Time) {
	if l.lock.Listener == nil {
		l.scheduler.wakeAt(now.Add(pollEvery))
	}
	l.machine.Mutes = l.store.Mutes(now)
	l.intake(now)
	watching := l.watcher.step(now)
	watching = l.watchTurns(now) || watching
	due := l.machine.Tick(now)
	l.scheduler.wakeAt(due)
	if !l.yielded {
		l.playback.step(context.WithoutCancel(ctx), now) // stop ends the speech, once it has told the rules
	}
	l.forwarder.step(ctx, now)
	l.commit(now)

	working := l.machine.Pending() > 0 || len(l.arrived) > 0 || l.forwarder.waiting() > 0 || l.notifier.pending > 0
	if working {
		l.lastActive = now
	}
	l.busy = working || l.forwarder.linked() || !due.IsZero() || watching
}

// commit carries out the machine's effects, and saves what has changed.
func (l *loop) commit(now time.Time) {
	effects := l.machine.Drain()
	l.playback.interrupt(effects.Cut, effects.Pause)
	for _, notice := range effects.Notices {
		l.notifier.send(notice)
	}
	if len(effects.Raised) > 0 {
		l.scheduler.wakeAt(now)
	}
	saved := l.records.commit(effects)
	if !saved {
		l.scheduler.wakeAt(now.Add(time.Second))
	}
	l.lock.Report(!saved || len(l.records.inMemory) > 0, l.playback.lacksDevice())
}

// leaveIfIdle reports whether the player has given up its lock.
func (l *loop) leaveIfIdle(now time.Time) bool {
	if l.busy {
		return false
	}
	idleFor := l.IdleExit
	if l.playback.voiceFailed && l.Role != Foreground {
		idleFor = 0 // the next sender's player may find a voice that this one cannot
	}
	if l.records.unsaved() {
		idleFor = max(idleFor, attention.NormalLife)
	}
	if end := l.lastActive.Add(idleFor); now.Before(end) {
		l.scheduler.wakeAt(end)
		return false
	}
	l.scheduler.wakeAt(now.Add(10 * time.Millisecond))
	return l.lock.ReleaseIf(func() bool { return len(l.records.unseen()) == 0 })
}

// stop leaves the backlog to the next player.
func (l *loop) stop(ctx context.Context) {
	l.machine.Abandon("the player was stopped")
	l.playback.stop()
	lost := l.lock.Lost()
	if !lost {
		l.commit(time.Now())
	}
	l.lock.ReleaseIf(func() bool { return true })
	if lost && ctx.Err() == nil && l.queue.Len() > 0 {
		_ = l.queue.Locked(func() error {
			if l.queue.PlayerRunning() {
				return nil
			}
			return l.queue.WakeOrStart(config.Keys{})
		})
		for _, keys := range l.keys.all() {
			l.queue.Wake(queue.Message{Keys: keys})
		}
	}
}
