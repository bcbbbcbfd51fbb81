package journal

import (
	"bytes"
	"slices"
)

// Find returns the newest record for which match is true, or nil.
func (j Journal) Find(match func(*Record) bool) (found *Record, err error) {
	results := map[string][]Result{}
	_, err = j.rewind("", func(data []byte) bool {
		l, ok := parse(data)
		if l.Of != "" {
			results[l.Of] = append(results[l.Of], l.Result)
			return false
		}
		for _, result := range slices.Backward(results[l.ID]) {
			l.join(result)
		}
		delete(results, l.ID)
		if ok && match(&l.Record) {
			found = &l.Record
		}
		return found != nil
	})
	return found, err
}

// LastSpoken returns the words heard last. It goes by when they were heard, not by when they were sent.
func (j Journal) LastSpoken() (Result, error) {
	var last Result
	_, err := j.rewind("", func(data []byte) bool {
		if bytes.Contains(data, []byte(`"text":"`)) {
			l, _ := parse(data)
			last = l.Result
		}
		return last.Text != ""
	})
	return last, err
}

// Arrival is what the log knows of an event from another machine.
type Arrival struct {
	ID      string
	Host    string
	Settled bool // a later line gives its outcome
}

// Arrivals lists, oldest first, the events from other machines among the last lines of the log.
func (j Journal) Arrivals(most int) (arrivals []Arrival, err error) {
	settled := map[string]bool{}
	lines := 0
	_, err = j.rewind("", func(data []byte) bool {
		if bytes.Contains(data, []byte(`"host":"`)) || bytes.Contains(data, []byte(`"of":"`)) {
			l, ok := parse(data)
			switch {
			case ok && l.Of == "":
				arrivals = append(arrivals, Arrival{ID: l.ID, Host: l.Host, Settled: settled[l.ID]})
			case ok && l.Outcome != "":
				settled[l.Of] = true
			}
		}
		lines++
		return len(arrivals) == most || lines == 5*most
	})
	slices.Reverse(arrivals)
	return arrivals, err
}

// Knows reports whether any event is of the given session or project, as Filter.Session names them.
func (j Journal) Knows(name string) (known bool) {
	filter := Filter{Session: name}
	_, _ = j.rewind("", func(data []byte) bool {
		if filter.mayAdmit(data) {
			l, ok := parse(data)
			known = ok && filter.admits(&l)
		}
		return known
	})
	return known
}
