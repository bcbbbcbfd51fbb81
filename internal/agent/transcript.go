package agent

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"ttsq/internal/store"
)

// LastReply returns the message that ends a Claude Code transcript, unless
// the turn goes on after it or it was written before since.
func LastReply(transcript string, subagent bool, since time.Time) string {
	for data := range lastLines(transcript, tailSize) {
		var line struct {
			Type      string    `json:"type"`
			Sidechain bool      `json:"isSidechain"`
			Time      time.Time `json:"timestamp"`
			Message   struct {
				Content jsontext.Value `json:"content"`
			} `json:"message"`
		}
		lenient(data, &line)
		if line.Sidechain && !subagent || line.Type != "user" && line.Type != "assistant" {
			continue
		}
		if line.Type == "user" || !line.Time.IsZero() && line.Time.Before(since) {
			return ""
		}
		return textOf(line.Message.Content)
	}
	return ""
}

func textOf(content jsontext.Value) (text string) {
	if store.Decode(content, &text) == nil {
		return text
	}
	var blocks []struct {
		Type string `json:"type"`
		Text string `json:"text"`
	}
	lenient(content, &blocks)
	for _, block := range blocks {
		if block.Type == "tool_use" {
			return ""
		}
		text += block.Text + "\n\n"
	}
	return strings.TrimSpace(text)
}

// Topic returns the title that Claude Code generated for a session, if any.
func Topic(transcript string) string {
	for data := range lastLines(transcript, tailSize) {
		if bytes.Contains(data, []byte(`"ai-title"`)) {
			var line struct {
				Title string `json:"aiTitle"`
			}
			if lenient(data, &line); line.Title != "" {
				return line.Title
			}
		}
	}
	return ""
}

// WriteChat copies a transcript's lines to out as one JSON array. It leaves
// out lines that are not JSON, such as one that is still being written.
func WriteChat(out io.Writer, transcript string) error {
	f, _, err := openRegular(transcript)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	w := bufio.NewWriterSize(out, 64<<10)
	lines := bufio.NewScanner(f)
	lines.Buffer(make([]byte, 64<<10), 2*MaxPayload)
	_, _ = w.WriteString("[")
	for separator := "\n"; lines.Scan(); {
		if line := jsontext.Value(bytes.TrimSpace(lines.Bytes())); line.IsValid(store.Dialect()) {
			_, _ = w.WriteString(separator)
			_, _ = w.Write(line)
			separator = ",\n"
		}
	}
	if err := lines.Err(); err != nil {
		return err
	}
	_, _ = w.WriteString("\n]\n")
	return w.Flush()
}
