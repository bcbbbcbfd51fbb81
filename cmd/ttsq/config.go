package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

func configCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "config",
		Short: "Show each setting, and where it came from",
		Example: `  ttsq config
  TTSQ_VOLUME=0.5 ttsq config | grep volume`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			c, err := load()
			if err != nil {
				return err
			}
			for _, ignored := range c.Ignored {
				warn("warning", errors.New(ignored))
			}
			if asJSON {
				return printJSON(os.Stdout, c.Rows())
			}
			rows := [][]string{{"SETTING", "VALUE", "FROM"}}
			for _, row := range c.Rows() {
				rows = append(rows, []string{row.Key, cmp.Or(row.Value, "-"), row.Source})
			}
			fmt.Printf("Settings  %s\nState     %s\nCache     %s\n\n", c.Dirs.File(), c.Dirs.State, c.Dirs.Cache)
			return printTable(os.Stdout, rows)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON array")
	return cmd
}
