package main

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"ttsq/config"
	"ttsq/internal/hint"
	"ttsq/internal/player"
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
			return runPlayer(player.Options{Dirs: c.Dirs, Keys: c.Keys, IdleExit: c.Settings.IdleExit})
		},
	}
}

// summonedOptions are for a player that a sender started, with its keys on stdin.
func summonedOptions() player.Options {
	var m queue.Message
	if data, _ := io.ReadAll(os.Stdin); len(data) > 0 {
		_ = store.Decode(data, &m)
	}
	dirs, _ := config.FindDirs() // as the sender has
	return player.Options{Dirs: dirs, Keys: m.Keys, Summoned: true, IdleExit: config.Defaults().IdleExit}
}

func runPlayer(o player.Options) error {
	ctx, stop := untilStopped()
	defer stop()
	err := player.Run(ctx, o)
	if hint.Of(err) == "" {
		return hint.With(err, "check that "+o.Dirs.State+" is a folder you can write to")
	}
	return err
}
