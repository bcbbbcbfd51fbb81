package summary

import "slices"

// badNews returns the best words for a sentence that reports a failure. It never cuts that news off.
// A cross is silent, so the news that it marks gets a word.
func (r *reply) badNews(s *sentence) excerpt {
	news := r.bestOf(s)
	if !r.english || news.length == 0 || admitsFailure(news.String()) {
		return news
	}
	if s.source.Has("❌", "✗") {
		news.said = join(plain("Failed"), ":", news.said)
		return news
	}
	return r.best(func(e excerpt) bool {
		isWhole := len(e.before) <= 2 && len(e.after) == 0
		return e.sentence == s && e.listed == 0 && (isWhole || admitsFailure(e.String()))
	})
}

// admitsFailure reports that a sentence does not pass for a success.
func admitsFailure(text string) bool {
	r := scoredReply(text)
	if !r.english {
		return slices.ContainsFunc(r.sentences, func(s *sentence) bool { return contains(s.body, slices.Concat(admissions, troubles)) })
	}
	_, chance := r.failure()
	return chance >= possibleFailure
}
