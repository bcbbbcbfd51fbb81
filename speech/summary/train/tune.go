package main

import (
	"math"
	"slices"

	"ttsq/speech/summary/network"
)

// Tuning goes on from an earlier model, so it needs only the new labels. Whatever has no label is held to the earlier
// model's scores, so that the networks do not forget what they were first taught.

// unlabelledWeight is how much the earlier model's outcome for a reply counts, against 1 for a label.
const unlabelledWeight = 0.5

// copyParameters returns the weights of the earlier model's network with that index.
// A word that is new in v starts as the rare word that stood for it, and a new feature starts at zero.
func copyParameters(v network.Vocabulary, earlier *network.Model, index int) parameters {
	from := earlier.Networks[index]
	p := newParameters(v)
	p.layers = from.Layers
	for row, word := range v.Words {
		for _, old := range earlier.Span(network.Text{Words: []string{word}}).Words {
			from.Words.AddRow(p.words.row(row, network.WordSize), old)
		}
	}
	for row, feature := range v.Features {
		for _, old := range earlier.Span(network.Text{Features: []string{feature}}).Features {
			from.Features.AddRow(p.features.row(row, network.HiddenSize), old)
		}
	}
	return p
}

// fillIn gives e the earlier model's scores in place of the labels that it lacks.
func (e *example) fillIn(scores [][network.ScoreCount]float64, hasOutcome bool) {
	for i, score := range scores[e.sentences:] {
		if e.grades[i].labels == 0 {
			e.grades[i] = grade{labels: 1, good: sigmoid(float32(score[network.Good])), bad: sigmoid(float32(score[network.Bad]))}
		}
	}
	if !hasOutcome {
		e.failure = earlierVerdict(scores[:e.sentences], network.Failure)
		e.question = earlierVerdict(scores[:e.sentences], network.Question)
	}
}

func earlierVerdict(scores [][network.ScoreCount]float64, kind int) verdict {
	all := 1.0
	for _, score := range scores {
		all += math.Exp(score[kind])
	}
	v := verdict{weight: unlabelledWeight}
	for _, score := range scores {
		v.chances = append(v.chances, float32(math.Exp(score[kind])/all))
	}
	return v
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
