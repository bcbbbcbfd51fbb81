package agent

import "ttsq/queue"

const stopSample = `{"hook_event_name":"Stop","session_id":%s,"cwd":%s,"last_assistant_message":%s}`

// translateShared handles the events that Codex has taken over from Claude Code.
func translateShared(p *Payload, e *queue.Event) {
	switch p.Event {
	case "SessionStart":
		if p.Source != "compact" {
			e.Type = queue.SessionStart
		}
	case "SessionEnd":
		e.Type = queue.SessionEnd
	case "UserPromptSubmit":
		e.Type = queue.Prompt
	case "PreToolUse":
		e.Type = queue.ToolStart
	case "PostToolUse":
		e.Type = queue.ToolEnd
	case "PermissionRequest":
		e.Type, e.Text = queue.Permission, p.action()
	case "Interrupt":
		e.Type = queue.Interrupt
	case "PreCompact":
		e.Type = queue.Compact
	case "Stop":
		e.Type, e.Text = queue.Stop, p.Reply
	case "SubagentStart":
		e.Type = queue.SubagentStart
	case "SubagentStop":
		if p.AgentType == "" && p.has("agent_type") {
			e.Detail = "this subagent is the client's own"
		} else {
			e.Type, e.Text, e.Transcript = queue.SubagentStop, p.Reply, p.AgentTranscript
		}
	}
}
