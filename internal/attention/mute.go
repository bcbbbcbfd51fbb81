package attention

import (
	"cmp"
	"strings"
	"time"

	"ttsq/internal/session"
	"ttsq/queue"
)

// How to end a silence.
const (
	MuteAdvice    = "`ttsq unmute` ends a mute"
	SettingAdvice = "`ttsq config unset mute` or `ttsq config unset quiet_hours` ends it; `ttsq config` shows where it is set"
)

// Mute silences one session, one project, or with neither set everything.
type Mute struct {
	Project      string    `json:"project,omitzero"`
	Session      string    `json:"session,omitzero"` // an id
	Name         string    `json:"name,omitzero"`    // of that session, for people
	Until        time.Time `json:"until,omitzero"`   // zero: until unmuted
	ExceptUrgent bool      `json:"except_urgent,omitzero"`
}

// Mutes are the user's standing requests for silence.
type Mutes []Mute

// Active reports whether the mute has yet to end.
func (u Mute) Active(now time.Time) bool { return u.Until.IsZero() || now.Before(u.Until) }

// General reports whether the mute is for all sessions.
func (u Mute) General() bool { return u.Project == "" && u.Session == "" }

// Covers reports whether the mute applies to a session of a project.
func (u Mute) Covers(project, session string) bool {
	return (u.Project == "" || strings.EqualFold(u.Project, project)) && (u.Session == "" || u.Session == session)
}

// SameScope reports whether two mutes silence the same thing.
func (u Mute) SameScope(other Mute) bool {
	return strings.EqualFold(u.Project, other.Project) && u.Session == other.Session
}

func (u Mute) String() string {
	text := "ttsq is muted"
	if u.Session != "" {
		text = "session " + cmp.Or(u.Name, u.Session) + " is muted"
	} else if u.Project != "" {
		text = "project " + u.Project + " is muted"
	}
	if !u.Until.IsZero() {
		text += " until " + u.Until.Format("Mon 15:04")
	}
	if u.ExceptUrgent {
		text += ", except for urgent news"
	}
	return text
}

// Why says what silences an event now, or returns "". Urgent is for news that the user has to act on.
func (ms Mutes) Why(e *queue.Event, urgent bool, now time.Time) string {
	if e.Settings.Mute {
		return "the setting mute is on"
	}
	for _, u := range ms {
		if u.silences(e, urgent, now) {
			return u.String()
		}
	}
	if inQuietHours(e, now) {
		return "quiet hours are " + e.Settings.QuietHours.String()
	}
	return ""
}

// Explain says what would silence an event from one of ttsq's own commands, and how to end that. Both are "" if nothing would.
func (ms Mutes) Explain(e *queue.Event, now time.Time) (why, advice string) {
	kind := session.Kind(e.Type)
	if e.Type == queue.Say && e.Session != "" { // the end of a command of "ttsq run"
		kind = session.Kind(e.Detail)
	}
	urgent := (&item{event: e, kind: kind}).needsUser()
	why = ms.Why(e, urgent, now)
	switch {
	case why == "":
		return "", ""
	case Mutes(nil).Why(e, urgent, now) != "":
		return why, SettingAdvice
	}
	return why, MuteAdvice
}

func (u Mute) silences(e *queue.Event, urgent bool, now time.Time) bool {
	return u.Active(now) && u.Covers(e.Project, e.Session) && (!urgent || !u.ExceptUrgent)
}

// inQuietHours goes by the clock of the event's sender, as the player may have
// been started in another time zone.
func inQuietHours(e *queue.Event, now time.Time) bool {
	return e.Settings.QuietHours.Contains(now.In(e.Time.Location()))
}

// singlesOut reports whether the user wants no news of this session at all, as
// opposed to no sound for now.
func (ms Mutes) singlesOut(e *queue.Event, urgent bool, now time.Time) bool {
	for _, u := range ms {
		if !u.General() && u.silences(e, urgent, now) {
			return true
		}
	}
	return e.Settings.Mute
}

// nextChange is when a silence may end by itself. "ttsq unmute" wakes the player.
func (ms Mutes) nextChange(e *queue.Event, now time.Time) (next time.Time) {
	for _, u := range ms {
		if u.Active(now) {
			next = earlier(next, u.Until)
		}
	}
	if inQuietHours(e, now) {
		next = earlier(next, now.Add(time.Minute-now.Sub(now.Truncate(time.Minute))))
	}
	return next
}
