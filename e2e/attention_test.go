//go:build linux

package e2e

import (
	"encoding/json"
	"io"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"ttsq/internal/lab"
	"ttsq/internal/status"
)

const long = 6 * time.Second

// client stands in for Claude Code's process and its status file.
type client struct {
	*lab.Home
	process *lab.Daemon
}

func newClient(h *lab.Home) client {
	process := lab.Start(h.T, exec.Command("sleep", "600"))
	c := client{h.With("CLAUDE_PID=" + strconv.Itoa(process.Process.Pid)), process}
	c.set("waiting")
	return c
}

func (c client) set(status string) {
	c.Write(".claude/sessions/"+strconv.Itoa(c.process.Process.Pid)+".json", `{"status":"`+status+`","other":[1]}`)
}

func waiting(h *lab.Home) []status.Session {
	var report status.Report
	lab.Must(h.T, json.Unmarshal([]byte(h.Run("status", "--json")), &report))
	return report.Waiting
}

func TestAnsweringStopsTheVoice(t *testing.T) {
	for name, answer := range map[string]func(client){
		"hook":        func(c client) { c.Hook(lab.ToolEnd("s")) },
		"status file": func(c client) { c.set("busy") },
		"exit":        func(c client) { c.process.Stop() },
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, long)
			c := newClient(s.Home)
			c.Hook(lab.Permission("s", "Create 500 deploy markers for the staging cluster"))
			s.room.AwaitSound()
			if w := waiting(s.Home); len(w) != 1 || w[0].Name+" "+w[0].State != "billing permission" {
				t.Errorf("waiting: %+v", w)
			}
			time.Sleep(100 * time.Millisecond)
			answer(c)
			equal(t, "outcome", outcomes(s.Settled(1)[:1]), "cancelled")
			if tone := s.heard(500)[0]; tone.Heard > long/2 {
				t.Errorf("the voice went on for %v", tone.Heard)
			}
			equal(t, "waiting", len(waiting(s.Home)), 0)
		})
	}
}

func TestDialogThatAnotherHookApprovedIsNotAnnounced(t *testing.T) {
	s := newStage(t, short)
	c := newClient(s.Home)
	c.set("busy")
	c.Hook(lab.Permission("s", "Create 500 markers"))
	contains(t, s.Settled(1)[0].Reason, "status file")
	s.heard()
}

func TestReminderComesOnceAndKeepsThePlayer(t *testing.T) {
	s := newStage(t, short)
	c := newClient(s.With("TTSQ_REMIND_AFTER=4s", "TTSQ_IDLE_EXIT=50ms", "ENGINEER_NAME=Dana"))
	c.Hook(lab.Permission("s", "Create 500 markers"))
	equal(t, "reminder", s.Settled(2)[1].Text, "Dana, billing is still waiting for you.")
	lab.Until(t, "the player to leave", func() bool { return len(s.Players()) == 0 })
	s.heard(500, 200)
	equal(t, "waiting with no player", len(waiting(s.Home)), 1)
	c.set("busy")
	equal(t, "waiting after the answer", len(waiting(s.Home)), 0)
}

func TestMuteSkipRepeat(t *testing.T) {
	s := newStage(t, short)
	s.hold()
	s.Run("mute")
	s.In("docs").Hook(lab.Stop("a", "Added 400 tests."))
	s.Hook(lab.Permission("b", "Create 500 markers"))
	equal(t, "outcomes", outcomes(s.Settled(3)), "muted muted muted")
	if s.Command("say", "--wait", "600").Run() == nil {
		t.Error("say --wait succeeded while muted")
	}
	contains(t, s.Run("status", "--line"), "1 waiting: billing", "muted")
	s.KillPlayers()
	s.Run("unmute")
	s.Settled(5)
	s.Run("repeat")
	s.Settled(6)
	equal(t, "times the backlog was heard", s.timesHeard(400)+s.timesHeard(600), 0)
	equal(t, "times the dialog was heard", s.timesHeard(500), 2)
}

func TestMicrophoneHoldsSoundAndOneDigestFollows(t *testing.T) {
	s := newStage(t, short)
	record := s.room.Command("parec", "-d", "microphone", "--client-name=Huddle")
	record.Stdout = io.Discard
	call := lab.Start(t, record)
	lab.Until(t, "the call", func() bool { return strings.Contains(s.Run("status"), "Huddle is recording") })
	s.With("TTSQ_MIC_IGNORE=huddle").Run("say", "--wait", "400")
	s.Hook(lab.Stop("a", "Added retries."))
	s.In("docs").Hook(lab.Stop("b", "The build still fails."))
	lab.Until(t, "the log to say why", func() bool { return strings.Count(s.Run("log"), "held while Huddle") == 2 })
	s.heard(400)
	call.Stop()
	log := s.Settled(3)
	equal(t, "digest", log[1].Text+log[2].Text, "Failed: docs. Finished: billing.")
	s.heard(400, 200)
}

func TestWorktreeIsNamedForItsRepositoryAndBranch(t *testing.T) {
	s := newStage(t, 100*time.Millisecond)
	for _, args := range []string{"init -q -b main", "commit -q --allow-empty -m x", "worktree add -q -b feat/refunds ../wt-1"} {
		git := exec.Command(lab.Tool(t, "git"), strings.Fields("-c user.name=t -c user.email=t@example.com "+args)...)
		git.Dir, git.Env = s.Project, s.Env
		lab.Must(t, git.Run())
	}
	s.Hook(lab.Payload{Event: "SessionStart", Session: "a"})
	s.In("wt-1/src").Hook(lab.Stop("b", "Added retries."))
	log := s.Settled(2)
	equal(t, "text", log[1].Text, "billing, refunds: Added retries.")
	equal(t, "branch and commit", log[0].Branch+" "+strconv.Itoa(len(log[0].Commit)), "main 40")
}

func TestBoardJumpsMutesAndThePaneInViewOnlyChimes(t *testing.T) {
	s := newStage(t, short)
	dir := lab.TempDir(t)
	tmux := func(server string, args ...string) string {
		cmd := exec.Command(lab.Tool(t, "tmux"), append([]string{"-u", "-f", "/dev/null", "-S", dir + "/" + server}, args...)...)
		cmd.Env, cmd.Dir = append(s.With("TERM=xterm", "SHELL=/bin/sh").Env, "LANG=C.UTF-8"), s.Project
		out, _ := cmd.CombinedOutput()
		return strings.TrimSpace(string(out))
	}
	t.Cleanup(func() { tmux("outer", "kill-server"); tmux("inner", "kill-server") })
	tmux("inner", "new-session", "-d", "sleep 600", ";", "new-window", binary+" status --watch")
	// The outer server is the user's terminal, 44 columns wide.
	tmux("outer", "new-session", "-d", "-x", "44", "-y", "12", "TMUX= tmux -u -S "+dir+"/inner attach")
	inPane := s.With("TMUX="+dir+"/inner,1,0", "TMUX_PANE=%0", "TTSQ_CHIME_WHEN_FOCUSED=true")
	s.In("analytics").Hook(lab.Payload{Event: "UserPromptSubmit", Session: "a"})
	inPane.Hook(lab.Permission("b", "Create 500 markers"))
	equal(t, "out of view", s.Settled(2)[1].Text, "billing needs permission to create 500 markers.")

	shows := func(text string) {
		lab.Until(t, text, func() bool { return strings.Contains(tmux("outer", "capture-pane", "-p"), text) })
	}
	shows("> billing   permission")
	tmux("outer", "send-keys", "Down", "m")
	shows("> analytics muted")
	tmux("outer", "send-keys", "Up", "Enter")
	lab.Until(t, "the jump", func() bool { return tmux("inner", "list-clients", "-F", "#{pane_id}") == "%0" })
	inPane.Hook(lab.Stop("b", "Added 600 tests."))
	r := s.Settled(3)[2]
	equal(t, "in view", r.Text+r.Reason, "the turn ended; a chime only, as you were looking at its pane")
}
