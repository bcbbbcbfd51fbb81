package nn

const (
	maxTileRows = 8
	maxTileCols = 48
)

// tile is one call of a kernel. For each of its rows r and columns c, the kernel adds to dst[r*dstStride+c]:
//
//	bias[r] + the sum over i < inputs and t < taps of weights[r*weightStride+i*taps+t] * x[i*xStride+t*dilation+c]
type tile struct {
	dst, x, weights, bias            []float32
	dstStride, xStride, weightStride int
	inputs, taps, dilation           int
	cols                             int
}

// instructions names a set of vector instructions.
type instructions string

const plainGo instructions = "plain Go"

// kernel describes the tiles that one set of instructions computes. A tile is wide or narrow.
type kernel struct {
	instructions       instructions
	rows, wide, narrow int
}

func plainKernel() kernel { return kernel{plainGo, 4, 2, 2} }

// Instructions names the vector instructions that this processor lets the package use, such as "AVX2".
func Instructions() string { return string(fastestKernel().instructions) }

// run checks every bound, since assembly does not, and computes the tile.
func (k kernel) run(t *tile) {
	if t.inputs < 1 || t.taps < 1 || t.dilation < 1 {
		panic("a layer is empty")
	}
	_ = t.dst[(k.rows-1)*t.dstStride+t.cols-1]
	_ = t.x[(t.inputs-1)*t.xStride+(t.taps-1)*t.dilation+t.cols-1]
	_ = t.weights[(k.rows-1)*t.weightStride+t.inputs*t.taps-1]
	_ = t.bias[k.rows-1]
	if k.instructions == plainGo {
		tilePlain(t)
		return
	}
	k.runAssembly(t)
}

// tilePlain computes 4 rows by 2 columns, which is as many sums as fit in registers.
func tilePlain(t *tile) {
	size := t.inputs * t.taps
	w0, w1 := t.weights[:size], t.weights[t.weightStride:][:size]
	w2, w3 := t.weights[2*t.weightStride:][:size], t.weights[3*t.weightStride:][:size]
	var a0, a1, a2, a3, b0, b1, b2, b3 float32
	for input := range t.inputs {
		for tap := range t.taps {
			i := input*t.taps + tap
			x := t.x[input*t.xStride+tap*t.dilation:][:2]
			a0, b0 = a0+w0[i]*x[0], b0+w0[i]*x[1]
			a1, b1 = a1+w1[i]*x[0], b1+w1[i]*x[1]
			a2, b2 = a2+w2[i]*x[0], b2+w2[i]*x[1]
			a3, b3 = a3+w3[i]*x[0], b3+w3[i]*x[1]
		}
	}
	for row, sums := range [4][2]float32{{a0, b0}, {a1, b1}, {a2, b2}, {a3, b3}} {
		t.dst[row*t.dstStride] += t.bias[row] + sums[0]
		t.dst[row*t.dstStride+1] += t.bias[row] + sums[1]
	}
}

func fastestKernel() kernel {
	return append(vectorKernels(), plainKernel())[0]
}
