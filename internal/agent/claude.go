package agent

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"ttsq/config"
	"ttsq/internal/agent/incoming"
	"ttsq/internal/agent/setup"
	"ttsq/internal/agent/toolcall"
	"ttsq/internal/proc"
	"ttsq/queue"
)

func claude() Agent {
	return Agent{
		Name:     "claude",
		Title:    "Claude Code",
		Maker:    "anthropic",
		NextStep: "Restart any Claude Code session that is already open.",
		Sample:   commonSample,
		Setup: setup.Setup{
			Program:               "claude",
			Hooks:                 claudeHooks(),
			Timeout:               5,
			ArgsSince:             "2.1.139",
			AssumedVersion:        "2.0.64",
			Dir:                   claudeDir,
			File:                  "settings.json",
			FileInProject:         ".claude/settings.local.json",
			CommittedFile:         ".claude/settings.json",
			Instructions:          []string{"CLAUDE.md"},
			InstructionsInProject: []string{"CLAUDE.local.md"},
		},
		translate:  translateClaude,
		unreported: unreportedClaudeCalls,
		watch:      readClaudeStatus,
		ending:     readClaudeEnding,
		topic:      claudeTopic,
	}
}

func claudeDir(t config.Terminal) string { return t.Folder("CLAUDE_CONFIG_DIR", ".claude") }

// claudeHooks starts one process for each tool call, because each one costs the client
// about 3 ms even if it does not wait. The other events are waited for, so that they come in order.
func claudeHooks() []setup.Hook {
	return []setup.Hook{
		{Event: "Stop"},
		{Event: "UserPromptSubmit"},
		{Event: "Notification"},
		{Event: "SubagentStop"},
		{Event: "PreCompact"},
		{Event: "PostToolUse", AsyncSince: "2.1.133"},
		{Event: "PreToolUse", Until: "2.0.64"}, // from then on PermissionRequest says what a dialog is for
		{Event: "PermissionRequest", Since: "2.0.64"},
		{Event: "PostToolUseFailure", Since: "2.0.64", AsyncSince: "2.1.133"},
		{Event: "SessionStart", Since: "2.0.64"},
		{Event: "SessionEnd", Since: "2.0.64"},
		{Event: "SubagentStart", Since: "2.0.64"},
		{Event: "Setup", Since: "2.1.72"},
		{Event: "Elicitation", Since: "2.1.72"},
		{Event: "ElicitationResult", Since: "2.1.72"},
		{Event: "StopFailure", Since: "2.1.133"},
		// This is the only hook that follows some refusals. From Until on, the status file shows them.
		{Event: "PostToolBatch", Since: "2.1.133", Until: "2.1.358", AsyncSince: "2.1.133"},
		{Event: "PermissionDenied", Since: "2.1.358", AsyncSince: "2.1.358"},
		{Event: "Interrupt", Since: "2.1.358"},
	}
}

func translateClaude(payload *incoming.Payload, t config.Terminal, e *queue.Event) place {
	var p commonPayload
	payload.Decode(&p)
	where := place{root: t.Get("CLAUDE_PROJECT_DIR"), cwd: p.Cwd}
	if fromAnotherClient(payload, &p, t, e) {
		return where
	}
	call := p.translate(e)
	switch p.Event {
	case "UserPromptSubmit":
		if !typedByUser(&p) {
			e.Type = queue.AutoPrompt
		}
	case "PreToolUse":
		toolcall.WordQuestions(e, call.Input.Questions)
	case "PermissionRequest":
		// Approving anything else starts work of unknown length, and fires no hook.
		e.Reports = slices.Contains([]string{"AskUserQuestion", "ExitPlanMode", "Edit", "Write", "Read"}, p.Tool)
		switch p.Tool {
		case "AskUserQuestion":
			toolcall.AskQuestions(e, call.Input.Questions)
		case "ExitPlanMode":
			toolcall.AskAboutPlan(e, call.Input.Plan)
		}
	case "Notification":
		translateClaudeNotice(&p, e)
	case "Elicitation":
		e.Type = queue.Form
		e.Text = p.Message
		e.Reports = true
	case "ElicitationResult":
		e.Type = queue.FormEnd
	}

	entrypoint := t.Get("CLAUDE_CODE_ENTRYPOINT")
	e.Scripted = strings.HasPrefix(entrypoint, "sdk-")
	e.Embedded = e.Scripted && entrypoint != "sdk-cli"
	pid, _ := strconv.Atoi(t.Get("CLAUDE_PID"))
	if pid > 0 && !frequent(e.Type) {
		e.StatusFile = filepath.Join(claudeDir(t), "sessions", strconv.Itoa(pid)+".json")
		e.Process = proc.Find(pid)
	}
	// Versions that do not name their process do not report Esc either.
	e.Reports = e.Reports && pid > 0
	return where
}

// fromAnotherClient recognises the clients that run Claude Code's hooks with payloads
// of their own. Such an event is only logged, since the client's own hooks report it better.
func fromAnotherClient(payload *incoming.Payload, p *commonPayload, t config.Terminal, e *queue.Event) bool {
	if p.Timestamp == nil && p.CamelCaseID+p.CamelCaseEvent+p.CursorVersion == "" {
		return false
	}
	agents := All()
	i := slices.IndexFunc(agents, func(a Agent) bool { return a.recognizes != nil && a.recognizes(p, t) })
	switch {
	case i >= 0:
		sender := agents[i]
		e.Agent = sender.Name
		e.Detail = sender.Title + " ran Claude Code's hook; it is heard through its own, from `ttsq install " + sender.Name + "`"
		payload.Acknowledgement = sender.Acknowledgement
	case p.CamelCaseID+p.CamelCaseEvent != "":
		e.Detail = "a client that ttsq does not know ran Claude Code's hook"
	default:
		return false
	}
	payload.Flaw = ""
	e.Name = cmp.Or(p.Event, p.CamelCaseEvent, "unnamed")
	return true
}

// typedByUser tells a person's prompt from one that the client wrote. Clients do not
// send the source yet, so the prompt's opening and the transcript have to tell.
func typedByUser(p *commonPayload) bool {
	if p.Source != "" {
		return p.Source == "user" || p.Source == "sdk"
	}
	fromClient := hasAnyPrefix(strings.TrimSpace(p.Prompt),
		"<task-notification", "<agent-message", "<cross-session-message", "<teammate-message", "<channel ", "<tick>",
		"Another Claude session sent a message", "A peer session sent a message")
	return !fromClient && !isScheduled(p.Transcript, p.Prompt)
}

func translateClaudeNotice(p *commonPayload, e *queue.Event) {
	message := strings.ToLower(p.Message)
	untyped := p.Notice == "" // as from old clients
	switch {
	case p.Notice == "idle_prompt" || untyped && strings.Contains(message, "waiting for your input"):
		e.Type = queue.Idle
	case strings.Contains(p.Notice, "permission") || untyped && strings.Contains(message, "permission"):
		e.Type = queue.DialogNotice
		e.Detail = string(queue.Permission)
		toolcall.Call{Tool: p.toolNamed()}.Describe(e)
	case p.Notice == "elicitation_response" || p.Notice == "elicitation_complete":
		e.Type = queue.FormEnd
	case untyped || containsAny(p.Notice, "input", "dialog", "prompt") || containsAny(message, "needs your", "waiting for you"):
		e.Type = queue.DialogNotice
		e.Detail = string(queue.Question)
		// A message such as "Claude needs your input" would add nothing to the announcement.
		if !strings.HasPrefix(message, "claude") {
			e.Text = p.Message
		}
	default:
		e.Detail = "this notification asks nothing of you"
	}
}
