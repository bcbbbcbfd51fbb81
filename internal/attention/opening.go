package attention

import (
	"slices"
	"time"

	"ttsq/queue"
)

// openDialog handles Permission, Question and Form.
func (m *Machine) openDialog(s *Session, e *queue.Event, now time.Time) {
	d := s.dialog(e.ID)
	if d == nil {
		d = s.open(e)
	}
	d.Forwarded = false
	m.enqueue(&Item{Event: e, Kind: d.Kind, session: s, dialog: d}, settleTime, now)
	if !e.Scripted && now.Sub(m.makeWayUntil) >= settleTime {
		m.makeWayUntil = now.Add(settleTime)
	}
}

func (s *Session) open(e *queue.Event) *Dialog {
	d := &Dialog{Event: e, Kind: Question}
	if e.Type == queue.Permission {
		d.Kind = Permission
	}
	s.add(d)
	return d
}

// add forgets the oldest dialog if their ends are plainly not being reported.
func (s *Session) add(d *Dialog) {
	const most = 50
	s.Recent = slices.DeleteFunc(s.Recent, func(r recent) bool { return r.Answer }) // this one needs its own
	s.Dialogs = append(s.Dialogs[max(0, len(s.Dialogs)+1-most):], d)
}

// nudge handles the client's notice that some dialog is open.
func (m *Machine) nudge(s *Session, e *queue.Event, now time.Time) {
	if d := s.dialog(e.ID); d != nil { // read again by a new player
		d.Forwarded = false
		m.enqueue(&Item{Event: e, Kind: d.Kind, session: s, dialog: d}, 0, now)
		return
	}
	// A doubted dialog is the likely subject only if it is the newest.
	i := slices.IndexFunc(s.Dialogs, func(d *Dialog) bool { return !d.Nudged && !d.Doubted })
	if last := len(s.Dialogs) - 1; i < 0 && last >= 0 && (s.Dialogs[last].Doubted || !s.Dialogs[last].bare()) {
		i = last
	}
	if i < 0 {
		m.openBare(s, e, now)
		return
	}
	d := s.Dialogs[i]
	d.Nudged = true
	switch it := m.itemOf(d); {
	case it != nil:
		it.merged, it.due = append(it.merged, e), earlier(it.due, now)
	case d.Doubted:
		d.Doubted = false
		m.enqueue(&Item{Event: e, Kind: d.Kind, session: s, dialog: d}, 0, now)
	case d.Muted:
		m.settle(e, muted("its dialog was muted"))
	case d.Unheard:
		d.Unheard = false
		m.enqueue(&Item{Event: e, Kind: d.Kind, session: s, dialog: d}, 0, now)
	case d.Forwarded || styleOf(d.Kind, d.Event).Mode == off:
		m.settle(e, silent("its dialog is not announced here"))
	default:
		m.settle(e, merged("this dialog has been announced"))
	}
}

func (m *Machine) openBare(s *Session, e *queue.Event, now time.Time) {
	if e.Time.Sub(s.Answered).Abs() < time.Second {
		m.settle(e, cancelled("you had just answered"))
		return
	}
	// The client sends one notice for each dialog, so an earlier one is over.
	s.Dialogs = slices.DeleteFunc(s.Dialogs, func(d *Dialog) bool { return d.bare() && m.itemOf(d) == nil })
	d := s.openBare(e)
	m.enqueue(&Item{Event: e, Kind: d.Kind, session: s, dialog: d}, 0, now)
}

func (s *Session) openBare(e *queue.Event) *Dialog {
	known := *e
	d := &Dialog{Event: &known, Kind: Permission, Nudged: true}
	if known.Text == "" && s.NextText != "" {
		known.Tool, known.Text = s.NextTool, s.NextText
	}
	if e.Detail == string(queue.Question) || e.Detail == queue.Plan || known.Tool == "AskUserQuestion" {
		d.Kind = Question
	}
	s.add(d)
	return d
}

func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
