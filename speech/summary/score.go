package summary

import (
	_ "embed"
	"math"
	"slices"
	"strings"
	"sync"

	"ttsq/speech/summary/network"
	"ttsq/speech/words"
)

// The program in train writes both files.
var (
	//go:embed vocabulary.txt
	vocabulary string
	//go:embed weights.bin
	weights []byte
)

// The model is loaded on first use, so that a hook that summarises nothing pays nothing.
var model = sync.OnceValue(func() *network.Model { return network.Load(vocabulary, weights) })

// Model returns the built-in networks, for training them further.
func Model() *network.Model { return model() }

// scoredReply reads a reply, and rates its sentences and excerpts.
func scoredReply(markdown string) *reply {
	r := readReply(markdown)
	r.english = r.english && r.hasKnownWords()
	r.excerpts = r.findExcerpts()
	if !r.english {
		r.scoreInOtherLanguage()
		return r
	}
	scores := model().Score(r.texts(), len(r.sentences))
	for i, s := range r.sentences {
		s.failureOdds, s.questionOdds = math.Exp(scores[i][network.Failure]), math.Exp(scores[i][network.Question])
	}
	for i, score := range scores[len(r.sentences):] {
		r.excerpts[i].good, r.excerpts[i].bad = 1/(1+math.Exp(-score[network.Good])), 1/(1+math.Exp(-score[network.Bad]))
	}
	return r
}

// hasKnownWords tells English from the languages that words.Read cannot, such as Dutch. A very short reply passes.
func (r *reply) hasKnownWords() bool {
	all, known := 0, 0
	for _, s := range r.sentences[:min(len(r.sentences), 20)] {
		for _, word := range s.body {
			if word.Kind != words.Ordinary || word.Source != word.Key || word.Key < "a" {
				continue // names and numbers are the same in any language
			}
			all++
			if _, found := slices.BinarySearch(model().Words, word.Key); found {
				known++
			}
		}
	}
	return all < 8 || 2*known > all
}

// texts gives the networks each sentence, and then each excerpt.
func (r *reply) texts() []network.Text {
	var texts []network.Text
	for _, s := range r.sentences {
		texts = append(texts, network.Text{Sentence: s.index, Words: tokens(s.source), Features: r.placeFeatures(s)})
	}
	for _, e := range r.excerpts {
		features := append(r.cutFeatures(e), texts[e.index].Features...)
		texts = append(texts, network.Text{Sentence: e.index, Words: tokens(e.said), Features: features})
	}
	return texts
}

// likeliest returns the sentence with the highest odds, and the chance that any is what the odds are for.
func (r *reply) likeliest(odds func(*sentence) float64) (best *sentence, chance float64) {
	best = r.at(-1)
	sum := 0.0
	for _, s := range r.sentences {
		sum += odds(s)
		if odds(s) > odds(best) {
			best = s
		}
	}
	return best, sum / (1 + sum)
}

// failure returns the sentence that most clearly says that the work is left broken, and the chance that it is.
func (r *reply) failure() (*sentence, float64) {
	return r.likeliest(func(s *sentence) float64 { return s.failureOdds })
}

// question returns the sentence that most clearly waits for the user, and the chance that the agent does.
func (r *reply) question() (*sentence, float64) {
	s, chance := r.likeliest(func(s *sentence) float64 { return s.questionOdds })
	if !s.extendsQuestion() {
		return s, chance
	}
	for _, earlier := range slices.Backward(r.sentences[:s.index]) {
		if (earlier.asks || offersChoice(earlier)) && !earlier.extendsQuestion() && earlier.kind == s.kind {
			return earlier, chance
		}
	}
	return s, chance
}

// A Candidate is a sentence or an excerpt as the networks see it.
type Candidate struct {
	network.Text
	// Wording is a sentence as it was written, without Markdown marks, or an excerpt as it is spoken.
	Wording string
}

// Candidates returns what the networks score in a scrubbed reply, for training them.
// It returns none for a reply that is not English prose.
func Candidates(scrubbed string) (sentences, excerpts []Candidate) {
	r := readReply(scrubbed)
	if !r.english || isData(scrubbed) {
		return nil, nil
	}
	r.excerpts = r.findExcerpts()
	texts := r.texts()
	for i, s := range r.sentences {
		var written strings.Builder
		for _, word := range s.source {
			written.WriteString(word.Source + " ")
		}
		sentences = append(sentences, Candidate{texts[i], written.String()})
	}
	for i, e := range r.excerpts {
		excerpts = append(excerpts, Candidate{texts[len(sentences)+i], e.String()})
	}
	return sentences, excerpts
}
