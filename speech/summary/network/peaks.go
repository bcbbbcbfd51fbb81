package network

import (
	"math"

	"ttsq/internal/nn"
)

// A Peak is the strongest response of a filter, and the column where it was. It is zero if the filter did not respond.
// The response's bits stand above the column's, so the stronger of two peaks is the greater, and finding it takes no branch.
type Peak int64

func newPeak(value float32, column int) Peak { return Peak(math.Float32bits(value))<<32 | Peak(column) }

// Value is the response.
func (p Peak) Value() float32 { return math.Float32frombits(uint32(p >> 32)) }

// Column is where the response was.
func (p Peak) Column() int { return int(uint32(p)) }

// findPeaks returns for each span the peaks within it, those before its sentence and those after it.
func findPeaks(responses nn.Matrix, spans []Span, starts []int, sentences int) [][3]*[Filters]Peak {
	within := make([][Filters]Peak, len(spans))
	for filter := range Filters {
		row := responses.Row(filter)
		for i, span := range spans {
			var peak Peak
			for j, value := range row[starts[i]:][:len(span.Words)] {
				peak = max(peak, newPeak(value, starts[i]+j))
			}
			within[i][filter] = peak
		}
	}
	before, after := make([][Filters]Peak, sentences), make([][Filters]Peak, sentences)
	for i := 1; i < sentences; i++ {
		back := sentences - 1 - i
		for filter := range Filters {
			before[i][filter] = max(before[i-1][filter], within[i-1][filter])
			after[back][filter] = max(after[back+1][filter], within[back+1][filter])
		}
	}
	peaks := make([][3]*[Filters]Peak, len(spans))
	for i, span := range spans {
		peaks[i] = [3]*[Filters]Peak{&within[i], &before[span.Sentence], &after[span.Sentence]}
	}
	return peaks
}
