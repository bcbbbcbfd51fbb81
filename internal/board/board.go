// Package board is the live view of `ttsq status --watch`.
//
// It draws with a few escape codes. A terminal framework would add its start-up
// cost to every hook, which runs the same binary.
package board

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"ttsq/config"
	"ttsq/internal/attention"
	"ttsq/internal/control"
	"ttsq/internal/status"
	"ttsq/internal/submit"
	"ttsq/internal/tmux"
)

const (
	enterScreen = "\x1b[?1049h\x1b[?25l"
	leaveScreen = "\x1b[?25h\x1b[?1049l"
)

type board struct {
	config   *config.Config
	report   status.Report
	rows     []status.Session
	cursor   int
	followed bool // the cursor has been moved, and now stays with its session
	message  string
}

// Run shows the board until the user quits or ctx ends.
func Run(ctx context.Context, c *config.Config) error {
	in := int(os.Stdin.Fd())
	saved, err := term.MakeRaw(in)
	if err != nil {
		return err
	}
	defer func() { _ = term.Restore(in, saved) }()
	fmt.Print(enterScreen)
	defer fmt.Print(leaveScreen)

	keys := make(chan rune)
	go readKeys(keys)
	tick := time.NewTicker(500 * time.Millisecond)
	defer tick.Stop()
	for b := (&board{config: c}); ; {
		b.refresh()
		width, height, _ := term.GetSize(int(os.Stdout.Fd()))
		fmt.Print("\x1b[H" + strings.Join(b.view(width, height), "\x1b[K\r\n") + "\x1b[J")
		select {
		case key, open := <-keys:
			if !open || strings.ContainsRune("q\x03\x04\x1b", key) {
				return nil
			}
			b.press(key)
		case <-tick.C:
		case <-ctx.Done():
			return nil
		}
	}
}

// readKeys turns the arrows into j and k, and drops other escape sequences.
func readKeys(keys chan<- rune) {
	defer close(keys)
	arrows := strings.NewReplacer("\x1b[A", "k", "\x1bOA", "k", "\x1b[B", "j", "\x1bOB", "j")
	buffer := make([]byte, 64)
	for {
		n, err := os.Stdin.Read(buffer)
		if err != nil {
			return
		}
		typed := arrows.Replace(string(buffer[:n]))
		if typed != "\x1b" {
			typed, _, _ = strings.Cut(typed, "\x1b")
		}
		for _, key := range typed {
			keys <- key
		}
	}
}

func (b *board) refresh() {
	b.report = status.Full(b.config, time.Now())
	rows := slices.Concat(b.report.Waiting, b.report.Others)
	if b.followed && b.cursor < len(b.rows) {
		if i := slices.IndexFunc(rows, func(s status.Session) bool { return s.ID == b.rows[b.cursor].ID }); i >= 0 {
			b.cursor = i
		}
	}
	b.rows, b.cursor = rows, max(0, min(b.cursor, len(rows)-1))
}

func (b *board) press(key rune) {
	if b.message = ""; len(b.rows) == 0 {
		return
	}
	s := b.rows[b.cursor]
	var err error
	switch key {
	case 'j':
		b.cursor, b.followed = min(b.cursor+1, len(b.rows)-1), true
	case 'k':
		b.cursor, b.followed = max(b.cursor-1, 0), true
	case '\r', '\n':
		err = tmux.Jump(s.Pane)
	case 'm':
		if mute := (attention.Mute{Session: s.ID}); s.Muted {
			_, err = control.Unmute(b.config, mute)
		} else {
			err = control.Mute(b.config, mute)
		}
	case 'r':
		err = b.repeat(s)
	case 's':
		control.Skip(b.config)
	}
	if err != nil {
		b.message = err.Error()
	}
}

func (b *board) repeat(s status.Session) error {
	e, err := control.Repetition(b.config, s.ID)
	if err != nil {
		return err
	}
	return submit.Say(b.config, e)
}
