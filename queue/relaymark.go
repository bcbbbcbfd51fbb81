package queue

import (
	"os"
	"path/filepath"
	"time"
)

func (q Queue) relayMark() string { return filepath.Join(q.Dir, "relay") }

// MarkRelay records that a listener is attached at this moment.
func (q Queue) MarkRelay() { _ = os.WriteFile(q.relayMark(), []byte("\n"), 0o600) }

// RelayWithin reports whether a listener has been attached lately, so that a
// machine with no speaker may expect it back.
func (q Queue) RelayWithin(span time.Duration) bool {
	info, err := os.Stat(q.relayMark())
	return err == nil && time.Since(info.ModTime()) < span
}
