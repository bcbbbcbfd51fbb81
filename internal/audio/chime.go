package audio

import (
	"math"
	"time"

	"github.com/gopxl/beep/v2"
)

// chimeTime outlasts the moment that a Bluetooth speaker takes to wake.
const chimeTime = 380 * time.Millisecond

// tune gives a kind's notes, in semitones from the A at 440 Hz, and its level.
// Requests rise, bad news falls, and low news is soft.
func tune(kind string) (notes []float64, level float64) {
	switch kind {
	case "permission":
		return []float64{10, 15}, 0.26
	case "question":
		return []float64{7, 10, 17}, 0.24
	case "reminder":
		return []float64{15, 15, 15}, 0.24
	case "error":
		return []float64{6, 0, -6}, 0.26
	case "failed":
		return []float64{1, -2}, 0.26
	case "done":
		return []float64{3, 7, 10}, 0.2
	case "say":
		return []float64{10}, 0.24
	case "subagent_start":
		return []float64{-2, 3}, 0.13
	case "subagent_stop":
		return []float64{7, 3}, 0.13
	case "session_start":
		return []float64{-5, -2, 3}, 0.13
	case "session_end":
		return []float64{3, -2, -5}, 0.13
	case "command_failed":
		return []float64{-4, -5}, 0.15
	}
	return []float64{-2}, 0.13
}

// Chime is the sound for a kind of news: a few notes on something like a marimba.
func Chime(kind string) beep.Streamer {
	const (
		spacing = 0.085 // seconds from one note to the next
		attack  = 0.002
		decay   = 0.12
		release = 0.04
	)
	notes, level := tune(kind)
	at := 0
	return beep.Take(Rate.N(chimeTime), beep.StreamerFunc(func(samples [][2]float64) (int, bool) {
		for i := range samples {
			now, sum := float64(at)/float64(Rate), 0.0
			for n, note := range notes {
				if t := now - float64(n)*spacing; t > 0 {
					phase := 2 * math.Pi * 440 * math.Exp2(note/12) * t
					fade := math.Exp(-t / decay)
					sum += min(1, t/attack) * fade * (math.Sin(phase) + 0.25*fade*fade*math.Sin(4*phase))
				}
			}
			sum *= level * min(1, (chimeTime.Seconds()-now)/release)
			samples[i] = [2]float64{sum, sum}
			at++
		}
		return len(samples), true
	}))
}
