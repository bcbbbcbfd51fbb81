package attention_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"ttsq/config"
	"ttsq/internal/journal"
	"ttsq/queue"
)

// busy has the given sessions finish six turns between them.
func (s *sim) busy(sessions ...string) {
	for i := range 6 {
		s.send(stop(sessions[i%len(sessions)], "Added retries."))
		s.pass(20 * time.Second)
	}
	s.heard = nil
}

func TestCrowdHearsNamesAndNeedsButFailuresAndDeletionsInFull(t *testing.T) {
	s := newSim()
	s.busy("api", "web", "docs")
	deletion := permission("docs", "delete the folder prod")
	deletion.Destructive = true
	for _, f := range []queue.Facts{
		stop("api", "Added retries."), permission("web", "deploy"), deletion, stop("data", "The build still fails."),
		stop("auth", "Which region should I use?"), {Type: queue.SubagentStart, Session: "api", SubagentType: "Explore"},
	} {
		s.send(f)
		s.pass(5 * time.Second)
	}
	s.expect(t, "api has finished.", "web needs your permission.", "docs needs permission to delete the folder prod.",
		"data: The build still fails.", "auth asks: Which region should I use?", "")
	s.send(plain(queue.Prompt, "auth"))
	s.pass(10 * time.Minute)
	s.send(stop("api", "Added tests."))
	s.expect(t, "api: Added tests.")
}

func TestTwoBusySessionsOrVerbosityChattyAreHeardInFull(t *testing.T) {
	for verbosity, sessions := range map[config.Verbosity][]string{config.Normal: {"api", "web"}, config.Chatty: {"api", "web", "docs"}} {
		s := newSim()
		s.settings.Verbosity = verbosity
		s.busy(sessions...)
		s.send(stop("api", "Added tests."))
		s.expect(t, "api: Added tests.")
	}
}

func TestDialogsThatPileUpAreOneSentence(t *testing.T) {
	s := newSim()
	for _, name := range strings.Fields("a b c d e f") {
		s.send(permission(name, "deploy"))
		s.pass(20 * time.Millisecond)
	}
	s.expect(t, "Waiting for you: a, b, c, d, e and f.")
}

func TestListOfDialogsWarnsOfTheDestructiveOnes(t *testing.T) {
	s := newSim()
	for _, name := range strings.Fields("a b c d") {
		f := permission(name, "clean up")
		f.Destructive = name == "b" || name == "d"
		s.send(f)
	}
	s.expect(t, "Waiting for you: a, b, c and d. b and d would delete or overwrite something.")
}

func TestDialogsAnsweredDuringTheChimeAreLeftOut(t *testing.T) {
	s := newSim()
	names := strings.Fields("a b c d e f")
	for _, name := range names {
		s.send(permission(name, "deploy"))
	}
	s.pass(700 * time.Millisecond)
	for _, name := range names[:5] {
		s.send(plain(queue.ToolEnd, name))
	}
	s.expect(t, "f needs permission to deploy.")
}

func TestFullQueueDropsItsOldestNewsAndItsDigestIsShort(t *testing.T) {
	s := newSim()
	settings := s.settings
	var first *queue.Event
	for i := range queue.MaxWaiting + 1 {
		f := stop(fmt.Sprint(i), "Added retries.")
		f.ID, f.Time, f.Project = fmt.Sprint("n", i), s.now, fmt.Sprint("p", i%150)
		e := &queue.Event{Facts: f, Local: queue.Local{Settings: &settings}}
		s.Apply(e, s.now)
		if i == 0 {
			first = e
		}
	}
	s.send(permission("api", "deploy"))
	s.pass(time.Minute)
	s.outcome(t, first, journal.Expired)
	if !slices.Contains(s.heard, "api needs your permission.") || len(strings.Join(s.heard, " ")) > 150 {
		t.Errorf("heard %q", s.heard)
	}
}

func TestTurnThatTheUserDidNotStartIsSilentUnlessItIsNew(t *testing.T) {
	s := newSim()
	turn := func(start queue.Type, reply string) {
		s.send(plain(start, "api"))
		s.send(plain(queue.ToolStart, "api"))
		s.send(stop("api", reply))
		s.pass(10 * time.Second)
	}
	turn(queue.Prompt, "The build still fails.")
	turn(queue.AutoPrompt, "The build still fails.")
	for _, reply := range []string{"Noted.", "No change.", "Still running, no changes.", "Checked the queue: nothing to do."} {
		turn(queue.AutoPrompt, reply)
	}
	turn(queue.Other, `{"changed": false}`)
	s.expect(t, "api: The build still fails.")
	if kind := s.Sessions["//api"].Last.Kind; kind != "failed" {
		t.Errorf("the session's state became %q", kind)
	}
	turn(queue.AutoPrompt, "Deployed to staging at 12:05.")
	turn(queue.AutoPrompt, "Deployed to staging at 12:10.")
	turn(queue.Prompt, "Deployed to staging at 12:10.")
	s.expect(t, "api: Deployed to staging at 12:05.", "api: Deployed to staging at 12:10.")
}

func TestBackgroundResultLeavesAQuestionOpen(t *testing.T) {
	s := newSim()
	s.send(stop("api", "Which region should I use?"))
	s.pass(10 * time.Second)
	s.send(plain(queue.AutoPrompt, "api"))
	s.send(stop("api", "The background build finished."))
	s.pass(time.Hour)
	s.expect(t, "api asks: Which region should I use?", "api: The background build finished.", "api is still waiting for you.")
}

func TestBlockedStopThatWasNeverHeardIsSaidOnce(t *testing.T) {
	s, again := newSim(), stop("api", "Added retries.")
	again.Continued = true
	s.send(say("busy", queue.Normal))
	s.send(stop("api", "Added retries."))
	s.send(plain(queue.ToolStart, "api"))
	for range 3 {
		s.send(again)
		s.pass(2 * time.Second)
	}
	s.expect(t, "busy", "api: Added retries.")
}

func TestClientsHiddenThreadsAreSilentAndTakeNoName(t *testing.T) {
	s := newSim()
	s.send(queue.Facts{Type: queue.Prompt, Session: "hidden", Project: "api", Tentative: true})
	s.send(queue.Facts{Type: queue.Stop, Session: "title", Project: "api", Text: `{"exclude": []}`})
	s.pass(time.Second)
	s.send(stop("api", "Added retries."))
	s.expect(t, "api: Added retries.")
}

func TestSessionStartsInARowAreAnnouncedOnce(t *testing.T) {
	s := newSim()
	s.settings.Events = map[string]config.Style{"session_start": {Mode: config.Speak}}
	for range 3 {
		s.send(plain(queue.SessionStart, "api"))
		s.pass(300 * time.Millisecond)
	}
	s.expect(t, "api has started.")
}
