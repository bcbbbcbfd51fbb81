package summary

import (
	"slices"
	"strconv"
	"strings"

	"ttsq/speech/words"
)

// reworded fits English words to the ear. "Here is a plan" points at the screen, so it becomes "Replied with a plan".
func reworded(s words.Sentence) words.Sentence {
	switch {
	case s.Starts("<code> — now", "<code> : now", "<file> — now", "<file> : now") && !s.Has("is", "are"):
		return slices.Concat(s[:1], lowered(s[2:]))
	case s.Starts("here's", "here is", "here are") && len(s) > 4 && countIn(s[len(s)-2:len(s)-1]):
		return slices.Concat(plain("There are"), s[len(s)-2:])
	case s.Starts("here's", "here is", "here are") && s[:min(len(s), 6)].Has("summary", "findings", "picture", "overview", "breakdown"):
		return nil // it tells only that there is a reply
	case s.Starts("here's a", "here's an", "here's the", "here's my"):
		return slices.Concat(plain("Replied with"), s[1:])
	case s.Starts("here is", "here are") && len(s) > 2:
		return slices.Concat(plain("Replied with"), s[2:])
	}
	return withoutSubject(s)
}

// withoutSubject shortens "I've added a filter" to "added a filter".
func withoutSubject(s words.Sentence) words.Sentence {
	if s.Starts("i've", "i") && words.IsPast(s.Key(1)) && len(s) > 4 && !s[1:].Starts("got", "done", "written", "used", "wanted") {
		return s[1:]
	}
	return s
}

// plain makes a sentence of ttsq's own words.
func plain(text string) words.Sentence {
	var s words.Sentence
	for word := range strings.FieldsSeq(text) {
		s = append(s, words.Word{Text: word, Key: strings.ToLower(word)})
	}
	return s
}

// join puts a mark between two runs of words.
func join(first words.Sentence, mark string, second words.Sentence) words.Sentence {
	if len(first) == 0 || len(second) == 0 {
		return slices.Concat(first, second)
	}
	return slices.Concat(first, words.Sentence{{Text: mark, Key: mark, Kind: words.Mark}}, lowered(second))
}

// lowered makes s fit to follow other words. "I", titles and words with several capitals keep them.
func lowered(s words.Sentence) words.Sentence {
	s = slices.Clone(s)
	first := &s[0]
	first.Attached = false
	isTitle := len(s) > 1 && s[1].Kind == words.Ordinary && s[1].Text != s[1].Key && !words.IsPast(first.Key)
	isCapitalised := first.Kind == words.Ordinary && strings.HasSuffix(first.Text, first.Key[1:])
	if isCapitalised && !isTitle && !s.Starts("i", "i'll", "i'd", "i'm", "i've") {
		first.Text = strings.ToLower(first.Text)
	}
	return s
}

var countWords = [...]string{1: "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}

func countWord(n int) string {
	if n < len(countWords) {
		return countWords[n]
	}
	return strconv.Itoa(n)
}

// counted gives the likes of "one finding" and "two findings".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return countWord(n) + " " + noun
}

// countIn reports that s has a count above one.
func countIn(s words.Sentence) bool {
	return slices.ContainsFunc(s, func(word words.Word) bool {
		n, _ := strconv.Atoi(word.Key)
		return n > 1 || slices.Index(countWords[:], word.Key) > 1
	})
}

func sayInOrder(a, b excerpt) string {
	if b.index < a.index {
		a, b = b, a
	}
	return say(a.String(), b.String())
}

// say makes sentences of the parts that are not empty, and joins them.
func say(parts ...string) string {
	var said []string
	for _, part := range parts {
		if part != "" {
			said = append(said, words.Finish(part, strings.HasSuffix(part, "?") || strings.HasSuffix(part, "？")))
		}
	}
	return strings.Join(said, " ")
}
