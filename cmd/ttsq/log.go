package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"ttsq/config"
	"ttsq/internal/agent"
	"ttsq/internal/hint"
	"ttsq/internal/journal"
	"ttsq/queue"
)

func logCommand() *cobra.Command {
	var filter journal.Filter
	var asJSON, follow bool
	var since, chat string
	cmd := &cobra.Command{
		Use:   "log",
		Short: "Show what happened, and why it was or was not said",
		Example: `  ttsq log -n 20
  ttsq log -f --session billing
  ttsq log --json --since 2h | jq 'select(.outcome == "failed")'
  ttsq log --chat 129012f5 > chat.json`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			dirs, err := config.FindDirs()
			if err != nil {
				return err
			}
			log := journal.In(dirs.State)
			if chat != "" {
				return printChat(log, chat)
			}
			if filter.Since, err = parseSince(since, time.Now()); err != nil {
				return err
			}
			switch counted := cmd.Flags().Changed("lines"); {
			case filter.Last < 0:
				return errors.New("-n cannot be negative")
			case counted && filter.Last == 0:
				filter.Since = time.Now()
			case !counted && !asJSON && since == "" && isTerminal(os.Stdout):
				filter.Last = 50
			}
			reader, err := log.Read(filter)
			for err == nil {
				if err = printRecords(reader, queue.Queue{Dir: dirs.State}, asJSON); !follow {
					break
				}
				time.Sleep(100 * time.Millisecond)
			}
			return hint.With(err, "check that you can read "+dirs.State)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object a line")
	cmd.Flags().BoolVarP(&follow, "follow", "f", false, "go on printing events as they come")
	cmd.Flags().IntVarP(&filter.Last, "lines", "n", 0, "print only the last `N` events (50 on a terminal)")
	cmd.Flags().StringVar(&filter.Session, "session", "", "only this session (the start of its `ID`) or project")
	cmd.Flags().StringVar(&since, "since", "", "only from this `TIME` on: 90m, 2d, 14:30 or 2027-01-31")
	cmd.Flags().StringVar(&chat, "chat", "", "print the transcript of this `SESSION` as one JSON array")
	return cmd
}

func printRecords(reader *journal.Reader, q queue.Queue, asJSON bool) error {
	// An event leaves the spool only after its outcome is logged. So one that
	// was not there before the log is read, and has none, will never get one.
	scanned, queued := time.Now(), q.IDs()
	out := bufio.NewWriterSize(os.Stdout, 64<<10)
	err := reader.Next(func(r *journal.Record) error {
		if shown := *r; r.Outcome == journal.Pending && !queued[r.ID] && scanned.Sub(r.Time) > 2*time.Second && r.Host == "" {
			shown.Outcome, shown.Reason = journal.Failed, journal.Reasons("it is no longer in the queue", r.Reason)
			r = &shown
		}
		if asJSON {
			return printJSON(out, r)
		}
		_, err := io.WriteString(out, r.Describe(scanned))
		return err
	})
	return errors.Join(err, out.Flush())
}

func printChat(log journal.Journal, session string) error {
	r, err := log.Find(func(r *journal.Record) bool { return r.Transcript != "" && journal.IsSession(r.Session, session) })
	if err != nil {
		return err
	} else if r == nil {
		return hint.With(fmt.Errorf("no transcript is known for session %q", session), "`ttsq log` shows the sessions' ids")
	}
	return hint.With(agent.WriteChat(os.Stdout, r.Transcript), "ttsq keeps no copy of a transcript; the agent may have removed it")
}

func parseSince(text string, now time.Time) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	if d, err := parseDuration(text); err == nil {
		return now.Add(-d), nil
	}
	for _, layout := range []string{time.RFC3339, time.DateTime, "2006-01-02 15:04", "2006-01-02T15:04", time.DateOnly} {
		for _, candidate := range []string{text, now.Format(time.DateOnly) + " " + text} {
			if t, err := time.ParseInLocation(layout, candidate, now.Location()); err == nil {
				return t, nil
			}
		}
	}
	return time.Time{}, hint.With(fmt.Errorf("--since %q is not a time", text), "write it as 90m, 2d, 14:30 or 2027-01-31")
}

// parseDuration also takes whole days, and nothing that is not positive.
func parseDuration(text string) (time.Duration, error) {
	text = strings.ToLower(text)
	if days, err := strconv.Atoi(strings.TrimSuffix(text, "d")); err == nil && strings.HasSuffix(text, "d") {
		text = strconv.Itoa(24*days) + "h"
	}
	d, err := time.ParseDuration(text)
	if err != nil || d <= 0 {
		return 0, hint.With(fmt.Errorf("%q is not a length of time", text), "write it as 45s, 30m, 2h or 1d")
	}
	return d, nil
}
