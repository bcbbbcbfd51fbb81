// Package tmux asks about, and jumps to, the pane that an agent runs in.
package tmux

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"ttsq/queue"
)

func run(pane queue.Pane, args ...string) (string, error) {
	if pane.Socket != "" {
		args = append([]string{"-S", pane.Socket}, args...)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 500*time.Millisecond)
	defer cancel()
	cmd := exec.CommandContext(ctx, "tmux", args...)
	cmd.WaitDelay = 100 * time.Millisecond
	out, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("tmux: %s: %w", strings.TrimSpace(string(out)), err)
	}
	return string(out), nil
}

// Focused reports whether the pane is the active one of a terminal that has the focus.
func Focused(pane queue.Pane) bool {
	if pane.ID == "" {
		return false
	}
	clients, _ := run(pane, "list-clients", "-F", "#{pane_id} #{client_flags}")
	for line := range strings.Lines(clients) {
		if id, flags, _ := strings.Cut(line, " "); id == pane.ID && strings.Contains(flags, "focused") {
			return true
		}
	}
	return false
}

// Jump brings the pane to the front.
func Jump(pane queue.Pane) error {
	if pane.ID == "" {
		return errors.New("that session is not in a tmux pane on this machine")
	}
	if _, err := run(pane, "select-window", "-t", pane.ID, ";", "select-pane", "-t", pane.ID); err != nil {
		return err
	}
	_, _ = run(pane, "switch-client", "-t", pane.ID) // there may be no client to switch
	return nil
}
