package words

import (
	"slices"
	"strings"
)

// ClauseBounds returns the places where a speaker could start s, and those where they could stop.
// The last stop is len(s). Not every run between them makes sense, but none leaves out a condition.
func (s Sentence) ClauseBounds(english bool) (starts, stops []int) {
	const farthest = 60 // words; to look further into an endless sentence would take quadratic time
	starts = []int{s.firstStart()}
	commas := 0
	for i := starts[0] + 1; i < min(len(s)-1, farthest); i++ {
		if s[i].Quoted && s[i-1].Quoted && s[i+1].Quoted {
			continue
		}
		if start := s.startAfter(i, starts[len(starts)-1], english); start > 0 {
			starts = append(starts, start)
		}
		if s[i-1].Kind != Mark && (startsClause(s, i, commas, english) || english && s.startsDetail(i) || s[i].Key == "、") {
			stops = append(stops, i)
		}
		if s[i].Key == "," {
			commas++
		}
	}
	// The last word of "Committed the changes as:" only points at what follows.
	if english && len(s) > 2 && s[len(s)-1:].Starts("as", "since", "because", "with", "in", "at", "by", "including", "where") {
		stops = append(stops, len(s)-1)
	}
	return starts, append(stops, len(s))
}

// firstStart passes over a word that only ties s to the sentence before it.
func (s Sentence) firstStart() int {
	switch {
	case len(s) <= 3, !s.Starts("but", "and", "so", "also", "then", "however", "unfortunately", "finally"), s.Starts("so far", "so that"):
		return 0
	case s[1].Kind == Mark:
		return 2
	}
	return 1
}

// startAfter returns where the statement after the mark at i starts, or 0 if none does. The one before it started at previous.
func (s Sentence) startAfter(i, previous int, english bool) int {
	rest := s[i+1:]
	isStop := oneOf(s[i].Key, ";", ":", "—", "；", "：")
	switch {
	case s[previous:].Starts("if", "unless", "when", "once", "without", "with", "before"), !isStop && s[i].Key != ",", i < previous:
		return 0
	case rest.Starts("but", "so", "and") && len(rest) > 3 && !rest.Starts("so that") && (isStop || !rest.Starts("and")):
		return i + 2
	case isStop && !rest.Starts("or", "which", "not"):
		return i + 1
	case english && i-previous <= 3 && rest.HasVerb() && !rest.Starts("or", "and", "which", "not") && !s[:i].Has("yes", "no"):
		return i + 1 // after the likes of "However," and "Good catch,"
	}
	return 0
}

// startsDetail reports that what starts at i only adds detail, as "in `auth.go`" and "that shows the total" do.
func (s Sentence) startsDetail(i int) bool {
	rest := s[i+1 : min(len(s), i+40)]
	if i < 2 || !s[:i].HasVerb() || rest.Has("but", "unless", "except", "only", "if", "as long as") {
		return false
	}
	switch s[i].Key {
	case ",":
		isInSeries := s[:i].Has(",", ":") || rest.Has("or", ", and") || rest[:min(len(rest), 4)].Has("and") || oneOf(s.Key(i-2), "a", "an")
		return i >= 5 && (!isInSeries || rest.Starts("not"))
	case "that", "which":
		return s[max(0, i-6):i].Has("a", "an") && !strings.HasSuffix(s[i-1].Key, "ed")
	case "in", "at", "on", "to", "from", "for", "with", "via", "under", "across", "using", "like", "by":
		next := rest[:min(len(rest), 2)]
		namesThing := next.Count(Code)+next.Count(File)+next.Count(Reference)+next.Count(Unspeakable) > 0
		isPair := s[i].Key == "to" && s[:i].Has("from", "renamed") || s[i].Key == "from" && rest.Has("to")
		// "It no longer relies on the cache" denies less than "It no longer relies" does.
		limitsDenial := slices.ContainsFunc(s[max(0, i-3):i], isNegative)
		return !isPair && !limitsDenial && (namesThing || i > 6 && s[i:].Starts("with", "via", "using", "across"))
	}
	return false
}

func isNegative(word Word) bool {
	return oneOf(word.Key, "no", "not", "never", "cannot") || strings.HasSuffix(word.Key, "n't")
}
