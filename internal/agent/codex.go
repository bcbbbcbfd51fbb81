package agent

import (
	"bytes"
	"io"
	"strings"

	"ttsq/config"
	"ttsq/internal/proc"
	"ttsq/queue"
)

func codex() Agent {
	return Agent{
		Name: "codex", Title: "Codex", NextStep: "Start Codex and trust the new hooks when it asks; until then it skips them.",
		translate: translateCodex, events: codexEvents,
		dir:  func(t config.Terminal) string { return t.CodexDir },
		file: "hooks.json", projectFile: ".codex/hooks.json", Timeout: 3, Sample: stopSample,
	}
}

func codexEvents(version string) []string {
	names := strings.Fields("SessionStart UserPromptSubmit PreToolUse PermissionRequest PostToolUse Stop")
	if atLeast(version, "0.177.4") {
		names = append(names, "Interrupt", "SessionEnd", "SubagentStart", "SubagentStop", "PreCompact")
	}
	return names
}

func translateCodex(p *Payload, _ config.Terminal, e *queue.Event) string {
	translateShared(p, e)
	switch {
	case p.Event == "":
		e.Name, e.Detail = p.Legacy, "Codex's notify repeats its Stop hook"
	case p.Event == "PreToolUse" && p.Tool == "request_user_input":
		e.Type, e.Text, e.Reports = queue.Question, p.question(), true
	case e.Type == queue.Permission:
		e.Reports = p.Tool == "apply_patch"
	}
	// Hooks run in a daemon that has the first terminal's environment.
	e.Pane = queue.Pane{}
	e.Scripted = startedByExec(p.Transcript)
	if !frequent(e.Type) {
		e.Process = proc.Ancestor("codex")
	}
	return ""
}

// startedByExec reads the only mark of `codex exec`, at the top of its transcript.
func startedByExec(transcript string) bool {
	f, _, err := openRegular(transcript)
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }()
	head := make([]byte, 4096)
	n, _ := io.ReadFull(f, head)
	_, rest, _ := bytes.Cut(head[:n], []byte(`"originator":`))
	return bytes.HasPrefix(bytes.TrimSpace(rest), []byte(`"codex_exec"`))
}
