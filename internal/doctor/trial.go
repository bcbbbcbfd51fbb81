package doctor

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"ttsq/config"
	"ttsq/internal/agent"
	"ttsq/internal/hint"
	"ttsq/internal/journal"
	"ttsq/internal/store"
	"ttsq/internal/submit"
	"ttsq/queue"
)

// pluginCommand is what the plugin's hooks run.
const pluginCommand = `PATH="$PATH:$HOME/.local/bin:$HOME/go/bin:/usr/local/bin:/opt/homebrew/bin"; command -v ttsq >/dev/null && exec ttsq hook claude; exit 0`

// try runs an installed command as its agent would, and follows the event to the speaker.
func (x exam) try(ctx context.Context, a agent.Agent, command string) {
	ctx, cancel := context.WithTimeout(ctx, 45*time.Second)
	defer cancel()
	session, tail := "doctor-"+queue.NewID(), journal.In(x.Dirs.State).Tail()
	err := x.runHook(ctx, command, fmt.Sprintf(a.Sample, quoted(session), quoted(x.Project.Root), quoted("The hook for "+a.Title+" works.")))
	if err != nil {
		x.check(hint.With(fmt.Errorf("the hook for %s failed: %w", a.Title, err), "ttsq install "+a.Name), "")
		return
	}
	// A session of its own would make the user's sessions need telling apart.
	defer func() {
		end := submit.New("doctor", queue.SessionEnd)
		end.Agent, end.Session, end.LogOnly = a.Name, session, true
		submit.Prepare(x.Config, end)
		_ = submit.Send(x.Config, end, "", "")
	}()
	r, err := submit.Await(ctx, x.Config, tail, func(r *journal.Record) bool { return r.Session == session })
	switch {
	case err != nil:
		x.check(hint.With(fmt.Errorf("the hook for %s ran, but its event did not come through: %w", a.Title, err),
			"check that the hook finds ttsq, and that it has this terminal's HOME and TTSQ_HOME"), "")
	case r.Outcome == journal.Spoken:
		x.check(nil, fmt.Sprintf("the hook for %s was heard through %s, after %d ms", a.Title, r.Provider, r.LatencyMS))
	case r.Outcome == journal.Forwarded:
		x.check(nil, "the hook for "+a.Title+" reached the other machine")
	default:
		x.check(hint.With(fmt.Errorf("the hook for %s was not heard (%s): %s", a.Title, r.Outcome, r.Reason), "see that reason, and the findings above"), "")
	}
}

func (x exam) runHook(ctx context.Context, command, payload string) error {
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", command)
	if runtime.GOOS == "windows" {
		cmd = exec.CommandContext(ctx, "powershell", "-NoProfile", "-Command", command)
		if bash, err := exec.LookPath("bash"); err == nil && !strings.HasPrefix(command, "& ") {
			cmd = exec.CommandContext(ctx, bash, "-c", command)
		}
	}
	s := x.Settings
	cmd.Env = append(config.BareEnvironment(), "TTSQ_IDLE_EXIT="+s.IdleExit.String(), "TTSQ_SOUND_SERVER="+s.SoundServer, fmt.Sprint("TTSQ_LOCAL_ONLY=", s.LocalOnly))
	cmd.Dir, cmd.Stdin, cmd.WaitDelay = x.Project.Root, strings.NewReader(payload), time.Second
	out, err := cmd.CombinedOutput()
	if len(out) > 0 {
		err = errors.Join(err, fmt.Errorf("it printed %.200q", out))
	}
	return err
}

func quoted(text string) string {
	line, _ := store.Line(text)
	return strings.TrimSpace(string(line))
}
