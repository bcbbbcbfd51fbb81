package agent

import (
	"bytes"
	"slices"
	"time"

	"ttsq/internal/agent/incoming"
	"ttsq/internal/agent/tail"
	"ttsq/queue"
)

// claudeCallsSize bounds what is read of a transcript for its unreported calls.
const claudeCallsSize = 4 << 20

// claudeToolLine is a line of Claude Code's transcript that holds calls of tools, or their results.
type claudeToolLine struct {
	Time     time.Time `json:"timestamp"`
	Denial   string    `json:"toolDenialKind"`
	Ended    string    `json:"toolCallEnded"`
	Invalid  bool      `json:"toolInputInvalid"`
	Decision struct {
		Source string `json:"source"`
	} `json:"permissionDecision"`
	Message struct {
		Content []struct {
			ID       string `json:"id"`
			Tool     string `json:"name"`
			ResultOf string `json:"tool_use_id"`
		} `json:"content"`
	} `json:"message"`
}

// fate says why the call of a result did not run to its end, or returns "" if it did.
func (l *claudeToolLine) fate() string {
	switch {
	case l.Invalid:
		return "its input was not valid"
	case l.Denial == "":
		return ""
	case l.Ended != "":
		return "it was interrupted"
	case l.Decision.Source == "hook":
		return "another hook blocked it"
	}
	return "it was refused"
}

// unreportedClaudeCalls finds the calls that were blocked, refused or interrupted, for which
// neither PostToolUse nor PostToolUseFailure fires. A hook before each call would slow them all.
func unreportedClaudeCalls(_ *incoming.Payload, e *queue.Event) (calls []Call) {
	if !slices.Contains([]queue.Type{queue.Stop, queue.SubagentStop, queue.APIError, queue.Interrupt, queue.SessionEnd}, e.Type) {
		return nil
	}
	// The client writes a little late, so the turn before this one is read again.
	const mostTurns = 2
	turns := 0
	unnamed := map[string]int{} // the places in calls of those whose tool is not yet known, by id
	for data := range tail.Lines(e.Transcript, claudeCallsSize) {
		if bytes.Contains(data[:min(len(data), 200)], []byte(`"stop_hook_summary"`)) {
			turns++
		}
		if turns == mostTurns {
			break
		}
		// Searching for a few capitals is much quicker than decoding, and a quote inside a text has a backslash before it.
		isResult := bytes.Contains(data, []byte(`DenialKind":`)) || bytes.Contains(data, []byte(`InputInvalid":`))
		if !isResult && (len(unnamed) == 0 || !bytes.Contains(data, []byte(`"tool_use"`))) {
			continue
		}
		var line claudeToolLine
		incoming.Lenient(data, &line)
		for _, block := range line.Message.Content {
			if i, found := unnamed[block.ID]; found {
				calls[i].Tool = block.Tool
				delete(unnamed, block.ID)
			}
			if block.ResultOf != "" && line.fate() != "" {
				unnamed[block.ResultOf] = len(calls)
				calls = append(calls, Call{ID: block.ResultOf, Time: line.Time, Fate: line.fate()})
			}
		}
	}
	slices.Reverse(calls)
	return calls
}
