package nn

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomMatrix(w *Workspace, random *rand.Rand, rows, cols int) Matrix {
	m := w.Matrix(rows, cols)
	for i := range m.Data {
		m.Data[i] = random.Float32() - 0.5
	}
	return m
}

func randomConv(w *Workspace, random *rand.Rand, inputs, outputs, taps, dilation int) Conv {
	weights := randomMatrix(w, random, outputs, inputs*taps)
	return Conv{Weights: weights, Bias: randomMatrix(w, random, 1, outputs).Row(0), Taps: taps, Dilation: dilation}
}

// convAt is the definition of a convolution. Columns outside x are zeros.
func convAt(c Conv, x Matrix, row, col int) float32 {
	sum := float64(c.Bias[row])
	for input := range x.Rows {
		for tap := range c.Taps {
			if at := col + tap*c.Dilation; at >= 0 && at < x.Cols {
				sum += float64(c.Weights.Row(row)[input*c.Taps+tap] * x.Row(input)[at])
			}
		}
	}
	return float32(sum)
}

func expectValues(t *testing.T, got Matrix, want func(row, col int) float32) {
	t.Helper()
	for row := range got.Rows {
		for col, value := range got.Row(row) {
			if expected := want(row, col); !(math.Abs(float64(value-expected)) < 1e-4) {
				t.Fatalf("row %d, column %d of %d by %d is %v, want %v", row, col, got.Rows, got.Cols, value, expected)
			}
		}
	}
}

func TestEveryKernelAddsTheConvolutionAndTouchesNothingElse(t *testing.T) {
	for _, k := range append(vectorKernels(), plainKernel()) {
		t.Run(string(k.instructions), func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			for range 100 {
				w := &Workspace{Cores: 1 + random.IntN(3)}
				c := randomConv(w, random, 1+random.IntN(12), 1+random.IntN(26), 1+random.IntN(7), 1+random.IntN(5))
				cols := 1 + random.IntN(1<<random.IntN(10))
				x := randomMatrix(w, random, c.Inputs(), cols+c.Span())
				before := randomMatrix(w, random, c.Outputs()+maxTileRows, cols+maxTileCols)
				after := w.Matrix(before.Rows, before.Cols)
				after.CopyFrom(before)
				w.addConv(k, after.RowRange(0, c.Outputs()).ColumnRange(0, cols), c, x)
				expectValues(t, after, func(row, col int) float32 {
					if row >= c.Outputs() || col >= cols {
						return before.Row(row)[col]
					}
					return before.Row(row)[col] + convAt(c, x, row, col)
				})
			}
		})
	}
}

func TestAPanicOnAnotherCoreReachesTheCaller(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "broken" {
			t.Errorf("recovered %v", cause)
		}
	}()
	(&Workspace{Cores: 4}).Each(100, func(int) { panic("broken") })
}

func TestACurveIsWithinAMillionth(t *testing.T) {
	curve := NewCurve(math.Tanh)
	for x := float32(-40); x < 40; x += 0.0013 {
		if got, want := float64(curve.At(x)), math.Tanh(float64(x)); math.Abs(got-want) > 1e-6 {
			t.Fatalf("at %v: %v, want %v", x, got, want)
		}
	}
}

func BenchmarkConv(b *testing.B) {
	for _, k := range append(vectorKernels(), plainKernel()) {
		b.Run(string(k.instructions), func(b *testing.B) {
			w, random := &Workspace{}, rand.New(rand.NewPCG(1, 2))
			c := randomConv(w, random, 64, 64, 7, 3)
			x, dst := randomMatrix(w, random, 64, 2048+c.Span()), w.Matrix(64, 2048)
			for b.Loop() {
				w.addConv(k, dst, c, x)
			}
			b.ReportMetric(2*64*64*7*2048*float64(b.N)/b.Elapsed().Seconds()/1e9, "GFLOPS")
		})
	}
}
