package summary

import (
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"ttsq/speech/words"
)

// tellFindings counts a review's findings and gives the first, since its other sentences could make it sound clean.
// For any other reply it gives "".
func (r *reply) tellFindings() string {
	isReview := r.at(0).body.Has("findings") || slices.ContainsFunc(r.sentences[:min(3, len(r.sentences))], func(s *sentence) bool {
		return s.kind == words.Heading && s.body.Has("review") && !s.body.Has("comments", "feedback", "fixes", "fixed", "addressed")
	})
	var findings []*sentence
	for _, s := range r.sentences {
		isSection := len(s.body) <= 3 && s.body.Has("findings", "issues", "bugs", "concerns") && !s.body.Has("no", "fixed", "resolved")
		if isReview && isSection && s.depth == 0 {
			findings = append(findings, r.listAfter(s.index)...)
		}
	}
	if len(findings) == 0 {
		return ""
	}
	first := r.bestOf(findings[0])
	if first.length == 0 || first.bad > likelyBad || first.said.Starts("no", "none") {
		return ""
	}
	return say(counted(len(findings), "finding"), first.String())
}

// tellCodexReview words the JSON with which Codex ends a review. For any other reply it gives "".
func tellCodexReview(reply string) string {
	var review struct {
		Verdict  string `json:"overall_correctness"`
		Findings []struct {
			Title string `json:"title"`
		} `json:"findings"`
	}
	err := json.Unmarshal([]byte(reply), &review)
	if err != nil || review.Verdict == "" {
		return ""
	}
	if len(review.Findings) == 0 {
		return "The review has no findings."
	}
	title := review.Findings[0].Title
	if _, rest, hasPriority := strings.Cut(title, "] "); hasPriority && title[0] == '[' {
		title = rest
	}
	r := scoredReply(words.Scrub(title, nil)) // JSON's escapes can hide what Scrub removes
	first := r.best(func(e excerpt) bool { return len(e.before) == 0 && len(e.after) == 0 })
	return say("The review has "+counted(len(review.Findings), "finding"), first.String())
}
