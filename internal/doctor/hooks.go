package doctor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ttsq/config"
	"ttsq/internal/agent"
	"ttsq/internal/hint"
	"ttsq/internal/install"
)

// registration is how ttsq stands in one agent's settings.
type registration struct {
	agent.Agent
	commands map[string][]string // by event
	trial    string              // a command that is safe to run
	plugin   bool
}

func (x exam) hooks(ctx context.Context, audible bool) {
	terminal, installed := config.ReadTerminal(), false
	present := agent.Present(terminal)
	for _, a := range agent.All() {
		r := x.read(a, terminal)
		switch {
		case len(r.commands) > 0 || r.plugin:
			installed = true
			x.judge(ctx, r, audible)
		case slices.ContainsFunc(present, func(p agent.Agent) bool { return p.Name == a.Name }):
			x.report(Finding{Warning, a.Title + " has no ttsq hooks", "ttsq install " + a.Name})
		}
	}
	if !installed {
		x.check(hint.With(errors.New("no agent has ttsq's hooks"), "ttsq install"), "")
	}
}

func (x exam) read(a agent.Agent, terminal config.Terminal) registration {
	r := registration{Agent: a, commands: map[string][]string{}}
	self, _ := os.Executable()
	user, project := a.UserFile(terminal), a.ProjectFile(x.Project.Root)
	files := []string{user, project, filepath.Join(filepath.Dir(project), filepath.Base(user))}
	said := map[string]bool{}
	once := func(f Finding) {
		if !said[f.Text] {
			said[f.Text] = true
			x.report(f)
		}
	}
	for i, file := range files {
		if slices.Index(files, file) < i {
			continue
		}
		settings, err := install.Inspect(a, file)
		if err != nil {
			x.check(err, "")
		} else if settings.Disabled {
			once(Finding{Problem, file + " turns all hooks off", "remove disableAllHooks from it"})
		}
		r.plugin = r.plugin || settings.Plugin
		for _, hook := range settings.Hooks {
			call, ours := install.ParseCall(hook.Command)
			if !ours {
				if speaksToo(hook.Command) {
					once(Finding{Warning, file + " runs claude-code-hooks-mastery scripts that may speak as well", "remove stop.py, and the flags --notify and --announce"})
				}
				continue
			}
			if !slices.Contains(r.commands[hook.Event], hook.Command) { // the agent runs equal commands once
				r.commands[hook.Event] = append(r.commands[hook.Event], hook.Command)
			}
			switch path, err := call.Path(); {
			case err != nil:
				once(Finding{Problem, fmt.Sprintf("%s calls %s, which is not there: the binary has moved", file, call.Program), "ttsq install " + a.Name + map[bool]string{true: " --project"}[i > 0]})
				continue
			case !install.SameFile(path, self):
				once(Finding{Warning, fmt.Sprintf("%s calls %s, which is another copy of ttsq", file, path), "run `ttsq install` with the copy that you want"})
				if i > 0 {
					continue // a cloned repository does not get to choose what doctor runs
				}
			}
			if r.trial == "" && (i == 0 || len(call.Variables) == 0) && slices.Contains([]string{"Stop", "AfterAgent"}, hook.Event) {
				r.trial = hook.Command
			}
		}
	}
	return r
}

// speaksToo recognises the scripts of claude-code-hooks-mastery that use a voice.
// A copy of its stop.py may have been set to speak with no flag.
func speaksToo(command string) bool {
	return strings.Contains(command, "hooks/stop.py") || strings.Contains(command, "utils/tts/") ||
		strings.Contains(command, "hooks/") && strings.Contains(command, ".py") && (strings.Contains(command, "--notify") || strings.Contains(command, "--announce"))
}

func (x exam) judge(ctx context.Context, r registration, audible bool) {
	doubled := r.plugin && len(r.commands) > 0
	for _, commands := range r.commands {
		doubled = doubled || len(commands) > 1
	}
	if doubled {
		x.report(Finding{Warning, r.Title + " has a double install: each event is logged twice, and spoken once",
			"keep one: `ttsq uninstall " + r.Name + "`, the same with --project, or `claude plugin uninstall ttsq`"})
	}
	if r.plugin {
		x.report(Finding{OK, r.Title + " has the ttsq plugin", ""})
		if r.trial == "" {
			r.trial = pluginCommand
		}
	} else if missing := slices.DeleteFunc(r.Events(r.Version(ctx)), func(event string) bool { return r.commands[event] != nil }); len(missing) > 0 {
		x.report(Finding{Warning, r.Title + " does not call ttsq for " + strings.Join(missing, ", "), "ttsq install " + r.Name})
	} else {
		x.report(Finding{OK, r.Title + " calls ttsq for every event", ""})
	}
	if r.Name == "codex" {
		x.report(Finding{Note, "Codex skips hooks until you have trusted them in its start-up dialog", ""})
	}
	if r.trial != "" && audible {
		x.try(ctx, r.Agent, r.trial)
	}
}
