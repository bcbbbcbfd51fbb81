package nn

import "math"

const (
	curveLimit = 20 // A curve reaches from -curveLimit to curveLimit,
	curveSteps = 64 // with this many pieces for each unit.
	curveSize  = 2 * curveLimit * curveSteps
)

// Curve is a smooth function as a table of parabolas, which is several times
// faster than package math and about as exact as a float32 can be.
type Curve [curveSize]struct{ constant, linear, square float32 }

// NewCurve samples f. Below -20 and above 20, the curve is constant.
func NewCurve(f func(float64) float64) *Curve {
	var c Curve
	for i := range c {
		at := func(part float64) float64 { return f((float64(i)+part)/curveSteps - curveLimit) }
		start, middle, end := at(0), at(0.5), at(1)
		c[i].constant = float32(start)
		c[i].linear = float32(4*middle - 3*start - end)
		c[i].square = float32(2*start + 2*end - 4*middle)
	}
	return &c
}

// At returns the function's value.
func (c *Curve) At(x float32) float32 {
	position := float64(x)*curveSteps + curveSize/2
	if !(position > 0) {
		return c[0].constant
	}
	if position >= curveSize {
		return c[curveSize-1].constant
	}
	piece := &c[int(position)]
	part := float32(position - float64(int(position)))
	return piece.constant + part*(piece.linear+part*piece.square)
}

// LeakyReLU copies source to dst, with its negative values multiplied by slope.
func LeakyReLU(dst, source []float32, slope float32) {
	// The sign bit picks the factor, because a branch here would be mispredicted half of the time.
	factors := [2]float32{1, slope}
	source = source[:len(dst)]
	for i, value := range source {
		dst[i] = value * factors[math.Float32bits(value)>>31]
	}
}

// Norm is layer normalisation, with a scale and a shift for each channel.
type Norm struct {
	Scale, Shift []float32
}

// Normalize gives each column of x a mean of zero and a variance of one, and then scales and shifts each row.
func (w *Workspace) Normalize(n Norm, x Matrix) {
	const width = 48
	const epsilon = 1e-5
	w.EachRange(x.Cols, width, func(from, to int) {
		part := x.ColumnRange(from, to)
		var sums, squares [width]float64
		for row := range part.Rows {
			for i, value := range part.Row(row) {
				sums[i] += float64(value)
				squares[i] += float64(value) * float64(value)
			}
		}
		var means, factors [width]float32
		for i := range part.Cols {
			mean := sums[i] / float64(part.Rows)
			means[i] = float32(mean)
			factors[i] = float32(1 / math.Sqrt(squares[i]/float64(part.Rows)-mean*mean+epsilon))
		}
		for row := range part.Rows {
			values, scale, shift := part.Row(row), n.Scale[row], n.Shift[row]
			for i, value := range values {
				values[i] = (value-means[i])*factors[i]*scale + shift
			}
		}
	})
}

// Softmax multiplies x by scale, and turns each column into shares that add up to one. The curve is math.Exp.
func (w *Workspace) Softmax(exp *Curve, x Matrix, scale float32) {
	const width = 48
	w.EachRange(x.Cols, width, func(from, to int) {
		part := x.ColumnRange(from, to)
		var largest, sums [width]float32
		copy(largest[:], part.Row(0))
		for row := range part.Rows {
			for i, value := range part.Row(row) {
				if value > largest[i] {
					largest[i] = value
				}
			}
		}
		for row := range part.Rows {
			values := part.Row(row)
			for i, value := range values {
				values[i] = exp.At((value - largest[i]) * scale)
				sums[i] += values[i]
			}
		}
		for row := range part.Rows {
			values := part.Row(row)
			for i := range values {
				values[i] /= sums[i]
			}
		}
	})
}
