package agent

import (
	"cmp"
	"slices"
	"strings"

	"ttsq/config"
	"ttsq/internal/proc"
	"ttsq/queue"
)

func gemini() Agent {
	return Agent{
		Name: "gemini", Title: "Gemini CLI", NextStep: "Restart Gemini CLI; it runs hooks only in folders that you trust.",
		translate: translateGemini,
		events: func(string) []string {
			return strings.Fields("SessionStart SessionEnd BeforeAgent AfterAgent BeforeTool AfterTool Notification PreCompress")
		},
		dir:  func(t config.Terminal) string { return t.GeminiDir },
		file: "settings.json", projectFile: ".gemini/settings.json", Timeout: 5000, Comments: true,
		Sample: `{"hook_event_name":"AfterAgent","session_id":%s,"cwd":%s,"prompt_response":%s}`,
	}
}

func translateGemini(p *Payload, t config.Terminal, e *queue.Event) string {
	switch p.Event {
	case "SessionStart":
		e.Type = queue.SessionStart
	case "SessionEnd":
		e.Type = queue.SessionEnd
	case "BeforeAgent":
		e.Type = queue.Prompt
	case "BeforeTool": // a dialog's notice does not say what it is for, so this does
		switch p.Tool {
		case "invoke_agent":
			e.Type = queue.SubagentStart
			nameSubagent(p, e)
		case "ask_user":
			e.Type, e.Text = queue.ToolStart, p.input().question()
		default:
			e.Type, e.Text = queue.ToolStart, p.action()
		}
	case "AfterTool":
		if e.Type = queue.ToolEnd; p.Tool == "invoke_agent" {
			translateSubagentEnd(p, e)
		}
	case "Notification":
		var details struct {
			Type string `json:"type"`
		}
		lenient(p.Details, &details)
		if p.Notice == "ToolPermission" {
			asks := map[string]string{"ask_user": string(queue.Question), "exit_plan_mode": queue.Plan}
			e.Type, e.Detail = queue.Nudge, cmp.Or(asks[details.Type], string(queue.Permission))
		}
	case "PreCompress":
		if p.Trigger == "manual" { // the automatic kind fires before every model call
			e.Type = queue.Compact
		}
	case "AfterAgent":
		switch last, failed := lastGeminiMessage(p.Transcript); {
		case failed: // the payload has only what was said before the error
			e.Type, e.Detail = queue.APIError, "unknown"
		case p.Response == "[no response text]":
			e.Type, e.Detail = queue.APIError, "no_reply"
		default:
			e.Type, e.Text = queue.Stop, finalMessage(p.Response, last)
		}
	}
	if !frequent(e.Type) {
		e.Process = proc.Ancestor("gemini")
	}
	return t.ProjectDir
}

// nameSubagent lets a subagent's type serve as its id, since it has no other.
func nameSubagent(p *Payload, e *queue.Event) {
	e.SubagentType = p.input().Agent
	e.SubagentID = cmp.Or(e.SubagentType, p.Tool)
}

// translateSubagentEnd reads the result of the tool that runs a subagent.
func translateSubagentEnd(p *Payload, e *queue.Event) {
	var payload struct {
		Response struct {
			Display struct {
				State  string `json:"state"`
				Reason string `json:"terminateReason"`
				Result string `json:"result"`
			} `json:"returnDisplay"`
		} `json:"tool_response"`
	}
	lenient(p.raw, &payload)
	end := payload.Response.Display
	switch {
	case end.State == "completed" && cmp.Or(end.Reason, "GOAL") == "GOAL":
		e.Type, e.Text = queue.SubagentStop, end.Result
	case end.State == "completed" || end.State == "error": // or out of time or turns
		e.Type = queue.APIError
	default:
		return
	}
	nameSubagent(p, e)
	if strings.HasPrefix(e.Text, "{") { // as from the built-in subagents
		var report struct {
			Response string `json:"response"`
			Answer   string `json:"answer"`
			Findings string `json:"SummaryOfFindings"`
		}
		lenient([]byte(e.Text), &report)
		e.Text = cmp.Or(report.Response, report.Answer, report.Findings)
	}
}

// lastGeminiMessage returns the words that end the transcript, or reports that an API error does.
func lastGeminiMessage(transcript string) (message string, failed bool) {
	for data := range lastLines(transcript, tailSize) {
		var line struct {
			Type    string `json:"type"`
			Content string `json:"content"`
		}
		switch lenient(data, &line); {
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
	if response = strings.TrimSpace(response); last != "" && strings.HasSuffix(response, last) {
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
	opens := func(opening string) bool { return strings.HasPrefix(line, opening) }
	gerund := strings.HasSuffix(word, "ing") && !strings.HasSuffix(word, "thing") && len(strings.Fields(line)) < 7 && !strings.Contains(line, "ed")
	return strings.HasSuffix(line, ".") && (gerund || slices.ContainsFunc([]string{"I will ", "I'll ", "Let me ", "Now I will ", "Now I'll "}, opens))
}
