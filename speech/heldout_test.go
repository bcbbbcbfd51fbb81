package speech

import "testing"

// No rule is tuned on these replies, so this prints totals and never a case.
func TestHeldOutRepliesKeepTheirScore(t *testing.T) {
	var right, onTopic, failures, calledDone, successes, falseAlarms, code int
	cases := readLabelled(t, "heldout.jsonl")
	for _, c := range cases {
		got := Summarize(Scrub(c.Text, nil))
		right += oneIf(got.Outcome == c.Outcome)
		onTopic += oneIf(mentionsAny(got.Text, c.Mention))
		failures += oneIf(c.Outcome == Failed)
		calledDone += oneIf(c.Outcome == Failed && got.Outcome == Done)
		successes += oneIf(c.Outcome == Done)
		falseAlarms += oneIf(c.Outcome == Done && got.Outcome == Failed)
		code += oneIf(readsOutCode(got.Text, c))
	}
	t.Logf("of %d: %d right, %d on topic, %d read out code; %d of %d failures called done; %d of %d successes called failed",
		len(cases), right, onTopic, code, calledDone, failures, falseAlarms, successes)
	if right < 49 || onTopic < 51 || calledDone > 8 || code > 0 {
		t.Error("want at least 49 right and 51 on topic, at most 8 failures called done, and no code")
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
