package agent

import (
	"errors"
	"io"
	"io/fs"

	"ttsq/internal/store"
	"ttsq/queue"
)

// Watchable reports whether ReadHint can learn anything about e's dialog.
func Watchable(e *queue.Event) bool {
	return e.StatusFile != "" || e.Process.PID != 0 || e.Agent == "codex" && e.Transcript != ""
}

// ReadHint looks at the process behind a dialog, and at Codex's transcript or
// Claude Code's status file. Those may be absent or have another shape.
func ReadHint(e *queue.Event, previous string) string {
	alive, known := e.Process.Check()
	if known && !alive {
		return queue.HintGone
	} else if e.Agent == "codex" && codexMovedOn(e) {
		return queue.HintOver
	}
	f, _, err := openRegular(e.StatusFile)
	if errors.Is(err, fs.ErrNotExist) && !known && previous != queue.HintUnknown {
		return queue.HintGone // the client removes it on exit
	} else if err != nil {
		return queue.HintUnknown
	}
	defer func() { _ = f.Close() }()
	data, _ := io.ReadAll(io.LimitReader(f, 64<<10))
	var file struct {
		Status string `json:"status"`
	}
	if len(data) == 0 { // caught in the middle of a write
		return previous
	}
	_ = store.Decode(data, &file)
	switch file.Status {
	case "waiting":
		return queue.HintWaiting
	case "busy", "idle":
		return queue.HintBusy
	}
	return queue.HintUnknown
}
