package summary

import (
	"strings"

	"ttsq/speech/words"
)

// cutSpokenLine takes off a last line such as "Spoken: ..." or "**Spoken (failed):** ...".
// The outcome of own is "" if the line names none.
func cutSpokenLine(markdown string) (body string, own Summary) {
	const marks = "*_`>#-\"“” \t"
	start := strings.LastIndexByte(markdown, '\n') + 1
	label, text, _ := strings.Cut(strings.Replace(markdown[start:], "：", ":", 1), ":")
	if strings.Trim(text, marks) == "" && start > 0 && !strings.Contains(markdown[start:], ":") {
		// The label may have a line to itself.
		text = markdown[start:]
		before := strings.TrimSpace(markdown[:start])
		start = strings.LastIndexByte(before, '\n') + 1
		label = strings.TrimSuffix(strings.TrimRight(before[start:], marks), ":")
	}
	switch strings.Join(strings.FieldsFunc(strings.ToLower(label), func(r rune) bool { return r < 'a' || r > 0x2000 || r == '`' }), " ") {
	case "spoken", "spoken done":
	case "spoken failed", "spoken failure":
		own.Outcome = Failed
	case "spoken question":
		own.Outcome = Question
	default:
		return markdown, own
	}
	text = strings.Trim(text, "*_\"“” \t")
	if strings.Count(text, "`")%2 == 1 {
		text = strings.Trim(text, marks)
	}
	text = words.Line(text)
	own.Text = words.Finish(text, strings.HasSuffix(text, "?") || strings.HasSuffix(text, "？"))
	own.Whole = true
	return markdown[:start], own
}
