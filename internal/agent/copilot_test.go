package agent

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ttsq/config"
	"ttsq/internal/agent/incoming"
	"ttsq/queue"
)

const (
	copilotNotice = `{"sessionId":"s","notification_type":"permission_prompt","message":"Run command: make deploy"}`
	copilotStop   = `{"sessionId":"s","stopReason":"end_turn"}`
	copilotError  = `{"sessionId":"s","errorContext":"model_call","error":{"message":"rate_limit_error"}}`
)

// copilotEvent translates a payload that comes at second 10, with a transcript of those lines.
func copilotEvent(t *testing.T, payload string, lines ...string) *queue.Event {
	home := t.TempDir()
	dir := filepath.Join(home, ".copilot", "session-state", "s")
	if os.MkdirAll(dir, 0o700) != nil || os.WriteFile(filepath.Join(dir, "events.jsonl"), []byte(strings.Join(lines, "")), 0o600) != nil {
		t.Fatal("cannot write the transcript")
	}
	p, _ := incoming.Decode(strings.NewReader(payload))
	e := &queue.Event{Facts: queue.Facts{Time: time.Date(2027, 1, 1, 10, 0, 10, 0, time.UTC)}}
	copilot().Translate(p, config.Terminal{Home: home}, e)
	return e
}

func copilotAt(second int, kind, subagent, data string) string {
	return fmt.Sprintf(`{"type":%q,"data":{%s},"agentId":%q,"timestamp":"2027-01-01T10:00:%02dZ"}`+"\n", kind, data, subagent, second)
}

func TestCopilotsDialogAndItsAnswerComeFromTheTranscript(t *testing.T) {
	start := func(id, command string) string {
		return copilotAt(9, "tool.execution_start", "", `"toolCallId":"`+id+`","toolName":"bash","arguments":{"command":"`+command+`"}`)
	}
	request := func(id, subagent, command string) string {
		return copilotAt(9, "permission.requested", subagent, `"permissionRequest":{"toolCallId":"`+id+`","fullCommandText":"`+command+`"}`)
	}
	answer := func(id string) string { return copilotAt(11, "permission.completed", "", `"toolCallId":"`+id+`"`) }
	two := []string{start("a", "make deploy"), start("b", "ls"), request("a", "", "make deploy"), request("b", "", "ls")}

	e := copilotEvent(t, copilotNotice, two...)
	end := copilotEvent(t, `{"sessionId":"s","toolName":"bash","toolArgs":"{\"command\":\"make deploy\"}","toolResult":{}}`)
	if e.Type != queue.Permission || e.CallID != "a" || e.Subject != "make deploy" || e.CallInput != end.CallInput {
		t.Fatalf("got %+v", e.Facts)
	}
	for later, want := range map[string]string{
		"":                             queue.ClientWaiting,
		answer("b"):                    queue.ClientWaiting,
		answer("a"):                    queue.ClientMovedOn,
		copilotAt(11, "abort", "", ""): queue.ClientMovedOn,
	} {
		e.Transcript = file(t, strings.Join(two, "")+later)
		if got := ReadHint(e, queue.ClientUnknown); got != want {
			t.Errorf("after %q: got %q, want %q", later, got, want)
		}
	}
	if e := copilotEvent(t, copilotNotice, request("c", "helper", "make deploy")); e.Type != queue.Permission || e.SubagentID != "helper" {
		t.Errorf("a subagent's request gave %+v", e.Facts)
	}
	if e := copilotEvent(t, copilotNotice, "of another shape\n"); e.Type != queue.DialogNotice || e.Subject != "make deploy" {
		t.Errorf("with no request in the transcript: %+v", e.Facts)
	}
}

func TestCopilotsTurnEndsAsItsTranscriptDoes(t *testing.T) {
	prompt := copilotAt(1, "user.message", "", "")
	reply := copilotAt(9, "assistant.message", "", `"content":"Fixed it.","toolRequests":[]`)
	helperReply := copilotAt(9, "assistant.message", "helper", `"content":"Hm."`)
	started := copilotAt(5, "subagent.started", "helper", "")
	for _, c := range []struct {
		payload string
		lines   []string
		want    Ending
	}{
		{copilotStop, []string{prompt, reply}, Ending{Reply: "Fixed it."}},
		{copilotStop, []string{reply, prompt}, Ending{}},
		{copilotStop, []string{copilotAt(9, "assistant.message", "", `"content":"Looking.","toolRequests":[{}]`)}, Ending{}},
		{copilotStop, []string{started, reply, helperReply}, Ending{Reply: "Fixed it.", Subagents: 1}},
		{copilotStop, []string{started, copilotAt(6, "subagent.completed", "helper", ""), reply}, Ending{Reply: "Fixed it."}},
		{copilotError, []string{copilotAt(2, "session.error", "", "")}, Ending{Retrying: true}},
		{copilotError, []string{copilotAt(10, "session.error", "", "")}, Ending{}},
	} {
		got := ReadEnding(copilotEvent(t, c.payload, c.lines...), time.Time{})
		c.want.Lag = got.Lag
		if got != c.want || got.Lag == 0 {
			t.Errorf("%q: got %+v, want %+v", c.lines, got, c.want)
		}
	}
}

func TestCopilotsTranscriptShowsATurnThatWasBrokenOff(t *testing.T) {
	start := time.Date(2027, 1, 1, 10, 0, 10, 0, time.UTC)
	earlier := copilotAt(1, "user.message", "", "") + copilotAt(2, "abort", "", "")
	prompt := earlier + copilotAt(10, "user.message", "", "")
	for _, c := range []struct {
		name, transcript string
		seconds          time.Duration
		want             bool
	}{
		{"at work", prompt, 60, false},
		{"refused", prompt + copilotAt(11, "abort", "", "") + copilotAt(12, "hook.end", "", `"hookType":"notification"`), 2, true},
		{"a subagent's end", prompt + copilotAt(11, "abort", "helper", ""), 60, false},
		{"not yet written", earlier, 1, false},
		{"taken out", earlier, 3, true},
		{"waiting for a slow hook", earlier + copilotAt(10, "hook.start", "", `"hookType":"userPromptSubmitted"`), 3, false},
		{"of another shape", `{"type":"user.message"}`, 60, false},
	} {
		if Cancelled("copilot", file(t, c.transcript), start, start.Add(c.seconds*time.Second)) != c.want {
			t.Errorf("%s: want %t", c.name, c.want)
		}
	}
}
