package summary

import (
	"fmt"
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
	switch {
	case findings[0].body.Starts("no", "none"):
		return ""
	case first.bad > likelyBad:
		first.said = nil
	}
	return say(counted(len(findings), "finding"), first.String())
}

// ReviewAsMarkdown turns the JSON with which Codex ends a review into a list of its findings. Any other reply stays as it is.
func ReviewAsMarkdown(reply string) string {
	var review struct {
		Verdict  string `json:"overall_correctness"`
		Findings []struct {
			Title string `json:"title"`
		} `json:"findings"`
	}
	if !isData(reply) || json.Unmarshal([]byte(reply), &review) != nil || review.Verdict == "" {
		return reply
	}
	if len(review.Findings) == 0 {
		return "The review has no findings."
	}
	var markdown strings.Builder
	markdown.WriteString("## Review findings\n\n")
	for i, finding := range review.Findings {
		title := words.Plain(finding.Title)
		if _, rest, hasPriority := strings.Cut(title, "] "); hasPriority && title[0] == '[' {
			title = rest
		}
		fmt.Fprintf(&markdown, "%d. %s\n", i+1, title)
	}
	return markdown.String()
}
