//go:build linux

package lab

import (
	"math"
	"math/cmplx"
	"slices"
	"time"
)

const (
	frameTime = 20 * time.Millisecond
	frameSize = rate / 50
)

// Tone is a stretch of the recording. Hz is to the nearest 100, or 0 for sound
// that is not one steady pitch: a chime, a voice, or two tones at once.
type Tone struct {
	Hz         int
	Start, End time.Duration
	Heard      time.Duration // without any drop-outs
}

func analyse(samples []int16) (tones []Tone) {
	var at time.Duration
	for frame := range slices.Chunk(samples, frameSize) {
		if hz, sounds := pitch(frame); sounds {
			tones = extend(tones, Tone{hz, at, at + frameTime, frameTime})
		}
		at += frameTime
	}
	// The frames at a tone's edges are not steady, and are no sound of their own.
	// Nor are those of a tone that was cut off as it began.
	var joined []Tone
	for _, tone := range tones {
		if tone.Heard > 3*frameTime || tone.Hz != 0 {
			joined = extend(joined, tone)
		}
	}
	return joined
}

// extend bridges the drop-outs that a busy machine causes within a steady tone.
func extend(tones []Tone, next Tone) []Tone {
	n := len(tones)
	if n == 0 || tones[n-1].Hz != next.Hz || next.Start-tones[n-1].End > 300*time.Millisecond || next.Hz == 0 && next.Start > tones[n-1].End {
		return append(tones, next)
	}
	tones[n-1].End, tones[n-1].Heard = next.End, tones[n-1].Heard+next.Heard
	return tones
}

// pitch guesses a frequency from x[n-1] + x[n+1] = 2 cos(w) x[n], which holds
// for a sine, and accepts it if nearly all the energy is there.
func pitch(frame []int16) (hz int, sounds bool) {
	var energy, neighbours float64
	for n := 1; n < len(frame)-1; n++ {
		x := float64(frame[n])
		energy, neighbours = energy+x*x, neighbours+x*(float64(frame[n-1])+float64(frame[n+1]))
	}
	if energy < threshold*threshold*frameSize {
		return 0, false
	}
	hz = 100 * int(math.Round(math.Acos(min(1, neighbours/energy/2))*rate/(2*math.Pi)/100))
	var sum complex128
	for n, x := range frame {
		sum += cmplx.Rect(float64(x), 2*math.Pi*float64(hz*n)/rate)
	}
	if share := 2 * math.Pow(cmplx.Abs(sum), 2) / float64(len(frame)) / energy; share < 0.97 {
		return 0, true
	}
	return hz, true
}

// Pitches lists the tones' pitches in order.
func Pitches(tones []Tone) (pitches []int) {
	for _, tone := range tones {
		pitches = append(pitches, tone.Hz)
	}
	return pitches
}
