package words

import (
	"slices"
	"strings"
)

var auxiliaries = []string{
	"is", "are", "was", "were", "am", "be", "been", "has", "have", "had", "do", "does", "did", "can", "cannot", "could", "will", "would",
	"should", "shall", "may", "might", "must",
}

// irregularPasts are the past tenses that do not end in "ed".
var irregularPasts = []string{
	"began", "broke", "brought", "built", "caught", "chose", "cut", "done", "found", "gave", "got", "hid", "hit", "kept", "left", "lost",
	"made", "put", "ran", "rebuilt", "redid", "reran", "reset", "rewrote", "sent", "set", "split", "swept", "took", "undid", "went",
	"wrote", "written",
}

// commonVerbs are verbs, and words that go with verbs, that often end a statement where no object gives it away.
var commonVerbs = []string{
	"pass", "passes", "fail", "fails", "work", "works", "look", "looks", "exist", "exists", "remain", "remains", "need", "needs", "want",
	"compiles", "builds", "runs", "match", "matches", "stays", "seems", "means", "uses", "makes", "succeeds", "complete", "ready", "now",
	"correctly", "cleanly", "properly", "never", "always", "already",
}

// IsPast reports a verb in the past tense, or a past participle.
func IsPast(key string) bool {
	return len(key) > 3 && strings.HasSuffix(key, "ed") && !strings.HasSuffix(key, "eed") || slices.Contains(irregularPasts, key)
}

// HasVerb reports, roughly, that English words make a statement rather than name a thing.
func (s Sentence) HasVerb() bool {
	if oneOf(s.Key(1), "the", "a", "an") && !slices.Contains(needsMore, s.Key(0)) && !oneOf(s.Key(0), "on", "in", "all") {
		return true // an order, such as "Rebuild the index"
	}
	for i, word := range s {
		key := word.Key
		afterArticle := i > 0 && oneOf(s[i-1].Key, "the", "a", "an")
		if word.Kind == Ordinary && !afterArticle && (s.isPresentVerb(i) || IsPast(key) || oneOf(key, "i", "we", "you", "it", "they") ||
			slices.Contains(auxiliaries, key) || slices.Contains(commonVerbs, key) || isContraction(key)) {
			return true
		}
	}
	return false
}

// isPresentVerb tells a verb that ends in "s" from a plural, by the word before or after it.
func (s Sentence) isPresentVerb(i int) bool {
	if i == 0 || i == len(s)-1 || !strings.HasSuffix(s[i].Key, "s") || oneOf(s[i].Key, "as", "this", "its", "across", "plus", "vs") {
		return false
	}
	next := s[i+1:]
	followsSubject := s[i-1:].Starts("only", "also", "still", "just", "<code>", "<file>") && i > 1 || s[0].Kind == Code && i == 1
	return next.Starts("the", "a", "an", "it", "them", "all", "no", "its", "your", "each", "every", "<code>", "<file>") ||
		followsSubject && next[0].Kind != Mark && !slices.Contains(needsMore, next.Key(0))
}

func isContraction(key string) bool {
	subject, verb, _ := strings.Cut(key, "'")
	return verb != "" && (verb != "s" || oneOf(subject, "it", "that", "there", "here", "let", "what", "everything", "nothing"))
}

// needsMore lists the words that cannot end a statement.
var needsMore = []string{
	"a", "an", "the", "and", "or", "but", "that", "which", "of", "to", "for", "from", "with", "by", "as", "at", "via", "into", "like",
	"because", "since", "if", "when", "where", "whether", "either", "both", "following", "follows", "these", "this", "my", "your", "i",
	"we", "it's", "that's", "there's", "i'll", "i'd", "we'll", "you'll", "only", "also", "just", "not", "than", "so", "then", "using",
	"including", "includes", "include", "shows", "show", "says", "means", "returns", "contains", "becomes", "became", "reads", "gives",
	"uses", "use", "needs", "need", "looks", "covers", "supports", "provides", "ensures", "handles", "adds", "get", "gets", "see", "try",
	"exactly", "approximately", "roughly", "basically", "essentially", "specifically", "namely", "simply", "currently", "example", "about",
	"say", "mean", "contain", "require", "requires", "between", "on", "across", "through", "over", "against", "under", "within", "without",
}

// IsOpen reports English words that stop before their point, as "The reason is" does.
func (s Sentence) IsOpen() bool {
	s = s.Trim()
	if s.Key(-1) == "now" && !s[:len(s)-1].Has("works", "passes", "pass", "work") {
		s = s[:len(s)-1]
		if s.Starts("the") && !s.HasVerb() {
			return true // "The script now"
		}
	}
	if slices.Contains(needsMore, s.Key(-1)) && s.Key(-2) != "replied" || slices.Contains(auxiliaries, s.Key(-1)) {
		return true
	}
	if s.Key(-2) == "," || s.endsWithBareVerb() {
		return true
	}
	// "If it fails" and "The cause is that when it fails" still lack their main clause.
	for i := range s {
		opensClause := i == 0 || oneOf(s[i-1].Key, "that", "is", ":", "—", ";", "but", "and", "so", "now")
		if opensClause && s[i:].Starts("if", "when", "since", "because", "although", "while", "once", "unless",
			"until", "after", "before", "now that", "based on") {
			comma := slices.IndexFunc(s[i:], func(word Word) bool { return word.Key == "," })
			return comma < 0 || s[i+comma:].Length() < 3
		}
	}
	return false
}

// endsWithBareVerb reports words such as "It now points" and "It would render", whose verb waits for its object.
func (s Sentence) endsWithBareVerb() bool {
	last, before := s.Key(-1), s[max(0, len(s)-3):max(0, len(s)-1)]
	return oneOf(s.Key(-2), "now", "will", "would", "can", "should") && !before.Has("is", "are", "it's", "has", "have") &&
		s[len(s)-1].Kind == Ordinary && !IsPast(last) && (last == "look" || !slices.Contains(commonVerbs, last))
}

// Shorten returns s if it has at most limit words. Otherwise it returns the
// first of its clauses that make a whole statement of at least least words, or
// s if it has no such place to stop.
func (s Sentence) Shorten(least, limit int, english bool) Sentence {
	if s.Length() <= limit {
		return s
	}
	const farthest = 40 // words; a later stop is no use, and looking for one would take quadratic time
	length, commas := 0, 0
	for i, word := range s {
		if length >= least && length <= farthest && !word.Quoted && startsClause(s, i, commas, english) {
			head := s[:i].Trim()
			isLongClause := head.lastClause().Length() >= 6 && (word.Key == ";" || s[i:].Starts(", so") || word.Key == "—" &&
				!s[i+1:].Has("—"))
			if !english || (isLongClause || head.lastClause().HasVerb()) && !head.IsOpen() {
				return head
			}
		}
		length += Length(word.Text)
		if word.Key == "," {
			commas++
		}
	}
	return s
}

// lastClause returns what follows the last colon, semicolon, dash or "but".
func (s Sentence) lastClause() Sentence {
	for i, word := range slices.Backward(s) {
		if oneOf(word.Key, ":", ";", "—", "but") {
			return s[i+1:]
		}
	}
	return s
}

// startsClause reports that what starts at i adds to the statement before it without changing its meaning.
func startsClause(s Sentence, i, commasBefore int, english bool) bool {
	rest := s[i+1:]
	if rest.Starts("but", "except", "unless", "though", "although", "however", "yet", "only", "or", "if", "as long", "provided",
		"assuming") {
		return false
	}
	switch s[i].Key {
	case ";", ":", "—", "；", "：":
		return true
	case "，":
		return !english
	case ",":
		addsStatement := rest.Starts("and", "then") && commasBefore == 0 || rest.Starts("and i", "and it", "and the", "and they")
		return addsStatement || rest.Starts("so", "which", "because", "since", "including", "with", "where", "plus", "as", "each") ||
			strings.HasSuffix(rest.Key(0), "ing") && commasBefore == 0 && len(rest.Key(0)) > 5 && !s.Has("and")
	case "because", "since":
		return !s[:i].Has("not", "isn't", "failing", "failed", "fails") &&
			!oneOf(s[i-1].Key, "is", "it's", "that's", "was", "just", "partly") && rest.Key(0) != "of"
	case "so":
		return rest.Starts("that", "it", "the", "they", "you", "we", "i", "<code>", "a")
	case "instead", "rather":
		return rest.Starts("of", "than") && i > 7
	case "by":
		return strings.HasSuffix(rest.Key(0), "ing") && !oneOf(s[i-1].Key, "caused", "triggered")
	case "and":
		isSecondClause := rest.Starts("the", "it", "i") && rest[:min(len(rest), 5)].Has("is", "are", "now") && s[:i].Has("is", "are")
		return english && commasBefore == 0 && (i > 5 && IsPast(rest.Key(0)) && IsPast(s.Key(0)) || i > 5 && isSecondClause)
	}
	return false
}
