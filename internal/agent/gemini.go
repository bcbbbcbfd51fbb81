package agent

import (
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
		if e.Type, e.Text = queue.ToolStart, p.action(); p.Tool == "ask_user" {
			e.Text = p.question()
		}
	case "AfterTool":
		e.Type = queue.ToolEnd
	case "Notification":
		var details struct {
			Type string `json:"type"`
		}
		lenient(p.Details, &details)
		if p.Notice == "ToolPermission" {
			if e.Type, e.Detail = queue.Nudge, string(queue.Permission); details.Type == "ask_user" {
				e.Detail = string(queue.Question)
			}
		}
	case "PreCompress":
		if p.Trigger == "manual" { // the automatic kind fires before every model call
			e.Type = queue.Compact
		}
	case "AfterAgent":
		if e.Type, e.Text = queue.Stop, finalMessage(p); p.Response == "[no response text]" {
			e.Type, e.Text, e.Detail = queue.APIError, "", "no_reply"
		}
	}
	if !frequent(e.Type) {
		e.Process = proc.Ancestor("gemini")
	}
	return t.ProjectDir
}

// finalMessage cuts the turn's running commentary from the front of the reply.
// The payload joins all the turn's messages; the transcript keeps them apart,
// and without one their wording has to.
func finalMessage(p *Payload) string {
	response := strings.TrimSpace(p.Response)
	for data := range lastLines(p.Transcript) {
		var line struct {
			Type    string `json:"type"`
			Content string `json:"content"`
		}
		lenient(data, &line)
		if message := strings.TrimSpace(line.Content); line.Type == "gemini" && message != "" {
			if strings.HasSuffix(response, message) {
				return message
			}
			break
		}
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
