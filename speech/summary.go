// Package speech decides what to say: it turns an agent's Markdown into short,
// speakable sentences, and keeps code and secrets out of them.
package speech

import "strings"

// Outcome is how an agent's turn ended.
type Outcome string

// The outcomes of a turn.
const (
	Done     Outcome = "done"
	Failed   Outcome = "failed"
	Question Outcome = "question"
)

// Summary is what to say about a reply.
type Summary struct {
	Text    string
	Outcome Outcome
	Whole   bool
}

// Summarize gives the reply's first sentence.
func Summarize(scrubbed string) Summary {
	s := Summary{Text: Line(scrubbed), Outcome: Done}
	if strings.HasSuffix(scrubbed, "?") {
		s.Outcome = Question
	} else if containsAny(scrubbed, "still fail|couldn't") {
		s.Outcome = Failed
	}
	return s
}

// ForModel returns the prose that may go to a model.
func ForModel(scrubbed string) string { return firstRunes(scrubbed, 2000) }

// Usable cleans a model's answer.
func Usable(answer string, _ Summary) (string, bool) { return Line(answer), Line(answer) != "" }

// Line makes a short piece of agent text speakable.
func Line(text string) string {
	for _, piece := range Chunks(Plain(strings.NewReplacer("`", "", "*", "", "_", " ").Replace(Scrub(text, nil))), 140) {
		return piece
	}
	return ""
}

func capitalize(s string) string { return strings.ToUpper(s[:1]) + s[1:] }
