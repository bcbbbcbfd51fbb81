package session

import (
	"hash/crc32"
	"slices"
	"strings"
	"time"

	"ttsq/queue"
	"ttsq/speech/words"
)

// lateEnd is how long after the end of a turn a hook that does not block may
// still report the end of one of that turn's tools.
const lateEnd = time.Second

// Observe takes note of an event, without deciding on any speech. It returns
// the dialogs that the event closed, and whether anything changed.
func (s *Session) Observe(e *queue.Event) (closed []*Dialog, changed bool) {
	switch e.Type {
	case queue.Other:
		return nil, false
	case queue.Rename:
		s.rename(&s.GivenName, e.GivenName)
		return nil, true
	}
	changed = s.learn(e)
	closed = s.closeDialogs(e)
	if !s.followTurn(e) && len(closed) == 0 {
		return nil, changed
	}
	// The session has moved on, so an earlier payload that comes again is new.
	s.Recent = []recentEvent{{e.ID, e.Checksum, e.Time, len(closed) > 0 && !e.Type.Dialog()}}
	return closed, true
}

// followTurn reports whether e begins or breaks off a turn.
func (s *Session) followTurn(e *queue.Event) bool {
	switch {
	case e.Type == queue.Prompt || e.Type == queue.RunStart:
		s.Prompts++
		s.Draft = ""
		s.Turn = Turn{Start: e.Time, Transcript: e.Transcript}
		s.Working = true
		s.Last = Ending{}
	case e.Type == queue.AutoPrompt:
		// A message that arrives in the middle of the user's turn does not take it over.
		if !s.Working {
			s.Turn = Turn{Start: e.Time, Transcript: e.Transcript, Automatic: true, Woken: true}
		}
		s.Working = true
	case !s.Working && s.IsNewWork(e):
		s.Working = true
	case e.Type == queue.Interrupt:
		s.Working = false
		s.Last = Ending{Time: e.Time}
	case e.Type == queue.TurnOver && s.Working:
		s.Working = false
	case e.Type == queue.SessionEnd:
		s.Working = false
		s.Ended = true
	default:
		return false
	}
	return true
}

// IsNewWork reports whether e shows the main agent at work since its last turn ended.
func (s *Session) IsNewWork(e *queue.Event) bool {
	switch {
	case e.SubagentID != "" || s.Ended && e.Type.EndsCall() || JustBefore(e.Time, s.Last.Time):
		return false
	case e.Type.EndsCall():
		return e.Time.Sub(s.Last.Time).Abs() > lateEnd
	}
	return e.Type == queue.ToolStart || e.Type == queue.Permission || e.Type == queue.Question
}

// End records how a turn ended. Until the user types again, further turns are
// the agent's own, if the client reports prompts at all.
func (s *Session) End(ending Ending) {
	s.Working = false
	s.Last = ending
	s.Turn.Woken = false
	s.Turn.Automatic = s.Turn.Automatic || s.Prompts > 0
}

// learn copies what e says about the session, and reports whether that was new.
func (s *Session) learn(e *queue.Event) bool {
	changed := s.learnNames(e)
	update(&s.Process, e.Process, &changed)
	update(&s.Pane, e.Pane, &changed)
	if s.Scripted != e.Scripted || s.Tentative && !e.Tentative || e.Time.Sub(s.Seen).Abs() > time.Minute {
		s.Scripted = e.Scripted
		s.Tentative = s.Tentative && e.Tentative
		s.Seen = e.Time
		changed = true
	}
	switch e.Type {
	case queue.SessionStart, queue.Prompt, queue.RunStart:
		s.Ended = false // it has been resumed
	case queue.Reply:
		update(&s.Draft, e.Text, &changed)
	case queue.Stop:
		if e.Text != "" && !s.HasReplied(e.Text) {
			s.Replies = append(s.Replies[max(0, len(s.Replies)-3):], crc32.ChecksumIEEE([]byte(e.Text)))
			changed = true
		}
	}
	if e.Type == queue.ToolStart || e.Type.EndsCall() || e.Type == queue.Prompt {
		var call Call
		if e.Type == queue.ToolStart && e.Text != "" {
			call = Call{e.Tool, e.Text, e.Subject, e.More, e.CallInput, e.Destructive}
		}
		changed = changed || call != s.Starting
		s.Starting = call
	}
	return changed
}

func (s *Session) learnNames(e *queue.Event) (changed bool) {
	if e.Project != "" && (e.Project != s.Project || s.SpokenProject == "") {
		s.Project = e.Project
		s.rename(&s.SpokenProject, spokenProject(e))
		changed = true
	}
	if e.Title != "" {
		title := strings.TrimRight(words.Line(e.Title), ".!?:")
		changed = s.rename(&s.Title, title) || changed
	}
	if e.GivenName != "" {
		changed = s.rename(&s.GivenName, e.GivenName) || changed
	}
	update(&s.Folder, e.Folder, &changed)
	update(&s.Topic, e.Topic, &changed)
	update(&s.Branch, e.Branch, &changed)
	update(&s.Worktree, e.Worktree, &changed)
	update(&s.Host, e.OriginHost, &changed)
	return changed
}

// rename changes a field that the name is made from, and so lets the name change.
func (s *Session) rename(field *string, value string) (changed bool) {
	if *field == value {
		return false
	}
	*field = value
	s.FixedName = ""
	s.Number = 0
	return true
}

// HasReplied reports whether an earlier turn ended with that reply.
func (s *Session) HasReplied(reply string) bool {
	return slices.Contains(s.Replies, crc32.ChecksumIEEE([]byte(reply)))
}

// update keeps the old value if the event has none.
func update[T comparable](field *T, value T, changed *bool) {
	var none T
	if value != none && value != *field {
		*field = value
		*changed = true
	}
}

// JustBefore reports whether a came before b though it is handled later, as
// happens when hooks race. A longer gap means that the clock was set back.
func JustBefore(a, b time.Time) bool {
	return a.Before(b) && b.Sub(a) < 5*time.Second
}
