package summary

import (
	"slices"
	"strings"

	"ttsq/speech/words"
)

// The lengths of what is spoken, in words.
const (
	briefWords = 10 // most announcements have no more
	listWords  = 14 // no more entries of a list are named beyond this
	shortWords = 22 // a reply of one sentence this short needs no summary
	pairWords  = 30 // two excerpts together have no more
	maxWords   = 32 // nothing longer is spoken
)

// An excerpt is something that could be said for a reply: whole clauses of a sentence, or the start of a list.
type excerpt struct {
	*sentence
	said   words.Sentence
	before words.Sentence // the words of the sentence that are left out before it
	after  words.Sentence // and after it
	listed int            // how many entries of a list it names
	length int            // in spoken words

	good, bad float64 // the chances that it tells the main news, and that it misleads or is garbled
}

func (e excerpt) String() string {
	return words.Finish(e.said.String(), e.asks && e.listed == 0)
}

// findExcerpts returns all that could be said for the reply, in order.
func (r *reply) findExcerpts() []excerpt {
	all := r.listExcerpts(r.at(-1))
	for _, s := range r.sentences {
		all = append(all, r.sentenceExcerpts(s)...)
		all = append(all, r.listExcerpts(s)...)
	}
	for i := range all {
		all[i].length = all[i].said.Length()
	}
	return all
}

// sentenceExcerpts returns each run of clauses in s that can be spoken.
func (r *reply) sentenceExcerpts(s *sentence) []excerpt {
	// One option would pass for the decision. The words after a code block may be the rest of a sentence.
	followsCode := s.opens && s.block > 0 && r.blocks[s.block-1].Kind == words.CodeBlock
	startsSmall := s.source[0].Kind == words.Ordinary && s.source[0].Source == s.source.Key(0)
	if optionLetter(s) != "" && !s.asks || followsCode && startsSmall {
		return nil
	}
	starts, ends := s.body.ClauseBounds(r.english)
	if s.kind == words.Row {
		starts, ends = starts[:1], ends[len(ends)-1:]
	}
	var all []excerpt
	for _, start := range starts {
		for _, end := range ends {
			if end <= start || s.asks && !keepsQuestion(s.body, start, end) {
				continue
			}
			said := s.body[start:end].Trim()
			if r.english {
				said = reworded(said)
			}
			if isSpeakable(said) && (!r.english || isFinished(said, s, end)) {
				all = append(all, excerpt{sentence: s, said: said, before: s.body[:start], after: s.body[end:]})
			}
		}
	}
	return all
}

// keepsQuestion reports that the words from start to end still ask what the whole question does, with all its alternatives.
func keepsQuestion(s words.Sentence, start, end int) bool {
	asks := s[start:].Starts("which", "what", "what's", "how", "where", "should", "shall", "want", "would", "do", "does", "can", "could",
		"is")
	if asks && end-start > 3 {
		return !s[end:].Has("or")
	}
	return end == len(s) && !s[:start].Has("or", "should", "want", "which")
}

// isFinished reports that words which stop at end in s need nothing after them, as a label or "The reason is" does.
func isFinished(said words.Sentence, s *sentence, end int) bool {
	if said.Has("here's", "here is", "here are", "the following") && s.leadsIn {
		return false
	}
	if end == len(s.body) && !s.leadsIn && s.source.Trim().Key(-1) == s.body.Key(-1) {
		return true
	}
	isLabel := len(said) <= 2 && s.index > 0 && !said.HasVerb()
	return !isLabel && !said.IsOpen()
}

// isSpeakable reports words that are not too many, and have no stand-in such as "a link" or "some code".
func isSpeakable(s words.Sentence) bool {
	isStandIn := func(word words.Word) bool {
		return word.Kind == words.Unspeakable || word.Kind == words.Reference && !strings.ContainsAny(word.Text, "0123456789")
	}
	length := s.Length()
	return length > 0 && length <= maxWords && !slices.ContainsFunc(s, isStandIn) && arrowsMeanTo(s)
}

// arrowsMeanTo reports that each arrow stands for a change, as in "Renamed a → b" and "30 → 60". Other arrows have no one reading.
func arrowsMeanTo(s words.Sentence) bool {
	isValue := func(word words.Word) bool {
		return word.Kind == words.Code || word.Kind == words.File || strings.ContainsAny(word.Key, "0123456789")
	}
	for i := range s {
		if !s[i:].Starts("→", "->", "=>") {
			continue
		}
		isBetweenValues := i > 0 && i < len(s)-1 && isValue(s[i-1]) && isValue(s[i+1])
		if !isBetweenValues && !s[max(0, i-4):i].Has("from", "renamed", "changed", "moved", "switched") {
			return false
		}
	}
	return true
}
