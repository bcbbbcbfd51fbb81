package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"ttsq/internal/nn"
	"ttsq/speech/summary/network"
)

const (
	rounds         = 7
	batchSize      = 16
	stepSize       = 0.004
	tuningStepSize = 0.0006
	decay          = 0.1 // pulls the weights towards zero
)

// In each round some words are taken for rare ones and some features are left out, so that no one of them decides.
// A word with commonUses uses is hidden half as often as one with few.
const (
	hiddenWords    = 0.4
	hiddenFeatures = 0.1
	commonUses     = 2000
)

// A table is a network.Table that can be changed.
type table []float32

func (t table) row(row, size int) []float32 { return t[row*size:][:size] }

func (t table) AddRow(dst []float32, row int) { nn.Add(dst, t.row(row, len(dst))) }

// parameters are a network's weights, or anything else that has a number for each weight.
type parameters struct {
	words, features table
	layers          [3]nn.Conv
}

func newParameters(v network.Vocabulary) parameters {
	return parameters{make(table, len(v.Words)*network.WordSize), make(table, len(v.Features)*network.HiddenSize), network.NewLayers()}
}

// arrays lists the parameters in the order that network.Load reads.
func (p parameters) arrays() [][]float32 {
	arrays := [][]float32{p.words, p.features}
	for _, layer := range p.layers {
		arrays = append(arrays, layer.Weights.Data, layer.Bias)
	}
	return arrays
}

func (p parameters) run(w *nn.Workspace, e example) network.Pass {
	return (&network.Network{Words: p.words, Features: p.features, Layers: p.layers}).Run(w, e.spans, e.sentences)
}

func randomParameters(v network.Vocabulary, random *rand.Rand) parameters {
	p := newParameters(v)
	fill := func(array []float32, spread float64) {
		for i := range array {
			array[i] = float32(spread * random.NormFloat64())
		}
	}
	fill(p.words, 0.15)
	fill(p.features, 0.02)
	for _, layer := range p.layers {
		fill(layer.Weights.Data, 1/math.Sqrt(3*float64(layer.Weights.Cols)))
	}
	// Few sentences report a failure or ask.
	p.layers[2].Bias[network.Failure], p.layers[2].Bias[network.Question] = -4, -4
	return p
}

// fit trains the network with that index by the AdamW method, with a step that shrinks to nothing.
// It starts from the earlier model's network, if that has one. The index decides all that is random.
func fit(v network.Vocabulary, examples []example, earlier *network.Model, index int) parameters {
	random := rand.New(rand.NewPCG(uint64(index), 0))
	weights := randomParameters(v, random)
	firstStep := stepSize
	if index < len(earlier.Networks) {
		weights = copyParameters(v, earlier, index)
		firstStep = tuningStepSize
	}
	gradient, means, squares := newParameters(v), newParameters(v), newParameters(v)
	var order []int
	for range rounds {
		order = append(order, random.Perm(len(examples))...)
	}
	chances := hidingChances(v, examples)
	var w nn.Workspace
	step := 0.0
	for batch := range slices.Chunk(order, batchSize) {
		for _, i := range batch {
			w.Reset()
			addGradient(&w, gradient, weights, examples[i].partlyHidden(v, chances, random))
		}
		size := firstStep * (1 - step*batchSize/float64(len(order)))
		step++
		for i, array := range weights.arrays() {
			descend(array, gradient.arrays()[i], means.arrays()[i], squares.arrays()[i], size, step)
		}
	}
	return weights
}

// descend moves the weights against the gradient, and clears it. The means and squares are running averages of the gradient.
func descend(weights, gradient, means, squares []float32, size, step float64) {
	const meanMemory, squareMemory, tiny = 0.9, 0.999, 1e-12
	corrected := float32(size * math.Sqrt(1-math.Pow(squareMemory, step)) / (1 - math.Pow(meanMemory, step)))
	kept := float32(1 - size*decay)
	for i, g := range gradient {
		g += tiny // keeps the averages of unused rows away from the smallest numbers, which are slow
		means[i] = meanMemory*means[i] + (1-meanMemory)*g
		squares[i] = squareMemory*squares[i] + (1-squareMemory)*g*g
		weights[i] = kept*weights[i] - corrected*means[i]/(float32(math.Sqrt(float64(squares[i])))+1e-8)
	}
	clear(gradient)
}

// hidingChances gives the chance that each word is hidden. Marks and the words that stand for others never are.
func hidingChances(v network.Vocabulary, examples []example) []float64 {
	counts := make([]float64, len(v.Words))
	for _, e := range examples {
		for _, span := range e.spans[:e.sentences] {
			for _, row := range span.Words {
				counts[row]++
			}
		}
	}
	chances := make([]float64, len(v.Words))
	for row, word := range v.Words {
		if 'a' <= word[0] && word[0] <= 'z' {
			chances[row] = hiddenWords * commonUses / (commonUses + counts[row])
		}
	}
	return chances
}

func (e example) partlyHidden(v network.Vocabulary, chances []float64, random *rand.Rand) example {
	e.spans = slices.Clone(e.spans)
	for i, span := range e.spans {
		span.Features = slices.DeleteFunc(slices.Clone(span.Features), func(int) bool { return random.Float64() < hiddenFeatures })
		span.Words = slices.Clone(span.Words)
		for j, row := range span.Words {
			if random.Float64() < chances[row] {
				span.Words[j], _ = slices.BinarySearch(v.Words, network.Rare(v.Words[row]))
			}
		}
		e.spans[i] = span
	}
	return e
}
