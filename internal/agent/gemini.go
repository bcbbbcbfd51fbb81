package agent

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"ttsq/config"
	"ttsq/internal/agent/incoming"
	"ttsq/internal/agent/setup"
	"ttsq/internal/agent/tail"
	"ttsq/internal/agent/toolcall"
	"ttsq/internal/proc"
	"ttsq/queue"
	"ttsq/speech/action"
)

// The tools of Gemini CLI and its forks that only look at files seldom open a dialog, so they are spared the hook before a call.
const (
	lookingTools       = "read_file|read_many_files|glob|grep_search|list_directory"
	exceptLookingTools = "^(?!(" + lookingTools + ")$)"
)

func gemini() Agent {
	return Agent{
		Name:     "gemini",
		Title:    "Gemini CLI",
		NextStep: "Restart Gemini CLI; it runs hooks only in folders that you trust.",
		Sample:   `{"hook_event_name":"AfterAgent","session_id":%s,"cwd":%s,"prompt_response":%s}`,
		Setup: setup.Setup{
			Program: "gemini",
			Hooks: []setup.Hook{
				{Event: "AfterAgent"},
				{Event: "SessionStart"},
				{Event: "SessionEnd"},
				{Event: "BeforeAgent"},
				{Event: "BeforeTool", Matcher: exceptLookingTools},
				{Event: "AfterTool"},
				{Event: "Notification"},
				{Event: "PreCompress", Matcher: "manual"}, // the automatic kind fires before every model call
			},
			Timeout:               5000,
			Comments:              true,
			Dir:                   func(t config.Terminal) string { return filepath.Join(t.Folder("GEMINI_CLI_HOME", ""), ".gemini") },
			File:                  "settings.json",
			FileInProject:         ".gemini/settings.json",
			Instructions:          []string{"GEMINI.md"},
			InstructionsInProject: []string{"GEMINI.md"},
		},
		translate: translateGemini,
	}
}

type geminiPayload struct {
	Common   commonPayload `json:",embed"`
	Response string        `json:"prompt_response"`
	Trigger  string        `json:"trigger"`
	Result   struct {
		ForModel jsontext.Value `json:"llmContent"`
		Display  jsontext.Value `json:"returnDisplay"`
		Error    jsontext.Value `json:"error"`
	} `json:"tool_response"`
	Details struct {
		Type    string `json:"type"`
		Command string `json:"command"`
		File    string `json:"filePath"`
	} `json:"details"`
}

func translateGemini(payload *incoming.Payload, t config.Terminal, e *queue.Event) place {
	var p geminiPayload
	payload.Decode(&p)
	call := p.Common.translate(e)
	switch e.Name {
	case "BeforeAgent":
		e.Type = queue.Prompt
	case "BeforeTool":
		translateGeminiToolStart(call, e)
	case "AfterTool":
		translateGeminiToolEnd(&p, call, e)
	case "Notification":
		if p.Common.Notice == "ToolPermission" {
			kinds := map[string]string{"ask_user": string(queue.Question), "exit_plan_mode": queue.Plan}
			e.Type = queue.DialogNotice
			e.Detail = cmp.Or(kinds[p.Details.Type], string(queue.Permission))
			e.Subject = action.Shown(cmp.Or(p.Details.Command, p.Details.File))
		}
	case "PreCompress":
		if p.Trigger == "manual" {
			e.Type = queue.Compact
		}
	case "AfterAgent":
		translateGeminiTurnEnd(&p, e)
	}
	e.Process = proc.Ancestor("gemini")
	e.Scripted = startedWithPrompt(e.Process)
	return place{root: t.Get("GEMINI_PROJECT_DIR"), cwd: p.Common.Cwd}
}

// translateGeminiToolStart words every call, because the notice of a dialog does not say what it is for.
func translateGeminiToolStart(call toolcall.Call, e *queue.Event) {
	e.Type = queue.ToolStart
	switch call.Tool {
	case "invoke_agent":
		e.Type = queue.SubagentStart
		nameGeminiSubagent(call, e)
	case "ask_user":
		toolcall.WordQuestions(e, call.Input.Questions)
	default:
		call.Describe(e)
	}
}

func translateGeminiToolEnd(p *geminiPayload, call toolcall.Call, e *queue.Event) {
	if call.Tool != "invoke_agent" {
		call.End(e, p.Result.Error == nil && !showsFailure(incoming.StringOf(p.Result.ForModel)))
		return
	}
	var end struct {
		State  string `json:"state"`
		Reason string `json:"terminateReason"`
		Result string `json:"result"`
	}
	incoming.Lenient(p.Result.Display, &end)
	switch {
	case end.State == "completed" && cmp.Or(end.Reason, "GOAL") == "GOAL":
		e.Type = queue.SubagentStop
		e.Text = geminiReport(end.Result)
		nameGeminiSubagent(call, e)
	case end.State == "completed" || end.State == "error": // "completed" for another reason is out of time or turns
		e.Type = queue.APIError
		nameGeminiSubagent(call, e)
	default:
		e.Type = queue.ToolEnd
	}
}

// showsFailure reads the line "Exit Code: N" that Gemini CLI and its forks put after a command's output.
func showsFailure(result string) bool {
	const label = "\nExit Code: "
	i := strings.LastIndex(result, label)
	return i >= 0 && !strings.HasPrefix(result[i+len(label):], "0")
}

// nameGeminiSubagent lets a subagent's type serve as its id, since it has no other.
func nameGeminiSubagent(call toolcall.Call, e *queue.Event) {
	e.SubagentType = call.Input.Agent
	e.SubagentID = cmp.Or(e.SubagentType, call.Tool)
}

// geminiReport takes the words out of the JSON that the built-in subagents answer in.
func geminiReport(result string) string {
	if !strings.HasPrefix(result, "{") {
		return result
	}
	var report struct {
		Response string `json:"response"`
		Answer   string `json:"answer"`
		Findings string `json:"SummaryOfFindings"`
	}
	incoming.Lenient([]byte(result), &report)
	return cmp.Or(report.Response, report.Answer, report.Findings)
}

func translateGeminiTurnEnd(p *geminiPayload, e *queue.Event) {
	last, failed := lastGeminiMessage(e.Transcript)
	switch {
	case failed: // the payload has only what was said before the error
		e.Type = queue.APIError
		e.Detail = "unknown"
	case p.Response == "[no response text]":
		e.Type = queue.APIError
		e.Detail = "no_reply"
	default:
		e.Type = queue.Stop
		e.Text = finalMessage(p.Response, last)
		e.Continued = p.Common.Continued
	}
}

// lastGeminiMessage returns the words that end the transcript, or reports that an API error does.
func lastGeminiMessage(transcript string) (message string, failed bool) {
	for data := range tail.Lines(transcript, tail.Size) {
		var line struct {
			Type    string `json:"type"`
			Content string `json:"content"`
		}
		incoming.Lenient(data, &line)
		switch {
		case line.Type == "error" && strings.HasPrefix(line.Content, "[API Error"):
			return "", true
		case line.Type == "gemini" || line.Type == "user":
			return strings.TrimSpace(line.Content), false
		}
	}
	return "", false
}

// finalMessage cuts the turn's running commentary from the front of the reply.
// The payload joins all the turn's messages; the transcript keeps the last one
// apart, and without it their wording has to.
func finalMessage(response, last string) string {
	response = strings.TrimSpace(response)
	if last != "" && strings.HasSuffix(response, last) {
		return last
	}
	for {
		first, rest, _ := strings.Cut(response, "\n")
		if rest == "" || !announcesWork(first) {
			return response
		}
		response = rest
	}
}

// announcesWork recognises a line such as "Creating the file." or "I will run the tests."
func announcesWork(line string) bool {
	word, _, _ := strings.Cut(line, " ")
	isShort := len(strings.Fields(line)) < 7
	startsWithGerund := strings.HasSuffix(word, "ing") && !strings.HasSuffix(word, "thing") && !strings.Contains(line, "ed")
	promises := hasAnyPrefix(line, "I will ", "I'll ", "Let me ", "Now I will ", "Now I'll ")
	return strings.HasSuffix(line, ".") && (isShort && startsWithGerund || promises)
}
