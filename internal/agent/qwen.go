package agent

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"ttsq/config"
	"ttsq/internal/agent/incoming"
	"ttsq/internal/agent/setup"
	"ttsq/internal/agent/toolcall"
	"ttsq/internal/proc"
	"ttsq/queue"
	"ttsq/speech/action"
)

func qwen() Agent {
	return Agent{
		Name:     "qwen",
		Title:    "Qwen Code",
		NextStep: "Restart any Qwen Code session that is already open.",
		Sample:   commonSample,
		Setup: setup.Setup{
			Program: "qwen",
			Hooks: []setup.Hook{
				{Event: "Stop"},
				{Event: "StopFailure"},
				{Event: "SessionStart"},
				{Event: "SessionEnd"},
				{Event: "UserPromptSubmit", AsyncSince: setup.AnyVersion}, // also fires after each batch of tools
				{Event: "PermissionRequest"},
				{Event: "Notification"},
				// Starting a hook holds Qwen up even if it does not wait. So PostToolBatch reports all that it can.
				{Event: "PreToolUse", Matcher: exceptLookingTools, AsyncSince: setup.AnyVersion},
				{Event: "PostToolUse", Until: setup.AnyVersion},
				{Event: "PostToolUseFailure", Until: setup.AnyVersion},
				{Event: "PostToolBatch", AsyncSince: setup.AnyVersion},
				{Event: "SubagentStart"},
				{Event: "SubagentStop"},
				{Event: "PreCompact"},
			},
			Timeout:               5000, // every version reads a number of this size as milliseconds
			Comments:              true,
			Dir:                   func(t config.Terminal) string { return t.Folder("QWEN_HOME", ".qwen") },
			File:                  "settings.json",
			FileInProject:         ".qwen/settings.json",
			Instructions:          []string{"QWEN.md"},
			InstructionsInProject: []string{"QWEN.md"},
		},
		translate:  translateQwen,
		unreported: unreportedQwenCalls,
	}
}

type qwenPayload struct {
	Common commonPayload `json:",embed"`
	Typed  string        `json:"submitted_prompt"`
	Result struct {
		ForModel jsontext.Value `json:"llmContent"`
	} `json:"tool_response"`
}

// qwenBatch is what PostToolBatch adds to a payload.
type qwenBatch struct {
	Calls []struct {
		Tool   string         `json:"tool_name"`
		Input  jsontext.Value `json:"tool_input"`
		ID     string         `json:"tool_call_id"`
		Status string         `json:"status"`
		Result struct {
			Execution string `json:"execution_status"`
			Parts     []struct {
				Function struct {
					Response struct {
						Output string `json:"output"`
					} `json:"response"`
				} `json:"functionResponse"`
			} `json:"response_parts"`
		} `json:"tool_response"`
	} `json:"tool_calls"`
}

func translateQwen(payload *incoming.Payload, t config.Terminal, e *queue.Event) place {
	var p qwenPayload
	payload.Decode(&p)
	call := p.Common.translate(e)
	raised, _ := time.Parse(time.RFC3339, incoming.StringOf(p.Common.Timestamp))
	backdate(e, raised)
	switch e.Name {
	case "UserPromptSubmit":
		translateQwenPrompt(&p, e)
	case "PermissionRequest":
		translateQwenRequest(call, e)
	case "Notification":
		translateQwenNotice(&p.Common, e)
	case "PreToolUse": // this comes after the dialog, if there was one
		e.Type = queue.Answered
		e.Detail = "the tool was allowed to start"
	case "PostToolBatch":
		translateQwenBatch(payload, e)
	case "PostToolUse":
		call.End(e, !showsFailure(incoming.StringOf(p.Result.ForModel)))
	}
	pid, _ := strconv.Atoi(t.Get("QWEN_CODE_LAUNCHER_PID"))
	e.Process = proc.Find(pid)
	e.Scripted = startedWithPrompt(e.Process)
	return place{root: t.Get("QWEN_PROJECT_DIR"), cwd: p.Common.Cwd}
}

// translateQwenBatch makes e the end of a build or test that failed, if the batch has one.
func translateQwenBatch(payload *incoming.Payload, e *queue.Event) {
	var batch qwenBatch
	payload.Decode(&batch)
	for _, c := range batch.Calls {
		failed := c.Status == "error"
		for _, part := range c.Result.Parts {
			failed = failed || showsFailure(part.Function.Response.Output)
		}
		call := toolcall.Read(c.Tool, c.ID, c.Input)
		if failed && c.Result.Execution != "not_started" && action.BuildsOrTests(call.Input.Command) {
			e.Type = queue.CommandFailed
			e.Tool = c.Tool
		}
	}
}

// unreportedQwenCalls returns the calls of a batch for which PreToolUse has not fired.
func unreportedQwenCalls(payload *incoming.Payload, e *queue.Event) (calls []Call) {
	if e.Name != "PostToolBatch" {
		return nil
	}
	var batch qwenBatch
	payload.Decode(&batch)
	for _, c := range batch.Calls {
		switch {
		case c.Result.Execution == "not_started":
			calls = append(calls, Call{c.ID, c.Tool, e.Time, "it did not start"})
		case slices.Contains(strings.Split(lookingTools, "|"), c.Tool):
			calls = append(calls, Call{c.ID, c.Tool, e.Time, ""})
		}
	}
	return calls
}

// translateQwenPrompt does not go by submitted_prompt alone, which a prompt recalled from the history lacks.
func translateQwenPrompt(p *qwenPayload, e *queue.Event) {
	switch {
	case p.Typed != "":
	case p.Common.Prompt == "":
		e.Type = queue.Other
		e.Detail = "the client is sending tool results, not a prompt of yours"
	case hasAnyPrefix(p.Common.Prompt, "<task-notification", "<teammate", "<cross-session", "<cross_session", "<system-reminder"):
		e.Type = queue.AutoPrompt
	}
}

func translateQwenRequest(call toolcall.Call, e *queue.Event) {
	switch call.Tool {
	case "ask_user_question":
		toolcall.AskQuestions(e, call.Input.Questions)
	case "exit_plan_mode":
		toolcall.AskAboutPlan(e, call.Input.Plan)
	}
	// A subagent in the background asks and goes on with no dialog. A notice follows if there is one, and takes these words.
	if e.SubagentID != "" {
		e.Type = queue.ToolStart
		return
	}
	e.Reports = true
}

func translateQwenNotice(p *commonPayload, e *queue.Event) {
	switch {
	case p.Notice == "idle_prompt": // comes at once, however the turn ended
		e.Type = queue.TurnOver
	case p.Notice != "permission_prompt":
		e.Detail = "this notification asks nothing of you"
	case e.SubagentID == "":
		e.Detail = "the PermissionRequest has reported this dialog"
	default:
		e.Type = queue.DialogNotice
		e.Tool = p.toolNamed()
		e.Detail = string(queue.Permission)
		e.Reports = true
		if e.Tool == "ask_user_question" {
			e.Detail = string(queue.Question)
		}
	}
}
