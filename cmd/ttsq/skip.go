package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"ttsq/internal/control"
)

func skipCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "skip",
		Short:   "Stop what is being said, and go on to the next",
		Example: "  ttsq skip",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			c, err := loadLeniently()
			if err == nil && !control.Skip(c) {
				fmt.Println("nothing is being said")
			}
			return err
		},
	}
}
