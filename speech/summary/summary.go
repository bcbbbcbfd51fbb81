// Package summary reduces an agent's reply to an outcome and a sentence, without a network connection.
//
// A reply is read into sentences (reply.go), and those are cut into excerpts that could be spoken (excerpt.go).
// Small neural networks rate each sentence as a failure and as a question, and each excerpt as good or bad to hear
// (features.go, score.go). The announcement is put together from the best of them (result.go, failure.go, question.go).
package summary

import (
	"slices"
	"strings"

	"ttsq/speech/words"
)

// Outcome is how an agent's turn ended.
type Outcome string

// The outcomes of a turn.
const (
	// Done is finished work or an answer, with or without an offer to do more.
	Done Outcome = "done"
	// Failed is work that is left broken or unfinished.
	Failed Outcome = "failed"
	// Question is work that cannot go on without an answer from the user.
	Question Outcome = "question"
)

// Summary is what to say about a reply.
type Summary struct {
	// Text is a sentence or two in the reply's language, or "" if none is fit to be spoken.
	Text    string
	Outcome Outcome
	// Whole means that a model could do no better: the reply was one short
	// sentence already, or the agent wrote its own spoken line.
	Whole bool
	// Trivial means that the reply tells nothing: it only acknowledges, or is only data such as JSON.
	Trivial bool
	// BadNews means that the outcome is Done, but Text was chosen because it may report a failure.
	BadNews bool
}

// The chances from which a reply counts as such.
const (
	clearFailure     = 0.8
	possibleFailure  = 0.3
	sureQuestion     = 0.8
	blockingQuestion = 0.4
	possibleQuestion = 0.2
)

// Of summarises a reply that has been through words.Scrub. A last line of the
// form "Spoken: ..." is used in its place, unless it hides a failure.
func Of(scrubbed string) Summary {
	body, own := cutSpokenLine(words.Scrub(ReviewAsMarkdown(scrubbed), nil))
	if own.Text == "" && isData(body) {
		return Summary{Outcome: Done, Whole: true, Trivial: true}
	}
	if own.Outcome != "" && own.Text != "" {
		return own
	}
	summary := scoredReply(body).summarize()
	if own.Text == "" {
		return summary
	}
	switch {
	case summary.Outcome == Failed && !admitsFailure(own.Text):
		summary.Whole = true
		return summary
	case summary.Outcome == Done:
		own.Outcome = scoredReply(own.Text).summarize().Outcome
	default:
		own.Outcome = summary.Outcome
	}
	return own
}

// summarize takes a failure that waits on an answer for a question, which is the more urgent news.
func (r *reply) summarize() Summary {
	summary := Summary{Outcome: Done, Whole: len(r.sentences) == 1 && r.at(0).body.Length() <= shortWords}
	failure, failureChance := r.failure()
	question, questionChance := r.question()
	news := r.noExcerpt()
	if failureChance >= possibleFailure {
		news = r.badNews(failure)
	}
	switch {
	case questionChance >= blockingQuestion:
		summary.Outcome = Question
		summary.Text = r.tellQuestion(question, news, questionChance >= sureQuestion)
	case failureChance >= clearFailure:
		summary.Outcome = Failed
		summary.Text = r.tell(news)
	case news.length > 0:
		summary.BadNews = true
		summary.Text = r.tellWithResult(news)
	case questionChance >= possibleQuestion && question.asks && r.bestOf(question).length > 0:
		summary.Text = r.tellWithResult(r.bestOf(question))
	default:
		summary.Text = r.withOffer(r.tellResult())
		summary.Trivial = r.onlyAcknowledges()
	}
	return summary
}

var acknowledgements = []string{
	"ok", "okay", "alright", "sure", "right", "good", "great", "perfect", "got it", "understood", "noted", "acknowledged", "roger",
	"thanks", "thank you", "will do", "sounds good", "makes sense", "of course", "agreed", "you're welcome", "no problem",
	"happy to help", "standing by", "no response requested", "hello", "hi",
}

// onlyAcknowledges reports a reply such as "OK, got it!".
func (r *reply) onlyAcknowledges() bool {
	for _, s := range r.sentences {
		for phrase := range strings.FieldsFuncSeq(s.body.String(), func(c rune) bool { return strings.ContainsRune(",;:", c) }) {
			if !slices.Contains(acknowledgements, strings.ToLower(strings.TrimSpace(phrase))) {
				return false
			}
		}
	}
	return len(r.sentences) > 0
}

// isData reports a reply that is meant for a program: JSON or XML, bare or alone in a code block.
func isData(reply string) bool {
	reply = strings.TrimSpace(reply)
	if len(reply) < 2 {
		return false
	}
	second := strings.TrimSpace(reply[1:])[0]
	switch reply[:1] + reply[len(reply)-1:] {
	case "{}":
		return true
	case "[]":
		isDataBlock := reply == "[code: json]" || reply == "[code: xml]" || reply == "[code: yaml]"
		return isDataBlock || strings.IndexByte(`{["]0123456789`, second) >= 0 && !strings.Contains(reply, "] ")
	case "<>":
		name, _, _ := strings.Cut(reply[1:], ">")
		name, _, _ = strings.Cut(name, " ")
		return name == "?xml" || strings.HasSuffix(reply, "</"+name+">") && name != "details" && name != "proposed_plan"
	}
	return false
}
