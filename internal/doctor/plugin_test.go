package doctor

import (
	"encoding/json"
	"os"
	"testing"

	"ttsq/internal/agent"
)

func TestPluginRegistersEveryEventWithTheCommandThatDoctorTries(t *testing.T) {
	var plugin struct {
		Hooks map[string][]struct{ Hooks []struct{ Command string } }
	}
	data, _ := os.ReadFile("../../plugin/hooks/hooks.json")
	claude, _ := agent.Find("claude")
	if err := json.Unmarshal(data, &plugin); err != nil || len(plugin.Hooks) != len(claude.AllEvents()) {
		t.Fatalf("the plugin has %d events: %v", len(plugin.Hooks), err)
	}
	for _, event := range claude.AllEvents() {
		if groups := plugin.Hooks[event]; len(groups) != 1 || groups[0].Hooks[0].Command != pluginCommand {
			t.Errorf("%s has %+v", event, groups)
		}
	}
}
