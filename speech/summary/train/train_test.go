package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ttsq/internal/nn"
	"ttsq/speech/summary"
	"ttsq/speech/summary/network"
)

func sampleReplies() []labelled {
	var replies []labelled
	for i := range 150 {
		source := fmt.Sprint(i % 3)
		replies = append(replies,
			labelled{Source: source, Reply: "I tried. The build is broken.", Outcome: "failed", Key: []string{"The build"}},
			labelled{Source: source, Reply: "I tried. The build is fine.", Outcome: "done", Good: []string{"the build is fine"},
				Bad: []string{"I tried."}},
			labelled{Source: "one", Reply: "Zorblax is broken.", Outcome: "failed"},
		)
	}
	return replies
}

// trained returns the model that the trainer writes.
func trained(t *testing.T, replies []labelled, earlier *network.Model) *network.Model {
	t.Helper()
	folder := t.TempDir()
	if err := train(replies, 1, earlier, folder); err != nil {
		t.Fatal(err)
	}
	vocabulary, _ := os.ReadFile(filepath.Join(folder, "vocabulary.txt"))
	weights, _ := os.ReadFile(filepath.Join(folder, "weights.bin"))
	return network.Load(string(vocabulary), weights)
}

// score rates the sentences of a reply, and then its excerpts.
func score(model *network.Model, reply string) [][network.ScoreCount]float64 {
	sentences, excerpts := summary.Candidates(reply)
	var texts []network.Text
	for _, candidate := range slices.Concat(sentences, excerpts) {
		texts = append(texts, candidate.Text)
	}
	return model.Score(texts, len(sentences))
}

func TestTheWrittenModelHasLearnedTheLabelsButNoProjectsOwnWords(t *testing.T) {
	model := trained(t, sampleReplies(), &network.Model{})
	if slices.Contains(model.Words, "zorblax") || !slices.Contains(model.Words, "broken") {
		t.Errorf("the words are %q", model.Words)
	}
	broken, fine := score(model, "I tried. The build is broken."), score(model, "I tried. The build is fine.")
	if broken[1][network.Failure] < 0 || fine[1][network.Failure] > 0 || fine[2][network.Bad] < 0 || fine[3][network.Good] < 0 {
		t.Errorf("broken: %.1f\nfine: %.1f", broken, fine)
	}
}

func TestTuningLearnsTheNewLabelsAndKeepsTheOld(t *testing.T) {
	var more []labelled
	for i := range 300 {
		more = append(more,
			labelled{Source: fmt.Sprint(i % 3), Reply: "I tried. The build is red.", Outcome: "failed"},
			labelled{Reply: "I tried. The build is fine."},
			labelled{Reply: "I tried. The build is broken."},
		)
	}
	model := trained(t, more, trained(t, sampleReplies(), &network.Model{}))
	for word, isFailure := range map[string]bool{"red": true, "broken": true, "fine": false} {
		scores := score(model, "I tried. The build is "+word+".")
		odds := math.Exp(scores[0][network.Failure]) + math.Exp(scores[1][network.Failure])
		if (odds > 1) != isFailure || !slices.Contains(model.Words, word) {
			t.Errorf("%q has the odds %.2f, and the words are %q", word, odds, model.Words)
		}
	}
	if fine := score(model, "I tried. The build is fine."); fine[2][network.Bad] < 0 || fine[3][network.Good] < 0 {
		t.Errorf("the grades are forgotten: %.1f", fine)
	}
}

func TestTheGradientIsTheSlopeOfTheLoss(t *testing.T) {
	vocabulary, examples := prepare(sampleReplies(), &network.Model{})
	e := examples[0] // a failure, in its second sentence
	weights, gradient := randomParameters(vocabulary, rand.New(rand.NewPCG(1, 0))), newParameters(vocabulary)
	var w nn.Workspace
	addGradient(&w, gradient, weights, e)
	loss := func() float64 {
		scores := weights.run(&w, e).Scores
		odds := func(kind, sentence int) float64 { return math.Exp(float64(scores.Row(kind)[sentence])) }
		failure := odds(network.Failure, 1) / (1 + odds(network.Failure, 0) + odds(network.Failure, 1))
		noQuestion := 1 / (1 + odds(network.Question, 0) + odds(network.Question, 1))
		return -math.Log(failure * noQuestion)
	}
	for i, array := range weights.arrays() {
		const nudge = 0.001
		slopes := gradient.arrays()[i]
		steepest := slices.Index(slopes, slices.Min(slopes))
		before := loss()
		array[steepest] += nudge
		measured := (loss() - before) / nudge
		array[steepest] -= nudge
		if math.Abs(measured/float64(slopes[steepest])-1) > 0.1 || slopes[steepest] == 0 {
			t.Errorf("array %d: the gradient says %.4f, and the loss changes by %.4f", i, slopes[steepest], measured)
		}
	}
}

func TestBadInputIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeff{\"reply\": \"Done.\", \"outcome\": \"done\"}\r\n\r\n{oops\r\n": "replies.jsonl:3:",
		`{"reply": "Done.", "outcome": "fine"}`:                                `replies.jsonl:1: the outcome "fine"`,
		`{"reply": "Done.", "outcome": "done"}`:                                "too few replies",
		`{"reply": "Done."}`:                                                   `replies.jsonl:1: the outcome ""`,
	} {
		path := filepath.Join(t.TempDir(), "replies.jsonl")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		replies, err := readReplies(path, false)
		if err == nil {
			err = train(replies, 1, &network.Model{}, t.TempDir())
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
