// Package doctor finds out why ttsq is silent, and says how to fix it.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"ttsq/config"
	"ttsq/internal/agent"
	"ttsq/internal/hint"
	"ttsq/internal/status"
	"ttsq/internal/store"
	"ttsq/providers"
	"ttsq/queue"
)

// Level is how bad a finding is.
type Level string

// The levels.
const (
	OK      Level = "ok"
	Note    Level = "note"
	Warning Level = "warning"
	Problem Level = "PROBLEM"
)

// Finding is the result of one check.
type Finding struct {
	Level     Level
	Text, Fix string
}

type exam struct {
	*config.Config
	report func(Finding)
}

// Examine runs every check, and reports each finding as it is made.
func Examine(ctx context.Context, c *config.Config, report func(Finding)) {
	x := exam{c, report}
	x.settings()
	audible := x.sound()
	x.providers(ctx)
	x.hooks(ctx, audible)
}

// check reports err as a problem, or else that all is well.
func (x exam) check(err error, well string) bool {
	if err != nil {
		x.report(Finding{Problem, err.Error(), hint.Of(err)})
	} else {
		x.report(Finding{OK, well, ""})
	}
	return err == nil
}

func (x exam) works(what string, err error) {
	if err != nil {
		err = fmt.Errorf("%s: %w", what, err)
	}
	x.check(err, what+" works")
}

func (x exam) settings() {
	x.check(x.Err, "the settings are sound ("+x.Dirs.File()+")")
	for _, ignored := range x.Ignored {
		x.report(Finding{Warning, ignored, "remove or correct it; `ttsq config` lists the settings"})
	}
	for _, name := range x.UnusedProjectKeys() {
		x.report(Finding{Warning, name + " is in this project's .env, where ttsq does not use it", "if it is meant for ttsq, put it in " + x.Dirs.EnvFile()})
	}
	probe := x.Dirs.State + string(os.PathSeparator) + "doctor"
	err := errors.Join(store.Save(probe, "probe"), os.RemoveAll(probe))
	x.check(hint.With(err, "make "+x.Dirs.State+" a folder you can write to, or set TTSQ_HOME"), "the state folder can be written ("+x.Dirs.State+")")
}

// sound reports whether an announcement could be heard now.
func (x exam) sound() bool {
	now := status.Full(x.Config, time.Now())
	for _, why := range now.Quiet {
		x.report(Finding{Warning, why, "`ttsq unmute` ends a mute; `ttsq config` shows where a setting comes from"})
	}
	if x.Settings.Volume == 0 {
		x.report(Finding{Warning, "the volume is 0", "raise the setting volume"})
	}
	if now.SoundErr != nil && (x.Keys.NATSURL != "" || queue.Queue{Dir: x.Dirs.State}.RelayWithin(2*time.Minute)) {
		x.report(Finding{Note, "there is no sound device, and events go to another machine", ""})
		return true
	}
	return x.check(now.SoundErr, "the sound device answers") && now.Microphone == ""
}

func (x exam) providers(ctx context.Context) {
	pool := providers.NewPool(x.Dirs.State, x.Dirs.Cache)
	local := false
	for _, route := range providers.Voices(&x.Settings, x.Keys) {
		local = local || route.Host == ""
		x.works("the voice "+describe(route), pool.CheckVoice(ctx, &x.Settings, x.Keys, route.Name))
	}
	if !local {
		x.works("the local voice", pool.CheckVoice(ctx, &x.Settings, x.Keys, "local"))
	}
	checked := map[string]bool{}
	for _, name := range agent.Names() {
		for _, route := range providers.Summarizers(&x.Settings, x.Keys, name) {
			if !checked[route.Name] {
				checked[route.Name] = true
				x.works("the summariser "+describe(route), pool.CheckSummarizer(ctx, &x.Settings, x.Keys, route.Name))
			}
		}
	}
	for _, advice := range x.keyAdvice() {
		x.report(Finding{Note, advice, ""})
	}
}

func describe(route providers.Route) string {
	if route.Host == "" {
		return route.Name + " (on this machine)"
	}
	return route.Name + " (" + route.Host + ")"
}

func (x exam) keyAdvice() (advice []string) {
	if len(x.Settings.Summarizers) == 0 && !x.Settings.LocalOnly && x.Keys.OpenAIKey+x.Keys.AnthropicKey != "" {
		advice = append(advice, `A reply goes only to the company that wrote it. To let any of your keys summarise, put summarizers = ["openai", "anthropic", "ollama"] in `+x.Dirs.File())
	}
	if names := x.FromEnvironment(); len(names) > 0 {
		advice = append(advice, fmt.Sprintf("Only agents started from a terminal like this one get %s. To give it to all, put it in %s", strings.Join(names, " and "), x.Dirs.EnvFile()))
	}
	return advice
}
