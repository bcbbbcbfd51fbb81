package install

import (
	"slices"
	"strings"

	"ttsq/internal/agent"
)

// Settings is what `doctor` needs to know of an agent's settings file.
type Settings struct {
	Hooks    []Hook
	Plugin   bool // ttsq's plugin is enabled
	Disabled bool // no hook runs
}

// Inspect reads a settings file. One that is not there has no hooks.
func Inspect(a agent.Agent, path string) (Settings, error) {
	d, _, err := open(a, path)
	if err != nil {
		return Settings{}, err
	}
	disabled, _ := member(&d.root, "disableAllHooks")
	s := Settings{Hooks: d.hooks(), Disabled: disabled != nil && disabled.Value.Kind() == 't'}
	if plugins, _ := member(&d.root, "enabledPlugins"); plugins != nil {
		all, _ := slots(plugins)
		s.Plugin = slices.ContainsFunc(all, func(p slot) bool {
			return strings.HasPrefix(text(p.first), "ttsq@") && p.last.Value.Kind() == 't'
		})
	}
	return s, nil
}
