package status

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"ttsq/config"
	"ttsq/internal/agent"
	"ttsq/internal/attention"
	"ttsq/internal/session"
	"ttsq/internal/state"
	"ttsq/queue"
)

// tentativeLife is how long a session that may be a client's hidden thread is shown as working.
const tentativeLife = 2 * time.Minute

// The states of a session that is not waiting.
const (
	Failed  = string(session.Failed)
	Working = "working"
	Done    = string(session.Done)
	Idle    = "idle"
)

// Session is one live session, as it is shown.
type Session struct {
	Name    string `json:"name"`
	ID      string `json:"session"`
	Project string `json:"project"`
	Agent   string `json:"agent"`
	Host    string `json:"host,omitzero"`
	// State is permission, question or error if Waiting, else working, done, failed or idle.
	State   string `json:"state"`
	Waiting bool   `json:"waiting"`
	Text    string `json:"text,omitzero"`
	// Subject is the command, path or address that an open dialog is about.
	Subject string    `json:"subject,omitzero"`
	Since   time.Time `json:"since"`
	Seconds int       `json:"seconds"`
	Unheard bool      `json:"unheard,omitzero"`
	Muted   bool      `json:"muted,omitzero"`

	Pane   queue.Pane       `json:"pane,omitzero"`
	Stored *session.Session `json:"-"`
}

// Live returns the sessions that have not ended, each with its name.
func Live(c *config.Config, now time.Time) []*session.Session {
	live := slices.DeleteFunc(state.Store{Dir: c.Dirs.State}.Sessions(), func(s *session.Session) bool {
		// The player may have left while a dialog was open.
		if n := len(s.Dialogs); n > 0 && agent.Watchable(s.Dialogs[n-1].Event) {
			newest := s.Dialogs[n-1]
			s.SeeClient(agent.ReadHint(newest.Event, newest.Client), newest.Event.SubagentID, now)
		}
		if s.Working && agent.Cancelled(s.Agent, s.Turn.Transcript, s.Turn.Start, now) {
			s.Working = false
		}
		hidden := s.Tentative && (!s.Working || now.Sub(s.Seen) > tentativeLife)
		return s.Ended || hidden || s.Scripted && !s.Waiting() || state.Over(s, now)
	})
	session.SetOf(live).FixAllNames(&c.Settings)
	return live
}

// Find returns the live session that the user means by text, as session.Find describes.
func Find(c *config.Config, text string) (*session.Session, error) {
	return session.Find(Live(c, time.Now()), text)
}

// sessions lists the live sessions: failures first, then those that wait, longest first, then the rest.
func sessions(c *config.Config, mutes attention.Mutes, now time.Time) []Session {
	var rows []Session
	for _, s := range Live(c, now) {
		row := describe(s)
		row.Seconds = max(0, int(now.Sub(row.Since).Seconds()))
		row.Muted = slices.ContainsFunc(mutes, func(m attention.Mute) bool { return !m.General() && m.Covers(s.Project, s.ID) })
		rows = append(rows, row)
	}
	slices.SortFunc(rows, func(a, b Session) int {
		if a.Waiting && b.Waiting {
			return a.Since.Compare(b.Since)
		}
		return cmp.Or(cmp.Compare(a.rank(), b.rank()), cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return rows
}

func describe(s *session.Session) Session {
	row := Session{
		Name: s.FixedName, ID: s.ID, Project: s.Project, Agent: s.Agent, Host: s.Host, Pane: s.Pane, Waiting: s.Waiting(), Stored: s,
	}
	open := s.Open()
	switch {
	case len(open) > 0:
		row.State = string(open[0].Kind)
		row.Text = open[0].Gist()
		row.Subject = open[0].Event.Subject
		row.Since = open[0].Event.Time
		row.Unheard = open[0].State == session.Unheard
	case s.Working:
		row.State = Working
		row.Since = cmp.Or(s.Turn.Start, s.Seen)
	default:
		row.State = cmp.Or(string(s.Last.Kind), Idle)
		row.Text = s.Last.Text
		row.Since = cmp.Or(s.Last.Time, s.Seen)
		row.Unheard = s.HasUnheardEnding()
	}
	return row
}

func (s Session) rank() int {
	switch {
	case s.State == Failed:
		return 0
	case s.Waiting:
		return 1
	}
	return 2
}

// Age is how long the session has been in its state, in a few characters.
func (s Session) Age() string {
	switch {
	case s.Seconds < 60:
		return fmt.Sprintf("%ds", s.Seconds)
	case s.Seconds < 3600:
		return fmt.Sprintf("%dm", s.Seconds/60)
	}
	return fmt.Sprintf("%dh%02d", s.Seconds/3600, s.Seconds/60%60)
}

// Label is the session's name, with its host if the name does not have it.
func (s Session) Label() string {
	if strings.Contains(s.Name, s.Host) {
		return s.Name
	}
	return s.Name + "@" + s.Host
}
