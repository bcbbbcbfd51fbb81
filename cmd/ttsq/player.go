package main

import (
	"context"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"ttsq/config"
	"ttsq/internal/hint"
	"ttsq/internal/player"
	"ttsq/internal/state"
	"ttsq/internal/store"
	"ttsq/queue"
)

func playerCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "player",
		Short: "Run the player in the foreground",
		Long:  "Run the player in the foreground. It normally starts and ends by itself.",
		Example: `  ttsq player
  TTSQ_IDLE_EXIT=8h ttsq player`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			c, err := load()
			if err != nil {
				return err
			}
			ctx, stop := untilStopped()
			defer stop()
			err = player.Run(ctx, player.Options{Dirs: c.Dirs, First: queue.Message{Keys: c.Keys}, IdleExit: c.Settings.IdleExit})
			if hint.Of(err) == "" {
				return hint.With(err, "check that "+c.Dirs.State+" is a folder you can write to")
			}
			return err
		},
	}
}

// signalsAfter is when a new player begins to catch signals. That starts two threads, for which the first sound should not wait.
const signalsAfter = 10 * time.Millisecond

// runStartedPlayer is for a player that a sender started, with its message on stdin.
func runStartedPlayer(role player.Role) {
	o := player.Options{Role: role, IdleExit: config.Defaults().IdleExit}
	if data, _ := io.ReadAll(os.Stdin); len(data) > 0 {
		_ = store.Decode(data, &o.First)
	}
	o.Dirs, _ = config.FindDirs() // as the sender has
	go state.Store{Dir: o.Dirs.State}.CatchCrashes()
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	time.AfterFunc(signalsAfter, func() {
		stopped, _ := untilStopped()
		context.AfterFunc(stopped, stop)
	})
	_ = player.Run(ctx, o)
}
