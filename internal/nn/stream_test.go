package nn

import (
	"math/rand/v2"
	"testing"
)

func streamOf(w *Workspace, m Matrix) *Stream {
	return w.NewStream(m.Rows, m.Cols, func(dst Matrix, from int) { dst.CopyFrom(m.ColumnRange(from, from+dst.Cols)) })
}

// readInPieces reads a whole stream in pieces of random sizes.
func readInPieces(w *Workspace, random *rand.Rand, s *Stream) Matrix {
	whole, reader := w.Matrix(s.Rows, s.Length), s.NewReader(0, 0)
	for at := 0; at < s.Length; {
		count := min(1+random.IntN(70), s.Length-at)
		whole.ColumnRange(at, at+count).CopyFrom(reader.Read(count))
		at += count
	}
	return whole
}

func TestAStreamIsTheSameHoweverItIsRead(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 50 {
		w := &Workspace{Cores: 2}
		x := randomMatrix(w, random, 5, 1+random.IntN(300))
		first, second := randomConv(w, random, 5, 9, 5, 1+random.IntN(9)), randomConv(w, random, 9, 5, 3, 1+random.IntN(40))
		middle := w.Matrix(9, x.Cols)
		for row := range middle.Rows {
			for col := range middle.Cols {
				value := convAt(first, x, row, col-first.Span()/2)
				middle.Row(row)[col] = max(value, value/10)
			}
		}
		source := streamOf(w, x)
		residual := Sum(source, Term{second, source.Convolve(first).LeakyReLU(0.1)})
		expectValues(t, readInPieces(w, random, residual), func(row, col int) float32 {
			return x.Row(row)[col] + convAt(second, middle, row, col-second.Span()/2)
		})
	}
}

func TestUpsamplingIsATransposedConvolution(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, factor := range []int{2, 4, 8} {
		w := &Workspace{}
		x := randomMatrix(w, random, 6, 1+random.IntN(100))
		weights, bias := randomMatrix(w, random, 6, 3*2*factor), []float32{1, 2, 3}
		got := readInPieces(w, random, streamOf(w, x).Upsample(NewUpsampler(weights, bias, factor)))
		expectValues(t, got, func(row, col int) float32 {
			sum := bias[row]
			for input := range x.Rows {
				for at, value := range x.Row(input) {
					if tap := col + factor/2 - at*factor; tap >= 0 && tap < 2*factor {
						sum += value * weights.Row(input)[row*2*factor+tap]
					}
				}
			}
			return sum
		})
	}
}
