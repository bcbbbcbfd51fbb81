package summary

import "ttsq/speech/words"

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

// listExcerpts names the first entries of the list that follows s and counts the rest.
// Only reports of work make sense without s before them.
func (r *reply) listExcerpts(s *sentence) []excerpt {
	if !r.english || s.asks || s.depth > 0 {
		return nil
	}
	entries := r.listAfter(s.index)
	var listed words.Sentence
	named, allReportWork := 0, true
	for _, entry := range entries {
		title := r.titleOf(entry)
		if title == nil || named > 0 && listed.Length()+title.Length() > listWords {
			break
		}
		listed = join(listed, ";", title)
		named++
		allReportWork = allReportWork && words.IsPast(title.Key(0))
	}
	if named == 0 {
		return nil
	}
	noun := "more point"
	if allReportWork {
		noun = "more change"
	}
	if rest := len(entries) - named; rest > 0 {
		listed = join(listed, ",", plain("plus "+counted(rest, noun)))
	}
	var all []excerpt
	if len(entries) > 1 && allReportWork {
		all = append(all, excerpt{sentence: entries[0], said: listed, listed: named})
	}
	starts, _ := s.body.ClauseBounds(true)
	start := starts[len(starts)-1]
	whole := join(withoutSubject(s.body[start:]), ":", listed)
	introduces := (s.leadsIn || s.kind == words.Heading || len(s.body) == 1) && !s.body[start:].Starts("here's", "here")
	// A sentence such as "It fails when:" runs on through the list, so a part of the list would be a part of the sentence.
	isCutShort := (s.body.IsOpen() || s.body.Key(-1) == "now") && named < len(entries)
	if introduces && !isCutShort && isSpeakable(whole) {
		all = append(all, excerpt{sentence: s, said: whole, before: s.body[:start], listed: named})
	}
	return all
}

// titleOf returns the first excerpt of a list's entry that has a few plain words, or nil.
// It passes over a label, such as a file's name, only to reach a report of work.
func (r *reply) titleOf(entry *sentence) words.Sentence {
	for _, e := range r.sentenceExcerpts(entry) {
		hasEnoughWords := e.said.Count(words.Ordinary) >= 3 || len(entry.body) == 2 && len(e.said) == 2
		isPlain := hasEnoughWords && e.said.Count(words.Code)+e.said.Count(words.File) <= 1 && !e.said.Has(":", "—")
		isAfterLabel := len(e.before) > 0 && !words.IsPast(e.said.Key(0))
		isWhole := len(e.after) == 0 && !entry.leadsIn || len(e.after) > 0 && e.after[0].Kind == words.Mark
		if isPlain && isWhole && !isAfterLabel && !entry.asks && !e.said[len(e.said)-1:].Starts("and", "or") {
			return e.said
		}
	}
	return nil
}
