package queue

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"

	"github.com/gofrs/flock"

	"ttsq/internal/hint"
)

// ErrTaken means that another player is running.
var ErrTaken = errors.New("a player is already running")

// Seat is the right to be the player.
type Seat struct {
	// Listener accepts the connections that Call makes. It is nil where the
	// system or the folder allows no socket, and the player has to poll.
	Listener net.Listener

	queue Queue
	lock  *flock.Flock
	file  fs.FileInfo
}

// TakeSeat makes this process the player. A player that Summon started passes
// summoned, to take over the socket that was opened for it.
func (q Queue) TakeSeat(summoned bool) (*Seat, error) {
	s := &Seat{queue: q}
	if summoned {
		s.Listener = inheritedListener()
	}
	err := q.Locked(func() error {
		lock, got, err := q.tryLock("player.lock")
		if err != nil {
			return fmt.Errorf("cannot take the player's lock: %w", err)
		} else if !got {
			return hint.With(ErrTaken, "it ends by itself when idle; `ttsq status` shows what it is doing")
		}
		s.lock = lock
		if s.Listener == nil {
			s.Listener, _ = q.listen()
		}
		s.file, err = lock.Stat()
		return err
	})
	if err != nil {
		s.release()
		return nil, err
	}
	return s, nil
}

// Lost reports whether the lock file has been deleted or replaced, so that
// another player may be running.
func (s *Seat) Lost() bool {
	now, err := os.Stat(s.lock.Path())
	return err != nil || !os.SameFile(now, s.file)
}

// Leave gives up the seat if idle, which runs inside the queue's mutex, agrees.
func (s *Seat) Leave(idle func() bool) bool {
	left := false
	leave := func() error {
		if left = idle(); left {
			s.release()
		}
		return nil
	}
	// Locking would make a deleted state folder again.
	if s.Lost() || s.queue.Locked(leave) != nil {
		_ = leave()
	}
	return left
}

func (s *Seat) release() {
	if s.Listener != nil {
		_ = s.Listener.Close()
	}
	if path, err := s.queue.socketPath(); err == nil && s.file != nil && !s.Lost() {
		_ = os.Remove(path)
	}
	if s.lock != nil {
		_ = s.lock.Unlock()
	}
}
