package agent

import (
	"cmp"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"ttsq/config"
	"ttsq/internal/agent/apierror"
	"ttsq/internal/agent/incoming"
	"ttsq/internal/agent/setup"
	"ttsq/internal/agent/toolcall"
	"ttsq/internal/proc"
	"ttsq/queue"
	"ttsq/speech/action"
)

func copilot() Agent {
	return Agent{
		Name:     "copilot",
		Title:    "GitHub Copilot CLI",
		NextStep: "Restart any Copilot CLI session that is already open.",
		Sample:   `{"stopReason":"end_turn","sessionId":%s,"cwd":%s,"response":%s}`,
		Setup: setup.Setup{
			Program: "copilot",
			Layout:  setup.Flat,
			// preToolUse and permissionRequest are left out, because Copilot denies the tool if they fail in any way.
			Hooks: []setup.Hook{
				{Event: "agentStop"},
				{Event: "sessionStart"},
				{Event: "sessionEnd"},
				{Event: "userPromptSubmitted"},
				{Event: "notification"},
				{Event: "postToolUse"},
				{Event: "postToolUseFailure"},
				{Event: "subagentStart"},
				{Event: "subagentStop"},
				{Event: "errorOccurred"},
				{Event: "preCompact"},
			},
			Timeout:               5,
			InstructionsHeader:    "---\napplyTo: \"**\"\n---\n",
			Dir:                   copilotDir,
			File:                  "hooks/ttsq.json",
			FileInProject:         ".github/hooks/ttsq.json",
			Instructions:          []string{"copilot-instructions.md"},
			InstructionsInProject: []string{".github/instructions/ttsq.instructions.md"},
		},
		translate:  translateCopilot,
		recognizes: recognizeCopilot,
		watch:      watchCopilot,
		ending:     readCopilotEnding,
		cancelled:  copilotCancelled,
	}
}

func copilotDir(t config.Terminal) string { return t.Folder("COPILOT_HOME", ".copilot") }

// recognizeCopilot also covers VS Code, which reads Copilot CLI's hooks too. The variable alone
// would not do, because a Claude Code that was started from Copilot inherits it.
func recognizeCopilot(p *commonPayload, t config.Terminal) bool {
	return p.Timestamp != nil && (t.Get("COPILOT_PROJECT_DIR") != "" || strings.Contains(strings.ToLower(p.Transcript), "copilot-chat"))
}

type copilotPayload struct {
	Common     commonPayload  `json:",embed"`
	HookName   string         `json:"hookName"`
	Transcript string         `json:"transcriptPath"`
	AgentID    string         `json:"agentId"`
	AgentType  string         `json:"agentType"`
	AgentName  string         `json:"agentName"`
	ParentID   string         `json:"parentAgentId"`
	Tool       string         `json:"toolName"`
	ToolArgs   jsontext.Value `json:"toolArgs"`
	ToolResult *struct {
		Type string `json:"resultType"`
		Text string `json:"textResultForLlm"`
	} `json:"toolResult"`
	Response     string `json:"response"`
	StopReason   string `json:"stopReason"`
	ErrorContext string `json:"errorContext"`
	Reason       string `json:"reason"`
	Trigger      string `json:"trigger"`
}

// name tells the event by its fields, since few of Copilot's payloads name it.
func (p *copilotPayload) name() string {
	switch {
	case p.Common.Notice != "":
		return "notification"
	case p.HookName != "":
		return p.HookName
	case p.ToolResult != nil:
		return "postToolUse"
	case p.Tool != "" && p.Common.Error != nil:
		return "postToolUseFailure"
	case p.Tool != "":
		return "preToolUse"
	case p.ErrorContext != "":
		return "errorOccurred"
	case p.AgentName != "" && p.StopReason != "":
		return "subagentStop"
	case p.AgentName != "":
		return "subagentStart"
	case p.StopReason != "":
		return "agentStop"
	case p.Common.Prompt != "":
		return "userPromptSubmitted"
	case p.Common.Source != "":
		return "sessionStart"
	case p.Reason != "":
		return "sessionEnd"
	case p.Trigger != "":
		return "preCompact"
	}
	return ""
}

func translateCopilot(payload *incoming.Payload, t config.Terminal, e *queue.Event) place {
	var p copilotPayload
	payload.Decode(&p)
	where := place{root: t.Get("COPILOT_PROJECT_DIR"), cwd: p.Common.Cwd}
	if p.Common.Event != "" && p.Common.CamelCaseID == "" { // VS Code sends Claude Code's form
		p.Common.translate(e)
		return where
	}
	e.Name = p.name()
	e.Session = p.Common.CamelCaseID
	e.SubagentID = p.AgentID
	e.SubagentType = cmp.Or(p.AgentType, p.AgentName)
	if e.Session == p.AgentID { // a subagent's own events come under its id
		e.Session = p.ParentID
	}
	e.Transcript = filepath.Join(copilotDir(t), "session-state", filepath.Base(e.Session), "events.jsonl")
	var raised int64
	incoming.Lenient(p.Common.Timestamp, &raised)
	backdate(e, time.UnixMilli(raised))
	p.classify(e)
	e.Process = proc.Ancestor("copilot")
	e.Scripted = startedWithPrompt(e.Process)
	return where
}

func (p *copilotPayload) classify(e *queue.Event) {
	call := readCopilotCall(p.Tool, "", p.ToolArgs)
	call.Identify(e)
	switch e.Name {
	case "sessionStart":
		e.Type = queue.SessionStart
	case "sessionEnd":
		e.Type = queue.SessionEnd
	case "userPromptSubmitted":
		switch {
		case e.SubagentID != "":
			e.Detail = "the agent wrote this prompt for a subagent, not you"
		case strings.HasPrefix(p.Common.Prompt, "<system_notification>"):
			e.Type = queue.AutoPrompt
		default:
			e.Type = queue.Prompt
		}
	case "preToolUse":
		describeCopilotCall(call, e)
		e.Type = queue.ToolStart
	case "postToolUse":
		e.Type = queue.ToolEnd
		if _, code, ended := strings.Cut(p.ToolResult.Text, " with exit code "); ended {
			call.End(e, strings.HasPrefix(code, "0"))
		}
	case "postToolUseFailure":
		e.Type = queue.ToolEnd
	case "notification":
		p.classifyNotice(e)
	case "agentStop":
		if e.SubagentID != "" {
			e.Detail = "subagentStop reports the end of a subagent"
			break
		}
		e.Type = queue.Stop
		e.Text = p.Response
		e.Continued = p.Common.Continued
	case "subagentStart":
		e.Type = queue.SubagentStart
	case "subagentStop":
		e.Type = queue.SubagentStop
		e.Text = p.Response
	case "errorOccurred":
		if p.ErrorContext == "model_call" {
			e.Type = queue.APIError
			e.Detail = apierror.OfMessage(string(p.Common.Error))
		}
	case "preCompact":
		e.Type = queue.Compact
	}
}

// classifyNotice takes a dialog's details from the transcript. Without them it is only known that some dialog is open.
func (p *copilotPayload) classifyNotice(e *queue.Event) {
	asks := p.Common.Notice == "elicitation_dialog"
	if !asks && p.Common.Notice != "permission_prompt" {
		e.Detail = "this notification asks nothing of you"
		return
	}
	if dialog, found := awaitCopilotDialog(e.Transcript, asks, p.Common.Message); found {
		dialog.call.Identify(e)
		describeCopilotCall(dialog.call, e)
		e.SubagentID = dialog.subagent
		return
	}
	e.Type = queue.DialogNotice
	e.Detail = string(queue.Permission)
	if asks {
		e.Detail = string(queue.Question)
	} else if _, subject, found := strings.Cut(p.Common.Message, ": "); found {
		e.Subject = action.Shown(subject)
	}
}

// readCopilotCall also takes the arguments as JSON inside a string, as older versions send them.
func readCopilotCall(tool, id string, args jsontext.Value) toolcall.Call {
	if text := incoming.StringOf(args); strings.HasPrefix(text, "{") {
		args = jsontext.Value(text)
	}
	return toolcall.Read(tool, id, args)
}

// describeCopilotCall makes e the dialog that the call would open.
func describeCopilotCall(call toolcall.Call, e *queue.Event) {
	if call.Tool != "ask_user" {
		e.Type = queue.Permission
		call.Describe(e)
		return
	}
	var form struct {
		Schema struct {
			Fields map[string]struct {
				Options []jsontext.Value `json:"enum"`
			} `json:"properties"`
		} `json:"requestedSchema"`
	}
	incoming.Lenient(call.Raw, &form)
	asked := toolcall.Question{Question: call.Input.Message}
	if len(form.Schema.Fields) == 1 {
		for _, field := range form.Schema.Fields {
			asked.Options = field.Options
		}
	}
	toolcall.AskQuestions(e, []toolcall.Question{asked})
	e.Reports = true
}
