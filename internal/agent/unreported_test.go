package agent

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ttsq/config"
	"ttsq/internal/agent/incoming"
	"ttsq/queue"
)

// unreported returns the event's type, and each call as "id tool: fate".
func unreported(t *testing.T, a Agent, payload string) (kind queue.Type, calls []string) {
	p, err := incoming.Decode(strings.NewReader(payload))
	if err != nil {
		t.Fatal(err)
	}
	e := &queue.Event{}
	a.Translate(p, config.Terminal{}, e)
	for _, call := range a.Unreported(p, e) {
		calls = append(calls, call.ID+" "+call.Tool+": "+call.Fate)
	}
	return e.Type, calls
}

func TestClaudesCallsThatFiredNoHookComeFromItsLastTwoTurns(t *testing.T) {
	call := func(id, tool, fields string) string {
		return `{"message":{"content":[{"type":"tool_use","id":"` + id + `","name":"` + tool + `"}]}}` + "\n" +
			`{"message":{"content":[{"type":"tool_result","tool_use_id":"` + id + `","is_error":true}]},` + fields + "}\n"
	}
	const stop = `{"type":"system","subtype":"stop_hook_summary"}` + "\n"
	transcript := file(t, call("old", "Bash", `"toolDenialKind":"user-rejected"`)+stop+
		call("a", "Edit", `"toolDenialKind":"permission-rule","permissionDecision":{"source":"hook"}`)+stop+
		call("failed", "Bash", `"toolUseResult":"it printed \"toolDenialKind\":\"x\""`)+
		call("b", "Read", `"toolInputInvalid":true`)+
		call("c", "Write", `"toolDenialKind":"user-rejected"`)+
		call("d", "Bash", `"toolDenialKind":"user-rejected","toolCallEnded":"stopped_during_run"`))
	all := []string{
		"a Edit: another hook blocked it", "b Read: its input was not valid", "c Write: it was refused", "d Bash: it was interrupted",
	}
	for event, want := range map[string][]string{"Stop": all, "Interrupt": all, "SessionEnd": all, "PostToolUse": nil} {
		_, got := unreported(t, claude(), fmt.Sprintf(`{"hook_event_name":%q,"transcript_path":%q}`, event, transcript))
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q", event, got)
		}
	}
}

func TestQwensBatchReportsWhatHasNoOtherHook(t *testing.T) {
	const (
		read    = `{"tool_name":"read_file","tool_call_id":"a","status":"success"}`
		build   = `{"tool_name":"run_shell_command","tool_call_id":"b","tool_input":{"command":"make"},`
		refused = build + `"status":"error","tool_response":{"execution_status":"not_started"}}`
		exits2  = build + `"tool_response":{"response_parts":[{"functionResponse":{"response":{"output":"x\nExit Code: 2"}}}]}}`
	)
	for _, c := range []struct {
		calls string
		kind  queue.Type
		want  []string
	}{
		{read + "," + build + `"status":"success"}`, queue.BatchEnd, []string{"a read_file: "}},
		{refused, queue.BatchEnd, []string{"b run_shell_command: it did not start"}},
		{build + `"status":"error"}`, queue.CommandFailed, nil},
		{exits2, queue.CommandFailed, nil},
	} {
		kind, got := unreported(t, qwen(), `{"hook_event_name":"PostToolBatch","tool_calls":[`+c.calls+`]}`)
		if kind != c.kind || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %s and %q", c.calls, kind, got)
		}
	}
}
