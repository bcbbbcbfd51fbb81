package network

import (
	"math"
	"slices"
	"testing"
)

// detector builds a model whose Failure score is 1 for a span with the word "fails", and whose Question score
// is 1 if an earlier sentence has it. The feature "late" makes the Good score 1.
func detector() *Model {
	words, features, layers := make([]float32, 3*WordSize), make([]float32, HiddenSize), NewLayers()
	words[1*WordSize] = 1
	features[2] = 1
	layers[0].Weights.Row(0)[Window/2] = 1
	layers[1].Weights.Row(0)[0] = 1
	layers[1].Weights.Row(1)[Filters] = 1
	layers[2].Weights.Row(Failure)[0] = 1
	layers[2].Weights.Row(Question)[1] = 1
	layers[2].Weights.Row(Good)[2] = 1
	weights := Pack(Pack(nil, words), features)
	for _, layer := range layers {
		weights = Pack(Pack(weights, layer.Weights.Data), layer.Bias)
	}
	return Load("<rare>\nfails\nit\n\nlate\n", slices.Concat(weights, weights))
}

func TestASpanIsScoredByItsWordsItsContextAndItsFeatures(t *testing.T) {
	got := detector().Score([]Text{
		{Sentence: 0, Words: []string{"it"}},
		{Sentence: 1, Words: []string{"zorblax", "fails"}},
		{Sentence: 2, Words: []string{"it"}, Features: []string{"late", "unknown"}},
		{Sentence: 1, Words: []string{"zorblax"}},
	}, 3)
	want := [][ScoreCount]float64{{}, {Failure: 1}, {Question: 1, Good: 1}, {}}
	isNear := func(a, b [ScoreCount]float64) bool {
		return slices.EqualFunc(a[:], b[:], func(x, y float64) bool { return math.Abs(x-y) < 1e-5 })
	}
	if !slices.EqualFunc(got, want, isNear) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPackingKeepsValuesToWithinHalfAStep(t *testing.T) {
	values := []float32{-2.54, -0.013, 0, 1.005}
	got := make([]float32, len(values))
	packed{step: 0.02, values: Pack(nil, values)[4:]}.AddRow(got, 0)
	for i, value := range values {
		if math.Abs(float64(got[i]-value)) > 0.01 {
			t.Errorf("%v became %v", value, got[i])
		}
	}
}
