package summary

import (
	"slices"

	"ttsq/speech/words"
)

// listAfter returns the first sentence of each entry in the list that follows the sentence with that index.
// The index -1 stands for the start of the reply. A numbered list runs on past whatever stands between its entries.
func (r *reply) listAfter(index int) []*sentence {
	first := r.at(index + 1)
	if !first.opens || first.depth <= r.at(index).depth && first.number != 1 {
		return nil
	}
	entries := []*sentence{first}
	for _, s := range r.sentences[first.index+1:] {
		switch {
		case !s.opens || s.depth > first.depth:
		case first.number == 0 && s.depth < first.depth, first.number > 0 && s.number == 1:
			return entries
		case first.number == 0, s.number == first.number+len(entries):
			entries = append(entries, s)
		}
	}
	return entries
}

// listExcerpts names the first entries of the list that follows s and counts the rest, both after s and alone.
func (r *reply) listExcerpts(s *sentence) []excerpt {
	if !r.english || s.asks || s.depth > 0 {
		return nil
	}
	entries := r.listAfter(s.index)
	var listed words.Sentence
	named := 0
	for _, entry := range entries {
		title := r.titleOf(entry)
		if title == nil || named > 0 && listed.Length()+title.Length() > listWords {
			break
		}
		listed = join(listed, ";", title)
		named++
	}
	if named == 0 {
		return nil
	}
	if rest := len(entries) - named; rest > 0 {
		listed = join(listed, ",", plain("plus "+countWord(rest)+" more"))
	}
	var all []excerpt
	if len(entries) > 1 {
		all = append(all, excerpt{sentence: entries[0], said: listed, listed: named})
	}
	starts, _ := s.body.ClauseBounds(true)
	start := starts[len(starts)-1]
	whole := join(withoutSubject(s.body[start:]), ":", listed)
	if s.body.IsOpen() || s.body.Key(-1) == "now" {
		whole = slices.Concat(withoutSubject(s.body[start:]), lowered(listed)) // the list goes on with the sentence
	}
	if (s.leadsIn || s.kind == words.Heading || len(s.body) == 1) && isSpeakable(whole) && !s.body[start:].Starts("here's", "here") {
		all = append(all, excerpt{sentence: s, said: whole, before: s.body[:start], listed: named})
	}
	return all
}

// titleOf returns the first excerpt of a list's entry that has a few plain words, or nil.
// It passes over a label, such as a file's name, only to reach a report of work.
func (r *reply) titleOf(entry *sentence) words.Sentence {
	for _, e := range r.sentenceExcerpts(entry) {
		isPlain := e.said.Count(words.Ordinary) >= 3 && e.said.Count(words.Code)+e.said.Count(words.File) <= 1 && !e.said.Has(":", "—")
		isAfterLabel := len(e.before) > 0 && !words.IsPast(e.said.Key(0))
		if isPlain && !isAfterLabel && !entry.asks && (len(e.after) == 0 || e.after[0].Kind == words.Mark) {
			return e.said
		}
	}
	return nil
}

// tellFindings counts a review's findings and gives the first, since its other sentences could make it sound clean.
// For any other reply it gives "".
func (r *reply) tellFindings() string {
	isReview := r.at(0).body.Has("findings") || slices.ContainsFunc(r.sentences[:min(3, len(r.sentences))], func(s *sentence) bool {
		return s.kind == words.Heading && s.body.Has("review") && !s.body.Has("comments", "feedback", "fixes", "fixed", "addressed")
	})
	var findings []*sentence
	for _, s := range r.sentences {
		isSection := len(s.body) <= 3 && s.body.Has("findings", "issues", "bugs", "concerns") && !s.body.Has("no", "fixed", "resolved")
		if isReview && isSection && s.depth == 0 {
			findings = append(findings, r.listAfter(s.index)...)
		}
	}
	if len(findings) == 0 {
		return ""
	}
	first := r.bestOf(findings[0])
	switch {
	case first.length == 0 || first.bad > likelyBad || first.said.Starts("no", "none"):
		return ""
	case len(findings) == 1:
		return say("One finding", first.String())
	}
	return say(countWord(len(findings))+" findings", first.String())
}
