package queue

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"ttsq/config"
	"ttsq/internal/store"
)

// Summon wakes the player, or starts one, and hands it keys. Call it inside
// Locked. It does not wait for the player.
func (q Queue) Summon(keys config.Keys) error {
	m := Message{Keys: keys}
	if q.Wake(m) || q.Seated() {
		return nil
	}
	if err := q.start(m); err != nil {
		return fmt.Errorf("cannot start the player: %w", err)
	}
	return nil
}

// start runs `ttsq player --summoned` with m on its standard input. It inherits
// none of the caller's streams, or the agent would wait for it.
func (q Queue) start(m Message) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	line, err := store.Line(m)
	if err != nil {
		return err
	}
	r, w, err := os.Pipe()
	if err != nil {
		return err
	}
	defer func() { _, _ = r.Close(), w.Close() }()

	cmd := exec.Command(self, "player", "--summoned")
	cmd.Stdin, cmd.Env = r, config.BareEnvironment()
	cmd.Dir = filepath.VolumeName(self) + string(filepath.Separator)
	if err := q.detach(cmd); err != nil {
		return err
	}
	go func() { _ = cmd.Wait() }() // a long-lived sender must reap it
	_, err = w.Write(line)
	return err
}
