package summary

import "ttsq/speech/words"

// tellQuestion says what is asked. A question that means little alone comes with its options, or with what it is about,
// such as a failure. One that may be only an offer comes with the result.
func (r *reply) tellQuestion(s *sentence, badNews excerpt, surelyWaits bool) string {
	if s.kind == words.Item && s.under != nil && offersChoice(s.under) {
		s = s.under // s is one of the answers on offer
	}
	question := r.bestOf(s)
	if !r.english {
		return question.String()
	}
	options := r.optionsFor(s)
	if question.said.Has("or") && question.good > 0.3 {
		options = nil // the question names them itself
	}
	asked := r.listedQuestions(s)
	_, failureChance := r.failure()
	switch next := r.at(s.index + 1); {
	case len(asked) > 1 && !offersChoice(s):
		return say("I have "+counted(len(asked), "question"), r.bestOf(asked[0]).String())
	case len(options) > 1 && (question.length == 0 || !s.asks):
		return r.tellChoice(options, "Which do you want?")
	case len(options) > 1 && (question.good < 0.5 || options[0].index < s.index):
		return r.tellChoice(options, question.String())
	case len(options) > 1:
		return say(question.String(), "There are "+counted(len(options), "option"))
	case next.asks && next.extendsQuestion() && question.length > 0 && question.length+r.bestOf(next).length <= maxWords:
		return say(question.String(), r.bestOf(next).String())
	case question.length == 0:
		return say(r.tellResult(), "I need your answer")
	case failureChance >= clearFailure && badNews.canJoin(question):
		return sayInOrder(badNews, question)
	case !surelyWaits, question.said.Has("this", "that", "it", "these") && len(r.sentences) > 4:
		return r.tellWithResult(question)
	}
	return r.tell(question)
}

// extendsQuestion reports words that mean nothing without the question before them, as "Or shall I wait?" does.
func (s *sentence) extendsQuestion() bool {
	return s.body.Starts("or", "if so", "if not ,", "if yes", "if no ,")
}

// listedQuestions returns a question from each entry of the list that s leads to or is in, if every entry has one.
func (r *reply) listedQuestions(s *sentence) []*sentence {
	entries := r.listAfter(s.index)
	for i := s.index; i >= 0 && (s.depth > 0 || s.number > 0); i-- {
		if start := r.at(i); start.opens && start.depth <= 1 && (start.number == 1 || start.number == 0 && r.at(i-1).depth == 0) {
			entries = r.listAfter(i - 1)
			break
		}
	}
	var asked []*sentence
	for _, entry := range entries {
		for entry.block == r.at(entry.index+1).block && !entry.asks {
			entry = r.at(entry.index + 1)
		}
		if !entry.asks {
			return nil
		}
		asked = append(asked, entry)
	}
	return asked
}
