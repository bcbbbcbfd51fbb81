package agent

import (
	"bytes"
	"cmp"
	"iter"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"ttsq/internal/agent/incoming"
	"ttsq/internal/agent/tail"
	"ttsq/internal/agent/toolcall"
	"ttsq/queue"
)

// copilotLag is how long Copilot may take to write a line of its transcript. It usually takes under 100 ms.
const copilotLag = 400 * time.Millisecond

// copilotLine is a line of Copilot's transcript, which holds the reply, the dialogs and their answers.
type copilotLine struct {
	Type     string    `json:"type"`
	Time     time.Time `json:"timestamp"`
	Subagent string    `json:"agentId"`
	Data     struct {
		Content   string         `json:"content"`
		Hook      string         `json:"hookType"`
		Tools     []struct{}     `json:"toolRequests"`
		CallID    string         `json:"toolCallId"`
		Tool      string         `json:"toolName"`
		Arguments jsontext.Value `json:"arguments"`
		Request   struct {
			CallID    string `json:"toolCallId"`
			Command   string `json:"fullCommandText"`
			Intention string `json:"intention"`
		} `json:"permissionRequest"`
	} `json:"data"`
}

// copilotLines yields the lines whose type starts with one of the prefixes, the last first.
func copilotLines(transcript string, prefixes ...string) iter.Seq[copilotLine] {
	return func(yield func(copilotLine) bool) {
		for data := range tail.Lines(transcript, tail.Size) {
			_, kind, _ := bytes.Cut(data[:min(len(data), 60)], []byte(`"type":`))
			if !hasAnyPrefix(strings.TrimLeft(string(kind), ` "`), prefixes...) {
				continue
			}
			var line copilotLine
			incoming.Lenient(data, &line)
			if !yield(line) {
				return
			}
		}
	}
}

type copilotDialog struct {
	call     toolcall.Call
	subagent string
}

// awaitCopilotDialog gives Copilot time to write the dialog down. Copilot does not wait for a notification's hook.
func awaitCopilotDialog(transcript string, asks bool, notice string) (copilotDialog, bool) {
	deadline := time.Now().Add(copilotLag)
	for {
		dialog, found := findCopilotDialog(transcript, asks, notice)
		if found || time.Now().After(deadline) || !exists(filepath.Dir(transcript)) {
			return dialog, found
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// findCopilotDialog returns the unanswered call whose subject the notice names, or else the newest.
func findCopilotDialog(transcript string, asks bool, notice string) (dialog copilotDialog, found bool) {
	var open []string // the ids of the calls that wait, the newest first
	calls := map[string]copilotDialog{}
	over := map[string]bool{}
	for line := range copilotLines(transcript, "permission.", "tool.execution_", "abort") {
		if line.Type == "abort" {
			break
		}
		request := line.Data.Request
		id := cmp.Or(line.Data.CallID, request.CallID)
		switch {
		case line.Type == "permission.completed" || line.Type == "tool.execution_complete":
			over[id] = true
		case line.Type == "tool.execution_start": // for a subagent, this comes after the request
			calls[id] = copilotDialog{readCopilotCall(line.Data.Tool, id, line.Data.Arguments), line.Subagent}
			if asks && line.Data.Tool == "ask_user" && !over[id] {
				open = append(open, id)
			}
		case line.Type == "permission.requested" && !asks && !over[id]:
			open = append(open, id)
			if _, started := calls[id]; !started && request.Command != "" {
				input := toolcall.Input{Command: request.Command, Description: request.Intention}
				calls[id] = copilotDialog{toolcall.Call{Tool: "bash", ID: id, Raw: jsontext.Value("{}"), Input: input}, line.Subagent}
			}
		}
	}
	for _, id := range open {
		if _, subject := calls[id].call.Purpose(); subject != "" && strings.HasSuffix(notice, subject) {
			return calls[id], true
		}
	}
	if len(open) > 0 {
		dialog, found = calls[open[0]]
	}
	return dialog, found
}

// watchCopilot finds the answer to a dialog, for which Copilot has no hook.
func watchCopilot(e *queue.Event, _ string) string {
	for line := range copilotLines(e.Transcript, "permission.", "tool.execution_", "abort") {
		ownCall := e.CallID != "" && cmp.Or(line.Data.CallID, line.Data.Request.CallID) == e.CallID
		opens := line.Type == "permission.requested" || line.Type == "tool.execution_start" && e.Type == queue.Question
		ends := line.Type == "permission.completed" || line.Type == "tool.execution_complete"
		switch {
		case ownCall && opens:
			return queue.ClientWaiting
		case ownCall && ends:
			return queue.ClientMovedOn
		case line.Time.Before(e.Time):
		case line.Type == "abort" || line.Type == "permission.completed" && e.CallID == "":
			return queue.ClientMovedOn
		}
	}
	return queue.ClientUnknown
}

// copilotCancelled reads the end of a turn that the user broke off, for which Copilot has no hook. It writes
// "abort", unless the model has yet to answer. Then it takes the whole turn out of the transcript.
func copilotCancelled(transcript string, turnStart, now time.Time) bool {
	const longestLag = 2 * time.Second
	kinds := []string{"abort", "user.message", "system.notification", "assistant.turn_", "hook.", "session.start"}
	for line := range copilotLines(transcript, kinds...) {
		switch {
		case line.Subagent != "":
		case line.Time.Before(turnStart):
			return !line.Time.IsZero() && now.Sub(turnStart) > longestLag
		case !strings.HasPrefix(line.Type, "hook.") || line.Data.Hook == "userPromptSubmitted":
			return line.Type == "abort"
		}
	}
	return false
}

func readCopilotEnding(e *queue.Event, turnStart time.Time) Ending {
	switch {
	case !exists(filepath.Dir(e.Transcript)):
		return Ending{}
	case e.Type == queue.Stop && e.Text == "":
		return Ending{Reply: copilotReply(e.Transcript, turnStart), Subagents: copilotSubagents(e.Transcript), Lag: copilotLag}
	case e.Type == queue.APIError:
		// Copilot reports each failed attempt alike. The next comes after a second or more.
		return Ending{Retrying: !copilotGaveUp(e), Lag: 900 * time.Millisecond}
	}
	return Ending{}
}

func copilotReply(transcript string, turnStart time.Time) string {
	for line := range copilotLines(transcript, "assistant.message", "user.message", "system.notification") {
		switch {
		case line.Subagent != "":
		case line.Type != "assistant.message" || len(line.Data.Tools) > 0 || line.Time.Before(turnStart):
			return ""
		default:
			return line.Data.Content
		}
	}
	return ""
}

// copilotSubagents counts those whose latest line says that they started.
func copilotSubagents(transcript string) (running int) {
	seen := map[string]bool{}
	for line := range copilotLines(transcript, "subagent.started", "subagent.completed", "subagent.failed", "session.resume", "abort") {
		if !strings.HasPrefix(line.Type, "subagent.") {
			break
		}
		if line.Type == "subagent.started" && !seen[line.Subagent] {
			running++
		}
		seen[line.Subagent] = true
	}
	return running
}

func copilotGaveUp(e *queue.Event) bool {
	for line := range copilotLines(e.Transcript, "session.error", "subagent.failed") {
		if line.Subagent == e.SubagentID {
			return !line.Time.Before(e.Time)
		}
	}
	return false
}
