package nn

// Stream is a signal that is computed from left to right, only as far as it is
// read. It keeps only the columns that a reader still needs, so a chain of
// streams takes the same memory for any length, and computes nothing twice.
//
// All of a stream's readers must be made before any of them reads.
type Stream struct {
	Rows, Length int

	work *Workspace
	// fill computes the columns from the given one into dst, overwriting what is there.
	fill func(dst Matrix, from int)
	// step divides the number of every column at which a call of fill starts or ends.
	step    int
	readers []*Reader

	held       Matrix // has the columns from first up to end
	first, end int
}

// NewStream returns a stream whose columns are computed by fill, in order.
func (w *Workspace) NewStream(rows, length int, fill func(dst Matrix, from int)) *Stream {
	return &Stream{Rows: rows, Length: length, work: w, fill: fill, step: 1}
}

// Reader reads a stream in order. Columns outside the stream are zeros.
type Reader struct {
	stream        *Stream
	before, after int
	next          int
}

// NewReader returns a reader that gets extra columns before and after the ones it asks for.
func (s *Stream) NewReader(before, after int) *Reader {
	r := &Reader{stream: s, before: before, after: after}
	s.readers = append(s.readers, r)
	s.first = min(s.first, -before)
	s.end = s.first
	return r
}

// Prepare computes what reading count columns will need.
func (r *Reader) Prepare(count int) {
	r.stream.ComputeTo(r.next + count + r.after)
}

// Read returns the next count columns, between the extra ones. They are valid
// until the stream computes more, so prepare all readers before reading several.
func (r *Reader) Read(count int) Matrix {
	r.Prepare(count)
	s := r.stream
	from := r.next - s.first
	r.next += count
	return s.held.ColumnRange(from-r.before, from+count+r.after)
}

// Computed is the number of columns that have been computed so far.
func (s *Stream) Computed() int { return max(0, s.end) }

// ComputeTo computes the columns up to end, if that has not been done.
func (s *Stream) ComputeTo(end int) {
	if end <= s.end {
		return
	}
	end = (end + s.step - 1) / s.step * s.step
	s.makeRoom(end)
	columns := func(from, to int) Matrix { return s.held.ColumnRange(from-s.first, to-s.first) }
	from := max(s.end, 0)
	to := max(from, min(end, s.Length))
	if s.end < from {
		columns(s.end, from).Clear()
	}
	if from < to {
		s.fill(columns(from, to), from)
	}
	if to < end {
		columns(to, end).Clear()
	}
	s.end = end
}

// makeRoom drops the columns that every reader has passed, and makes room up to end.
func (s *Stream) makeRoom(end int) {
	first := s.end
	for _, r := range s.readers {
		first = min(first, r.next-r.before)
	}
	kept := s.held.ColumnRange(first-s.first, s.end-s.first)
	if end-first > s.held.Cols {
		s.held = s.work.uncleared(s.Rows, end-first+maxTileCols)
	}
	if kept.Cols > 0 {
		s.held.ColumnRange(0, kept.Cols).CopyFrom(kept)
	}
	s.first = first
}
