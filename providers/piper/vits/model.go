// Package vits turns phoneme ids into speech with a VITS network, as Piper exports it.
//
// The network has four parts, each in a file of its own:
//
//	encoder    reads the whole sentence, and describes the sound of each phoneme
//	durations  decides how many frames each phoneme lasts (a frame is usually 256 samples)
//	flow       turns those descriptions, with some noise, into a code for each frame
//	decoder    turns the codes into samples
//
// The last two do nine tenths of the work and look only half a second ahead, so
// they run as streams: the first samples are ready long before the last.
//
// VITS is described in Kim, Kong and Son (2021), arXiv:2106.06103.
package vits

import (
	"fmt"
	"math"
	"runtime/debug"

	"ttsq/internal/nn"
	"ttsq/providers/piper/onnx"
)

// Model is a loaded network. Any number of goroutines may use it at once.
type Model struct {
	encoder   encoder
	durations durationPredictor
	flow      []coupling
	decoder   decoder
	curves    curves
}

// curves are the smooth functions that the network applies to many values.
type curves struct {
	exp, sigmoid, tanh, normalCDF *nn.Curve
}

// Load finds the network's weights in the contents of an ONNX file, which must
// outlive the model. A model with several speakers speaks as the given one.
func Load(file []byte, speaker int) (_ *Model, err error) {
	defer recoverAsError(&err, debug.SetPanicOnFault(true))
	graph, err := onnx.Parse(file)
	if err != nil {
		return nil, err
	}
	w := newWeights(graph, speaker)
	m := &Model{encoder: loadEncoder(w), durations: loadDurationPredictor(w), flow: loadFlow(w), decoder: loadDecoder(w)}
	m.curves = curves{
		exp:       nn.NewCurve(math.Exp),
		sigmoid:   nn.NewCurve(func(x float64) float64 { return 1 / (1 + math.Exp(-x)) }),
		tanh:      nn.NewCurve(math.Tanh),
		normalCDF: nn.NewCurve(func(x float64) float64 { return math.Erfc(-x/math.Sqrt2) / 2 }),
	}
	return m, nil
}

// recoverAsError is deferred by each exported function that reads weights. Missing layers, layers that
// do not fit together and a file that shrinks while it is mapped all cause a panic, and none may end the process.
func recoverAsError(err *error, oldPanicOnFault bool) {
	debug.SetPanicOnFault(oldPanicOnFault)
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("it is not a Piper model that ttsq can run: %v", cause)
	}
}
