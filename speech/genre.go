package speech

// hasResult reports that the reply opens by claiming some finished work.
func (r *reply) hasResult() bool {
	const claims pattern = "done/complete/completed/pass/passes/passing/green|is/are ~ in/ready/up $/,/and|" +
		"^ i/all/both ~ " + deeds + "|^/,/:/and/been/is/are " + deeds
	for i, s := range r.sentences[:min(6, len(r.sentences))] {
		if !s.asks && (s.key.has(claims) || i < 2 && s.key.has("now") && !s.key.has("i/let")) && !s.key.has("not/nothing/would/will/found/if") {
			return true
		}
	}
	return false
}

// isDiscussion reports an answer, review or analysis: the faults in it are its
// subject, not its outcome.
func (r *reply) isDiscussion() bool {
	const (
		inquiry pattern = "reviewed/audited/findings/analysis/diagnosis|^ ~ review/audit|audit complete|my/code review|root cause|" +
			"found the/it/why/#/one/a/several|" +
			"^ yes/no/yeah/exactly ,/$/:|^ exactly/proposed/fair|here is why/how|^ that/this ~ means|the cause/reason/culprit/difference|i see the/why"
		conversation pattern = "you are ~ right/correct|good/great question/point|^ let me|looking at|^ ~ picture/understanding"
	)
	if r.foreign && !r.words.english || r.claimsWork {
		return false
	}
	for _, s := range r.sentences[:min(2, len(r.sentences))] {
		if s.key.has(inquiry) || s.key.has(conversation) && len(r.sentences) > 5 {
			return true
		}
	}
	return len(r.sentences) > 20 && findTrouble(r.sentences[0].text, r.sentences[0].key).level < stated && !r.hasDeeds()
}

func (r *reply) hasDeeds() bool {
	for _, s := range r.sentences {
		if s.key.has("^ " + deeds + "|i ~ tried/ran|i " + deeds) {
			return true
		}
	}
	return false
}
