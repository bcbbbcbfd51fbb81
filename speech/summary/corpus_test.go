package summary

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
)

// A labelled reply is one line of a file in testdata; see the README there.
type labelled struct {
	Text    string  `json:"text"`
	Outcome Outcome `json:"outcome"`
}

func readLabelled(tb testing.TB, name string) []labelled {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	var cases []labelled
	for row := range strings.Lines(string(data)) {
		var c labelled
		if err := json.Unmarshal([]byte(row), &c); err != nil {
			tb.Fatalf("%s: %v", name, err)
		}
		cases = append(cases, c)
	}
	return cases
}

// A change to the features makes the weights stale, which shows here.
func TestTheWeightsFitRepliesTheyWereNotTrainedOn(t *testing.T) {
	all, right := map[Outcome]int{}, map[Outcome]int{}
	for _, c := range readLabelled(t, "heldout.jsonl") {
		all[c.Outcome]++
		if of(c.Text).Outcome == c.Outcome {
			right[c.Outcome]++
		}
	}
	for _, outcome := range []Outcome{Done, Failed, Question} {
		t.Logf("%s: %d of %d", outcome, right[outcome], all[outcome])
		if right[outcome]*100 < all[outcome]*90 {
			t.Errorf("only %d of %d replies are recognised as %s", right[outcome], all[outcome], outcome)
		}
	}
}

func TestLabelledRepliesAreSummarisedTruly(t *testing.T) {
	for _, c := range readLabelled(t, "replies.jsonl") {
		got := of(c.Text)
		if strings.ContainsAny(got.Text, "`*_|/[]{}<>") {
			t.Errorf("%.60q: %q is not prose", c.Text, got.Text)
		}
		if got.Outcome == Failed && c.Outcome == Done {
			t.Errorf("%.60q is taken for a failure", c.Text)
		}
	}
}
