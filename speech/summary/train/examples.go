package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"

	"ttsq/speech/summary"
	"ttsq/speech/summary/network"
	"ttsq/speech/words"
)

// A word or a feature is learned only if this many replies and sources have it, so that no project's own words are.
const (
	leastReplies = 10
	leastSources = 3
)

var outcomes = []string{"done", "offer", "working", "failed", "question"}

// A labelled reply is one line of the input.
type labelled struct {
	Source     string   `json:"source"`
	Reply      string   `json:"reply"`
	Outcome    string   `json:"outcome"`
	AlsoFailed bool     `json:"also_failed"`
	Borderline bool     `json:"borderline"`
	Key        []string `json:"key"`
	Good       []string `json:"good"`
	Weak       []string `json:"weak"`
	Bad        []string `json:"bad"`
}

// readReplies accepts a reply with no outcome only if mayBeUnlabelled.
func readReplies(path string, mayBeUnlabelled bool) ([]labelled, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var replies []labelled
	for i, line := range strings.Split(strings.TrimPrefix(string(data), "\ufeff"), "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		var reply labelled
		if err := json.Unmarshal([]byte(line), &reply); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		if !slices.Contains(outcomes, reply.Outcome) && (reply.Outcome != "" || !mayBeUnlabelled) {
			return nil, fmt.Errorf("%s:%d: the outcome %q is not one of %s", path, i+1, reply.Outcome, strings.Join(outcomes, ", "))
		}
		reply.Reply = words.Scrub(reply.Reply, nil)
		replies = append(replies, reply)
	}
	return replies, nil
}

// An example is a reply as the trainer needs it. Its spans are its sentences, and then its excerpts:
// those that have a grade, and a third of the others.
type example struct {
	spans             []network.Span
	sentences         int
	grades            []grade
	failure, question verdict
}

// A grade counts an excerpt's labels, and those of them that call it good and bad.
type grade struct {
	labels, good, bad float32
}

// A verdict lists the sentences of which one at least reports the outcome, or none if the reply has another outcome.
type verdict struct {
	sentences []int
	chances   []float32 // in place of that list, an earlier model's chance for each sentence
	weight    float32
}

// prepare leaves out the replies that are not English prose. The earlier model has no networks unless it is being tuned.
func prepare(replies []labelled, earlier *network.Model) (network.Vocabulary, []example) {
	var examples []example
	var texts [][]network.Text
	wordUses, featureUses := uses{}, uses{}
	isTuning := len(earlier.Networks) > 0
	for i, reply := range replies {
		sentences, excerpts := summary.Candidates(reply.Reply)
		if len(sentences) == 0 {
			continue
		}
		e := example{sentences: len(sentences)}
		e.failure, e.question = reply.verdicts(sentences)
		var own []network.Text
		for _, sentence := range sentences {
			own = append(own, sentence.Text)
		}
		grades := reply.grades()
		for j, excerpt := range excerpts {
			isSampled := (len(grades) > 0 || isTuning) && (i+j)%3 == 0
			if g, isGraded := grades[letters(excerpt.Wording)]; isGraded || isSampled {
				own = append(own, excerpt.Text)
				e.grades = append(e.grades, g)
			}
		}
		if isTuning {
			e.fillIn(earlier.Score(own, e.sentences), reply.Outcome != "")
		}
		examples, texts = append(examples, e), append(texts, own)
		if reply.Outcome == "" {
			continue // it has nothing to teach about a new word
		}
		for _, text := range own {
			featureUses.add(i, reply.Source, text.Features...)
			for _, word := range text.Words {
				wordUses.add(i, reply.Source, word, network.Rare(word))
			}
		}
	}
	vocabulary := network.Vocabulary{
		Words:    union(earlier.Words, wordUses.common()),
		Features: union(earlier.Features, featureUses.common()),
	}
	for i := range examples {
		for _, text := range texts[i] {
			examples[i].spans = append(examples[i].spans, vocabulary.Span(text))
		}
	}
	return vocabulary, examples
}

func (l labelled) verdicts(sentences []summary.Candidate) (failure, question verdict) {
	var all, key []int
	for i, sentence := range sentences {
		all = append(all, i)
		has := func(opening string) bool {
			return letters(opening) != "" && strings.Contains(letters(sentence.Wording), letters(opening))
		}
		if slices.ContainsFunc(l.Key, has) {
			key = append(key, i)
		}
	}
	if key == nil {
		key = all // training finds out which sentence it is
	}
	failure.weight, question.weight = 1, 1
	if l.Borderline {
		failure.weight, question.weight = 0.3, 0.3
	}
	switch {
	case l.Outcome == "failed":
		failure.sentences = key
	case l.Outcome == "question" && l.AlsoFailed:
		failure.sentences, question.sentences = all, key
	case l.Outcome == "question":
		question.sentences = key
		failure.weight = 0.1 // what stops the work is often a failure as well
	}
	return failure, question
}

// grades gives the grade of each wording, by its letters.
func (l labelled) grades() map[string]grade {
	all := map[string]grade{}
	add := func(wordings []string, good, bad float32) {
		for _, wording := range wordings {
			g := all[letters(wording)]
			all[letters(wording)] = grade{labels: g.labels + 1, good: g.good + good, bad: g.bad + bad}
		}
	}
	add(l.Good, 1, 0)
	add(l.Weak, 0, 0)
	add(l.Bad, 0, 1)
	return all
}

// letters keeps only letters and digits, so that labels outlast changes of punctuation.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// uses records which replies and sources have each word or feature.
type uses map[string]*use

type use struct {
	replies map[int]bool
	sources map[string]bool
}

func (u uses) add(reply int, source string, names ...string) {
	for _, name := range names {
		if u[name] == nil {
			u[name] = &use{map[int]bool{}, map[string]bool{}}
		}
		u[name].replies[reply] = true
		u[name].sources[source] = true
	}
}

func (u uses) common() []string {
	var names []string
	for name, use := range u {
		if len(use.replies) >= leastReplies && len(use.sources) >= leastSources {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
