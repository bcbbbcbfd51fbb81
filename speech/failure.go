package speech

import "strings"

const (
	contrast        pattern = "^ however/but/unfortunately/though/although/yet/except/sadly|, though/however|bad news|heads up|heads-up|^ ~ one/a ~ problem/catch/snag/blocker/regression"
	troubleSections pattern = "blocker*/blocked/unresolved/unfinished/incomplete/outstanding|still failing/broken|not working/done/fixed/finished|" +
		"remaining/open/known failures/problems/errors|^ failing/failures/broken/failed|did/does not work"
	// Under these, a failure is history or a feature.
	calmSections pattern = "cause/causes/why/before/background/diagnosis/fixed/fixes/behaviour/behavior/handling/cases/covers/covered/coverage/" +
		"risks/findings/how/options/option/pros/cons/example*|^ the/original problem/bug/issue|^ problem/bug/issue/symptom*|what ~ was/were/happened/happens"
	// A reply that opens so reports on someone else's faults.
	inquiry pattern = "review/reviewed/audit/audited/findings/analysis/investigation/diagnosis/root-cause|root cause|found the/it/why/#/one/a/several|" +
		"^ yes/no ,/$/:|here is why/how|good/great question|the cause/reason/culprit/difference|i see the/why"
	mended pattern = "now ~ pass*/green/works/work/working/succeed*/builds/compiles/clean/cleanly/fixed/resolved|pass*/green/works/succeeds/builds/compiles/fixed/clean now/again|" +
		"^ fixed/resolved|i/and/have/^ ~ fixed/resolved/corrected/patched|^ ~ fix :/is/was|after ~ fix/fixing/that/retry*/re-run*/rerun*|" +
		"retry/rerun/re-run/second/reran/re-ran/retried ~ pass*/succeeded/worked/went|worked around|is/are/all/both ~ gone/fixed/resolved|passed on ~ retry/rerun/re-run/second"
	allWell pattern = "all/everything/suite/tests/build/ci ~ pass/passes/passed/passing/green/succeeds/succeeded|now|so i|instead|^ i ~ " + "added/changed/replaced/updated/switched/moved/removed/pinned/bumped/rewrote"
	setback pattern = "not/still/but/except/other/others/rest/remaining/only/otherwise/if/once/would/should/will/reverted"
)

// failure finds the sentence that best reports that the work is left broken,
// or gives -1.
func (r *reply) failure() int {
	best, bestScore := -1, 0
	for i, s := range r.sentences {
		level := r.troubleAt(i)
		if level < stated {
			continue
		}
		score := int(level) + 2*min(substance(s.key), 2)
		if s.key.has("^ it/that/this/they/none/neither") || s.kind == headingLine {
			score -= 2
		}
		if best < 0 || score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
}

// troubleAt judges a sentence in the light of the rest of the reply.
func (r *reply) troubleAt(i int) trouble {
	s := r.sentences[i]
	if s.asks {
		return untroubled
	}
	level, after := s.trouble()
	if r.foreign {
		level = max(level, foreignTrouble(s.text))
	}
	if s.crossed && !s.key.has(bygone) || s.kind == itemLine && s.section.has(troubleSections) && !s.section.has(inherited) && !s.key.has("^ none/nothing/no") {
		level = max(level, stated)
	}
	if level == untroubled || r.isInherited(i) {
		return untroubled
	}
	contrasted := s.key.has(contrast) || after.contrasted
	opens := r.isOpening(i)
	if level == hinted && (opens && !s.key.has("was/were ~ failing/crashing/broken/hanging/timing|now|"+deeds) || contrasted && !s.key.has(unverifiedWork)) {
		level = stated
	}
	if level < stated {
		return level
	}
	if after.rest.has(mended) && !after.rest.has(setback) {
		return untroubled
	}
	if level == stated && !contrasted && !s.crossed && (s.section.has(calmSections) && !s.section.has(troubleSections) || r.isInquiry()) {
		return untroubled
	}
	if r.isMendedAfter(i, level == stated && !contrasted && !s.crossed) {
		return untroubled
	}
	return level
}

const unverifiedWork pattern = "not/unable ~ run/test/verify/check/confirm/validate/execute/exercise/try/see/measure/visually/tell/say|instead"

// aftermath is what a sentence says around its most troubled clause.
type aftermath struct {
	from       int  // the clause's offset in the sentence
	contrasted bool // the clause starts with "but" or the like
	rest       key  // the clauses after it
}

func (s sentence) trouble() (trouble, aftermath) {
	if s.key.has(verdicts) && !s.key.has(designed) {
		return admitted, aftermath{rest: keyOf("")}
	}
	level, around, offset := untroubled, aftermath{rest: keyOf("")}, 0
	for _, clause := range splitClauses(s.text) {
		k := s.key
		if len(clause) < len(s.text) {
			k = keyOf(clause)
		}
		if found := troubleOf(k, s.key); found > level {
			level, around = found, aftermath{offset, k.has(contrast), keyOf(s.text[offset+len(clause):])}
		}
		offset += len(clause)
	}
	return level, around
}

// isOpening reports that nothing of substance comes before sentence i.
func (r *reply) isOpening(i int) bool {
	for _, s := range r.sentences[:i] {
		if substance(s.key) > 1 || s.key.has("fixed/done/implemented/resolved/complete") {
			return false
		}
	}
	return true
}

func (r *reply) isInquiry() bool {
	for _, s := range r.sentences[:min(2, len(r.sentences))] {
		if s.key.has(inquiry) {
			return true
		}
	}
	return false
}

// isInherited reports a failure that the reply says is not of its making.
func (r *reply) isInherited(i int) bool {
	if r.isOpening(i) || r.sentences[i].key.has("i/we ~ could/can not|unable to") {
		return false
	}
	for _, s := range r.sentences[i:min(i+2, len(r.sentences))] {
		if s.key.has(inherited) && !s.key.has("not pre-existing/unrelated") && s.line == r.sentences[i].line {
			return true
		}
	}
	return r.sentences[i].section.has(inherited)
}

// isMendedAfter reports later news that takes a failure back. Any good news
// will do for a slight one; otherwise it has to be about the mending, and close.
func (r *reply) isMendedAfter(i int, slight bool) bool {
	for n, s := range r.sentences[i+1:] {
		if n >= 12 || !slight && (n >= 3 || s.line > r.sentences[i].line+1 || s.kind == itemLine && s.line != r.sentences[i].line) {
			break
		}
		if s.asks || s.key.has(setback) || s.section.has("tried/attempt*/ruled") {
			continue
		}
		if s.key.has(mended) && (slight || s.key.has("now/again/after/retry/rerun/around")) || slight && s.key.has(allWell) ||
			r.foreign && slight && isForeignMending(s.text) {
			return true
		}
	}
	return false
}

// sayFailure words sentence i so that the failure in it survives the cut.
func (r *reply) sayFailure(i int) string {
	s := r.sentences[i]
	if s.key.has(verdicts) && substance(s.key) < 2 {
		if about := r.headline(); about != i && r.weigh(r.sentences[about]) >= 20 {
			return r.words.say("Not finished: ", "") + uncapitalize(r.say(r.sentences[about].text, maxWords-2))
		}
	}
	text := r.say(s.text, maxWords)
	if whole := r.say(s.text, maxCharacters); whole != text {
		text = r.say(s.text[r.failureOffset(s):], maxWords)
	}
	if about := r.headline(); about < i && substance(keyOf(text)) < 2 && r.weigh(r.sentences[about]) >= 20 && r.words.english && length(text) < 14 {
		return strings.TrimRight(r.say(r.sentences[about].text, maxWords-length(text)-slack), ".:!") + ", but " + uncapitalize(text)
	}
	if r.words.english && !admitsFailure(text) {
		return "Not finished: " + uncapitalize(shorten(text, maxWords-2))
	}
	return text
}

// failureOffset finds where to start saying a sentence that is too long.
func (r *reply) failureOffset(s sentence) int {
	if !r.words.english {
		if foreignTrouble(r.say(s.text, maxWords)) >= stated {
			return 0
		}
		return foreignFailureOffset(s.text)
	}
	_, around := s.trouble()
	if kept := r.say(s.text, maxWords); (sentence{text: kept, key: keyOf(kept)}).isTroubled() && !around.contrasted {
		return 0
	}
	return around.from
}

func (s sentence) isTroubled() bool {
	level, _ := s.trouble()
	return level > untroubled
}
