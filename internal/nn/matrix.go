// Package nn is the arithmetic of a convolutional network on float32 signals.
//
// Nearly all of the time goes into one operation, the convolution, which has an
// assembly kernel for amd64 and arm64. The kernel reads weights in the order in
// which an ONNX file stores them, so a model is used straight from its file.
package nn

// Matrix is a signal with one row for each channel and one column for each
// step in time. Copies of a Matrix share their values.
type Matrix struct {
	Rows, Cols int
	// Stride is the distance in Data from one row to the next.
	Stride int
	Data   []float32
}

// Row returns the values of one channel.
func (m Matrix) Row(i int) []float32 {
	return m.Data[i*m.Stride:][:m.Cols]
}

// RowRange returns a view of the rows from, up to but not including, to.
func (m Matrix) RowRange(from, to int) Matrix {
	return Matrix{Rows: to - from, Cols: m.Cols, Stride: m.Stride, Data: m.Data[from*m.Stride:]}
}

// ColumnRange returns a view of the columns from, up to but not including, to.
func (m Matrix) ColumnRange(from, to int) Matrix {
	return Matrix{Rows: m.Rows, Cols: to - from, Stride: m.Stride, Data: m.Data[from:]}
}

// CopyFrom overwrites m with source, which has the same shape.
func (m Matrix) CopyFrom(source Matrix) {
	for i := range m.Rows {
		copy(m.Row(i), source.Row(i))
	}
}

// Transpose returns a new matrix whose rows are the columns of m.
func (w *Workspace) Transpose(m Matrix) Matrix {
	out := w.uncleared(m.Cols, m.Rows)
	for i := range m.Rows {
		for j, value := range m.Row(i) {
			out.Data[j*out.Stride+i] = value
		}
	}
	return out
}

// Clear sets every value to zero.
func (m Matrix) Clear() {
	for i := range m.Rows {
		clear(m.Row(i))
	}
}

// Add adds source to dst, value by value.
func Add(dst, source []float32) {
	source = source[:len(dst)]
	for i := range dst {
		dst[i] += source[i]
	}
}

// AddScaled adds a multiple of source to dst, value by value.
func AddScaled(dst, source []float32, factor float32) {
	source = source[:len(dst)]
	for i := range dst {
		dst[i] += factor * source[i]
	}
}
