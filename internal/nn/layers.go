package nn

// Term is a convolution of a stream, centred so that the result has the stream's length.
type Term struct {
	Conv  Conv
	Input *Stream
}

// Convolve returns the convolution of s.
func (s *Stream) Convolve(c Conv) *Stream {
	return Sum(nil, Term{c, s})
}

// Sum returns the sum of the terms and of base, which may be nil. It is fastest
// if the term that looks furthest ahead comes first.
func Sum(base *Stream, terms ...Term) *Stream {
	readers := make([]*Reader, len(terms))
	for i, term := range terms {
		before := term.Conv.Span() / 2
		readers[i] = term.Input.NewReader(before, term.Conv.Span()-before)
	}
	var baseReader *Reader
	if base != nil {
		baseReader = base.NewReader(0, 0)
	}
	work := terms[0].Input.work
	return work.NewStream(terms[0].Conv.Outputs(), terms[0].Input.Length, func(dst Matrix, _ int) {
		readers[0].Prepare(dst.Cols)
		if baseReader == nil {
			dst.Clear()
		} else {
			dst.CopyFrom(baseReader.Read(dst.Cols))
		}
		for i, term := range terms {
			work.AddConv(dst, term.Conv, readers[i].Read(dst.Cols))
		}
	})
}

// Combine returns a stream in which each column depends only on the same column
// of the inputs. The function computes one row. It is fastest if the input that
// looks furthest ahead comes first.
func Combine(rows int, compute func(dst []float32, row int, inputs []Matrix), inputs ...*Stream) *Stream {
	readers := make([]*Reader, len(inputs))
	for i, input := range inputs {
		readers[i] = input.NewReader(0, 0)
	}
	work := inputs[0].work
	columns := make([]Matrix, len(inputs))
	return work.NewStream(rows, inputs[0].Length, func(dst Matrix, _ int) {
		for _, reader := range readers {
			reader.Prepare(dst.Cols)
		}
		for i, reader := range readers {
			columns[i] = reader.Read(dst.Cols)
		}
		work.EachRow(dst, func(values []float32, row int) { compute(values, row, columns) })
	})
}

// EachRow calls task with each row of m, on several cores if m is large.
func (w *Workspace) EachRow(m Matrix, task func(values []float32, row int)) {
	const valuesPerTask = 4096
	w.EachRange(m.Rows, 1+valuesPerTask/m.Cols, func(from, to int) {
		for row := from; row < to; row++ {
			task(m.Row(row), row)
		}
	})
}

// LeakyReLU returns s with its negative values multiplied by slope.
func (s *Stream) LeakyReLU(slope float32) *Stream {
	return Combine(s.Rows, func(dst []float32, row int, inputs []Matrix) { LeakyReLU(dst, inputs[0].Row(row), slope) }, s)
}

// Upsampler is a transposed convolution, which makes Factor columns out of each one.
type Upsampler struct {
	Factor int
	// phases is an ordinary convolution with Factor rows for each output channel. Interleaved, they are that channel.
	phases Conv
}

// NewUpsampler rearranges the weights of a transposed convolution. They have a row for each input
// channel, which holds 2*factor taps for each output channel. The factor is even.
func NewUpsampler(weights Matrix, bias []float32, factor int) Upsampler {
	outputs := len(bias)
	cols := 2 * weights.Rows
	phases := Conv{Taps: 2, Dilation: 1, Bias: make([]float32, outputs*factor)}
	phases.Weights = Matrix{Rows: outputs * factor, Cols: cols, Stride: cols, Data: make([]float32, outputs*factor*cols)}
	for output := range outputs {
		for input := range weights.Rows {
			taps := weights.Row(input)[output*2*factor:]
			for phase := range factor {
				row := output*factor + phase
				phases.Bias[row] = bias[output]
				phases.Weights.Data[row*cols+2*input] = taps[factor+phase]
				phases.Weights.Data[row*cols+2*input+1] = taps[phase]
			}
		}
	}
	return Upsampler{Factor: factor, phases: phases}
}

// Upsample returns s at a higher rate.
func (s *Stream) Upsample(u Upsampler) *Stream {
	// Each column of phases lies between two input columns, so there is one more of them than of those.
	input := s.NewReader(1, 0)
	phases := s.work.NewStream(u.phases.Outputs(), s.Length+1, func(dst Matrix, _ int) {
		x := input.Read(dst.Cols)
		dst.Clear()
		s.work.AddConv(dst, u.phases, x)
	}).NewReader(0, 1)
	half := u.Factor / 2
	out := s.work.NewStream(u.phases.Outputs()/u.Factor, s.Length*u.Factor, func(dst Matrix, _ int) {
		count := dst.Cols / u.Factor
		source := phases.Read(count)
		s.work.EachRow(dst, func(values []float32, row int) {
			for offset := range u.Factor {
				phase, column := (offset+half)%u.Factor, (offset+half)/u.Factor
				for i, value := range source.Row(row*u.Factor + phase)[column:][:count] {
					values[i*u.Factor+offset] = value
				}
			}
		})
	})
	out.step = u.Factor
	return out
}
