package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"ttsq/config"
	"ttsq/internal/agent"
	"ttsq/internal/hint"
	"ttsq/internal/journal"
	"ttsq/internal/submit"
	"ttsq/queue"
)

// hookCommand supplies the help and the completions; main calls hook itself.
func hookCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hook [claude|codex|gemini]",
		Short: "Take one event from an agent",
		Long: `Take one JSON event on stdin. Agents call this; "ttsq install" sets that up.
It always exits 0 and prints nothing: "ttsq log" shows what became of the event.`,
		Example:   `  echo '{"hook_event_name":"Stop","last_assistant_message":"Fixed the login bug."}' | ttsq hook`,
		ValidArgs: agent.Names(),
		Run:       func(*cobra.Command, []string) { hook(os.Args[2:]) },
	}
	cmd.Flags().Bool("log-only", false, "log the event, and never announce it")
	cmd.Flags().Bool("no-summarize", false, "say only that the work ended, not what it was")
	return cmd
}

// hook never fails: any exit code or output would steer the agent.
func hook(args []string) {
	e := submit.New("unknown", queue.Other)
	dirs, err := config.FindDirs()
	if err == nil {
		defer func() {
			if fault := recover(); fault != nil {
				_ = submit.Refuse(dirs, e, fmt.Errorf("a fault in ttsq: %v", fault))
			}
		}()
		err = takeEvent(dirs, e, args)
	}
	if err != nil && isTerminal(os.Stderr) {
		warn("error", err)
	}
}

func takeEvent(dirs config.Dirs, e *queue.Event, args []string) error {
	var name, notes string
	for _, arg := range args {
		switch {
		case arg == "--log-only":
			e.LogOnly = true
		case arg == "--no-summarize":
			e.NoSummary = true
		case !isWord(arg):
			flag, _, _ := strings.Cut(arg, "=")
			notes = journal.Reasons(notes, fmt.Sprintf("the unknown flag %.40q was ignored", flag))
		case name == "":
			name = arg
		default:
			notes = journal.Reasons(notes, "an extra argument was ignored")
		}
	}
	client, err := agent.Find(cmp.Or(name, "claude"))
	if err != nil {
		return submit.Refuse(dirs, e, err)
	}
	e.Agent = client.Name
	payload, err := agent.Receive(os.Stdin)
	if err != nil {
		return submit.Refuse(dirs, e, err)
	}

	c := config.Load(dirs, client.Translate(payload, config.ReadTerminal(), e))
	if notes = journal.Reasons(notes, payload.Flaw); c.Err != nil {
		notes = journal.Reasons(notes, hint.Sentence(c.Err))
	}
	excerpt := ""
	if c.Settings.LogPayloads {
		excerpt = payload.Excerpt(c.Keys.Secrets())
	}
	submit.Prepare(c, e)
	return submit.Send(c, e, notes, excerpt)
}
