package speech

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/sentences"
)

// splitSentences cuts text into sentences that add up to text exactly. It
// mends the breaks that Unicode's rules put after "Dr." and inside "a?b".
func splitSentences(text string) []string {
	var found []string
	start := 0
	for segments := sentences.FromString(text); segments.Next(); {
		if end := segments.End(); end == len(text) || endsSentence(segments.Value()) {
			found = append(found, text[start:end])
			start = end
		}
	}
	return found
}

func endsSentence(segment string) bool {
	last, _ := utf8.DecodeLastRuneInString(segment)
	if last != ' ' {
		return last > unicode.MaxASCII || last == '\n'
	}
	segment = strings.TrimSpace(segment)
	switch strings.ToLower(segment[strings.LastIndexAny(segment, " (")+1:]) {
	case "dr.", "mr.", "mrs.", "ms.", "prof.", "st.", "vs.", "e.g.", "i.e.", "cf.", "approx.", "incl.", "z.b.", "bzw.", "ca.":
		// "12 ms." does end a sentence; the title is "Ms.".
		return strings.HasSuffix(segment, "ms.")
	}
	return true
}
