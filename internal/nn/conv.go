package nn

import "fmt"

// Conv is a one-dimensional convolution. With one tap it is a matrix product.
type Conv struct {
	// Weights has a row for each output channel. A row holds the taps of the first input channel, then of the second, and so on.
	Weights Matrix
	// Bias has a value for each output channel, or is nil.
	Bias []float32
	// Taps is how many input columns make one output column, and Dilation is the distance between them.
	Taps, Dilation int
}

// Product returns the convolution that multiplies weights by its input.
func Product(weights Matrix) Conv {
	return Conv{Weights: weights, Taps: 1, Dilation: 1}
}

// Inputs is the number of input channels.
func (c Conv) Inputs() int { return c.Weights.Cols / c.Taps }

// Outputs is the number of output channels.
func (c Conv) Outputs() int { return c.Weights.Rows }

// Span is how many more columns the input has than the output.
func (c Conv) Span() int { return (c.Taps - 1) * c.Dilation }

// OutputRange returns the convolution that makes only some of the output channels.
func (c Conv) OutputRange(from, to int) Conv {
	c.Weights = c.Weights.RowRange(from, to)
	if c.Bias != nil {
		c.Bias = c.Bias[from:to]
	}
	return c
}

// Apply returns the convolution of x as a new matrix.
func (w *Workspace) Apply(c Conv, x Matrix) Matrix {
	out := w.Matrix(c.Outputs(), x.Cols-c.Span())
	w.AddConv(out, c, x)
	return out
}

// Depthwise filters each row of x by itself, with the same row of c. The result has the shape of x.
func (w *Workspace) Depthwise(c Conv, x Matrix) Matrix {
	out := w.uncleared(x.Rows, x.Cols)
	w.EachRow(out, func(values []float32, row int) {
		for i := range values {
			values[i] = c.Bias[row]
		}
		for tap, weight := range c.Weights.Row(row) {
			shift := tap*c.Dilation - c.Span()/2
			from, to := max(0, -shift), min(x.Cols, x.Cols-shift)
			if from < to {
				AddScaled(values[from:to], x.Row(row)[from+shift:], weight)
			}
		}
	})
	return out
}

// AddConv adds the convolution of x to dst. The matrix x must come from a
// Workspace. It panics if the shapes do not fit.
func (w *Workspace) AddConv(dst Matrix, c Conv, x Matrix) {
	w.addConv(fastestKernel(), dst, c, x)
}

func (w *Workspace) addConv(k kernel, dst Matrix, c Conv, x Matrix) {
	if x.Rows != c.Inputs() || dst.Rows != c.Outputs() || x.Cols != dst.Cols+c.Span() {
		panic(fmt.Sprintf("a layer from %d to %d channels does not fit between %d and %d", c.Inputs(), c.Outputs(), x.Rows, dst.Rows))
	}
	// One task is a band of rows within a block of columns. The block's input stays in the cache from one band to the next.
	const blockCols = 8 * maxTileCols
	bands := (dst.Rows + k.rows - 1) / k.rows
	blocks := (dst.Cols + blockCols - 1) / blockCols
	const workPerTask = 1 << 19 // multiplications, or about 5 microseconds
	bandWork := k.rows * c.Weights.Cols * max(1, min(dst.Cols, blockCols))
	w.EachRange(bands*blocks, 1+workPerTask/bandWork, func(first, end int) {
		for task := first; task < end; task++ {
			row := task % bands * k.rows
			col := task / bands * blockCols
			endRow := min(row+k.rows, dst.Rows)
			endCol := min(col+blockCols, dst.Cols)
			band := dst.RowRange(row, endRow).ColumnRange(col, endCol)
			k.addBand(band, c.OutputRange(row, endRow), x.ColumnRange(col, endCol+c.Span()))
		}
	})
}

// addBand computes at most one tile's height of rows, tile by tile.
func (k kernel) addBand(dst Matrix, c Conv, x Matrix) {
	if dst.Rows > 1 && dst.Rows < k.rows {
		for row := range dst.Rows {
			k.addBand(dst.RowRange(row, row+1), c.OutputRange(row, row+1), x)
		}
		return
	}
	var bias [maxTileRows]float32
	copy(bias[:], c.Bias)
	t := tile{
		weights: c.Weights.Data, weightStride: c.Weights.Stride, bias: bias[:],
		xStride: x.Stride, inputs: x.Rows, taps: c.Taps, dilation: c.Dilation,
	}
	if dst.Rows == 1 {
		t.weightStride = 0 // The kernel computes the same row several times.
	}
	for col := 0; col < dst.Cols; col += t.cols {
		left := dst.Cols - col
		t.cols = k.wide
		if left <= k.wide-k.narrow {
			t.cols = k.narrow
		}
		t.x = x.Data[col:]
		if dst.Rows == k.rows && t.cols <= left {
			t.dst, t.dstStride = dst.Data[col:], dst.Stride
			k.run(&t)
			continue
		}
		k.addPartOfTile(dst.ColumnRange(col, col+min(left, t.cols)), t)
	}
}

// addPartOfTile computes a whole tile aside, and adds to dst only what fits.
func (k kernel) addPartOfTile(dst Matrix, t tile) {
	var whole [maxTileRows * maxTileCols]float32
	t.dst, t.dstStride = whole[:], maxTileCols
	k.run(&t)
	for row := range dst.Rows {
		Add(dst.Row(row), whole[row*maxTileCols:])
	}
}
