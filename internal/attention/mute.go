package attention

import (
	"strings"
	"time"

	"ttsq/queue"
)

// Mute silences one session, one project, or with neither set everything.
type Mute struct {
	Project string    `json:"project,omitzero"`
	Session string    `json:"session,omitzero"` // an id
	Until   time.Time `json:"until,omitzero"`   // zero: until unmuted
}

// Mutes are the user's standing requests for silence.
type Mutes []Mute

// Active reports whether the mute has yet to end.
func (u Mute) Active(now time.Time) bool { return u.Until.IsZero() || now.Before(u.Until) }

// Covers reports whether the mute applies to a session of a project.
func (u Mute) Covers(project, session string) bool {
	return (u.Project == "" || strings.EqualFold(u.Project, project)) && (u.Session == "" || u.Session == session)
}

// SameScope reports whether two mutes silence the same thing.
func (u Mute) SameScope(other Mute) bool {
	return strings.EqualFold(u.Project, other.Project) && u.Session == other.Session
}

func (u Mute) String() string {
	what := "ttsq is muted"
	if u.Session != "" {
		what = "session " + u.Session + " is muted"
	} else if u.Project != "" {
		what = "project " + u.Project + " is muted"
	}
	if u.Until.IsZero() {
		return what
	}
	return what + " until " + u.Until.Local().Format("Mon 15:04")
}

// Why says what silences an event now, or returns "".
func (ms Mutes) Why(e *queue.Event, now time.Time) string {
	if e.Settings.Mute {
		return "the setting mute is on"
	}
	for _, u := range ms {
		if u.Active(now) && u.Covers(e.Project, e.Session) {
			return u.String()
		}
	}
	if hours := e.Settings.QuietHours; hours.Contains(now) {
		return "quiet hours are " + hours.String()
	}
	return ""
}

// singlesOut reports whether the user wants no news of this session at all, as
// opposed to no sound for now.
func (ms Mutes) singlesOut(e *queue.Event, now time.Time) bool {
	for _, u := range ms {
		if u.Project+u.Session != "" && u.Active(now) && u.Covers(e.Project, e.Session) {
			return true
		}
	}
	return e.Settings.Mute
}

// nextChange is when a silence may end by itself. `ttsq unmute` wakes the player.
func (ms Mutes) nextChange(e *queue.Event, now time.Time) (next time.Time) {
	for _, u := range ms {
		if u.Active(now) {
			next = earlier(next, u.Until)
		}
	}
	if e.Settings.QuietHours.Contains(now) {
		next = earlier(next, now.Add(now.Truncate(time.Minute).Add(time.Minute).Sub(now)))
	}
	return next
}
