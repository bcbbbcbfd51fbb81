package providers

import (
	"context"
	"fmt"
	"strings"
	"time"

	"ttsq/config"
	"ttsq/speech"
)

// Speak delivers r through the first of s.Providers that can, and through the
// local voice if none can. Ending ctx stops it at once and rests nobody.
func (p *Pool) Speak(ctx context.Context, s *config.Settings, k config.Keys, r Request, out Sink) (Report, error) {
	var report Report
	if r.Text = strings.TrimSpace(speech.Plain(r.Text)); r.Text == "" {
		return report, &hinted{"there is nothing to say", "give some text"}
	}
	m := message{r: r, out: out, startBy: time.Now().Add(p.limits.starts)}
	var rested []voiceCall
	for _, v := range voiceOrder(s, k) {
		c := voiceCall{p.newCall(v.target, s, k, &report), v.entry}
		switch {
		case ctx.Err() != nil:
			return report, ctx.Err()
		case c.state == noKey:
		case c.state != ready:
			c.note("%s", c.cause)
		case c.remote() && p.cache.play(c.cacheKey(r), out):
			report.Provider = c.name
			return report, nil
		case c.skipsForRest():
			rested = append(rested, c)
		case m.try(ctx, c):
			return report, nil
		}
	}
	// A program that failed a moment ago is still better than silence.
	for _, c := range rested {
		if !c.remote() && ctx.Err() == nil && m.try(ctx, c) {
			c.endRest()
			return report, nil
		}
	}
	if ctx.Err() != nil {
		return report, ctx.Err()
	}
	return report, m.silence(report)
}

// message is one request on its way down the list of voices.
type message struct {
	r       Request
	out     Sink
	startBy time.Time // when the services' time to start runs out
	lastFix string    // for the last program that failed
}

// try reports whether c delivered the whole message.
func (m *message) try(ctx context.Context, c voiceCall) bool {
	voice, out := c.timed(m.startBy), m.out
	recording := &recorder{out: out}
	if c.remote() {
		voice, out = c.budgeted(voice), recording
	}
	if err := voice.Speak(ctx, m.r, out); err != nil {
		if ctx.Err() != nil {
			return false
		}
		if f := c.failed(err); !c.remote() {
			m.lastFix = f.Hint()
		}
		return false
	}
	if c.remote() {
		c.pool.cache.keep(c.cacheKey(m.r), recording)
	}
	c.report.Provider = c.name
	return true
}

// silence is the error for a message that no voice delivered.
func (m *message) silence(report Report) error {
	why := strings.Join(report.Notes, "; ")
	if m.lastFix == "" {
		return &hinted{fmt.Sprintf("no local voice: %s (%s)", installEspeak, why), installEspeak}
	}
	return &hinted{"no voice could speak: " + why, m.lastFix}
}

// voiceCall is one use of one voice provider.
type voiceCall struct {
	*call
	entry voiceEntry
}

// timed returns the provider's voice under its deadlines. A service must start
// by startBy, the wait for a free slot included.
func (c voiceCall) timed(startBy time.Time) Voice {
	lim := c.pool.limits
	return voiceFunc(func(ctx context.Context, r Request, out Sink) error {
		queue, patience, start, stall := c.pool.children, lim.program, lim.program, lim.program
		if c.remote() {
			queue, patience, stall = nil, min(lim.start, time.Until(startBy)), lim.stall
		}
		if c.name == "elevenlabs" {
			queue = c.pool.elevenLabs
		}
		release, err := queue.acquire(ctx, patience)
		if err != nil {
			return err
		}
		defer release()
		if c.remote() {
			// With too little time left, a failure would not be the service's fault.
			if start = min(lim.start, time.Until(startBy)); start < lim.start/8 {
				return &failure{kind: noTime}
			}
		}
		return bounded(c.entry.open(c.call), start, stall).Speak(ctx, r, out)
	})
}

// cacheKey names everything that decides how r sounds. It uses no network.
func (c voiceCall) cacheKey(r Request) string {
	voice := c.entry.chosen(c.call, r)
	return digest(c.fingerprint(), voice, r.Language, fmt.Sprint(r.speed(0.25, 4)), r.Text)
}
