package summary

import (
	"strings"

	"ttsq/speech/words"
)

// What counts against an announcement, beside a chance of 1 that it is good.
const (
	badCost  = 2     // for a chance of 1 that it misleads or is garbled
	wordCost = 0.008 // for each word
	longCost = 0.17  // for having more than briefWords
)

// likelyBad is the chance of being bad from which an excerpt is not said for the result.
const likelyBad = 0.3

// worth rates an announcement of one or two excerpts. It is good if either is.
func worth(first, second excerpt) float64 {
	good := 1 - (1-first.good)*(1-second.good)
	length := first.length + second.length
	cost := badCost*(first.bad+second.bad) + wordCost*float64(length)
	if length > briefWords {
		cost += longCost
	}
	return good - cost
}

func (r *reply) noExcerpt() excerpt { return excerpt{sentence: r.at(-1)} }

// best returns the excerpt that is worth most among those that are allowed. It has no words if there is none.
func (r *reply) best(isAllowed func(excerpt) bool) excerpt {
	best := r.noExcerpt()
	for _, e := range r.excerpts {
		if isAllowed(e) && (best.length == 0 || worth(e, excerpt{}) > worth(best, excerpt{})) {
			best = e
		}
	}
	return best
}

// bestOf returns the best words for s. If code that has no reading spoils them all, it gives s with "some code" in its place.
func (r *reply) bestOf(s *sentence) excerpt {
	best := r.best(func(e excerpt) bool { return e.sentence == s && e.listed == 0 })
	if best.length == 0 && r.english && s.body.Length() <= shortWords && !s.leadsIn && s.body.Count(words.Unspeakable) <= 1 {
		return excerpt{sentence: s, said: s.body, length: s.body.Length()}
	}
	return best
}

// tellResult says the best excerpt, unless even that is likely to be bad.
func (r *reply) tellResult() string {
	if findings := r.tellFindings(); findings != "" {
		return findings
	}
	isBrief := len(r.sentences) == 1 && r.at(0).body.Length() <= 6 // there is nothing to gain by cutting it
	best := r.best(func(e excerpt) bool {
		return !e.asks && e.bad < likelyBad && !r.isOldFault(e.sentence) && (!isBrief || len(e.after) == 0)
	})
	switch {
	case !r.english && r.firstStatement(0).length > 0:
		return r.tellInOtherLanguage()
	case r.english && best.length > 0:
		return r.withVerdict(r.tell(best))
	case len(r.sentences) == 1 && len(r.at(0).body) == 1 && r.at(0).body.Has("<reference>") && r.english:
		return say("Replied with " + r.at(0).body.String())
	case len(r.sentences) == 1 && !r.at(0).leadsIn && r.at(0).kind != words.Row:
		return r.bestOf(r.at(0)).String()
	case len(r.sentences) == 0 && len(r.blocks) > 0 && r.blocks[0].Language != "":
		return "Wrote some " + r.blocks[0].Language + "."
	}
	return ""
}

// isOldFault reports a sentence that describes what the reply goes on to mend. It would pass for today's news.
func (r *reply) isOldFault(s *sentence) bool {
	isLabelled := r.hasFix && s.body.Starts("bug :", "problem :", "issue :")
	return isLabelled || s.body.Has("was", "were") && r.at(s.index+1).body.Starts("it now", "they now")
}

// withVerdict keeps the word that opens a reply, such as "No." or "Fixed.", since it says how to take the rest.
func (r *reply) withVerdict(told string) string {
	opener := r.at(0).body
	isVerdict := opener.Starts("yes", "no", "fixed", "reverted") && (len(opener) == 1 || opener.Key(1) == "—")
	if !isVerdict || strings.HasPrefix(told, opener[0].Text) {
		return told
	}
	return say(opener[0].Text, told)
}

// tell says an excerpt, and a statement from another sentence if the two are worth more than the one.
// One that starts with "It" or "They" comes after the sentence that names its subject.
func (r *reply) tell(first excerpt) string {
	if first.length == 0 {
		return ""
	}
	if first.said.Starts("it", "they") && !first.opens && len(first.before) <= 2 {
		subject := r.bestOf(r.at(first.index - 1))
		if subject.canJoin(first) && subject.length+first.length <= shortWords {
			return sayInOrder(subject, first)
		}
	}
	second := r.noExcerpt()
	least := worth(first, second)
	for _, e := range r.excerpts {
		if e.canJoin(first) && worth(first, e) > least && !r.isOldFault(e.sentence) {
			second, least = e, worth(first, e)
		}
	}
	return sayInOrder(first, second)
}

// canJoin reports a statement that can be said with other, and repeats none of it.
func (e excerpt) canJoin(other excerpt) bool {
	sharesList := e.listed > 0 && other.index > e.index || other.listed > 0 && e.index > other.index
	repeats := e.sentence == other.sentence || e.said.Key(0) == other.said.Key(0) && e.said.Key(1) == other.said.Key(1)
	return !e.asks && !repeats && !sharesList && e.length+other.length <= pairWords
}

// tellWithResult says something that must be heard, and the result too if there is room for it.
func (r *reply) tellWithResult(needed excerpt) string {
	if !r.english && r.firstStatement(0).canJoin(needed) {
		if told := r.tellResult(); !strings.Contains(told, needed.String()) {
			return say(told, needed.String())
		}
	}
	result := r.best(func(e excerpt) bool { return e.canJoin(needed) && e.good > badCost*e.bad })
	return sayInOrder(needed, result)
}

// withOffer adds the question that closes the reply, if it is short and says what it offers.
func (r *reply) withOffer(result string) string {
	const shortOffer = 7
	last := r.at(len(r.sentences) - 1)
	for !last.asks && !last.opens && last.index > 0 {
		last = r.at(last.index - 1)
	}
	if !last.asks || last.kind != words.Paragraph {
		return result
	}
	offer := r.bestOf(last)
	isSpecific := offer.said.Starts("want", "would you like", "shall", "should", "do you want", "ready to", "ok to") &&
		!offer.said.Has("anything", "any", "these", "those", "either", "it", "this", "that", "them") || offer.said.Has("commit", "push")
	length := words.Length(result) + offer.length
	hasVerb := offer.said.Key(-1) != "to" // "Want me to?" takes its verb from a sentence that is not spoken
	if result == "" || isSpecific && hasVerb && offer.length <= shortOffer && length <= shortWords {
		return say(result, offer.String())
	}
	return result
}
