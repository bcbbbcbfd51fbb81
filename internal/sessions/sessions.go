// Package sessions keeps what is known of each session, and the mutes, in the
// state folder, where they outlive the player.
package sessions

import (
	"cmp"
	"encoding/hex"
	"hash/fnv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"ttsq/internal/attention"
	"ttsq/internal/store"
	"ttsq/queue"
)

// Store is the sessions of one state folder. The player writes them; while
// there is none, a sender does, inside the queue's mutex.
type Store struct{ Dir string }

func (st Store) path(key string) string {
	hash := fnv.New128a()
	_, _ = hash.Write([]byte(key))
	return filepath.Join(st.Dir, "sessions", hex.EncodeToString(hash.Sum(nil))+".json")
}

func load(path string) *attention.Session {
	var s attention.Session
	broken := func(d *attention.Dialog) bool { return d == nil || d.Event == nil || d.Event.Settings == nil }
	if store.Load(path, &s) != nil || s.Key == "" || slices.ContainsFunc(s.Dialogs, broken) || s.Last.Muted != nil && s.Last.Muted.Settings == nil {
		return nil
	}
	return &s
}

// All returns every session that can be read, living or not.
func (st Store) All() (all []*attention.Session) {
	dir := filepath.Join(st.Dir, "sessions")
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".json") {
			if s := load(filepath.Join(dir, entry.Name())); s != nil {
				all = append(all, s)
			}
		}
	}
	return all
}

// Over reports whether a session has ended without saying so.
func Over(s *attention.Session, now time.Time) bool {
	if alive, known := s.Process.Check(); known {
		return !alive
	}
	return s.Stale(now)
}

// Save writes a session, or removes one that has ended.
func (st Store) Save(s *attention.Session) error {
	if s.Ended {
		return os.RemoveAll(st.path(s.Key))
	}
	return store.Save(st.path(s.Key), s)
}

// Of returns the session that e belongs to, which may be new.
func (st Store) Of(e *queue.Event) *attention.Session {
	return cmp.Or(load(st.path(e.SessionKey())), attention.NewSession(e))
}

func (st Store) mutesPath() string { return filepath.Join(st.Dir, "mutes.json") }

// Mutes returns the mutes that have yet to end.
func (st Store) Mutes(now time.Time) (mutes attention.Mutes) {
	if store.Load(st.mutesPath(), &mutes) != nil {
		return nil
	}
	return slices.DeleteFunc(mutes, func(m attention.Mute) bool { return !m.Active(now) })
}

// SaveMutes replaces the mutes. Call it inside the queue's mutex.
func (st Store) SaveMutes(mutes attention.Mutes) error { return store.Save(st.mutesPath(), mutes) }
