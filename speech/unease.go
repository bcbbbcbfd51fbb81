package speech

import (
	"strconv"
	"strings"
)

// unease finds a failure that no one sentence spells out, or gives -1. There
// are too many ways to fail for a list, but a reply that ends badly shows
// several kinds of sign at once, and one that ends well seldom does.
func (r *reply) unease() int {
	const (
		window = 4
		enough = 3
	)
	if !r.words.english || len(r.sentences) == 0 || len(r.sentences) > 16 || r.discusses {
		return -1
	}
	var all signs
	best, most := -1, 0
	for i := max(0, len(r.sentences)-window); i < len(r.sentences); i++ {
		s := r.sentences[i]
		if s.asks || s.key.has(designed+"|"+chatter) || s.section.has(calmSections) || r.isInherited(i) {
			continue
		}
		found := signsOf(s)
		if found == 0 && s.key.has(mended+"|"+allWell) {
			all, best, most = 0, -1, 0
		}
		all |= found
		if weight := found.weight() + min(substance(s.key), 2); found != 0 && weight > most {
			best, most = i, weight
		}
	}
	weight := all.weight()
	if len(r.sentences) <= window && !r.claimsWork && !r.sentences[0].key.has("^ it/this/that/there") && all&(badNews|undone) != 0 {
		weight++
	}
	if weight < enough {
		return -1
	}
	return best
}

// signs is a set of the kinds of sign that work went badly.
type signs int

const (
	turn signs = 1 << iota
	denial
	badNews
	leftover
	undone
	fraction
)

func (s signs) weight() int {
	n := 0
	for sign := turn; sign <= fraction; sign <<= 1 {
		if s&sign != 0 {
			n++
		}
	}
	if s&fraction != 0 {
		n++
	}
	return n
}

func signsOf(s sentence) signs {
	const harmlessDenial pattern = "^ ~ affect*/need*/touch*/change*/matter/break/require*/used/use/necessary/run/test*/verif*/commit*/push*/add*/modif*/asked/requested/blocking/a/an/just/only/retry"
	if s.key.has("now|instead|unrelated|rather than|harmless/cosmetic/fine/optional|no harm") && !s.key.has("for now|but/however") {
		return 0
	}
	var found signs
	for _, kind := range [...]struct {
		sign signs
		cues pattern
	}{
		{turn, "but/however/though/although/except/despite|even after/with"},
		{denial, "did/does/do/will/could/can/has/have/was/were/is/are/would not|never/neither/nor/none|there is no|with no"},
		{badNews, "error/errors/fail*/red/conflict*/denied/slower/worse/missing/timeout*/crash*/broken/wrong/unavailable/expired/incompatible/" +
			"blocked/locked/invalid/corrupt*/killed/reject*/refus*/unsupported/forbidden/unauthorized/exception/stuck/empty/lost/exceed*/impossible/" +
			"truncated/violation*/complain*/non-zero/partway/halfway|out of"},
		{leftover, "still/yet/remaining/remain/remains/unfinished/outstanding|the other/last #|is/are left|the rest|so far|only #/one|for now|again $/,"},
		{undone, "aborted/abandoned/unchanged/stopped/stashed/halted|i ~ reverted/restored/undid|rolled/backed ~ back/out|no changes|nothing was/has|as it was"},
	} {
		for before, after := range s.key.matches(kind.cues) {
			if before.has(supposed) || before.has("^ ~ "+repaired) || kind.sign == badNews && (before.has(negated) || before.has(deeds) ||
				before.has("a/the $") && s.key.has("a/the failed")) ||
				kind.sign == denial && after.has(harmlessDenial) || kind.sign == leftover && after.has("^ work*/pass*/green") {
				continue
			}
			found |= kind.sign
		}
	}
	if containsAny(s.text, " 401| 403| 404| 429|a 500| 502| 503") && s.key.has("returned/got/gave/hit/returning/answered/responded/back") {
		found |= badNews | undone
	}
	if s.key.has(deeds+"|done/pass*/got/through/processed/imported") && isFraction(s.text) {
		found |= fraction
	}
	return found
}

// isFraction reports "7 of the 9", as against "9 of 9".
func isFraction(text string) bool {
	words := strings.Fields(strings.NewReplacer(",", "", " out of ", " of ", " of the ", " of ").Replace(text))
	for i := 1; i+1 < len(words); i++ {
		if words[i] != "of" {
			continue
		}
		part, errPart := strconv.Atoi(words[i-1])
		whole, errWhole := strconv.Atoi(strings.TrimRight(words[i+1], ".:;)"))
		if errPart == nil && errWhole == nil && part < whole {
			return true
		}
	}
	return false
}
