//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ttsq/config"
	"ttsq/internal/agent"
	"ttsq/internal/install"
	"ttsq/internal/lab"
)

// installedCommand installs an agent's hooks, and returns the command of the first.
func installedCommand(t *testing.T, h *lab.Home, a agent.Agent) string {
	h.Run("install", a.Name)
	settings, err := install.Inspect(a, a.UserFile(config.Terminal{Home: h.Dir}))
	lab.Must(t, err)
	return settings.Hooks[0].Command
}

func runIn(h *lab.Home, input string, argv ...string) (string, error) {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Env = h.Env
	cmd.Dir = h.Project
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func TestEveryAgentsInstalledHookReachesTheLog(t *testing.T) {
	h := lab.NewHome(t, binary, nil)
	for i, a := range agent.Installable() {
		out, err := runIn(h, fmt.Sprintf(a.Sample, `"s"`, `"."`, `"It works."`), "sh", "-c", installedCommand(t, h, a))
		lab.Must(t, err)
		equal(t, "output for "+a.Name, out, a.Acknowledgement)
		equal(t, "agent", h.Log()[i].Agent, a.Name)
	}
}

func TestHookThatIsOutOfMemoryDoesNotBlockTheAgent(t *testing.T) {
	h := lab.NewHome(t, binary, nil)
	claude, _ := agent.Find("claude")
	const limit = "ulimit -v 300000; "
	if _, err := runIn(h, "{}", "sh", "-c", limit+`"$0" hook`, binary); err == nil {
		t.Skip("ttsq starts within that limit here")
	}
	out, err := runIn(h, "{}", "sh", "-c", limit+installedCommand(t, h, claude))
	lab.Must(t, err)
	equal(t, "output", out, "")
}

// Each driver plays the agent's part: a prompt, events of a shape that no version sends, a reply, and the exit.
func pluginDrivers() map[string]string {
	return map[string]string{
		"opencode": `
			const hooks = await plugin.Ttsq({ directory: process.cwd() })
			await hooks["chat.message"]({ sessionID: "s" }, { parts: [{ text: "go" }] })
			for (const name in hooks) if (name !== "dispose") await hooks[name](undefined, null)
			await hooks["experimental.text.complete"]({ sessionID: "s" }, { text: "It works." })
			await hooks.event({ event: { type: "session.idle", properties: { sessionID: "s" } } })
			await hooks.dispose()`,
		"pi": `
			const hooks = {}
			plugin.default({ on: (name, handle) => { hooks[name] = handle } })
			const sessionManager = { getSessionId: () => "s", getSessionFile() {}, getSessionName() {} }
			const ctx = { cwd: process.cwd(), mode: "tui", isIdle: () => false, sessionManager }
			await hooks.input({ type: "input" }, ctx)
			for (const name in hooks) await hooks[name](undefined, null)
			await hooks.agent_end({ messages: [{ role: "assistant", content: [{ type: "text", text: "It works." }] }] }, ctx)
			await hooks.agent_settled({ type: "agent_settled" }, ctx)
			await hooks.session_shutdown({ type: "session_shutdown" }, ctx)`,
	}
}

func TestPluginsPassEventsInOrderAndNeverThrow(t *testing.T) {
	node, err := exec.LookPath("node")
	if err != nil {
		t.Skip("needs node")
	}
	wanted := map[string]string{"opencode": "chat.message session.idle dispose", "pi": "input agent_settled session_shutdown"}
	for name, driver := range pluginDrivers() {
		h := lab.NewHome(t, binary, nil)
		a, _ := agent.Find(name)
		h.Run("install", name)
		source, err := os.ReadFile(a.UserFile(config.Terminal{Home: h.Dir}))
		lab.Must(t, err)
		script := h.Write("driver.mjs", `import * as plugin from "./plugin.mjs"`+"\n"+driver)
		for _, program := range []string{filepath.Join(h.Dir, "gone"), binary} {
			h.Write("plugin.mjs", strings.Replace(string(source), binary, program, 1))
			if out, err := runIn(h, "", node, script); err != nil || out != "" {
				t.Errorf("%s with %s: %v, %s", name, program, err, out)
			}
		}
		var events []string
		for _, record := range h.Log() {
			events = append(events, record.Event)
		}
		equal(t, "events", strings.Join(events, " "), wanted[name])
	}
}

func TestCallThatFiredNoHookIsLoggedOnce(t *testing.T) {
	h := lab.NewHome(t, binary, nil)
	blocked := func(id string) string {
		return `{"message":{"content":[{"type":"tool_use","id":"` + id + `","name":"Bash"}]}}` + "\n" +
			`{"message":{"content":[{"tool_use_id":"` + id + `"}]},"timestamp":"` + time.Now().Format(time.RFC3339) +
			`","toolDenialKind":"permission-rule","permissionDecision":{"source":"hook"}}` + "\n"
	}
	h.Hook(lab.Payload{Event: "Interrupt", Session: "s", Transcript: h.Write("t.jsonl", blocked("a"))})
	h.Hook(lab.Payload{Event: "SessionEnd", Session: "s", Transcript: h.Write("t.jsonl", blocked("a")+blocked("b"))})
	ids := ""
	for _, r := range h.Log() {
		if r.Event == "ToolCall" {
			contains(t, r.Tool+": "+r.Reason, "Bash: ", "another hook blocked it")
			ids += r.CallID
		}
	}
	equal(t, "calls", ids, "ab")
}

func TestCodexReviewIsHeardThoughItsEndFiresNoHook(t *testing.T) {
	const head = `{"type":"session_meta","payload":{"source":{"subagent":"review"}}}` + "\n" + `{"type":"response_item"}` + "\n"
	const review = `{\"findings\":[{\"title\":\"[P1] Release the lock on errors\"}],\"overall_correctness\":\"patch is incorrect\"}`
	for name, c := range map[string]struct{ last, want string }{
		"finished":     {`"task_complete","last_agent_message":"` + review + `"`, "One finding. Release the lock on errors."},
		"broken off":   {`"turn_aborted"`, ""},
		"an API error": {`"task_complete","last_agent_message":null`, ""},
	} {
		t.Run(name, func(t *testing.T) {
			h := lab.NewHome(t, binary, lab.NewRoom(t)).With("TTSQ_IDLE_EXIT=1ms")
			hook := h.Command("hook", "codex")
			hook.Stdin = bytes.NewReader(lab.Payload{Event: "UserPromptSubmit", Session: "s", Transcript: h.Write("r.jsonl", head)}.JSON())
			lab.Must(t, hook.Run())
			time.Sleep(time.Second) // a player with nothing to watch would have gone
			contains(t, h.Run("status", "--json"), `"working"`)

			h.Write("r.jsonl", head+`{"type":"event_msg","payload":{"type":`+c.last+"}}\n")
			end := h.Settled(2)[1]
			_, said, _ := strings.Cut(end.Text, ": ")
			equal(t, "words", said, c.want)
			lab.Until(t, "the player to leave", func() bool { return len(h.Players()) == 0 })
			equal(t, "working", strings.Contains(h.Run("status", "--json"), `"working"`), false)
		})
	}
}

func TestEscInCopilotEndsTheSessionsWork(t *testing.T) {
	h := lab.NewHome(t, binary, nil)
	hook := h.Command("hook", "copilot")
	hook.Stdin = strings.NewReader(`{"sessionId":"s","prompt":"Deploy it"}`)
	lab.Must(t, hook.Run())
	for _, c := range []struct{ last, want string }{{"user.message", `"working"`}, {"abort", `"idle"`}} {
		h.Write(".copilot/session-state/s/events.jsonl", `{"type":"`+c.last+`","timestamp":"`+time.Now().Format(time.RFC3339Nano)+`"}`+"\n")
		contains(t, h.Run("status", "--json"), c.want)
	}
}
