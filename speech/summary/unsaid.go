package summary

import (
	"slices"
	"strings"
	"unicode"

	"ttsq/speech/words"
)

// Unsaid returns the prose of a reply without the sentences that its summary said in full.
// A sentence of which the summary said only a part is kept whole.
func Unsaid(prose, said string) string {
	heard := map[string]bool{}
	for _, sentence := range words.Sentences(said) {
		heard[wordsOnly(sentence)] = true
	}
	wasHeard := func(sentence string) bool { return heard[wordsOnly(sentence)] }
	return strings.TrimSpace(strings.Join(slices.DeleteFunc(words.Sentences(prose), wasHeard), ""))
}

// wordsOnly drops what a summary may change in a sentence that it says in full: capitals, marks, and an opening "I" or "I've".
func wordsOnly(sentence string) string {
	isBetweenWords := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) }
	text := strings.Join(strings.FieldsFunc(strings.ToLower(sentence), isBetweenWords), " ")
	text = strings.TrimPrefix(text, "i ve ")
	return strings.TrimPrefix(text, "i ")
}
