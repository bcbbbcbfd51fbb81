package vits

import (
	"math"
	"math/rand/v2"
	"runtime/debug"

	"ttsq/internal/nn"
)

// Options say how a sentence is spoken.
type Options struct {
	// Length multiplies the length of every phoneme.
	Length float32
	// Noise varies the sound, and DurationNoise the rhythm. With both at zero the speech is flat, and the same every time.
	Noise, DurationNoise float32
	// Random is the source of the noise.
	Random *rand.Rand
}

func (o Options) normal() float32 { return float32(o.Random.NormFloat64()) }

const (
	// stepFrames is how many frames the decoder makes at once. They fill whole tiles of the kernel, and fit in the cache.
	stepFrames = 6
	// batchFrames is how many frames the flow makes at once after its first few. Its
	// weights are half of the model, and are read from memory once for each batch.
	batchFrames = 48
)

// Sentence is speech that is computed as it is read.
type Sentence struct {
	model   *Model
	codes   *nn.Stream
	samples *nn.Reader
	left    int
	// lookahead is how many frames of codes the decoder needs beyond those that it has turned into samples.
	lookahead, framesRead int
}

// Start reads a sentence of phoneme ids and decides its timing. The sentence uses the workspace until it is dropped.
func (m *Model) Start(work *nn.Workspace, ids []int, o Options) (_ *Sentence, err error) {
	defer recoverAsError(&err, debug.SetPanicOnFault(true))
	work.Reset()
	text := m.encoder.encode(work, m.curves, ids)
	frames := m.durations.predict(work, m.curves, text, o)
	x := m.sampleCodes(work, work.Apply(m.encoder.project, text), frames, o)
	for _, step := range m.flow {
		x = step.apply(m.curves, x)
	}
	codes := x.Convolve(m.decoder.input)
	audio := m.decoder.decode(codes)
	return &Sentence{model: m, codes: codes, samples: audio.NewReader(0, 0), left: audio.Length}, nil
}

// sampleCodes gives each frame a code, drawn from the normal distribution of its phoneme.
func (m *Model) sampleCodes(work *nn.Workspace, distributions nn.Matrix, frames []int, o Options) *nn.Stream {
	var phonemeOf []int
	for phoneme, count := range frames {
		for range count {
			phonemeOf = append(phonemeOf, phoneme)
		}
	}
	channels := distributions.Rows / 2
	return work.NewStream(channels, len(phonemeOf), func(dst nn.Matrix, from int) {
		for row := range channels {
			codes, means, logDeviations := dst.Row(row), distributions.Row(row), distributions.Row(channels+row)
			for i, phoneme := range phonemeOf[from:][:dst.Cols] {
				codes[i] = means[phoneme] + o.normal()*o.Noise*m.curves.exp.At(logDeviations[phoneme])
			}
		}
	})
}

// Left is the number of samples that are still to come.
func (s *Sentence) Left() int { return s.left }

// Next computes the next 70 ms or so of samples, which lie between -1 and 1 and are valid until the next call.
func (s *Sentence) Next() (_ []float32, err error) {
	defer recoverAsError(&err, debug.SetPanicOnFault(true))
	s.framesRead += stepFrames
	if s.lookahead > 0 && s.codes.Computed() < s.framesRead+s.lookahead {
		s.codes.ComputeTo(s.codes.Computed() + batchFrames)
	}
	count := min(s.left, stepFrames*s.model.decoder.samplesPerFrame())
	samples := s.samples.Read(count).Row(0)
	s.left -= count
	if s.lookahead == 0 {
		s.lookahead = s.codes.Computed() - s.framesRead
	}
	for i, value := range samples {
		if math.IsNaN(float64(value)) {
			panic("its weights are not numbers")
		}
		samples[i] = s.model.curves.tanh.At(value)
	}
	return samples, nil
}
