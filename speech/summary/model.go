package summary

import (
	"slices"
	"strings"
	"unicode/utf8"

	"ttsq/speech/words"
)

const maxForModel = 2000

// ForModel returns the prose of a reply that may go to a language model: at most
// 2,000 characters, with no code, URL, full path or secret. Of a longer reply it
// keeps the start, the end, and the sentence that is most like a failure.
func ForModel(scrubbed string) string {
	body, _ := cutSpokenLine(words.Scrub(scrubbed, nil))
	r := scoredReply(body)
	if len(r.sentences) == 0 {
		return r.tellResult()
	}
	parts := make([]string, len(r.sentences))
	for i, s := range r.sentences {
		parts[i] = s.source.String()
		if s.source.Has("❌", "✗") {
			parts[i] = "(failed) " + parts[i]
		}
		if pieces := words.Chunks(parts[i], maxForModel/8); len(pieces) > 2 {
			parts[i] = pieces[0] + " … " + pieces[len(pieces)-1]
		}
	}
	failure, _ := r.failure()
	kept := keepWithin(parts, failure, maxForModel)
	var out strings.Builder
	for i, part := range parts {
		switch {
		case !kept[i]:
			continue
		case i == 0:
		case !kept[i-1]:
			out.WriteString("\n…\n")
		case r.sentences[i].opens:
			out.WriteByte('\n')
		default:
			out.WriteByte(' ')
		}
		out.WriteString(part)
	}
	return out.String()
}

// keepWithin chooses the failure, then parts from both ends in turn, while they
// fit in budget characters with their separators and two gaps.
func keepWithin(parts []string, failure *sentence, budget int) []bool {
	kept := make([]bool, len(parts))
	budget -= 4
	keep := func(i int) bool {
		if cost := utf8.RuneCountInString(parts[i]) + 1; !kept[i] && cost <= budget {
			kept[i] = true
			budget -= cost
		}
		return kept[i]
	}
	if failure.index >= 0 {
		keep(failure.index)
	}
	for first, last := 0, len(parts)-1; first <= last; first, last = first+1, last-1 {
		if !keep(first) || !keep(last) {
			break
		}
	}
	return kept
}

// Usable cleans a language model's answer into one speakable sentence. It reports
// false for an answer that is empty, a refusal or chatter, far too long, code or
// JSON, or that passes off as a success what the offline summary found to have failed.
func Usable(answer string, offline Summary) (string, bool) {
	answer = unwrap(answer)
	if answer == "" || words.Length(answer) > 2*maxWords || isCode(answer) {
		return "", false
	}
	r := readReply(words.Scrub(answer, nil))
	if len(r.sentences) == 0 || r.onlyAcknowledges() || slices.ContainsFunc(r.sentences, isAboutTheTask) {
		return "", false
	}
	// Joined, a failure or question in a second sentence is still heard.
	said := r.at(0).body
	for _, s := range r.sentences[1:] {
		said = join(said, ";", s.body)
	}
	asks := r.at(len(r.sentences) - 1).asks
	if !asks {
		said = said.Shorten(10, pairWords, r.english)
	}
	text := words.Finish(said.String(), asks)
	if text == "" || said.Length() > maxWords || offline.Outcome == Failed && !admitsFailure(text) {
		return "", false
	}
	return text, true
}

// isAboutTheTask reports a model's words about summarising, rather than about the reply.
func isAboutTheTask(s *sentence) bool {
	text := s.body
	isAboutInput := text.Has("text", "reply", "message", "content") &&
		text.Has("please provide", "please share", "please paste", "was provided", "don't see", "do not see", "you would like")
	return isAboutInput || text.Starts("i'm sorry", "i am sorry", "sorry", "i apologize", "let me", "the user wants", "the user is",
		"the user asked") ||
		text.Has("as an ai", "language model", "to summarize", "to summarise", "system prompt", "my instructions", "one-sentence",
			"how can i help",
			"can't help", "cannot help", "can't assist", "cannot assist", "can't comply", "cannot comply", "can't summarize",
			"cannot summarize")
}

// unwrap takes away a model's reasoning, preamble, label and quotation marks.
func unwrap(answer string) string {
	for _, tag := range [...]string{"think", "thinking", "reasoning"} {
		if i := strings.LastIndex(answer, "</"+tag+">"); i >= 0 {
			answer = answer[i+len(tag)+len("</>"):]
		}
		answer, _, _ = strings.Cut(answer, "<"+tag+">")
	}
	label, rest, found := strings.Cut(answer, ":")
	label = strings.ToLower(strings.Trim(label, "* \n"))
	isLabel := slices.Contains([]string{"summary", "sentence", "spoken", "answer"}, label[strings.LastIndexByte(label, ' ')+1:])
	if found && (isLabel && words.Length(label) <= 3 || strings.Contains(label, "here") && strings.Contains(label, "summary")) {
		answer = strings.TrimLeft(rest, "* \n")
	}
	return strings.Trim(answer, "\"'“”‘’«»「」 \t\r\n")
}

func isCode(answer string) bool {
	hasSyntax := slices.ContainsFunc([]string{"```", "~~~", "{", "}", `":`, "();", "=>", ":=", "=="}, func(syntax string) bool {
		return strings.Contains(answer, syntax)
	})
	isOneSpan := answer[0] == '`' && strings.IndexByte(answer[1:], '`') == len(answer)-2
	return hasSyntax || isOneSpan || answer[0] == '[' || strings.HasSuffix(answer, ";")
}
