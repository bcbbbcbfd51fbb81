package main

import (
	"github.com/spf13/cobra"

	"ttsq/internal/control"
)

func repeatCommand() *cobra.Command {
	var session string
	cmd := &cobra.Command{
		Use:   "repeat",
		Short: "Say the last announcement again",
		Example: `  ttsq repeat
  ttsq repeat --session "billing two"`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			c, err := load()
			if err == nil && session != "" {
				session, err = findSession(c, session)
			}
			if err != nil {
				return err
			}
			e, err := control.Repetition(c, session)
			if err != nil {
				return err
			}
			return say(c, e)
		},
	}
	cmd.Flags().StringVar(&session, "session", "", "the last from the session with that `ID` or name")
	return cmd
}
