package agent

import (
	"ttsq/config"
	"ttsq/internal/agent/incoming"
	"ttsq/internal/agent/setup"
	"ttsq/internal/agent/toolcall"
	"ttsq/internal/proc"
	"ttsq/queue"
	"ttsq/speech/summary"
)

func codex() Agent {
	return Agent{
		Name:     "codex",
		Title:    "Codex",
		Maker:    "openai",
		NextStep: "Start Codex and trust the new hooks when it asks; until then it skips them.",
		Caveat:   "Codex skips hooks until you have trusted them in its start-up dialog",
		Sample:   commonSample,
		Setup: setup.Setup{
			Program: "codex",
			Hooks: []setup.Hook{
				{Event: "Stop"},
				{Event: "SessionStart"},
				{Event: "UserPromptSubmit"},
				{Event: "PreToolUse", Matcher: "request_user_input|request_user_input_async|send_message_to_user_async"},
				{Event: "PermissionRequest"},
				{Event: "PostToolUse", AsyncSince: "0.177.4"},
				{Event: "Interrupt", Since: "0.177.4"},
				{Event: "SessionEnd", Since: "0.177.4"},
				{Event: "SubagentStart", Since: "0.177.4"},
				{Event: "SubagentStop", Since: "0.177.4"},
				{Event: "PreCompact", Since: "0.177.4"},
			},
			Timeout:               3,
			AssumedVersion:        setup.AnyVersion,
			Dir:                   func(t config.Terminal) string { return t.Folder("CODEX_HOME", ".codex") },
			File:                  "hooks.json",
			FileInProject:         ".codex/hooks.json",
			Instructions:          []string{"AGENTS.override.md", "AGENTS.md"},
			InstructionsInProject: []string{"AGENTS.override.md", "AGENTS.md"},
		},
		translate: translateCodex,
		watch:     watchCodex,
		turnEnd:   readCodexReviewEnd,
	}
}

func translateCodex(payload *incoming.Payload, _ config.Terminal, e *queue.Event) place {
	var p struct {
		Common commonPayload `json:",embed"`
		Notify string        `json:"type"` // names the event in a payload from the older `notify` setting
	}
	payload.Decode(&p)
	call := p.Common.translate(e)
	transcript := p.Common.Transcript
	switch {
	case e.Name == "":
		e.Name = p.Notify
		e.Detail = "Codex's notify repeats its Stop hook"
	case e.Type == queue.Prompt && e.SubagentID != "":
		e.Type = queue.Other
		e.Detail = "the agent wrote this prompt for a subagent, not you"
	case e.Tool == "request_user_input_async" || e.Tool == "send_message_to_user_async":
		translateCodexAside(call.Input, e)
	case e.Type == queue.ToolStart && e.Tool == "request_user_input":
		toolcall.AskQuestions(e, call.Input.Questions)
		e.Reports = true
	case e.Type == queue.Permission && reviewedByModel(transcript):
		e.Type = queue.Other
		e.Text = ""
		e.Detail = "Codex's automatic reviewer decides this, not you"
	case e.Type == queue.Permission:
		e.Reports = e.Tool == "apply_patch"
	case e.Type == queue.Stop:
		if plan, found := proposedPlan(transcript); found {
			e.Text = ""
			e.Detail = queue.Plan
			e.More = plan
		}
	}
	// Codex also starts threads of its own, which send these two events and no other.
	e.Tentative = e.Type == queue.SessionStart || e.Type == queue.Prompt
	// Hooks run in a daemon that has the first terminal's environment.
	e.Pane = queue.Pane{}
	isExec, isReview := readCodexHead(transcript)
	e.Scripted = isExec
	e.WatchEnd = isReview && e.Type == queue.Prompt
	if !frequent(e.Type) {
		e.Process = proc.Ancestor("codex")
	}
	return place{cwd: p.Common.Cwd}
}

// translateCodexAside handles the tools with which Codex asks while it works on.
// They return at once, and the answer comes as a prompt.
func translateCodexAside(in toolcall.Input, e *queue.Event) {
	switch {
	case e.Type != queue.ToolStart:
		e.Type = queue.Other
		e.Detail = "this tool ends before you answer"
	case in.Message == "":
		toolcall.AskQuestions(e, in.Questions)
	case summary.Of(in.Message).Outcome == summary.Question:
		e.Type = queue.Question
		e.Text = in.Message
	}
}
