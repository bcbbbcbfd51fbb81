package speech

import "strings"

// tellResult says what was done, or answered.
func (r *reply) tellResult() string {
	i := r.headline()
	if i < 0 || r.wordless != "" && r.weigh(i) < 8 && strings.HasSuffix(r.sentences[i].text, ":") {
		return r.wordless
	}
	s, first := r.sentences[i], r.sentences[0]
	text := s.text
	if r.leadsToItem(i) && (s.dangles() || substance(s.key) <= 2) {
		if s.dangles() {
			text = strings.TrimSuffix(text, ":")
		}
		text += " " + uncapitalize(r.sentences[i+1].text)
	}
	// A bare verdict gives the sentence after it its sense.
	verdict := strings.TrimRight(polish(first.text, r.words), ".!")
	switch {
	case i == 1 && first.key.has("^ yes/no $"):
		text = verdict + ", " + uncapitalize(text)
	case i > 0 && first.key.has("^ ~ fixed ~ $") && s.key.has("was/were/had") && !s.key.has("now/fixed"):
		text = "Fixed: " + uncapitalize(text)
	case i > 0 && s.kind == itemLine && first.key.has("^ pushed/committed/merged $"):
		text = verdict + ": " + uncapitalize(r.say(text, maxWords))
	}
	return r.say(text, maxWords)
}

// tellFailure words sentence i so that the failure in it survives the cut.
func (r *reply) tellFailure(i int) string {
	s := r.sentences[i]
	about := r.headline()
	hasSubject := about != i && r.weigh(about) >= worthSaying
	if s.key.has("^ api error") {
		return "Stopped on an API error"
	}
	if s.key.has(verdicts) && substance(s.key) < 2 && hasSubject {
		return r.words.say("Not finished: ", "") + uncapitalize(r.say(r.sentences[about].text, maxWords-2))
	}
	// The failure may be in the very parentheses that are usually dropped.
	if bare := dropAsides(s.text); bare != s.text && r.words.english && !admitsFailure(bare) {
		s.text = strings.NewReplacer(" (", ": ", ")", "").Replace(s.text)
	}
	text := r.say(s.text, maxWords)
	if text != r.say(s.text, maxCharacters) {
		text = r.say(s.text[r.failureOffset(s.text, text):], maxWords)
	}
	switch {
	case !r.words.english:
	case !admitsFailure(text):
		return "Not finished: " + uncapitalize(shorten(text, maxWords-2))
	case hasSubject && about < i && (substance(keyOf(text)) < 2 || keyOf(text).has("^ it/that/this/they/same")) && length(text) < 14:
		if from := findTrouble(s.text, keyOf(s.text)).from; keyOf(s.text[:from]).has("pass*") {
			text = r.say(s.text[from:], maxWords)
		}
		return r.preface(about, text) + ", but " + uncapitalize(text)
	case substance(keyOf(text)) == 0 && about > i && hasSubject && length(text) < 10:
		return strings.TrimRight(text, ".:!") + ": " + uncapitalize(r.preface(about, text))
	}
	return text
}

// failureOffset finds where to start saying a sentence that is too long, given
// what would be kept of it from its start.
func (r *reply) failureOffset(text, kept string) int {
	if !r.words.english {
		if foreignTrouble(kept) >= stated {
			return 0
		}
		return foreignFailureOffset(text)
	}
	found := findTrouble(text, keyOf(text))
	if !found.contrasted && findTrouble(kept, keyOf(kept)).level > caveat {
		return 0
	}
	return found.from
}

// preface words sentence i in the room that text leaves.
func (r *reply) preface(i int, text string) string {
	return strings.TrimRight(r.say(r.sentences[i].text, maxWords-length(text)-1), ".:!")
}

// tellQuestion words sentence i, after its subject if it names none itself.
func (r *reply) tellQuestion(i int) string {
	s := r.sentences[i]
	text := r.sayAsked(s)
	k := keyOf(text)
	vague := substance(k) == 0 || substance(k) == 1 && !k.has("^ which/what") || k.has("which one/ones/of|^ ~ ~ it/them/that/those/these $")
	if !vague || length(text) > 12 || !r.words.english {
		return text
	}
	if options := r.options(); k.has("which/preference/prefer") && options != "" && length(options)+length(text) <= maxWords {
		return strings.TrimRight(text, "?.") + ": " + options
	}
	about := r.failure()
	if about < 0 {
		if about = r.headline(); r.weigh(about) < worthSaying-5 || r.sentences[about].dangles() {
			return text
		}
	}
	if about == i {
		return text
	}
	return r.preface(about, text) + "; " + uncapitalize(text)
}

// options joins the choices labelled "Option 1: ..." or "A: ..." with "or".
func (r *reply) options() string {
	var names []string
	for _, s := range r.sentences {
		if s.key.has("^ option/approach #/a/b/c/d :|^ a/b/c/d :") {
			_, name, _ := strings.Cut(polish(dropAsides(s.text), r.words), ": ")
			names = append(names, strings.TrimRight(uncapitalize(splitClauses(name)[0]), " .,;:"))
		}
	}
	if len(names) < 2 {
		return ""
	}
	return strings.Join(names[:len(names)-1], ", ") + ", or " + names[len(names)-1]
}

// sayAsked shortens a question without losing the part that asks.
func (r *reply) sayAsked(s sentence) string {
	text := r.say(s.text, maxCharacters)
	if length(text) <= maxWords+slack {
		return shorten(text, maxWords)
	}
	for i := range len(text) - 2 {
		if strings.IndexByte(",;:", text[i]) >= 0 && s.asks && !keyOf(text[:i]).has(openEnded+"|"+offers) &&
			keyOf(text[i+1:]).has("^ ~ which/what/how/where/should/shall/do/would/can/could") {
			return r.say(text[i+2:], maxWords)
		}
	}
	// A choice that loses its second half sounds like a different question.
	if first, second, ok := strings.Cut(text, ", or "); ok {
		first = shorten(first, max(9, maxWords-length(second)-slack-1))
		return first + ", or " + shorten(second, maxWords-length(first)-1)
	}
	return shorten(text, maxWords)
}

// say makes marked words into polished ones, of about limit words at most.
func (r *reply) say(text string, limit int) string {
	return shorten(trimOpening(polish(dropLocations(dropAsides(text)), r.words)), limit)
}

// trimOpening drops the words that tie a sentence to ones that are not spoken.
func trimOpening(text string) string {
	const (
		links wordSet = " but and so though although yet unfortunately однако "
		// Each of these counts only when a comma, colon or dash follows it.
		asides pattern = "^ however/also/unfortunately/finally/note/summary/heads-up/done/ok/okay/great/perfect/excellent/sure/sorry/ah/right/actually/" +
			"overall/well/first/now/porém/cependant/tuttavia $|^ in short/summary $|^ sorry about/for|^ that said $|^ short answer $|" +
			"^ good/bad/great news/catch/point/question/call $|" +
			"^ heads up $|^ all done/set/clean/green $|^ got/found it $|^ you are ~ right/correct $|^ based on|^ looking at|^ to clarify/summarize/answer|" +
			"^ one problem/catch/caveat/thing $|^ ~ question $|^ tl , dr $|^ sin embargo $"
	)
	first, rest, _ := strings.Cut(text, " ")
	if links.has(strings.ToLower(first)) && len(rest) > 8 && !strings.HasPrefix(rest, "far") {
		return trimOpening(rest)
	}
	for _, pause := range [...]string{", ", ": ", " — "} {
		if aside, rest, ok := strings.Cut(text, pause); ok && len(aside) < 40 && len(rest) > 8 && keyOf(aside).has(asides) {
			return trimOpening(rest)
		}
	}
	for _, link := range [...]string{"ただし、", "しかし、", "但是，", "不过，"} {
		text = strings.TrimPrefix(text, link)
	}
	return text
}
