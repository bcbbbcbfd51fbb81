package piper

import (
	"encoding/binary"
	"math"
	"time"

	"ttsq/internal/nn"
	"ttsq/providers"
)

const (
	// leastReserve covers a turn that the scheduler gives to other work.
	leastReserve = 150 * time.Millisecond
	// slowdown is how much worse than measured the pace may become without a gap in the speech.
	slowdown = 1.5
	// longestWait is how long a listener may be kept waiting for a better voice than the next one.
	longestWait = 3 * time.Second
	// trialTime is how long the pace is measured before it may be judged too slow.
	trialTime = 700 * time.Millisecond
	// quiet is the level below which a sample is silence. The player skips the silence at the start.
	quiet = 0.004
)

// pacer holds audio back until the pace at which it is made shows that the rest
// will come before it is needed. From then on it passes audio straight through.
type pacer struct {
	out  providers.Sink
	rate int
	held []byte
	// audible counts the samples from the first that is not silence.
	audible int

	started, released time.Time
	// The pace is measured after the first audio, which has to wait for the whole sentence to be read.
	firstAudio, lastAudio time.Time
	measured              int
	longestStep           time.Duration
}

func newPacer(out providers.Sink, rate int) *pacer {
	now := time.Now()
	return &pacer{out: out, rate: rate, started: now, lastAudio: now}
}

func (p *pacer) duration(samples int) time.Duration {
	return time.Duration(samples) * time.Second / time.Duration(p.rate)
}

// lead is how much audio has been made and cannot have been played yet.
func (p *pacer) lead() time.Duration {
	if p.released.IsZero() {
		return 0
	}
	return p.duration(p.audible) - time.Since(p.released)
}

func (p *pacer) hold(samples []float32) {
	for _, sample := range samples {
		if p.audible > 0 || sample > quiet || sample < -quiet {
			p.audible++
		}
		p.held = binary.LittleEndian.AppendUint16(p.held, uint16(int16(sample*math.MaxInt16)))
	}
}

func (p *pacer) addSilence(length time.Duration) {
	p.hold(make([]float32, int(length.Seconds()*float64(p.rate))))
}

// add takes the next samples, and an estimate of how many will follow. It fails if the machine is too slow.
func (p *pacer) add(samples []float32, left int) error {
	p.hold(samples)
	if !p.released.IsZero() {
		return p.flush()
	}
	now := time.Now()
	p.longestStep, p.lastAudio = max(p.longestStep, now.Sub(p.lastAudio)), now
	if p.firstAudio.IsZero() {
		p.firstAudio = now
		return nil
	}
	p.measured += len(samples)
	pace := now.Sub(p.firstAudio).Seconds() / p.duration(p.measured).Seconds()
	missing := min(p.shortfall(pace, p.duration(left)), p.duration(left))
	if missing <= 0 {
		return p.flush()
	}
	waited := now.Sub(p.started)
	if waited > trialTime && waited+scale(missing, pace) > longestWait {
		const format = "this machine is too slow or too busy, and took %.1f s for each second of speech (with %s)"
		return providers.Fail(providers.TooSlow, format, waited.Seconds()/p.duration(len(p.held)/2).Seconds(), nn.Instructions())
	}
	return nil
}

// shortfall is how much more audio must be made before playing may start. The pace is in seconds of work for each second of audio.
func (p *pacer) shortfall(pace float64, left time.Duration) time.Duration {
	// The reserve covers the longest step so far, as each new sentence starts with such a step.
	reserve := max(leastReserve, p.longestStep)
	// At a pace above 1, playing gains on making. Each second that is made beforehand also leaves one less to gain on.
	worst := max(1, pace*slowdown)
	return scale(reserve+scale(left, worst-1)-p.duration(p.audible), 1/worst)
}

func scale(d time.Duration, factor float64) time.Duration { return time.Duration(float64(d) * factor) }

// flush passes on all that is held.
func (p *pacer) flush() error {
	if len(p.held) == 0 {
		return nil
	}
	if p.released.IsZero() {
		p.released = time.Now()
		p.out.Begin(p.rate)
	}
	_, err := p.out.Write(p.held)
	p.held = p.held[:0]
	return err
}
