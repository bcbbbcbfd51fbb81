package speech

import "strings"

const (
	functionWords wordSet = " a an the this that these those it its they them their there here i we you your my our me us" +
		" is are was were be been being am have has had do does did will would can could should shall may might not no" +
		" and or but so if then than as of to in on at by for from with without into about what which who how when where why" +
		" all both each every any some one none nothing everything now also just still only very der die das el la le les de "

	// Words that any reply could use, whatever it is about.
	genericWords wordSet = " done finished complete completed ready set fixed implemented implementation works working worked work" +
		" great perfect excellent good nice fine sure ok okay yes thanks right absolutely correct catch question news point sorry" +
		" test tests suite pass passes passed passing green clean cleanly lint linter linting types typecheck type-check type check checks" +
		" build builds compiles succeeds succeeded successful successfully errors error warnings failures failed failing full whole entire" +
		" summary overview rundown recap changes change changed made make went following follows details result results status state" +
		" verified task step steps next got let look looks see found find findings thing things up out again already place go goes" +
		" trick say need needed know picture clear understand quick short brief report final here's as expected issue problem fix" +
		" progress main part applied requested asked update updated updates files file unit total skipped way like want prefer" +
		" proceed continue ahead option options approach mean use take committed pushed commit "
)

// substance counts the words that say what a sentence is about.
func substance(k key) int {
	n := 0
	for word := range strings.FieldsSeq(string(k)) {
		switch {
		case strings.ContainsFunc(word, isUnspaced):
			n += length(word) - 1
		case word == "@", len(word) > 1 && !functionWords.has(word) && !genericWords.has(word):
			n++
		}
	}
	return n
}

const (
	// Talk about the conversation rather than the work.
	chatter pattern = "^ let me/us|let me know|^ ~ you are ~ right|^ good/great question/catch/point/call/idea|^ i ~ apologize/apologise|" +
		"^ sorry/thanks/thank/apologies|^ now i/let|^ i will/am|^ i ~ have ~ picture/everything/enough/understanding|^ i see/understand|" +
		"^ feel free|^ if you|^ hope/happy|^ my mistake/bad/apologies|should have|^ task/state/status/ticket/branch/commit/agent :"
	checksOnly pattern = "^ ~ tests/checks/suite/build/lint/linter/ci/typecheck/specs ~ pass*/green/clean/succeed*|^ everything ~ green/pass*/clean|" +
		"^ ran/running/tests/testing/verification/validation @/:|^ i ran|working tree"
	deeds pattern = "added/fixed/implemented/created/updated/removed/replaced/renamed/moved/refactored/rewrote/wrote/built/upgraded/bumped/" +
		"migrated/converted/deleted/merged/deployed/published/released/switched/changed/extracted/split/reverted/restored/enabled/disabled/" +
		"configured/installed/resolved/rebased/opened/generated/patched/corrected/reduced/cut/wired/made/committed/pushed/finished/found/" +
		"introduced/simplified/cleaned/documented/translated/ported/dropped/shipped/adjusted/tightened/consolidated"
	sideSections pattern = "next/notes/note/testing/verification/validation/caveats/follow-up*/optional/suggestions/usage/try"
)

// headline picks the sentence that best says what the reply is about, or -1.
func (r *reply) headline() int {
	best, bestScore, seen := -1, 0, 0
	for i, s := range r.sentences {
		score := r.weigh(s) - 3*seen
		if best < 0 || score > bestScore {
			best, bestScore = i, score
		}
		if score+3*seen >= 20 {
			seen++
		}
		if seen > 4 {
			break
		}
	}
	return best
}

// weigh scores a sentence as a headline; 20 and up is one worth saying.
func (r *reply) weigh(s sentence) int {
	k := s.key
	if strings.ContainsAny(s.text, "(（") {
		k = keyOf(dropAsides(s.text))
	}
	if trimmed := trimOpening(s.text); trimmed != s.text {
		k = keyOf(trimmed)
	}
	matter := substance(k)
	score := 30
	switch {
	case s.asks, k.has(chatter):
		return min(matter, 5)
	case matter == 0:
		return min(length(s.text), 4)
	case k.has(checksOnly) && matter < 4, r.foreign && !r.words.english && isForeignFiller(s.text):
		return 8 + min(matter, 3)
	case k.has("^ here/below is/are"), s.kind == headingLine && !k.has("is/are/now|"+deeds):
		score = 13 + min(matter, 4)*2
	case matter == 1:
		score = 18
	case matter == 2:
		score = 28
	}
	if k.has(deeds) || k.has("now/no") {
		score += 4
	} else if k.has("^ the ~ problem/issue/cause/bug/culprit was|^ i ~ looked/read/checked/searched/reviewed/traced/went/investigated/examined") {
		score -= 2
	}
	if k.has("^ it/they/this/that/these/both/those") {
		score -= 5
	}
	if s.section.has(sideSections) {
		score -= 8
	}
	return score
}

// result says what was done, or answered.
func (r *reply) result() string {
	i := r.headline()
	if i < 0 || r.wordless != "" && r.weigh(r.sentences[i]) < 8 && hasAnySuffix(r.sentences[i].text, ":") {
		return r.wordless
	}
	s := r.sentences[i]
	text := r.say(s.text, maxWords)
	if i == 0 {
		return text
	}
	// A bare verdict gives the sentence after it its sense.
	switch first := r.sentences[0].key; {
	case i == 1 && first.has("^ yes/no $"):
		return capitalize(strings.Fields(string(first))[1]) + ", " + uncapitalize(r.say(s.text, maxWords-1))
	case first.has("^ ~ fixed ~ $") && s.key.has("was/were/had") && !s.key.has("now/fixed"):
		return "Fixed: " + uncapitalize(r.say(s.text, maxWords-1))
	case s.kind == itemLine && first.has("^ pushed/committed/merged $"):
		return capitalize(strings.Fields(string(first))[1]) + ": " + uncapitalize(r.say(s.text, maxWords-1))
	}
	return text
}
