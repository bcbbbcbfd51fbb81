package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"ttsq/config"
	"ttsq/internal/agent"
	"ttsq/internal/doctor"
	"ttsq/internal/hint"
	"ttsq/internal/install"
)

type installFlags struct{ project, dryRun bool }

func (f *installFlags) add(cmd *cobra.Command) {
	cmd.ValidArgs = agent.Names()
	cmd.Flags().BoolVar(&f.project, "project", false, "only for this project, in a file that is not committed")
	cmd.Flags().BoolVar(&f.dryRun, "dry-run", false, "say what would change, and change nothing")
}

func (f *installFlags) file(c *config.Config, a agent.Agent) string {
	if f.project {
		return a.ProjectFile(c.Project.Root)
	}
	return a.UserFile(config.ReadTerminal())
}

func findAgents(names []string) (agents []agent.Agent, err error) {
	for _, name := range names {
		a, err := agent.Find(name)
		if err != nil {
			return nil, err
		}
		agents = append(agents, a)
	}
	return agents, nil
}

func installCommand() *cobra.Command {
	var flags installFlags
	cmd := &cobra.Command{
		Use:   "install [AGENT...]",
		Short: "Register ttsq's hooks with Claude Code, Codex and Gemini CLI",
		Example: `  ttsq install
  ttsq install claude --project
  ttsq install --dry-run`,
		RunE: func(cmd *cobra.Command, args []string) error {
			c, err := load()
			if err != nil {
				return err
			}
			agents, err := findAgents(args)
			if err != nil {
				return err
			} else if len(args) == 0 {
				agents = agent.Present(config.ReadTerminal())
			}
			if len(agents) == 0 {
				return hint.With(errors.New("found none of Claude Code, Codex and Gemini CLI"), "name the one you will use, as in: ttsq install claude")
			}
			edits, err := planInstall(cmd.Context(), c, agents, flags)
			if err != nil {
				return err
			}
			if err := applyEdits(edits, flags, "added to", "already in"); err != nil {
				return err
			}
			fmt.Println()
			for _, line := range doctor.Briefing(c, agents) {
				fmt.Println(line)
			}
			return nil
		},
	}
	flags.add(cmd)
	return cmd
}

// planInstall reads every file before any is written, so that one refusal changes nothing.
func planInstall(ctx context.Context, c *config.Config, agents []agent.Agent, flags installFlags) ([]*install.Edit, error) {
	program, err := install.Program()
	if err != nil {
		return nil, err
	}
	edits, errs := make([]*install.Edit, len(agents)), make([]error, len(agents))
	var group sync.WaitGroup
	for i, a := range agents {
		group.Go(func() {
			path, version := flags.file(c, a), a.Version(ctx)
			if flags.project && install.Committed(path) {
				errs[i] = hint.With(fmt.Errorf("%s is committed, and a hook holds a path of this machine", path), "install "+a.Name+" without --project")
			} else if edits[i], errs[i] = install.Add(a, path, version, program, c.Dirs.State); errs[i] == nil {
				edits[i].Private = flags.project
			}
			if version == "" && len(a.Events("")) < len(a.AllEvents()) {
				warn("note", fmt.Errorf("`%s --version` gave no version, so only the events that older versions know are registered; install again once it is on your PATH", a.Name))
			}
		})
	}
	group.Wait()
	return edits, cmp.Or(errs...)
}

func applyEdits(edits []*install.Edit, flags installFlags, changed, unchanged string) error {
	for _, edit := range edits {
		verb := changed
		if !edit.Changes() {
			verb = unchanged
		} else if flags.dryRun {
			verb = "would be " + changed
		} else if err := edit.Apply(); err != nil {
			return err
		}
		fmt.Printf("%s: hooks %s %s\n", edit.Agent.Title, verb, edit.Path)
		if flags.dryRun && len(edit.Events) > 0 {
			fmt.Println("  for", strings.Join(edit.Events, ", "))
		}
	}
	return nil
}
