package queue

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"ttsq/config"
	"ttsq/internal/hint"
	"ttsq/internal/proc"
)

// Priority orders speech. The zero value is Normal.
type Priority int

// The priorities.
const (
	Low Priority = iota - 1
	Normal
	Urgent
)

// ParsePriority takes urgent, normal or low, in any letter case.
func ParsePriority(name string) (Priority, error) {
	i := slices.Index([]string{"low", "normal", "urgent"}, strings.ToLower(name))
	if i < 0 {
		return Normal, hint.With(fmt.Errorf("unknown priority %.40q", name), "the priorities are urgent, normal and low")
	}
	return Low + Priority(i), nil
}

// OwnAgent is the Agent of events that ttsq's own commands send.
const OwnAgent = "ttsq"

// MaxSay is the most characters that one Say may have.
const MaxSay = 20000

// Event is one thing that happened.
type Event struct {
	Facts `json:"facts"`
	Local `json:"local"`
}

// Facts are the part of an event that may cross to another machine. They are
// data only: no path, command or setting.
type Facts struct {
	ID      string    `json:"id"`
	Time    time.Time `json:"time"`
	Agent   string    `json:"agent,omitzero"`
	Name    string    `json:"event,omitzero"` // the agent's own name for it
	Type    Type      `json:"type"`
	Session string    `json:"session,omitzero"`
	Project string    `json:"project,omitzero"`
	Title   string    `json:"title,omitzero"` // the user's name for the session
	Topic   string    `json:"topic,omitzero"` // the client's generated title
	Branch  string    `json:"branch,omitzero"`
	Commit  string    `json:"commit,omitzero"`
	// GivenName is what the user calls the session, in a Rename and after the client's /clear.
	GivenName string `json:"given_name,omitzero"`
	// Worktree names the linked git worktree that the agent works in.
	Worktree string `json:"worktree,omitzero"`

	Tool         string `json:"tool,omitzero"`
	SubagentID   string `json:"subagent_id,omitzero"`
	SubagentType string `json:"subagent_type,omitzero"`
	Text         string `json:"text,omitzero"` // without code or secrets
	Detail       string `json:"detail,omitzero"`
	Checksum     uint32 `json:"checksum,omitzero"` // of the payload, to spot a repeat

	// CallID is the client's id of a tool call, and CallInput a checksum of the
	// call's input. They match a dialog to its own call. Either may be missing.
	CallID    string `json:"call_id,omitzero"`
	CallInput uint32 `json:"call_input,omitzero"`
	// Subject is the command, path or address that a dialog is about. It is shown, never spoken.
	Subject string `json:"subject,omitzero"`
	// More is Markdown that "ttsq more" reads: a question's options, or a plan.
	More string `json:"more,omitzero"`
	// Destructive marks a dialog for something that deletes or overwrites, whose words are never shortened.
	Destructive bool `json:"destructive,omitzero"`
	// Tentative marks an event that may come from one of the client's own hidden threads.
	Tentative bool `json:"tentative,omitzero"`
	// Continued marks a Stop that follows one which another hook blocked.
	Continued bool `json:"continued,omitzero"`
	// Embedded marks a Scripted session that a program with a user, such as an editor, may be driving.
	Embedded bool `json:"embedded,omitzero"`

	Priority   Priority `json:"priority,omitzero"`   // of a Say
	Subagents  int      `json:"subagents,omitzero"`  // still running at a Stop
	Scripted   bool     `json:"scripted,omitzero"`   // nobody is at the session
	Reports    bool     `json:"reports,omitzero"`    // every answer to this dialog fires a hook at once
	NoSummary  bool     `json:"no_summary,omitzero"` // say only that the work ended
	LogOnly    bool     `json:"log_only,omitzero"`   // may answer a dialog, but is not announced
	Open       []string `json:"open,omitzero"`
	Origin     string   `json:"origin,omitzero"` // the sending ttsq, if not this one
	OriginHost string   `json:"host,omitzero"`
}

// Local is the part of an event that means something only on this machine.
type Local struct {
	Settings    *config.Settings `json:"settings,omitzero"`
	Fingerprint string           `json:"keys,omitzero"`     // "salt.hash" of the sender's keys
	NATS        bool             `json:"fleet,omitzero"`    // to be published to NATS
	Phone       bool             `json:"phone,omitzero"`    // the sender has a phone or chat to push to
	Unlogged    bool             `json:"unlogged,omitzero"` // the sender could not write its line in the log
	// WatchEnd marks a Prompt whose turn fires no hook at its end, so that the player has to watch the Transcript.
	WatchEnd bool `json:"watch_end,omitzero"`
	// Surroundings are the sender's, as Surroundings gives them.
	Surroundings string       `json:"surroundings,omitzero"`
	Folder       string       `json:"folder,omitzero"` // the name of the project's folder
	Transcript   string       `json:"transcript,omitzero"`
	StatusFile   string       `json:"status_file,omitzero"`
	Process      proc.Process `json:"process,omitzero"`
	Pane         Pane         `json:"pane,omitzero"`
}

// Pane is a tmux pane.
type Pane struct {
	Socket string `json:"socket,omitzero"`
	ID     string `json:"id,omitzero"`
}

// NewID returns an id that is unique across machines.
func NewID() string { return fmt.Sprintf("%016x", rand.Uint64()) }

// SessionKey tells sessions apart across agents and machines.
func (f *Facts) SessionKey() string {
	if f.Session == "" {
		return f.Origin + "/" + f.Agent + "//" + f.Project
	}
	return f.Origin + "/" + f.Agent + "/" + f.Session
}

// Sign records which keys may serve the event.
func (e *Event) Sign(keys config.Keys) {
	if hash := keys.Fingerprint(e.ID); hash != "" {
		e.Fingerprint = e.ID + "." + hash
	}
}

// SignedBy reports whether keys are the sender's.
func (e *Event) SignedBy(keys config.Keys) bool {
	salt, hash, _ := strings.Cut(e.Fingerprint, ".")
	return keys.Fingerprint(salt) == hash
}
