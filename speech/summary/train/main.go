// Command train fits the summariser's networks to labelled replies, and writes
// vocabulary.txt and weights.bin. With -tune it starts from the built-in weights,
// and with -score it measures those instead.
//
//	go run ./speech/summary/train -out speech/summary replies.jsonl
//	go run ./speech/summary/train -tune -out speech/summary more-replies.jsonl
//	go run ./speech/summary/train -score other-replies.jsonl
//
// docs/summaries.md describes the file of replies.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"ttsq/speech/summary"
	"ttsq/speech/summary/network"
	"ttsq/speech/words"
)

func main() {
	log.SetFlags(0)
	scoreOnly := flag.Bool("score", false, "measure the built-in weights, and fit none")
	folder := flag.String("out", ".", "the `folder` to write to")
	tune := flag.Bool("tune", false, "start from the built-in weights, not from random ones")
	count := flag.Int("networks", 4, "how many networks to fit")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: train [-score | -tune] [-out FOLDER] [-networks N] REPLIES.jsonl")
	}
	replies, err := readReplies(flag.Arg(0), *tune && !*scoreOnly)
	switch {
	case err != nil:
	case *scoreOnly:
		printScores(replies)
	case *tune:
		err = train(replies, *count, summary.Model(), *folder)
	default:
		err = train(replies, *count, &network.Model{}, *folder)
	}
	if err != nil {
		log.Fatal("train: ", err)
	}
}

func train(replies []labelled, count int, earlier *network.Model, folder string) error {
	vocabulary, examples := prepare(replies, earlier)
	if len(vocabulary.Words) == 0 || len(vocabulary.Features) == 0 {
		return fmt.Errorf("too few replies: nothing occurs in %d English replies from %d sources", leastReplies, leastSources)
	}
	weights := make([][]byte, count)
	var group sync.WaitGroup
	for i := range weights {
		group.Go(func() {
			for _, array := range fit(vocabulary, examples, earlier, i).arrays() {
				weights[i] = network.Pack(weights[i], array)
			}
		})
	}
	group.Wait()
	lines := strings.Join(vocabulary.Words, "\n") + "\n\n" + strings.Join(vocabulary.Features, "\n") + "\n"
	if err := os.WriteFile(filepath.Join(folder, "vocabulary.txt"), []byte(lines), 0o644); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "weights.bin"), slices.Concat(weights...), 0o644)
}

// printScores prints how often each labelled outcome got each chime, and the median length of what is said.
func printScores(replies []labelled) {
	type cell struct {
		label string
		got   summary.Outcome
	}
	counts := map[cell]int{}
	var lengths []int
	for _, reply := range replies {
		got := summary.Of(reply.Reply)
		counts[cell{reply.Outcome, got.Outcome}]++
		lengths = append(lengths, words.Length(got.Text))
	}
	fmt.Printf("%-10s %8s %8s %8s\n", "label", summary.Done, summary.Failed, summary.Question)
	for _, label := range outcomes {
		fmt.Printf("%-10s %8d %8d %8d\n", label,
			counts[cell{label, summary.Done}], counts[cell{label, summary.Failed}], counts[cell{label, summary.Question}])
	}
	slices.Sort(lengths)
	if len(lengths) > 0 {
		fmt.Println("median words:", lengths[len(lengths)/2])
	}
}
