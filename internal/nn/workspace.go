package nn

import "sync/atomic"

// Workspace holds the memory and the cores of one computation. Reusing it for
// the next computation saves allocating. One goroutine uses it at a time.
type Workspace struct {
	// Cores is how many cores may work at once. Zero means one.
	Cores int

	blocks [][]float32
	used   int

	job     atomic.Pointer[sharedJob] // the latest
	helpers atomic.Int64              // how many goroutines are looking for jobs
}

// Matrix returns a matrix of zeros, which is valid until Reset, or until the
// end of the Scope in which it was made.
func (w *Workspace) Matrix(rows, cols int) Matrix {
	m := w.uncleared(rows, cols)
	clear(m.Data)
	return m
}

func (w *Workspace) uncleared(rows, cols int) Matrix {
	// A row takes an odd number of cache lines, so that rows do not compete for the same few places in the cache.
	const line = 16
	stride := ((cols+line-1)/line | 1) * line
	// A kernel reads a whole tile even where fewer columns are left.
	size := rows*stride + maxTileCols
	if w.used == len(w.blocks) {
		w.blocks = append(w.blocks, nil)
	}
	if len(w.blocks[w.used]) < size {
		w.blocks[w.used] = make([]float32, size)
	}
	w.used++
	return Matrix{Rows: rows, Cols: cols, Stride: stride, Data: w.blocks[w.used-1][:size]}
}

// Scope returns a function that takes back every matrix made since the call.
func (w *Workspace) Scope() (end func()) {
	used := w.used
	return func() { w.used = used }
}

// Reset takes back every matrix.
func (w *Workspace) Reset() { w.used = 0 }
