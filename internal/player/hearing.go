package player

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/gopxl/beep/v2"

	"ttsq/internal/audio"
	"ttsq/internal/hint"
	"ttsq/internal/journal"
)

// hearing follows the parts of a script as they are played.
type hearing struct {
	parts []*part
	notes string
}

func (h *hearing) words(s *script) beep.Streamer {
	return beep.Iterate(func() beep.Streamer {
		if h.lastError() != nil && s.Lead == "" { // a name that failed is no reason to stop
			return nil
		}
		p, more := <-s.parts
		if !more || s.ctx.Err() != nil {
			return nil
		}
		if n := len(h.parts); n > 0 {
			h.parts[n-1].clip.Free()
		}
		if h.parts = append(h.parts, p); len(h.parts) == 1 {
			return p.clip.Sound()
		}
		return beep.Seq(audio.Pause(breath), p.clip.Sound())
	})
}

func (h *hearing) result(s *script, err error) journal.Result {
	r := journal.Result{Outcome: journal.Spoken, Reason: h.notes, LocalOnly: s.Event.Settings.LocalOnly}
	var texts []string
	var voiceErr error
	for _, p := range h.parts {
		<-p.done
		r.Reason = journal.Reasons(append([]string{r.Reason}, p.report.Notes...)...)
		if voiceErr = p.err; p.clip.Begun() && (p.err == nil || errors.Is(p.err, context.Canceled)) {
			texts, r.Provider, r.Summarizer = append(texts, p.text), cmp.Or(p.report.Provider, r.Provider), p.summarizer
		}
	}
	r.Text = strings.Join(texts, " ")
	switch err = cmp.Or(err, voiceErr); {
	case errors.Is(err, context.Canceled):
		r.Outcome = journal.Cancelled
	case err != nil:
		r.Outcome, r.Reason = journal.Failed, journal.Reasons(hint.Sentence(err), r.Reason)
	}
	if r.Text == "" {
		r.Unsaid = s.Text
	}
	return r
}

func (h *hearing) lastError() error {
	if len(h.parts) == 0 {
		return nil
	}
	return h.parts[len(h.parts)-1].err
}
