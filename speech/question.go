package speech

import "strings"

const (
	// The agent says that it has stopped for the user.
	waiting pattern = "before i/we ~ proceed/continue/start/begin/go/can/do/write/make/touch/change/run/delete/apply/implement/drop/build|" +
		"until/unless you|until i know/hear/have|without your|need/needs your|need ~ from you|need ~ decision/answer/confirmation/approval/clarification/go-ahead|" +
		"i need to know/confirm|waiting/wait/awaiting ~ your/you|i ~ stopped/paused/holding/held|have not ~ changed/touched/made/started/run/applied/written ~ anything/yet/changes|" +
		"nothing has been|no changes ~ yet|your call|irreversible|not be undone|^ ~ questions/question/clarification ~ :/before|^ proposed/plan|here is the/my plan|" +
		"i am not sure which/what/whether|ambiguous/unclear|i propose"
	// It asks for something, though with no question mark.
	requests pattern = "i/we need/require ~ you/your|i/we need ~ decision/answer/confirmation/approval/clarification/go-ahead|i need to know|need ~ from you|" +
		"please ~ confirm/provide/send/share/paste/choose/pick/tell/specify/approve/clarify/advise/decide|^/, tell/send/give me|^ reply/respond/answer with/@|" +
		"^ ~ waiting/awaiting ~ your|let me know which/whether/how/where/once/when|let me know what ~ is/should/to|^ pick/choose/confirm/paste|" +
		"once you ~ i|once you have ~ , i/tell/let|say the word and|and/then tell me|^ need your/a"
	needs     pattern = "i/we ~ need/needs"
	offers    pattern = "want/like me to|^ want/need|would you like|do you want|should/shall/can/may i/we|^ ready/ok/okay to/for|would it help|would that help|worth|interested|happy to"
	proceeds  pattern = "proceed/approve/approved/confirm/continue|go ahead|sign off|are you sure|still want"
	extras    pattern = "also/too/next/else/further/anything|as well|while i am|or leave/keep it/them/that/this/things|or is/are/does this/that/it/we/you|or would you rather review|or do you want to review/look/test/try|or not|or call"
	closers   pattern = "anything/something else|what next|what is next|what ~ like/should/shall ~ next|work/tackle/do ~ next|make/makes sense|any ~ questions/feedback/thoughts/changes|^ thoughts|does that/this help/answer/clarify/cover/match|how does ~ look/sound|what do you think|sound/sounds/look/looks good/right/ok/okay|can i help|is that/this what"
	openEnded pattern = "^/,/:/so/and/but which/what/where/who/when/how/whose"
)

// question finds the sentence that asks for what the work cannot go on without,
// or gives -1. An offer to do more is not one.
func (r *reply) question(failed bool) int {
	if len(r.sentences) == 0 {
		return -1
	}
	waits := r.isWaiting()
	best := -1
	for i, s := range r.sentences {
		if s.asks && r.isAddressed(i, waits) && r.blocks(s, waits, failed) &&
			(best < 0 || substance(r.sentences[best].key) < 2 && substance(s.key) >= 2) {
			best = i
		}
	}
	if best >= 0 {
		return best
	}
	for i, s := range r.sentences {
		if !s.asks && r.isRequest(i, waits, failed) && (best < 0 || substance(r.sentences[best].key) < 2 && substance(s.key) >= 2) {
			best = i
		}
	}
	return best
}

func (r *reply) isWaiting() bool {
	for _, s := range r.sentences {
		if s.key.has(waiting) || r.foreign && isForeignWaiting(s.text) {
			return true
		}
	}
	return false
}

// isAddressed tells a question for the user from one that the reply goes on to
// answer, or that only heads a section.
func (r *reply) isAddressed(i int, waits bool) bool {
	s, later := r.sentences[i], r.sentences[i+1:]
	if len(later) == 0 {
		return true
	}
	if s.key.has("^ ~ why|^ the ~ $|^ q :") || s.section.has("faq/checklist/survey/interview/quiz") {
		return false
	}
	if waits || s.key.has("you/your|should/shall/may/can i/we") {
		return true
	}
	prose := 0
	for _, next := range later {
		if next.kind != itemLine && !next.asks {
			prose++
		}
	}
	return s.kind != headingLine && prose <= 2 && (s.kind != itemLine || !r.hasResult()) && !later[0].key.has("^ yes/no/because/not")
}

func (r *reply) blocks(s sentence, waits, failed bool) bool {
	k := s.key
	if r.foreign && (!r.words.english || isForeignOffer(s.text)) {
		return waits || !isForeignOffer(s.text) || isForeignChoice(s.text) || len(r.sentences) == 1
	}
	switch {
	case k.has(closers):
		return waits && k.has("sound*/look*/think/thoughts")
	case len(r.sentences) == 1 && r.wordless == "":
		return true
	case k.has(extras) && k.has(offers):
		return waits && !r.hasResult() || failed && k.has("or")
	case k.has(openEnded), k.has(", or|or should/would/do/shall|prefer/rather"):
		return true
	case !k.has(offers):
		return waits || !r.hasResult() || !k.has("^ can/could you ~ try/check/test/verify/confirm/refresh/reload|^ does/is it/that/this")
	case waits:
		return true
	case k.has(proceeds):
		return !failed && (!r.hasResult() || !k.has("continue|next|commit/push/pr"))
	}
	return k.has("or") && k.has("should/shall i/we|do you want") && !k.has("commit/push/pr")
}

// hasResult reports that the reply claims some finished work.
func (r *reply) hasResult() bool {
	for _, s := range r.sentences {
		if !s.asks && s.key.has("done/complete/now/pass/passes/passing|"+deeds) && !s.key.has("not/nothing/would/will/found") {
			return true
		}
	}
	return false
}

func (r *reply) isRequest(i int, waits, failed bool) bool {
	s := r.sentences[i]
	if r.foreign && isForeignRequest(s.text) {
		return true
	}
	if s.key.has("if you/anything/there/it/that/this|^ if/otherwise|what you think|how it goes/looks|nothing/no ~ need*|not need|else") {
		return false
	}
	if s.key.has(needs) && s.key.has("before i/we|to proceed/continue|in order") {
		return true
	}
	if !s.key.has(requests) || s.kind == itemLine && !waits {
		return false
	}
	return waits || !failed && !r.hasResult() || s.key.has("i need|which|please ~ provide/send/share/paste/choose/pick/specify/approve/clarify/decide") ||
		failed && s.key.has("i will/can")
}

// sayQuestion words sentence i, after its subject if it names none itself.
func (r *reply) sayQuestion(i, failure int) string {
	s := r.sentences[i]
	text := r.sayAsked(s)
	if substance(keyOf(text)) >= 2 && !s.key.has("which one/ones/of|^ ~ ~ it/them/that/those/these $") || length(text) > 12 || !r.words.english {
		return text
	}
	about := failure
	if about < 0 {
		about = r.headline()
	}
	if about == i || r.weigh(r.sentences[about]) < 15 {
		return text
	}
	return strings.TrimRight(r.say(r.sentences[about].text, maxWords-length(text)), ".:!") + "; " + uncapitalize(text)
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
		first = shorten(first, max(10, maxWords-length(second)-slack-1))
		return first + ", or " + shorten(second, maxWords-length(first)-1)
	}
	return shorten(text, maxWords)
}
