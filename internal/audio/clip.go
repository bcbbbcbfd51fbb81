package audio

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/gopxl/beep/v2"
)

const (
	loudness = 0.1   // the RMS of speech, -20 dB, whichever voice made it
	audible  = 0.004 // below this, a sample counts as silence
	margin   = 15 * time.Millisecond
	headway  = 100 * time.Millisecond // gathered before a take plays
)

// Clip is speech that may be played while it is still arriving. It trims the
// silence at both ends and evens out the loudness. One goroutine writes it,
// and one plays it.
type Clip struct {
	mu      sync.Mutex
	changed *sync.Cond
	takes   []*take
	closed  bool
}

// A take is one voice's attempt at the clip.
type take struct {
	rate    beep.SampleRate
	samples []int16
	over    bool

	first, last  int     // the audible part
	energy, peak float64 // of the audible samples
	count        int

	at   int // the next sample to play
	gain float64
}

// NewClip returns an empty clip.
func NewClip() *Clip {
	c := &Clip{}
	c.changed = sync.NewCond(&c.mu)
	return c
}

// Begin starts a take, and drops what is unplayed of the one before.
func (c *Clip) Begin(rate int) {
	c.change(func(t *take) {
		if t != nil {
			t.over, t.last = true, min(t.last, t.at)
		}
		c.takes = append(c.takes, &take{rate: beep.SampleRate(rate)})
	})
}

// Write adds whole 16-bit little-endian samples to the take.
func (c *Clip) Write(pcm []byte) (int, error) {
	c.change(func(t *take) {
		for i := 0; i+1 < len(pcm); i += 2 {
			sample := int16(binary.LittleEndian.Uint16(pcm[i:]))
			t.samples = append(t.samples, sample)
			if level := math.Abs(float64(sample)) / 32768; level > audible {
				if t.count == 0 {
					t.first = len(t.samples) - 1
				}
				t.last, t.count = len(t.samples), t.count+1
				t.energy, t.peak = t.energy+level*level, max(t.peak, level)
			}
		}
	})
	return len(pcm), nil
}

// Close ends the clip.
func (c *Clip) Close() {
	c.change(func(t *take) {
		if c.closed = true; t != nil {
			t.over = true
		}
	})
}

// Begun reports whether any of the clip has been played.
func (c *Clip) Begun() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.ContainsFunc(c.takes, func(t *take) bool { return t.at > 0 })
}

// Free releases the samples of a clip that has been played to its end.
func (c *Clip) Free() {
	c.change(func(*take) {
		for _, t := range c.takes {
			t.samples = nil
		}
	})
}

func (c *Clip) change(f func(current *take)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	var t *take
	if len(c.takes) > 0 {
		t = c.takes[len(c.takes)-1]
	}
	f(t)
	c.changed.Broadcast()
}

// Sound plays the clip at Rate, blocking whenever it has to wait for more.
func (c *Clip) Sound() beep.Streamer {
	next := 0
	return beep.Iterate(func() beep.Streamer {
		c.mu.Lock()
		defer c.mu.Unlock()
		for next == len(c.takes) && !c.closed {
			c.changed.Wait()
		}
		if next == len(c.takes) {
			return nil
		}
		t := c.takes[next]
		next++
		sound := beep.StreamerFunc(func(out [][2]float64) (int, bool) { return c.stream(t, out) })
		if t.rate == Rate {
			return sound
		}
		return beep.Resample(4, t.rate, Rate, sound)
	})
}

func (c *Clip) stream(t *take, out [][2]float64) (int, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	edge := t.rate.N(margin)
	for !t.over && (t.count == 0 || len(t.samples) < max(t.at+len(out), t.first+t.rate.N(headway))) {
		c.changed.Wait()
	}
	if t.last == 0 {
		return 0, false
	}
	start, end := max(0, t.first-edge), len(t.samples)
	if t.over {
		end = min(end, t.last+edge)
	}
	target := min(loudness/math.Sqrt(t.energy/float64(t.count)), 0.7/t.peak, 8)
	if t.at <= start {
		t.at, t.gain = start, target
	}
	t.gain = min(t.gain, 0.9/t.peak) // a peak that has just arrived must not clip
	n := max(0, min(len(out), end-t.at))
	for i := range n {
		t.gain += (target - t.gain) / float64(t.rate.N(200*time.Millisecond))
		ramp := t.at - start
		if t.over {
			ramp = min(ramp, end-1-t.at)
		}
		v := float64(t.samples[t.at]) / 32768 * t.gain * min(1, 3*float64(ramp)/float64(edge))
		out[i] = [2]float64{v, v}
		t.at++
	}
	return n, n > 0
}
