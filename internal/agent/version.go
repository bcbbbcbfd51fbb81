package agent

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Version asks the installed program, if its events depend on the answer. It
// returns "" if they do not, or if that fails.
func (a Agent) Version(ctx context.Context) string {
	if slices.Equal(a.Events(""), a.AllEvents()) {
		return ""
	}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, a.Name, "--version")
	cmd.WaitDelay = time.Second
	if scratch, err := os.MkdirTemp("", "ttsq-"); err == nil { // Codex writes to its folder even for this
		defer func() { _ = os.RemoveAll(scratch) }()
		cmd.Env = append(cmd.Environ(), "CODEX_HOME="+scratch)
	}
	out, err := cmd.Output()
	if err != nil {
		return ""
	}
	for word := range strings.FieldsSeq(string(out)) {
		if word = strings.TrimPrefix(word, "v"); len(numbers(word)) == 3 {
			return word
		}
	}
	return ""
}

func atLeast(version, least string) bool {
	return slices.Compare(numbers(version), numbers(least)) >= 0
}

func numbers(version string) (parts []int) {
	version, _, _ = strings.Cut(version, "-")
	for part := range strings.SplitSeq(version, ".") {
		n, err := strconv.Atoi(part)
		if err != nil {
			return nil
		}
		parts = append(parts, n)
	}
	return parts
}
