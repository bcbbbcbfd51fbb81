//go:build linux

package e2e

import (
	"os/exec"
	"strings"
	"testing"

	"ttsq/internal/lab"
)

func TestRecapMoreAndRepeatTellWhatWasMissed(t *testing.T) {
	s := newStage(t, short)
	lastText := func(events int) string { return s.Settled(events)[events-1].Text }
	details := "\n\n- They back off from **one** second.\n\n```go\nretry()\n```\n\n"
	s.Hook(lab.Stop("a", "I've added retries to the client."+details+"Shall I commit and push?"))
	equal(t, "result", lastText(1), "billing: Added retries to the client. Shall I commit and push?")
	s.Run("more")
	equal(t, "more", lastText(2), "They back off from one second.")

	s.Run("mute")
	s.Hook(lab.Stop("a", "The build still fails."))
	s.In("docs").Hook(lab.Stop("b", "Added a page."))
	s.Settled(4)
	contains(t, s.Run("recap"), "Failed", "The build still fails.", "Finished", "Added a page.", "will not be heard")
	s.Settled(5)
	s.KillPlayers()
	s.Run("unmute")
	equal(t, "recap", lastText(6), "Failed: billing. Finished: docs.")
	s.Run("repeat", "--session", "bill")
	equal(t, "repeat", lastText(7), "billing: The build still fails.")
	s.Run("recap")
	equal(t, "second recap", lastText(8), "billing: The build still fails.")
}

func TestGivenNameAndMuteOutliveAClear(t *testing.T) {
	t.Parallel()
	c := newClient(lab.NewHome(t, binary, nil))
	c.Hook(lab.Payload{Event: "SessionStart", Session: "before"})
	c.Run("name", "billing", "invoices")
	c.Run("mute", "--session", "invoices")
	c.Hook(lab.Payload{Event: "SessionEnd", Session: "before"})
	equal(t, "the line with no session", c.Run("status", "--line"), "all clear\n")
	c.Hook(lab.Payload{Event: "SessionStart", Session: "after"})
	contains(t, c.Run("status"), "idle (muted)", "session invoices is muted")
}

func TestSecondTurnOfAnEmbeddedAgentHasAPerson(t *testing.T) {
	s := newStage(t, short)
	h := s.With("CLAUDE_CODE_ENTRYPOINT=sdk-ts")
	for range 2 {
		h.Hook(lab.Payload{Event: "UserPromptSubmit", Session: "s"})
		h.Hook(lab.Stop("s", "Which region should I use?"))
	}
	equal(t, "outcomes", outcomes(s.Settled(4)), "silent silent silent spoken")
}

func TestWorktreeIsNamedForItsRepositoryAndBranch(t *testing.T) {
	s := newStage(t, short)
	for _, args := range []string{
		"init -q -b main", "commit -q --allow-empty -m x", "worktree add -q -b feat/JIRA-12-login-loop ../wt-1",
		"worktree add -q -b worktree-refunds .claude/worktrees/refunds",
	} {
		git := exec.Command(lab.Tool(t, "git"), strings.Fields("-c user.name=t -c user.email=t@example.com "+args)...)
		git.Dir, git.Env = s.Project, s.Env
		lab.Must(t, git.Run())
	}
	s.Hook(lab.Payload{Event: "SessionStart", Session: "a"})
	s.In("wt-1/src").Hook(lab.Stop("b", "Added retries."))
	inside := lab.Stop("c", "Added tests.")
	inside.Cwd = s.Project + "/.claude/worktrees/refunds"
	s.With("CLAUDE_PROJECT_DIR=" + s.Project).Hook(inside)
	log := s.Settled(3)
	equal(t, "texts", log[1].Text+" "+log[2].Text, "billing login: Added retries. billing refunds: Added tests.")
	equal(t, "branch", log[0].Branch, "main")
	equal(t, "length of the commit", len(log[0].Commit), 40)
}

// terminal is a user's terminal, 44 columns wide, attached to a tmux server with two windows.
type terminal struct {
	stage
	dir string
}

func newTerminal(s stage, secondWindow string) terminal {
	term := terminal{s, lab.TempDir(s.t)}
	s.t.Cleanup(func() {
		term.tmux("outer", "kill-server")
		term.tmux("inner", "kill-server")
	})
	term.tmux("inner", "new-session", "-d", "sleep 600", ";", "new-window", secondWindow)
	term.tmux("outer", "new-session", "-d", "-x", "44", "-y", "16", "TMUX= tmux -u -S "+term.dir+"/inner attach")
	return term
}

func (term terminal) tmux(server string, args ...string) string {
	cmd := exec.Command(lab.Tool(term.t, "tmux"), append([]string{"-u", "-f", "/dev/null", "-S", term.dir + "/" + server}, args...)...)
	cmd.Env, cmd.Dir = term.With("TERM=xterm", "SHELL=/bin/sh", "LANG=C.UTF-8").Env, term.Project
	out, _ := cmd.CombinedOutput()
	return strings.TrimSpace(string(out))
}

func (term terminal) firstPane() *lab.Home {
	return term.With("TMUX="+term.dir+"/inner,1,0", "TMUX_PANE=%0")
}
func (term terminal) press(keys ...string) {
	term.tmux("outer", append([]string{"send-keys"}, keys...)...)
}

func (term terminal) shows(text string) {
	lab.Until(term.t, text, func() bool { return strings.Contains(term.tmux("outer", "capture-pane", "-p"), text) })
}

func (term terminal) awaitPane(id string) {
	lab.Until(term.t, "pane "+id, func() bool { return term.tmux("inner", "list-clients", "-F", "#{pane_id}") == id })
}

func TestBoardShowsRenamesMutesAndJumps(t *testing.T) {
	s := newStage(t, short)
	term := newTerminal(s, binary+" status --watch")
	s.In("analytics").Hook(lab.Stop("a", "Added retries.\n\nThey back off."))
	dialog := lab.Permission("b", "")
	dialog.Input.Command = "mysql -pWinter2031x shop"
	term.firstPane().Hook(dialog)
	s.Settled(2)

	term.shows("> billing   permission")
	term.shows("mysql -p[redacted] shop")
	term.press("Down", "m")
	term.shows("They back off.")
	term.shows("(muted)")
	term.press("n", "stats", "Enter")
	term.shows("> stats")
	term.press("?")
	term.shows("rename it")
	term.press("?", "Up", "Enter")
	term.awaitPane("%0")
}

func TestNextGoesToTheWaitingPaneAndTypingThereOnlyChimes(t *testing.T) {
	s := newStage(t, short)
	term := newTerminal(s, "sleep 600")
	term.awaitPane("%1")
	term.firstPane().Hook(lab.Permission("b", "Create 500 markers"))
	equal(t, "out of view", s.Settled(1)[0].Text, "billing needs permission to create 500 markers.")
	s.Run("next")
	term.awaitPane("%0")
	term.press("x")
	term.shows("x")
	term.firstPane().Hook(lab.Stop("b", "Added 600 tests."))
	r := s.Settled(2)[1]
	equal(t, "typed in", r.Text+r.Reason, "the turn ended; a chime only, as you were typing in its pane")
}
