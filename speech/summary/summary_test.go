package summary

import (
	"strings"
	"testing"

	"ttsq/speech/words"
)

func of(reply string) Summary { return Of(words.Scrub(reply, nil)) }

// expect takes replies and the words to say for them, in turn.
func expect(t *testing.T, outcome Outcome, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if got := of(pairs[i]); got.Text != pairs[i+1] || got.Outcome != outcome {
			t.Errorf("%q\n got %s: %s\nwant %s: %s", pairs[i], got.Outcome, got.Text, outcome, pairs[i+1])
		}
	}
}

func TestAPlainSentenceIsSaidAsItIs(t *testing.T) {
	for _, reply := range []string{
		"Done.", "Deployed to staging.", "Found 3 call sites in auth.go.", "Started a helper; waiting.", "Waiting for the helper.",
		"Second attempt.",
	} {
		want := Summary{Text: strings.Replace(reply, ".go", " dot go", 1), Outcome: Done, Whole: true}
		if got := of(reply); got != want {
			t.Errorf("%q: got %+v, want %+v", reply, got, want)
		}
	}
}

func TestTheResultIsSaidRatherThanASideDetail(t *testing.T) {
	expect(t, Done,
		"Yes, 60 seconds is fine. These entries are static and rarely change.", "Yes, 60 seconds is fine.",
		"Committed. The remaining untracked files are older scratch notes that were there before this task.", "Committed.",
		"Done. Added retries to `Fetch`.", "Added retries to fetch.",
		"All tests pass.\n\n## Changes\n\n- Added a price cache", "All tests pass. Added a price cache.",
		"All **12 tests** pass. I changed `queue.go`.", "All 12 tests pass.",
		"Hello. All 12 tests pass.", "All 12 tests pass.",
		"1. High: the lock is never released.\n2. Low: a comment is stale.", "High: the lock is never released.",
		"No. The cache is per user.", "No. The cache is per user.",
		"Now I have the full picture. The cache is never cleared.", "The cache is never cleared.",
		"Committed as `9f3c2ab` on `fix/cart-total`.", "Committed on cart-total.",
		"PR: https://example.com/a/b/pull/7\n\nBranch: `fix/ab-7-cart`\n\nThe cart now keeps its coupon. No review has come in.",
		"The cart now keeps its coupon.",
		"Draft PR created: https://example.com/a/b/pull/7", "Draft PR created.",
		"Opened the PR: [acme/shop#31](https://example.com/acme/shop/pull/31)", "Opened the PR: shop number 31.",
	)
}

func TestASentenceThatTellsLittleIsJoinedByOneThatTellsMore(t *testing.T) {
	expect(t, Done,
		"Both changes are in place. The cart now keeps its coupon.", "The cart now keeps its coupon.",
		"Fixed. The cart now keeps its coupon.", "Fixed. The cart now keeps its coupon.",
		"I reviewed the branch. The refund path never releases its lock.",
		"The refund path never releases its lock.",
		"Made three changes:\n\n1. Added a price cache\n2. Removed the nightly import of supplier lists\n3. Renamed the export job",
		"Made three changes: added a price cache; removed the nightly import of supplier lists, plus one more change.",
	)
}

func TestAReviewGivesItsVerdictOrItsFindings(t *testing.T) {
	expect(t, Done,
		"# Review\n\nTarget: the cart branch\n\nVerdict: approve with minor changes", "Verdict: approve with minor changes.",
		"**Findings**\n\n1. The refund tests still fail on leap days.\n2. A comment is stale.\n\nThe build passes.",
		"Two findings. The refund tests still fail on leap days.",
		"## Code review\n\nThe tests are thorough.\n\n### Issues\n\n- The lock is never released.",
		"One finding. The lock is never released.",
		"## Code review\n\nThe tests are thorough.\n\nI'd fix the lock before merging.",
		"The tests are thorough. I'd fix the lock before merging.",
		"Findings:\n\n- **[high] The lock is never released**\n- **[low] A comment is stale**",
		"Two findings. The lock is never released.",
	)
}

func TestTheJSONOfACodexReviewIsPutIntoWords(t *testing.T) {
	const verdict = `"overall_correctness": "patch is incorrect", "overall_confidence_score": 0.8}`
	expect(t, Done,
		`{"findings": [], `+verdict, "The review has no findings.",
		`{"findings": [{"title": "[P1] Release the lock on errors"}, {"title": "[P3] Mend a comment"}], `+verdict,
		"Two findings. Release the lock on errors.",
		`{"findings": [{"title": "Escape \u0060^[a-z]+$\u0060 in every name that the import reads"}], `+verdict,
		"One finding. Escape some code in every name that the import reads.",
		`{"findings": []}`, "",
	)
}

func TestWhatHasNoReadingIsLeftOut(t *testing.T) {
	expect(t, Done,
		"Pushed `9f3c2ab..41d7e0c` to `staging`.", "Pushed to staging.",
		"Deployed to https://shop.example.com.", "Deployed.",
		"Created the admin user with password `Winter2031`. It can sign in now.", "Created the admin user.",
		"Done. With that name it would now render as:\n\n```\nshop\n```", "Done.",
		"Yes, the nightly sync works, as long as the key stays valid on both servers.",
		"Yes, the nightly sync works, as long as the key stays valid on both servers.",
		"Both errors now include the cause with `%w`.", "Both errors now include the cause.",
		"`★ Insight ─────`\nAdded indexes make reads faster.\n`───────`\n\nThe cart page loads in a second.",
		"The cart page loads in a second.",
		"The tool now returns successfully on empty input.", "The tool now returns successfully on empty input.",
		"Here's the PR description:\n\nRefunds were slow. This adds a cache.", "Replied with the PR description.",
	)
}

func TestADenialKeepsThePhraseThatLimitsIt(t *testing.T) {
	for _, reply := range []string{"The export no longer relies on `cache`.", "I didn't push to `main`.", "It never writes to `stdout`."} {
		_, excerpts := Candidates(reply)
		if len(excerpts) != 1 || words.Length(excerpts[0].Wording) != words.Length(reply) {
			t.Errorf("%q may be said as %v", reply, excerpts)
		}
	}
}

func TestInlineCodeBecomesWords(t *testing.T) {
	expect(t, Done,
		"The banner is hidden when `items.length < 3`.", "The banner is hidden when items length is less than 3.",
		`Allowed snake\_case keys`, "Allowed snake case keys.",
		"1. **`order-sync.service.ts:loadOrders`** — Now accepts an optional `shopId` parameter.",
		"Load orders now accepts an optional shop id parameter.",
		"The pattern is now `^[a-z]+$`. Upper-case names are now rejected.", "Upper-case names are now rejected.",
	)
	expect(t, Failed, "`helm lint` still fails", "Helm lint still fails.")
	expect(t, Question, "Please run `gcloud auth login` so that I can continue.", "Please run gcloud auth login so that I can continue.")
}

func TestALeadInIsSaidOnlyAsAStatement(t *testing.T) {
	expect(t, Done,
		"All clean. Here's a summary of all 3 fixes:\n\n| File | Fix |\n|---|---|\n| a.go | Nil check |", "All clean. There are 3 fixes.",
		"Caching the result is simpler and good enough since:\n\n1. Prices change daily",
		"Caching the result is simpler and good enough since: prices change daily.",
		"Done. Two places updated:\n\n- **Line 12**: Added `const port = 80`", "Two places updated.",
		"Done. The command is now:\n\n```\nmake all\n```", "Done.",
		"Fixed. The script now:\n\n1. Builds the binary once\n2. Cleans up",
		"Fixed. The script now: builds the binary once; cleans up.",
		"Done. Based on the commits since Monday, here's the changelog:\n\n```\nAdd a cache\n```", "Done.",
		"Fixed. The script now:\n\n```\nmake all\n```", "Fixed.",
		"Committed:\n\n```\n9f3c2ab Add a cache\n```", "Committed.",
		"Here's a commit message for this feature:\n\n```\nAdd a cache\n```", "Replied with a commit message for this feature.",
		"Nothing prevents it. I stopped because the project rules plainly say:\n\n- Never migrate unasked",
		"Stopped because the project rules plainly say: never migrate unasked.",
		"The script will:\n\n- Build the binary once\n- Clean up", "The script will: build the binary once; clean up.",
		"All tests pass. Here's a summary of what was fixed:\n\n| File | Fix |\n|---|---|\n| a.go | Nil check |", "All tests pass.",
	)
}

func TestASentenceThatRunsThroughAListIsNotSaidInPart(t *testing.T) {
	_, excerpts := Candidates("The job deploys when:\n\n- You push to the main branch from your own laptop\n" +
		"- The nightly checks have passed on both of the build servers\n- No other job is running")
	if len(excerpts) == 0 {
		t.Fatal("no excerpts")
	}
	for _, e := range excerpts {
		if strings.Contains(e.Wording, "when") || strings.Contains(e.Wording, "more") {
			t.Errorf("%q could be said", e.Wording)
		}
	}
}

func TestAFixedBugIsNotToldAsNews(t *testing.T) {
	expect(t, Done,
		"**Bug**: The search page ignored archived orders.\n\n**Fix**: It now reads both tables.",
		"Fix: It now reads both tables.",
		"The proxy was crashing on empty headers. It now rejects them.", "The proxy was crashing on empty headers. It now rejects them.",
	)
	if got := of("**Bug**: The search page ignored archived orders.\n\n**Fix**: Read the archive too."); strings.Contains(got.Text, "ignored") {
		t.Errorf("got %+v", got)
	}
}

func TestWordsOfFailureAreNotAlwaysAFailure(t *testing.T) {
	expect(t, Done, "The cart now keeps its coupon. No review has come in.", "The cart now keeps its coupon.")
	expect(t, Done,
		"Both bugs are fixed. The nightly job failed because the mail queue was never created.", "Both bugs are fixed.",
		"Done. Long titles are now shortened in the sidebar.\n\nEach title is truncated to 40 characters.",
		"Long titles are now shortened in the sidebar.",
		"Implemented the export. I did not commit.", "Implemented the export.",
		"My mistake! The variable is called `SHOP_PORT`.", "My mistake. The variable is called shop port.",
		"Added a dashboard that shows which jobs are still failing.", "Added a dashboard that shows which jobs are still failing.",
	)
}

func TestAShortReplyWithNoBadNewsIsNeverAFailure(t *testing.T) {
	for _, reply := range []string{
		"Prices load faster.", "Second attempt.", "OK, got it!", "I was able to fix the login bug.", "None of the checks failed.",
		"Zorblax frobnicates.", "42", "The checksums still match.",
	} {
		if got := of(reply); got.Outcome != Done {
			t.Errorf("%q: got %+v", reply, got)
		}
	}
}

func TestAPlainFailureIsCaught(t *testing.T) {
	expect(t, Failed,
		"The server won't come up on port 8080.", "The server won't come up on port 8080.",
		"The fix is in, and the test suite now exits with code 1.", "The fix is in, and the test suite now exits with code 1.",
		"The cache is in. However, two migration tests still fail.", "Two migration tests still fail.",
		"It now skips keys that start with `-----BEGIN PRIVATE KEY-----`. The TLS tests still fail.", "The TLS tests still fail.",
	)
}

func TestABlockingQuestionIsAsked(t *testing.T) {
	expect(t, Question,
		"I have the migration ready. Should I run it against production?", "Should I run it against production?",
		"Answer in order:\n\n1. Which plans get the new prices?\n- all, or only yearly?\n\n2. When do they start?\n- now, or in May?\n\n"+
			"3. How are customers told?\n- by mail, by banner, or not at all?",
		"I have three questions. Which plans get the new prices?",
		"I need the staging password to go on.", "I need the staging password to go on.",
		"Please add the DNS record:\n\n```\nA shop\n```\n\nThen tell me and I'll:\n\n1. Get a certificate\n2. Test it",
		"Please add the DNS record.",
		"Two config files match that name. Which one did you mean?", "Two config files match that name. Which one did you mean?",
		"I couldn't push. Should I open a fork, or wait for access?", "I couldn't push. Should I open a fork, or wait for access?",
		"Should I open a PR? If so, which base branch should it have?", "Should I open a PR? If so, which base branch should it have?",
	)
}

func TestAChoiceIsAnnouncedAsAChoice(t *testing.T) {
	expect(t, Question,
		"I can do this two ways.\n\n1. Keep the old table and backfill.\n2. Drop it and recreate.\n\nWhich do you prefer?",
		"Two options: keep the old table and backfill, or drop it and recreate. Which do you prefer?",
		"Would you like me to:\n\n1. Keep the flag?\n2. Remove the flag?",
		"Two options: keep the flag, or remove the flag. Which do you want?",
		"1. A\n2. B\n3. C\n4. D\n5. E\n\nWhich one do you want?", "There are five options. Which one do you want?",
		"Before I start, I need to know:\n\n1. Which region should it run in?\n2. Who pays for it?",
		"I have two questions. Which region should it run in?",
	)
}

func TestAnOfferIsNotUrgentButIsHeardIfShort(t *testing.T) {
	expect(t, Done,
		"The list now shows dates on every row.\n\nAny tweaks you'd like?", "The list now shows dates on every row.",
		"The fix is ready. Shall I commit and push?", "The fix is ready. Shall I commit and push?",
		"Added a footer that\nwraps over two lines. Want me to push?", "Added a footer that wraps over two lines. Want me to push?",
		"Added a footer. Want me to also add the same one to each of the admin pages and the emails?", "Added a footer.",
		"Added a footer. Want me to commit that?", "Added a footer. Want me to commit that?",
		"Added a footer. The emails could have one too. Want me to?", "Added a footer.",
	)
}

func TestOtherLanguagesGetTheStructuralRules(t *testing.T) {
	expect(t, Done,
		"Fertig. Die Liste zeigt jetzt das Datum an. Soll ich pushen?", "Fertig. Die Liste zeigt jetzt das Datum an. Soll ich pushen?",
		"El trabajo falló porque faltaba la cola. Ya está corregido.", "El trabajo falló porque faltaba la cola.",
		"完了しました。\n\n住所の自動補完を追加しました。", "完了しました。 住所の自動補完を追加しました。",
	)
	expect(t, Done, "De planning is nu opgesplitst in drie modules. De antwoorden zijn niet veranderd, dus de app hoeft niet mee.",
		"De planning is nu opgesplitst in drie modules.")
	expect(t, Failed, "Die Tests schlagen immer noch fehl.", "Die Tests schlagen immer noch fehl.", "两个测试仍然失败。", "两个测试仍然失败。")
	expect(t, Question, "Есть два пути. Оставить таблицу или удалить её?", "Оставить таблицу или удалить её?")
}

func TestALongJapaneseSentenceIsCutAtAPause(t *testing.T) {
	const clause = "郵便番号を入力すると住所が補完され、"
	expect(t, Done, strings.Repeat(clause, 9)+"便利です。", strings.TrimSuffix(strings.Repeat(clause, 2), "、")+"。")
}

func TestAcknowledgementsAndDataAreTrivial(t *testing.T) {
	for reply, want := range map[string]string{
		"Noted.": "Noted.", "OK, got it!": "OK, got it.", `{"decision": "exclude"}`: "", `[{"a": 1}]`: "", "[]": "", "```json\n{}\n```": "",
		"<result>\n<ok/>\n</result>": "",
	} {
		if got := of(reply); !got.Trivial || got.Text != want || got.Outcome != Done {
			t.Errorf("%q: got %+v", reply, got)
		}
	}
	for _, reply := range []string{"", "Done.", "Yes.", "Noted. The port is now 80.", "[x] Done [1]", "```sql\nSELECT 1;\n```"} {
		if got := of(reply); got.Trivial {
			t.Errorf("%q: got %+v", reply, got)
		}
	}
}

func TestAReplyWithoutProseGetsAPlainSentenceOrNone(t *testing.T) {
	expect(t, Done, "", "", "🎉\n\n---", "", "```sql\nSELECT 1;\n```", "Wrote some SQL.", "https://example.com/report",
		"Replied with a link.")
}

func TestTheAgentsOwnLineIsUsedUnlessItHidesAFailure(t *testing.T) {
	expect(t, Done,
		"Added a cache.\n\nSpoken: The `price_cache` is in", "The price cache is in.",
		"Added a cache.\n\n**Spoken:** Prices load faster.", "Prices load faster.",
		"Added a cache.\n\n> `SPOKEN: Prices load faster.`", "Prices load faster.",
		"Added a cache.\n\n### Spoken\n\n\"Prices load faster.\"", "Prices load faster.",
		"Added a price cache.\n\nSpoken: Hello.\n\nBye.", "Added a price cache.",
		"Added a price cache.\n\nSpoken:", "Added a price cache.",
	)
	expect(t, Question,
		"Which region should I use?\n\n_Spoken: I need a region._", "I need a region.",
		"Added a cache.\n\n*spoken (Question):* Keep it for a day?", "Keep it for a day?",
	)
	expect(t, Failed,
		"Two cache tests still fail.\n\nSpoken: The cache is in.", "Two cache tests still fail.",
		"Two cache tests still fail.\n\nSpoken: The cache does not work yet.", "The cache does not work yet.",
		"Worked on the cache.\n\nSpoken: Two cache tests still fail.", "Two cache tests still fail.",
		"Worked on the cache.\n\n- **Spoken (failed)**: Prices are stale.", "Prices are stale.",
		"Worked on the cache.\n\nSpoken (failed): Der Cache ist leer.", "Der Cache ist leer.",
	)
}

func BenchmarkOf(b *testing.B) {
	for name, unit := range map[string]string{
		"sentences": "The tests still fail. ", "clauses": "not broken but fails, ", "questions": "1. Why?\n", "dashes": "a — ",
		"items":   "- Added `a`: b\n",
		"options": "Option 1: a\n\n", "pleasantries": "ok, ", "brackets": "[a](", "references": "as 9f3c2ab ",
	} {
		for size, bytes := range map[string]int{"2KB": 2000, "16KB": 16000} {
			reply := strings.Repeat(unit, bytes/len(unit))
			b.Run(name+"/"+size, func(b *testing.B) {
				b.SetBytes(int64(len(reply)))
				for b.Loop() {
					Of(reply)
				}
			})
		}
	}
}
