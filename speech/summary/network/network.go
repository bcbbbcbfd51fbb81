// Package network scores runs of words with small neural networks.
//
// A network has three layers. The first slides filters over the words, five at a time. The second reads the strongest
// response of each filter within a span, in the sentences before it and in those after it, and also the span's features.
// The third makes the scores. The program in ../train fits the weights.
package network

import "ttsq/internal/nn"

// The sizes of a network.
const (
	WordSize   = 24 // numbers that stand for a word
	Window     = 5  // words that a filter sees
	Filters    = 64
	HiddenSize = 48 // outputs of the second layer
)

// The scores that a span gets, each in log odds.
const (
	Good     = iota // heard alone, it tells the main news
	Bad             // heard alone, it misleads or is garbled
	Failure         // it says that the work is left broken
	Question        // it waits for the user
	ScoreCount
)

// A Table has a row of numbers for each word, or for each feature.
type Table interface {
	AddRow(dst []float32, row int)
}

// A Network is one set of weights.
type Network struct {
	Words, Features Table
	Layers          [3]nn.Conv
}

// NewLayers returns layers of the right sizes, whose weights are all zero.
func NewLayers() [3]nn.Conv {
	layer := func(inputs, taps, outputs int) nn.Conv {
		size := inputs * taps
		weights := nn.Matrix{Rows: outputs, Cols: size, Stride: size, Data: make([]float32, outputs*size)}
		return nn.Conv{Weights: weights, Bias: make([]float32, outputs), Taps: taps, Dilation: 1}
	}
	return [3]nn.Conv{layer(WordSize, Window, Filters), layer(3*Filters, 1, HiddenSize), layer(HiddenSize, 1, ScoreCount)}
}

// A Span is a sentence, or words taken from one. Its words and features are rows of the tables.
type Span struct {
	Sentence int
	Words    []int
	Features []int
}

// A Pass is what a network computed. All but its scores are of use only in training.
type Pass struct {
	Inputs [3]nn.Matrix        // of each layer
	Starts []int               // the first column of each span in the first layer's output
	Peaks  [][3]*[Filters]Peak // for each span: within it, before its sentence and after it
	Scores nn.Matrix           // a row for each score and a column for each span
}

// Run scores spans, of which the first are the reply's sentences, in order. The result is valid until w is reset.
func (n *Network) Run(w *nn.Workspace, spans []Span, sentences int) Pass {
	var p Pass
	p.Inputs[0], p.Starts = n.embed(w, spans)
	p.Peaks = findPeaks(w.Apply(n.Layers[0], p.Inputs[0]), spans, p.Starts, sentences)
	p.Inputs[1] = w.Matrix(3*Filters, len(spans))
	for row := range 3 * Filters {
		values := p.Inputs[1].Row(row)
		for i := range spans {
			values[i] = p.Peaks[i][row/Filters][row%Filters].Value()
		}
	}
	hidden := w.Apply(n.Layers[1], p.Inputs[1])
	var sum [HiddenSize]float32
	for i, span := range spans {
		clear(sum[:])
		for _, feature := range span.Features {
			n.Features.AddRow(sum[:], feature)
		}
		for row, value := range sum {
			cell := &hidden.Data[row*hidden.Stride+i]
			*cell = max(0, *cell+value)
		}
	}
	p.Inputs[2] = hidden
	p.Scores = w.Apply(n.Layers[2], hidden)
	return p
}

// embed gives each word a column. Empty columns keep a filter from seeing two spans at once.
func (n *Network) embed(w *nn.Workspace, spans []Span) (embedded nn.Matrix, starts []int) {
	const gap = Window / 2
	columns := 0
	for _, span := range spans {
		starts = append(starts, columns)
		columns += len(span.Words) + gap
	}
	embedded = w.Matrix(WordSize, columns+gap)
	var vector [WordSize]float32
	for i, span := range spans {
		for j, word := range span.Words {
			clear(vector[:])
			n.Words.AddRow(vector[:], word)
			for row, value := range vector {
				embedded.Data[row*embedded.Stride+starts[i]+gap+j] = value
			}
		}
	}
	return embedded, starts
}
