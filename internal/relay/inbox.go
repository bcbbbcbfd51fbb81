package relay

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"ttsq/config"
	"ttsq/internal/hint"
	"ttsq/internal/journal"
	"ttsq/internal/submit"
	"ttsq/queue"
)

const (
	// remembered is how many ids are kept to recognise an event sent again.
	remembered = 20000
	// remoteShare of the queue may be full before remote events have to wait,
	// so that they can never crowd out this machine's own.
	remoteShare = queue.MaxWaiting * 8 / 10
	// perSecond bounds what one source may send. A faster one is slowed, not dropped.
	perSecond = 1000
	maxAge    = 24 * time.Hour
)

// Inbox turns untrusted frames into events in this machine's queue.
type Inbox struct {
	config *config.Config
	queue  queue.Queue
	origin string

	mu     sync.Mutex
	seen   map[string]bool
	order  []string
	latest map[string]time.Time // by origin
	// logged has the ids that an earlier listener logged, but may not have queued.
	logged map[string]bool
}

// NewInbox learns from the log which events have already arrived.
//
// An event is logged before it is queued, and a listener can be killed in between.
// Events are taken one at a time, so that can only be the last one from a host.
// It was not acknowledged, and is taken when its sender offers it again.
func NewInbox(c *config.Config) (*Inbox, error) {
	q := queue.Queue{Dir: c.Dirs.State}
	in := &Inbox{
		config: c, queue: q, origin: q.Origin(),
		seen: map[string]bool{}, latest: map[string]time.Time{}, logged: map[string]bool{},
	}
	queued := q.IDs() // first, as an event leaves the spool only after its outcome is logged
	arrivals, err := journal.In(q.Dir).Arrivals(remembered)
	lastOfHost := map[string]string{}
	for _, arrival := range arrivals {
		lastOfHost[arrival.Host] = arrival.ID
	}
	for _, arrival := range arrivals {
		if arrival.ID == lastOfHost[arrival.Host] && !arrival.Settled && !queued[arrival.ID] {
			in.logged[arrival.ID] = true
		} else {
			in.remember(arrival.ID)
		}
	}
	if len(queued) > 0 { // that listener may also have been killed before it woke the player
		_ = q.Locked(func() error { return q.WakeOrStart(c.Keys) })
	}
	return in, err
}

func (in *Inbox) remember(id string) {
	in.seen[id] = true
	in.order = append(in.order, id)
	if len(in.order) > remembered {
		delete(in.seen, in.order[0])
		in.order = in.order[1:]
	}
}

// accept queues a frame's event, which has spent transit on its way. Origins
// are kept apart by source, so that one machine cannot answer for another.
func (in *Inbox) accept(ctx context.Context, source string, f frame, transit time.Duration) error {
	if f.Event == nil || !isID(f.Event.ID) || !isID(f.Origin) || !validType(f.Event.Type) {
		return nil // no retry would mend it
	}
	for in.queue.Len() >= remoteShare {
		if err := sleep(ctx, 50*time.Millisecond); err != nil {
			return err
		}
	}
	e := &queue.Event{Facts: *f.Event}
	e.Origin = source + f.Origin
	e.Settings = &config.Settings{LocalOnly: f.LocalOnly}
	bound(&e.Facts)
	if f.Origin == in.origin { // this machine's log already has that id
		e.ID += ".back"
	}
	submit.Prepare(in.config.ForRemoteProject(e.Project), e)
	if e.OriginHost == "" {
		e.OriginHost = "another machine"
	}

	in.mu.Lock()
	defer in.mu.Unlock()
	if in.seen[e.ID] {
		return nil
	}
	age := time.Duration(max(0, min(f.AgeMS, maxAge.Milliseconds())))*time.Millisecond + max(0, transit)
	e.Time = time.Now().Add(-age).Round(0)
	// A delay in transit must not make an answer look older than its question.
	if last := in.latest[e.Origin]; e.Time.Before(last) && last.Sub(e.Time) < deadAfter {
		e.Time = last
	}
	if len(in.latest) > remembered {
		clear(in.latest)
	}
	in.latest[e.Origin] = e.Time
	if err := in.send(e); err != nil {
		return errors.New(hint.Sentence(err)) // worth another try, when there is room
	}
	in.remember(e.ID)
	return nil
}

func (in *Inbox) send(e *queue.Event) error {
	if !in.logged[e.ID] {
		return submit.Send(in.config, e, "", "")
	}
	delete(in.logged, e.ID)
	return submit.SendLogged(in.config, e)
}

// bound brings a peer's numbers, lists and long texts within range. submit.Prepare cleans the rest.
func bound(f *queue.Facts) {
	f.Priority = max(queue.Low, min(queue.Urgent, f.Priority))
	f.Subagents = max(0, min(queue.MaxWaiting, f.Subagents))
	if f.Type != queue.OpenDialogs {
		f.Open = nil
	}
	f.Open = slices.DeleteFunc(f.Open, func(id string) bool { return !isID(id) })
	for _, text := range []*string{&f.Text, &f.More} {
		if runes := []rune(*text); len(runes) > queue.MaxSay {
			*text = string(runes[:queue.MaxSay])
		}
	}
}

// lose tells the player that an origin can no longer report answers.
func (in *Inbox) lose(origin string) {
	e := submit.New("", queue.LinkLost)
	e.Origin = origin
	submit.Prepare(in.config, e)
	_ = submit.Send(in.config, e, "", "")
}

// isID holds ids to what is safe in a file's name.
func isID(id string) bool {
	return id != "" && len(id) <= 64 && strings.Trim(id, "0123456789abcdefghijklmnopqrstuvwxyz.") == "" && id[0] != '.'
}

// validType lets in a type that a later release may add, and none that only this machine's player may raise.
func validType(t queue.Type) bool {
	plain := t != "" && len(t) <= 32 && strings.Trim(string(t), "abcdefghijklmnopqrstuvwxyz_") == ""
	return plain && !t.Local()
}
