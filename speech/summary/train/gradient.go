package main

import (
	"math"

	"ttsq/internal/nn"
	"ttsq/speech/summary/network"
)

// How much an excerpt counts, against 1 for a reply's outcome. One with no label is taken for not good, since most are not.
const (
	gradedWeight   = 0.15
	ungradedWeight = 0.075
)

// addGradient adds to gradient how each weight affects the example's loss, which is the negative log likelihood of its labels.
func addGradient(w *nn.Workspace, gradient, weights parameters, e example) {
	pass := weights.run(w, e)
	slopes := w.Matrix(network.ScoreCount, len(e.spans))
	for i, g := range e.grades {
		column := e.sentences + i
		if g.labels == 0 {
			slopes.Row(network.Good)[column] = ungradedWeight * sigmoid(pass.Scores.Row(network.Good)[column])
			continue
		}
		slopes.Row(network.Good)[column] = gradedWeight * (sigmoid(pass.Scores.Row(network.Good)[column]) - g.good/g.labels)
		slopes.Row(network.Bad)[column] = gradedWeight * (sigmoid(pass.Scores.Row(network.Bad)[column]) - g.bad/g.labels)
	}
	e.failure.setSlopes(slopes.Row(network.Failure), pass.Scores.Row(network.Failure)[:e.sentences])
	e.question.setSlopes(slopes.Row(network.Question), pass.Scores.Row(network.Question)[:e.sentences])

	hidden := goBack(w, gradient.layers[2], weights.layers[2], pass.Inputs[2], slopes)
	for row := range hidden.Rows {
		for i, slope := range hidden.Row(row) {
			if pass.Inputs[2].Row(row)[i] == 0 {
				hidden.Row(row)[i] = 0 // an output that was cut off at zero passes nothing back
				continue
			}
			for _, feature := range e.spans[i].Features {
				gradient.features.row(feature, network.HiddenSize)[row] += slope
			}
		}
	}

	peaks := goBack(w, gradient.layers[1], weights.layers[1], pass.Inputs[1], hidden)
	responses := w.Matrix(network.Filters, pass.Inputs[0].Cols-weights.layers[0].Span())
	for row := range peaks.Rows {
		filter := row % network.Filters
		for i, slope := range peaks.Row(row) {
			if peak := pass.Peaks[i][row/network.Filters][filter]; peak.Value() > 0 {
				responses.Row(filter)[peak.Column()] += slope
			}
		}
	}

	embedded := w.Transpose(goBack(w, gradient.layers[0], weights.layers[0], pass.Inputs[0], responses))
	for i, span := range e.spans {
		for j, word := range span.Words {
			nn.Add(gradient.words.row(word, network.WordSize), embedded.Row(pass.Starts[i]+network.Window/2+j))
		}
	}
}

// setSlopes treats the sentences as rivals in a softmax, with "none of them" as one more whose score is 0.
func (v verdict) setSlopes(slopes, scores []float32) {
	all, right := 1.0, 0.0
	for _, score := range scores {
		all += math.Exp(float64(score))
	}
	for i, score := range scores {
		slopes[i] = v.weight * float32(math.Exp(float64(score))/all)
	}
	for i, chance := range v.chances {
		slopes[i] -= v.weight * chance
	}
	for _, i := range v.sentences {
		right += math.Exp(float64(scores[i]))
	}
	for _, i := range v.sentences {
		slopes[i] -= v.weight * float32(math.Exp(float64(scores[i]))/right)
	}
}

// goBack takes the slopes of a layer's output. It adds to the layer's gradient, and returns the slopes of its input.
func goBack(w *nn.Workspace, gradient, layer nn.Conv, input, output nn.Matrix) nn.Matrix {
	for row := range output.Rows {
		for _, slope := range output.Row(row) {
			gradient.Bias[row] += slope
		}
	}
	// With a row for each tap of each input, a convolution is a matrix product.
	taps := w.Matrix(layer.Weights.Cols, output.Cols)
	for row := range taps.Rows {
		copy(taps.Row(row), input.Row(row / layer.Taps)[row%layer.Taps:])
	}
	w.AddConv(gradient.Weights, nn.Product(output), w.Transpose(taps))
	taps = w.Apply(nn.Product(w.Transpose(layer.Weights)), output)
	slopes := w.Matrix(input.Rows, input.Cols)
	for row := range taps.Rows {
		nn.Add(slopes.Row(row / layer.Taps)[row%layer.Taps:][:output.Cols], taps.Row(row))
	}
	return slopes
}

func sigmoid(score float32) float32 { return float32(1 / (1 + math.Exp(-float64(score)))) }
