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

func TestTheWrittenModelHasLearnedTheLabelsButNoProjectsOwnWords(t *testing.T) {
	folder := t.TempDir()
	if err := train(sampleReplies(), 1, folder); err != nil {
		t.Fatal(err)
	}
	vocabulary, _ := os.ReadFile(filepath.Join(folder, "vocabulary.txt"))
	weights, _ := os.ReadFile(filepath.Join(folder, "weights.bin"))
	model := network.Load(string(vocabulary), weights)
	if slices.Contains(model.Words, "zorblax") || !slices.Contains(model.Words, "broken") {
		t.Errorf("the words are %q", model.Words)
	}
	score := func(reply string) [][network.ScoreCount]float64 {
		sentences, excerpts := summary.Candidates(reply)
		var texts []network.Text
		for _, candidate := range slices.Concat(sentences, excerpts) {
			texts = append(texts, candidate.Text)
		}
		return model.Score(texts, len(sentences))
	}
	broken, fine := score("I tried. The build is broken."), score("I tried. The build is fine.")
	if broken[1][network.Failure] < 0 || fine[1][network.Failure] > 0 || fine[2][network.Bad] < 0 || fine[3][network.Good] < 0 {
		t.Errorf("broken: %.1f\nfine: %.1f", broken, fine)
	}
}

func TestTheGradientIsTheSlopeOfTheLoss(t *testing.T) {
	vocabulary, examples := prepare(sampleReplies())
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
	} {
		path := filepath.Join(t.TempDir(), "replies.jsonl")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		replies, err := readReplies(path)
		if err == nil {
			err = train(replies, 1, t.TempDir())
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
