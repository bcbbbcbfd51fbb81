package network

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"ttsq/internal/nn"
)

// A Vocabulary lists the words and the features that have a row in the tables. Both lists are sorted.
type Vocabulary struct {
	Words, Features []string
}

// A Text is a span whose words and features are still spelled out.
type Text struct {
	Sentence int
	Words    []string
	Features []string
}

// Rare returns what stands for a word that is not in the vocabulary.
func Rare(word string) string {
	for _, ending := range [...]string{"ed", "ing", "ly", "s"} {
		if strings.HasSuffix(word, ending) {
			return "<rare>" + ending
		}
	}
	return "<rare>"
}

// Span looks up the words and features of text. It leaves out the features that it does not know.
func (v Vocabulary) Span(text Text) Span {
	span := Span{Sentence: text.Sentence, Words: make([]int, 0, len(text.Words)), Features: make([]int, 0, len(text.Features))}
	for _, word := range text.Words {
		row, known := slices.BinarySearch(v.Words, word)
		if !known {
			row, known = slices.BinarySearch(v.Words, Rare(word))
		}
		if known {
			span.Words = append(span.Words, row)
		}
	}
	for _, feature := range text.Features {
		if row, known := slices.BinarySearch(v.Features, feature); known {
			span.Features = append(span.Features, row)
		}
	}
	return span
}

// A Model is several networks that were trained apart. Their mean is more often right than any one of them.
type Model struct {
	Vocabulary
	Networks []Network
}

// Score returns the mean scores of each text. The first texts are the reply's sentences, in order.
func (m *Model) Score(texts []Text, sentences int) [][ScoreCount]float64 {
	if len(texts) == 0 {
		return nil
	}
	spans := make([]Span, len(texts))
	for i, text := range texts {
		spans[i] = m.Span(text)
	}
	scores := make([][ScoreCount]float64, len(texts))
	var w nn.Workspace
	for _, network := range m.Networks {
		w.Reset()
		pass := network.Run(&w, spans, sentences)
		for kind := range ScoreCount {
			for i, score := range pass.Scores.Row(kind) {
				scores[i][kind] += float64(score) / float64(len(m.Networks))
			}
		}
	}
	return scores
}

// Load reads a model that the trainer wrote. The vocabulary is the words, an empty line and the features, one to a line.
// The weights are packed arrays: for each network its words, its features, and each layer's weights and bias.
func Load(vocabulary string, weights []byte) *Model {
	words, features, _ := strings.Cut(strings.TrimSpace(vocabulary), "\n\n")
	m := &Model{Vocabulary: Vocabulary{strings.Split(words, "\n"), strings.Split(features, "\n")}}
	next := func(count int) packed {
		array := packed{step: math.Float32frombits(binary.LittleEndian.Uint32(weights)), values: weights[4:][:count]}
		weights = weights[4+count:]
		return array
	}
	for len(weights) > 0 {
		network := Network{Layers: NewLayers()}
		network.Words = next(len(m.Words) * WordSize)
		network.Features = next(len(m.Features) * HiddenSize)
		for _, layer := range network.Layers {
			next(len(layer.Weights.Data)).AddRow(layer.Weights.Data, 0)
			next(len(layer.Bias)).AddRow(layer.Bias, 0)
		}
		m.Networks = append(m.Networks, network)
	}
	return m
}

// Pack appends an array to the weights: a float32 step, and then each value as a signed byte that counts steps.
func Pack(weights []byte, values []float32) []byte {
	step := max(slices.Max(values), -slices.Min(values), 1e-9) / math.MaxInt8
	weights = binary.LittleEndian.AppendUint32(weights, math.Float32bits(step))
	for _, value := range values {
		weights = append(weights, byte(int8(math.Round(float64(value/step)))))
	}
	return weights
}

// A packed array is read in place, so that a new process unpacks only the rows that it needs.
type packed struct {
	step   float32
	values []byte
}

func (p packed) AddRow(dst []float32, row int) {
	for i, value := range p.values[row*len(dst):][:len(dst)] {
		dst[i] += p.step * float32(int8(value))
	}
}
