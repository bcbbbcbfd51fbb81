package journal

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"ttsq/internal/store"
)

// keptDays is how many days' files stay beside today's.
const keptDays = 30

// Journal is the log in one state folder.
type Journal struct{ dir string }

// In returns the log of a state folder.
func In(stateDir string) Journal { return Journal{filepath.Join(stateDir, "log")} }

// Add logs an event.
func (j Journal) Add(r Record) error {
	r.Version = version
	return j.append(r)
}

// Settle logs what became of the event with that id.
func (j Journal) Settle(id string, result Result) error {
	return j.append(resultLine{version, id, result})
}

// append writes a line in one call, which keeps concurrent writers apart.
func (j Journal) append(v any) error {
	data, err := store.Line(v)
	if err != nil {
		return err
	}
	path := filepath.Join(j.dir, fileName(time.Now()))
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if errors.Is(err, fs.ErrNotExist) {
		j.prune()
		f, err = store.InDir(j.dir, func() (*os.File, error) {
			return os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
		})
	}
	if err == nil {
		_, err = f.Write(data)
		err = errors.Join(err, f.Close())
	}
	if err != nil {
		return fmt.Errorf("cannot write the log: %w", err)
	}
	return nil
}

// prune removes files past their time. If the clock has leapt more than a year
// past the newest file, it counts from that file, so that one wrong reading
// cannot empty the log.
func (j Journal) prune() {
	names, _ := j.files()
	if len(names) == 0 {
		return
	}
	newest, _ := time.Parse(time.DateOnly, strings.TrimSuffix(names[len(names)-1], ".jsonl"))
	if now := time.Now(); newest.After(now.AddDate(-1, 0, 0)) {
		newest = now
	}
	for _, name := range names {
		if name < fileName(newest.AddDate(0, 0, -keptDays)) {
			_ = os.Remove(filepath.Join(j.dir, name))
		}
	}
}

// fileName goes by UTC, on which terminals in different zones agree.
func fileName(t time.Time) string { return t.UTC().Format(time.DateOnly) + ".jsonl" }

// files lists the days' files, oldest first.
func (j Journal) files() ([]string, error) {
	entries, err := os.ReadDir(j.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read the log: %w", err)
	}
	var names []string
	for _, entry := range entries {
		if _, err := time.Parse(time.DateOnly+".jsonl", entry.Name()); err == nil {
			names = append(names, entry.Name())
		}
	}
	return names, nil
}
