package queue

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"ttsq/config"
	"ttsq/internal/store"
)

// The flags of "ttsq player" with which a sender starts a player or a standby.
const (
	PlayerFlag  = "--summoned"
	StandbyFlag = "--standby"
)

// Deliver gets an event to the player, and starts one if none is running. An
// event that speaks also gets a standby if it needs one. Call it inside Locked.
func (q Queue) Deliver(e *Event, speaks bool, keys config.Keys) error {
	e.Surroundings = Surroundings()
	m := Message{Keys: keys}
	_, putErr := q.Put(e)
	if putErr != nil && !errors.Is(putErr, ErrFull) {
		m.Event = e
	}
	reached, err := q.reach(m, e.Surroundings, speaks)
	if reached && !errors.Is(putErr, ErrFull) {
		return nil
	}
	return cmp.Or(putErr, err)
}

// WakeOrStart makes sure that a player is awake and has the keys. It does not
// wait for the player. Call it inside Locked.
func (q Queue) WakeOrStart(keys config.Keys) error {
	_, err := q.reach(Message{Keys: keys}, Surroundings(), true)
	return err
}

// reach sends m to a running player or to a new one.
// It reports whether that worked; a player with no socket has to look for itself.
func (q Queue) reach(m Message, surroundings string, needsSound bool) (reached bool, err error) {
	// A player that is still starting has the socket, but not yet the lock.
	if !q.PlayerRunning() && !q.Wake(Message{}) {
		err := q.start(PlayerFlag, surroundings, m)
		return err == nil, err
	}
	info := q.PlayerInfo()
	if info.Surroundings == surroundings && info.PID > 0 {
		resume(info.PID)
	}
	reached = q.Wake(m)
	doubtful := info.Surroundings != surroundings || info.NoDevice
	if needsSound && doubtful && !q.held(standbyLockFile(surroundings)) {
		err = q.start(StandbyFlag, surroundings, Message{Keys: m.Keys})
	}
	return reached, err
}

// start runs "ttsq player" with a message on its standard input. It inherits
// none of the caller's streams, or the agent would wait for it. This is a sender's
// last step, as a player that is loading competes with it for the processor.
func (q Queue) start(flag, surroundings string, m Message) error {
	stdin, err := q.launch(flag, surroundings)
	if err != nil {
		return fmt.Errorf("cannot start the player: %w", err)
	}
	defer func() { _ = stdin.Close() }()
	if m.empty() {
		return nil
	}
	line, err := store.Line(m)
	if err == nil {
		_, err = stdin.Write(line)
	}
	return err
}

// launch returns the writing end of the new process's standard input.
func (q Queue) launch(flag, surroundings string) (*os.File, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }()
	pid, err := q.detach([]string{self, "player", flag}, r, flag == PlayerFlag)
	if err != nil {
		_ = w.Close()
		return nil, err
	}
	if flag == PlayerFlag { // for senders that come before it has taken the lock
		q.writeInfo(PlayerInfo{Surroundings: surroundings, PID: pid})
	}
	return w, nil
}
