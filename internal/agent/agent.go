// Package agent knows each coding agent: how its payloads become events, and
// how ttsq gets into its settings. To add one, write its file and list it in
// All. See docs/adding-an-agent.md.
package agent

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"ttsq/config"
	"ttsq/internal/agent/incoming"
	"ttsq/internal/agent/setup"
	"ttsq/internal/hint"
	"ttsq/queue"
)

// Agent is one kind of client.
type Agent struct {
	Name  string // as in `ttsq hook NAME`
	Title string
	// Maker is the company whose models write the agent's replies, if there is only one.
	Maker string
	// NextStep is what the user still has to do after an install.
	NextStep string
	// Caveat is a reason for silence that `doctor` cannot check, and so mentions.
	Caveat string
	// Acknowledgement is what the hook prints, for a client that takes no output for an error.
	Acknowledgement string
	// Sample is a payload that ends a turn. It has a %s for each of a session, a folder and a reply, as JSON strings.
	Sample string

	setup.Setup

	// translate fills in e from a payload, and says where the session works.
	translate func(p *incoming.Payload, t config.Terminal, e *queue.Event) place
	// recognizes reports whether the payload is this agent's. It is needed only
	// by an agent that also runs the hooks in another agent's settings.
	recognizes func(p *commonPayload, t config.Terminal) bool

	// unreported finds the tool calls that have fired no hook of their own. It may be nil.
	unreported func(p *incoming.Payload, e *queue.Event) []Call

	// These read the client's own files, for what its hooks leave out. Each may be nil.
	watch     func(dialog *queue.Event, previousHint string) string
	ending    func(e *queue.Event, turnStart time.Time) Ending
	turnEnd   func(transcript string) (end queue.Type, reply string)
	topic     func(transcript string) string
	cancelled func(transcript string, turnStart, now time.Time) bool
}

// All lists the agents. The first is the one that `ttsq hook` assumes.
func All() []Agent {
	return []Agent{
		claude(),
		codex(),
		gemini(),
		opencode(),
		copilot(),
		qwen(),
		pi(),
		cursor(),
		generic(),
	}
}

// Find returns the agent of that name, in any letter case.
func Find(name string) (Agent, error) {
	for _, a := range All() {
		if strings.EqualFold(a.Name, name) {
			return a, nil
		}
	}
	advice := "the agents are " + strings.Join(Names(), ", ")
	if guess := hint.Suggest(name, Names(), ""); guess != "" {
		advice = guess + " " + advice
	}
	return Agent{}, hint.With(fmt.Errorf("unknown agent %.40q", name), advice)
}

// FindOrDefault is Find, but gives the first agent for no name.
func FindOrDefault(name string) (Agent, error) {
	if name == "" {
		return All()[0], nil
	}
	return Find(name)
}

// Names lists the agents' names.
func Names() (names []string) {
	for _, a := range All() {
		names = append(names, a.Name)
	}
	return names
}

// MakerOf returns the Maker of the named agent, or "".
func MakerOf(name string) string { return named(name).Maker }

// named returns the zero Agent for a name such as "ttsq", which is no agent's.
func named(name string) Agent {
	for _, a := range All() {
		if a.Name == name {
			return a
		}
	}
	return Agent{}
}

// Installable lists the agents that `ttsq install` can set up.
func Installable() []Agent {
	return slices.DeleteFunc(All(), func(a Agent) bool { return !a.Installable() })
}

// Present lists the agents whose program or settings folder is on this machine.
func Present(t config.Terminal) []Agent {
	return slices.DeleteFunc(Installable(), func(a Agent) bool {
		_, err := exec.LookPath(a.Program)
		return err != nil && !exists(a.Dir(t))
	})
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
