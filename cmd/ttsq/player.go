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
	var summoned bool
	cmd := &cobra.Command{
		Use:   "player",
		Short: "Run the player in the foreground",
		Long:  "Run the player in the foreground. It normally starts and ends by itself.",
		Example: `  ttsq player
  TTSQ_IDLE_EXIT=8h ttsq player`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			o, err := playerOptions(summoned)
			if err != nil {
				return err
			}
			ctx, stop := untilStopped()
			defer stop()
			if err = player.Run(ctx, o); hint.Of(err) == "" {
				return hint.With(err, "check that "+o.Dirs.State+" is a folder you can write to")
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&summoned, "summoned", false, "started by a sender, with its keys on stdin")
	_ = cmd.Flags().MarkHidden("summoned")
	return cmd
}

func playerOptions(summoned bool) (player.Options, error) {
	if !summoned {
		c, err := load()
		if err != nil {
			return player.Options{}, err
		}
		return player.Options{Dirs: c.Dirs, Keys: c.Keys, IdleExit: c.Settings.IdleExit}, nil
	}
	var m queue.Message
	if data, _ := io.ReadAll(os.Stdin); len(data) > 0 {
		_ = store.Decode(data, &m)
	}
	dirs, err := config.FindDirs()
	return player.Options{Dirs: dirs, Keys: m.Keys, Summoned: true, IdleExit: config.Defaults().IdleExit}, err
}
