package main

import (
	"github.com/spf13/cobra"

	"ttsq/internal/agent"
	"ttsq/internal/install"
)

func uninstallCommand() *cobra.Command {
	var flags installFlags
	cmd := &cobra.Command{
		Use:   "uninstall [AGENT...]",
		Short: "Take ttsq's hooks out of the agents' settings",
		Example: `  ttsq uninstall
  ttsq uninstall codex --project`,
		RunE: func(_ *cobra.Command, args []string) error {
			c, err := loadLeniently()
			if err != nil {
				return err
			}
			if len(args) == 0 {
				args = agent.Names()
			}
			agents, err := findAgents(args)
			if err != nil {
				return err
			}
			edits := make([]*install.Edit, len(agents))
			for i, a := range agents {
				if edits[i], err = install.Remove(a, flags.file(c, a), c.Dirs.State); err != nil {
					return err
				}
			}
			return applyEdits(edits, flags, "removed from", "were not in")
		},
	}
	flags.add(cmd)
	return cmd
}
