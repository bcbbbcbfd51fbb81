package control

import (
	"errors"
	"strings"
	"time"

	"ttsq/config"
	"ttsq/internal/attention"
	"ttsq/internal/hint"
	"ttsq/internal/journal"
	"ttsq/internal/session"
	"ttsq/internal/state"
	"ttsq/internal/status"
	"ttsq/internal/submit"
	"ttsq/queue"
	"ttsq/speech/summary"
	"ttsq/speech/words"
)

// Recap returns an event that has the player say who is waiting, what failed and what finished unheard.
func Recap(c *config.Config) *queue.Event {
	e := submit.New("recap", queue.Recap)
	e.Detail = queue.Asked
	submit.Prepare(c, e)
	e.NATS = false
	return e
}

// Repetition returns an event that says in full the latest news of a session,
// heard or not. If s is nil, it says again the words that were heard last.
func Repetition(c *config.Config, s *session.Session) (*queue.Event, error) {
	if s != nil {
		text := attention.LatestNews(s)
		if text == "" {
			return nil, hint.With(errors.New(s.FixedName+" has had no news since you were last there"), "`ttsq log` shows what happened")
		}
		return reading(c, "repeat", text, queue.Urgent, config.Refresh(c.Dirs, s.Latest.Settings).LocalOnly)
	}
	last, err := journal.In(c.Dirs.State).LastSpoken()
	if err != nil {
		return nil, err
	}
	if last.Text == "" {
		return nil, hint.With(errors.New("nothing has been said yet"), "`ttsq log` shows what happened")
	}
	return reading(c, "repeat", last.Text, queue.Urgent, last.LocalOnly)
}

// More returns an event that reads the rest of a session's reply, or all that its
// dialog asks. If s is nil, it takes the session that was announced last.
func More(c *config.Config, s *session.Session) (*queue.Event, error) {
	if s == nil {
		s = lastAnnounced(status.Live(c, time.Now()))
	}
	if s == nil || s.Latest == nil {
		return nil, hint.With(errors.New("there is no reply to read yet"), "`ttsq status` lists the sessions")
	}
	text := restOfReply(c, s)
	if open := s.Open(); len(open) > 0 {
		text = attention.LatestNews(s)
		if more := open[0].Event.More; more != "" { // it holds the question too
			text = s.FixedName + ".\n\n" + more
		}
	}
	if strings.TrimSpace(text) == "" {
		return nil, hint.With(errors.New(s.FixedName+" said nothing more"), "`ttsq repeat` says the last announcement again")
	}
	return reading(c, "more", text, queue.Normal, config.Refresh(c.Dirs, s.Latest.Settings).LocalOnly)
}

// restOfReply leaves out the sentences that the user has heard.
func restOfReply(c *config.Config, s *session.Session) string {
	prose := words.Prose(state.Store{Dir: c.Dirs.State}.Reply(s), nil)
	if !s.Last.TextHeard {
		return prose
	}
	return summary.Unsaid(prose, s.Last.Text)
}

// lastAnnounced goes by when a session was heard, or else by when it had news.
func lastAnnounced(sessions []*session.Session) (last *session.Session) {
	var lastTime time.Time
	for _, s := range sessions {
		if s.Latest == nil || s.IsCommand() || s.Last.Kind == "" && len(s.Open()) == 0 {
			continue
		}
		at := s.Latest.Time
		if n := len(s.Announced); n > 0 && s.Announced[n-1].After(at) {
			at = s.Announced[n-1]
		}
		if at.After(lastTime) {
			last, lastTime = s, at
		}
	}
	return last
}

// reading keeps words on this machine if their own session asked for that.
func reading(c *config.Config, name, text string, priority queue.Priority, localOnly bool) (*queue.Event, error) {
	e, err := submit.Words(c, name, text, priority)
	if err == nil && localOnly {
		e.Settings.LocalOnly = true
		e.NATS, e.Phone = false, false
	}
	return e, err
}
