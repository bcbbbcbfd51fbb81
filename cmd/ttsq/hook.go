package main

import (
	"cmp"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"ttsq/config"
	"ttsq/internal/agent"
	"ttsq/internal/agent/incoming"
	"ttsq/internal/hint"
	"ttsq/internal/journal"
	"ttsq/internal/submit"
	"ttsq/queue"
)

// hookCommand supplies the help and the completions; main calls hook itself.
func hookCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hook [AGENT]",
		Short: "Take one event from an agent",
		Long: `Take one JSON event on stdin. Agents call this, once "ttsq install" has set them up.
Your own tools can call it as the agent "generic".

It always exits 0, so that it cannot disturb the agent. "ttsq log" shows what became of the event.

The agents are ` + strings.Join(agent.Names(), ", ") + `. The first is the default.`,
		Example: `  echo '{"event":"done","text":"The backup is complete."}' | ttsq hook generic
  echo '{"event":"question","session":"deploy","text":"Which region?"}' | ttsq hook generic`,
		ValidArgs: agent.Names(),
		Run:       func(*cobra.Command, []string) { hook(os.Args[2:]) },
	}
	cmd.Flags().Bool("log-only", false, "log the event, and never announce it")
	cmd.Flags().Bool("no-summarize", false, "say only that the work ended, not what it was")
	return cmd
}

// hook never fails: any exit code or unexpected output would steer the agent.
func hook(args []string) {
	// A client that is exiting ends its hooks, and its last event is often the one that matters. Every wait below has a limit.
	signal.Ignore(syscall.SIGTERM)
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

// readHookArgs sets the flags in e. It returns the agent's name, if one is given, and notes on what it ignored.
func readHookArgs(args []string, e *queue.Event) (name, notes string) {
	for _, arg := range args {
		// Windows's cmd passes on the "; exit 0" that ends a hook's command.
		arg, isLast := strings.CutSuffix(arg, ";")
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
		if isLast {
			break
		}
	}
	return name, notes
}

func takeEvent(dirs config.Dirs, e *queue.Event, args []string) error {
	name, notes := readHookArgs(args, e)
	client, err := agent.FindOrDefault(name)
	if err != nil {
		return submit.Refuse(dirs, e, err)
	}
	e.Agent = client.Name
	payload, err := incoming.Receive(os.Stdin)
	if err != nil {
		fmt.Print(client.Acknowledgement)
		return submit.Refuse(dirs, e, err)
	}
	project := client.Translate(payload, config.ReadTerminal(), e)
	if payload.Acknowledgement != "" {
		fmt.Print(payload.Acknowledgement)
	}
	if payload.Err != nil {
		return submit.Refuse(dirs, e, payload.Err)
	}

	c := config.Load(dirs, project)
	notes = journal.Reasons(notes, payload.Flaw)
	if c.Err != nil {
		notes = journal.Reasons(notes, hint.Sentence(c.Err))
	}
	excerpt := ""
	if c.Settings.LogPayloads {
		excerpt = payload.Excerpt(c.Keys.Secrets())
	}
	submit.Prepare(c, e)
	sendErr := submit.Send(c, e, notes, excerpt)
	return cmp.Or(sendErr, submit.LogCalls(c, e, client.Unreported(payload, e)))
}
