package words

import (
	"slices"
	"strings"
)

// A Sentence is the words and marks of a sentence, or of a part of one.
type Sentence []Word

// Key returns the key of the word at i, or "" if there is none. A negative i counts from the end.
func (s Sentence) Key(i int) string {
	if i < 0 {
		i += len(s)
	}
	if i < 0 || i >= len(s) {
		return ""
	}
	return s[i].Key
}

// Has reports whether s has one of the words or phrases, which are in lower case.
func (s Sentence) Has(phrases ...string) bool {
	for i := range s {
		if s[i:].Starts(phrases...) {
			return true
		}
	}
	return false
}

// Starts reports whether s starts with one of the words or phrases, which are in lower case.
func (s Sentence) Starts(phrases ...string) bool {
	for _, phrase := range phrases {
		for _, word := range s {
			rest, found := strings.CutPrefix(phrase, word.Key)
			if found && rest == "" {
				return true
			}
			if !found || rest[0] != ' ' {
				break
			}
			phrase = rest[1:]
		}
	}
	return false
}

// Count counts the words of a kind.
func (s Sentence) Count(kind Kind) int {
	n := 0
	for _, word := range s {
		if word.Kind == kind {
			n++
		}
	}
	return n
}

// Length counts the words that are spoken.
func (s Sentence) Length() int {
	n := 0
	for _, word := range s {
		n += Length(word.Text)
	}
	return n
}

// Asks reports a question.
func (s Sentence) Asks() bool {
	for _, word := range s[len(s.Trim()):] {
		if oneOf(word.Key, "?", "？", "؟") && !word.Quoted {
			return true
		}
	}
	last := s.Trim().Key(-1)
	return strings.HasSuffix(last, "ますか") || strings.HasSuffix(last, "ですか") || strings.HasSuffix(last, "ょうか")
}

// Trim returns s without the marks and silent symbols at its end.
func (s Sentence) Trim() Sentence {
	for len(s) > 0 && (s[len(s)-1].Kind == Mark && s.Key(-1) != "%" || s[len(s)-1].Kind == Symbol && s[len(s)-1].Text == "") {
		s = s[:len(s)-1]
	}
	return s
}

// Essential returns s without what a speaker would leave out: asides in
// brackets, silent symbols, and hashes or links that the grammar does not need.
func (s Sentence) Essential() Sentence {
	if len(s.Key(0)) == 1 && s.Key(1) == ")" {
		s = s[2:] // the letter or number of an item
	}
	kept := make(Sentence, 0, len(s))
	depth := 0
	for i, word := range s {
		switch {
		case word.Key == "(" && i > 0 && !s.namesItem(i):
			depth++
		case i == 2 && s.Key(0) == "(" && word.Key == ")" && len(s.Key(1)) > 1: // a label, as in "[high] The lock leaks"
			kept = append(kept, Word{Text: ":", Key: ":", Kind: Mark})
		case word.Key == "(", word.Key == ")":
			depth = max(0, depth-1)
		case depth > 0, word.Kind == Symbol && word.Text == "":
		case word.Kind == Mark && len(kept) == 0 && word.Key != "¿":
		case word.Kind == Reference:
			kept = appendReference(kept, word, s[i+1:])
		case oneOf(kept.Key(-1), "pr", "issue", "prs", "issues", "ticket", "request", "mr") && strings.HasPrefix(word.Source, "#"):
			word.Text = word.Source[1:]
			kept = append(kept, word)
		default:
			word.Attached = word.Attached && i > 0 && s[i-1].Key != "(" && (word.Kind == Mark || s[i-1].Text != "" || s[i-1].Attached &&
				s[i-1].Kind != Symbol)
			kept = append(kept, word)
		}
	}
	return kept
}

// namesItem reports that the bracket at i is that of "Should I do (a)?", which the sentence needs.
func (s Sentence) namesItem(i int) bool {
	if s.Key(i+2) != ")" || len(s.Key(i+1)) != 1 || s[i].Attached {
		return false
	}
	rest := s[i+3:]
	return len(rest) == 0 || rest[0].Kind == Mark || rest.Starts("is", "or", "and", "now", "first", "instead", "would") ||
		s[i-1:].Starts("toward", "towards", "with", "for", "option", "recommend", "prefer", "pick", "do", "but")
}

// appendReference leaves out the hash or link in "Committed as 9f3c2ab" and "Opened a draft: https://...".
func appendReference(kept Sentence, reference Word, rest Sentence) Sentence {
	endsPhrase := len(rest) == 0 || rest[0].Kind == Mark || rest.Starts("on", "to", "and", "with", "in", "for", "from", "<code>")
	before := kept
	if oneOf(before.Key(-1), "commit", "commits") {
		before = before[:len(before)-1]
	}
	isNeeded := len(before) < 2 || slices.Contains(auxiliaries, before.Key(-2)) || before.Key(-2) == "now" ||
		len(before) == 2 && hasDigit(reference.Text) && !IsPast(before.Key(0))
	lacksArticle := slices.Contains(needsMore, before.Key(-1)) && !oneOf(before.Key(-1), "the", "a", "this", "that")
	isOptional := oneOf(before.Key(-1), ":", "：", "—", "as", "in", "at", "on") ||
		before.Key(-1) == "to" && IsPast(before.Key(-2)) && !hasDigit(reference.Text)
	switch {
	case endsPhrase && !isNeeded && isOptional && rest.Key(0) != "<code>":
		return before[:len(before)-1]
	case endsPhrase && !isNeeded && oneOf(before.Key(-1), "as", "in", ":"): // the commit's title follows
		return append(before[:len(before)-1], Word{Text: ":", Key: ":", Kind: Mark})
	case reference.Text == "" && len(rest.Trim()) == 0 && len(kept.Key(-1)) > 5:
		return kept // in another language, where a long word before it is no preposition
	case len(kept) == 0 && (rest.Starts(":", "—") || len(rest) > 2 && !rest[:2].HasVerb()):
		return kept // it is the label of an item
	case len(before) < len(kept) && len(before) == 0: // "Commit 9f3c2ab created"
		return kept
	case len(before) < len(kept) && lacksArticle: // "in commit 9f3c2ab" becomes "in a commit"
		return append(before, reference)
	case len(before) < len(kept), oneOf(kept.Key(-1), "committed", "pushed", "id", "sha", "hash", "session", "run", "pr"):
		return kept
	}
	return append(kept, reference)
}

// String gives s as it is spoken. Dashes and brackets become pauses.
func (s Sentence) String() string {
	var out strings.Builder
	pause, quoted := "", false // pause is the mark that is due before the next word
	for i, word := range s {
		switch {
		case word.Key == "—":
			pause = s.dashAt(i)
		case word.Key == "(", word.Key == ")":
			pause = ","
		case word.Kind == Mark && !oneOf(word.Key, "-", "%", "¿", "¡"):
			pause = word.Text
		case word.Text != "":
			if quoted && !word.Quoted {
				out.WriteByte('"')
			}
			if out.Len() > 0 {
				out.WriteString(pause)
				if needsSpace(s[i-1], word, pause) {
					out.WriteByte(' ')
				}
			}
			if word.Quoted && !quoted {
				out.WriteByte('"')
			}
			out.WriteString(word.Text)
			pause, quoted = "", word.Quoted
		}
	}
	if quoted {
		out.WriteByte('"')
	}
	if out.Len() > 0 && pause != "," {
		out.WriteString(pause)
	}
	return out.String()
}

// dashAt chooses the mark that stands for the dash at i.
func (s Sentence) dashAt(i int) string {
	const reach = 30 // words
	before, after := s[max(0, i-reach):i], s[i+1:min(len(s), i+reach)]
	switch {
	case after.Starts("and", "but", "or", "so", "not", "which", "with", "because", "including"), before.Has("—"), after.Has("—"),
		i == 1 && before.Starts("yes", "no", "yeah", "yep"):
		return ","
	case after.HasVerb() && (i > 4 || before.Has(":", ",")), before.Has(":"):
		return ";"
	}
	return ":"
}

func needsSpace(previous, word Word, pause string) bool {
	if pause != "" {
		return len(pause) == 1 || pause == "..." || !word.Attached
	}
	return !word.Attached || word.Kind == Symbol || previous.Kind == Symbol && previous.Text != "" ||
		previous.Kind != Mark && previous.Kind != Symbol && word.Kind != Mark && word.Kind != Ordinary
}
