package journal

import (
	"bytes"
	"slices"
	"strings"
	"time"
)

// A record is kept back for at least window further events, for later lines to
// join it. One that is still pending is kept ten times as long.
const window = 10000

// Filter chooses records. The zero value takes all.
type Filter struct {
	Session string // an id, the start of one, or a project's name
	Since   time.Time
	Last    int
}

func (f Filter) admits(l *line) bool {
	return l.Of == "" && !l.Time.Before(f.Since) &&
		(f.Session == "" || IsSession(l.Session, f.Session) || l.Project == f.Session)
}

// IsSession reports whether text is a session's id, or the start of a UUID as
// `ttsq log` and `ttsq status` show it.
func IsSession(id, text string) bool {
	return id == text || len(text) >= 6 && strings.HasPrefix(id, text) && strings.Trim(text, "0123456789abcdef-") == ""
}

// mayAdmit saves parsing most lines when a session is asked for.
func (f Filter) mayAdmit(data []byte) bool {
	return f.Session == "" || bytes.Contains(data, []byte(f.Session)) || bytes.IndexByte(data, '\\') >= 0
}

// Reader joins events with their outcomes.
type Reader struct {
	filter Filter
	cursor *cursor
	open   map[string]*Record // by id: those that later lines may still join
	early  map[string]Result  // outcomes that a clock set back put in an earlier day's file
}

// Read returns a reader placed before the first record that f admits.
func (j Journal) Read(f Filter) (*Reader, error) {
	r := &Reader{f, &cursor{journal: j, file: fileName(f.Since)}, map[string]*Record{}, map[string]Result{}}
	if f.Last <= 0 {
		return r, nil
	}
	var err error
	left := f.Last
	r.cursor, err = j.rewind(r.cursor.file, func(data []byte) bool {
		if f.mayAdmit(data) {
			if l, ok := parse(data); ok && f.admits(&l) {
				left--
			}
		}
		return left == 0
	})
	return r, err
}

// Tail returns a reader of what is logged from now on.
func (j Journal) Tail() *Reader {
	return &Reader{Filter{}, j.end(), map[string]*Record{}, map[string]Result{}}
}

// Next visits, oldest first, each event logged since the last call, and each
// that was pending then and has been settled since.
func (r *Reader) Next(visit func(*Record) error) error {
	var batch []*Record
	late := map[string]bool{} // those pending before this call
	for id := range r.open {
		late[id] = true
	}
	flush := func(n int) error {
		slices.SortStableFunc(batch[:n], func(a, b *Record) int { return a.Time.Compare(b.Time) })
		for _, record := range batch[:n] {
			if record.Outcome != Pending {
				delete(r.open, record.ID)
			}
			if err := visit(record); err != nil {
				return err
			}
		}
		batch = slices.Delete(batch, 0, n)
		return nil
	}
	err := r.cursor.advance(func(data []byte) error {
		if !r.filter.mayAdmit(data) && !bytes.Contains(data, []byte(`"of":"`)) {
			return nil
		}
		l, ok := parse(data)
		if record := r.open[l.Of]; ok && record != nil {
			if record.join(l.Result); late[l.Of] && record.Outcome != Pending {
				delete(late, l.Of)
				batch = append(batch, record)
			}
		} else if ok && l.Outcome != "" && l.Of != "" && len(r.early) < window {
			r.early[l.Of] = l.Result
		} else if ok && r.filter.admits(&l) {
			if r.open[l.ID] = &l.Record; l.Outcome == Pending {
				l.join(r.early[l.ID])
			}
			if batch = append(batch, &l.Record); len(batch)%(2*window) == 0 {
				pending := slices.IndexFunc(batch[:window], func(r *Record) bool { return r.Outcome == Pending })
				if pending < 0 || len(batch) >= 10*window {
					return flush(len(batch) - window)
				}
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return flush(len(batch))
}
