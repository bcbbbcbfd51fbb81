package notify

import (
	"context"
	"os/exec"
)

// Banner shows a desktop notification. The script is fixed, and the text is its arguments.
func Banner(ctx context.Context, m Message) error {
	return exec.CommandContext(ctx, "/usr/bin/osascript",
		"-e", "on run argv", "-e", "display notification (item 3 of argv) with title (item 2 of argv)", "-e", "end run",
		"ttsq", m.Title, m.body()).Run()
}
