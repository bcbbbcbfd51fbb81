package agent

import (
	"bytes"
	"io"
	"strings"
	"time"

	"ttsq/internal/agent/incoming"
	"ttsq/internal/agent/tail"
	"ttsq/queue"
	"ttsq/speech/summary"
)

// codexLine is a line of Codex's transcript, which holds what its hooks leave out.
// The shape is not documented. If it changes, the readers below find nothing, and ttsq goes by the hooks alone.
type codexLine struct {
	Time    time.Time `json:"timestamp"`
	Type    string    `json:"type"`
	Payload struct {
		Type     string `json:"type"`
		Policy   string `json:"approval_policy"`
		Reviewer string `json:"approvals_reviewer"`
		Output   string `json:"output"`
		Reply    string `json:"last_agent_message"`
		Item     struct {
			Type string `json:"type"`
			Text string `json:"text"`
		} `json:"item"`
	} `json:"payload"`
}

// reviewedByModel reports whether this turn's approvals go to Codex's own
// reviewer, and so open no dialog. The turn's settings stand at its start.
func reviewedByModel(transcript string) bool {
	const longTurn = 8 << 20
	for data := range tail.Lines(transcript, longTurn) {
		var line codexLine
		if bytes.Contains(data[:min(len(data), 200)], []byte(`"turn_context"`)) {
			incoming.Lenient(data, &line)
			reviewer := line.Payload.Reviewer
			return line.Payload.Policy == "on-request" && (reviewer == "auto_review" || reviewer == "guardian_subagent")
		}
	}
	return false
}

// proposedPlan finds the plan that a turn ends by asking to carry out.
// Codex cuts the plan from the reply that it gives the hook.
func proposedPlan(transcript string) (plan string, found bool) {
	for data := range tail.Lines(transcript, tail.Size) {
		var line codexLine
		incoming.Lenient(data, &line)
		switch {
		case line.Payload.Item.Type == "Plan":
			return line.Payload.Item.Text, true
		case line.Type == "turn_context" || strings.HasSuffix(line.Payload.Type, "_call_output"):
			return "", false
		}
	}
	return "", false
}

// watchCodex finds a dialog that has ended in a way that fires no hook:
// Esc in a subagent, an API error, or a question that Codex refused to show.
func watchCodex(e *queue.Event, _ string) string {
	for data := range tail.Lines(e.Transcript, tail.Size) {
		var line codexLine
		incoming.Lenient(data, &line)
		switch {
		case line.Time.IsZero():
		case line.Time.Before(e.Time):
			return queue.ClientUnknown
		case line.Payload.Type == "turn_aborted" || line.Payload.Type == "task_complete",
			strings.HasPrefix(line.Payload.Output, e.Tool+" is unavailable"):
			return queue.ClientMovedOn
		}
	}
	return queue.ClientUnknown
}

// readCodexReviewEnd finds the end of a review, which has a transcript of its own. One that an API error ended has no reply.
func readCodexReviewEnd(transcript string) (end queue.Type, reply string) {
	for data := range tail.Lines(transcript, tail.Size) {
		var line codexLine
		incoming.Lenient(data, &line)
		switch p := line.Payload; {
		case p.Type == "task_complete" && p.Reply != "":
			return queue.Stop, summary.ReviewAsMarkdown(p.Reply)
		case p.Type == "task_complete" || p.Type == "turn_aborted":
			return queue.TurnOver, ""
		case line.Type == "response_item": // it is still at work
			return "", ""
		}
	}
	return "", ""
}

// readCodexHead reads the only marks of `codex exec` and of a review, which are at the top of a transcript.
func readCodexHead(transcript string) (isExec, isReview bool) {
	f, _, err := tail.Open(transcript)
	if err != nil {
		return false, false
	}
	defer func() { _ = f.Close() }()
	head := make([]byte, 4096)
	n, _ := io.ReadFull(f, head)
	has := func(field, value string) bool {
		_, rest, _ := bytes.Cut(head[:n], []byte(`"`+field+`":`))
		return bytes.HasPrefix(bytes.TrimSpace(rest), []byte(`"`+value+`"`))
	}
	return has("originator", "codex_exec"), has("subagent", "review")
}
