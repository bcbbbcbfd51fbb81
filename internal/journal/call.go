package journal

import (
	"bytes"
	"slices"
	"time"

	"ttsq/queue"
)

// callLookBack bounds the lines that are searched for the start of a call.
const callLookBack = 500

// LateCall is the Event of a tool call that fired no hook of its own, and was logged with a later one.
const LateCall = "ToolCall"

// shortInput is never zero, which marks a line that is not the start of a call.
func shortInput(e *queue.Event) uint16 { return uint16(e.CallInput%0xffff) + 1 }

// CallOf returns the id of the tool call that a dialog is about, for a client
// that gives it only when the call starts and ends. That is the newest call with
// the same input that has not ended, and whose id is not among those taken.
func (j Journal) CallOf(dialog *queue.Event, taken []string) (id string) {
	lines, passedDialog := 0, false
	_, _ = j.rewind("", func(data []byte) bool {
		lines++
		if !passedDialog {
			passedDialog = bytes.Contains(data, []byte(`"id":"`+dialog.ID))
			return lines == callLookBack
		}
		if !bytes.Contains(data, []byte(`"call_id":"`)) {
			return lines == callLookBack
		}
		l, _ := parse(data)
		switch {
		case l.Session != dialog.Session || l.SubagentID != dialog.SubagentID || slices.Contains(taken, l.CallID):
		case l.CallInput == 0:
			taken = append(taken, l.CallID)
		case l.CallInput == shortInput(dialog):
			id = l.CallID
		}
		return id != "" || lines == callLookBack
	})
	return id
}

// CallsSince returns the ids of a session's tool calls that have been logged since a time.
func (j Journal) CallsSince(since time.Time, session string) map[string]bool {
	const disorder = time.Minute // a line may stand after others that are a little newer
	floor := since.Add(-disorder)
	ids, filter := map[string]bool{}, Filter{Session: session}
	lines := 0
	_, _ = j.rewind(fileName(floor), func(data []byte) bool {
		lines++
		isCall := bytes.Contains(data, []byte(`"call_id":"`)) && filter.mayAdmit(data)
		if !isCall && lines%50 != 0 { // a few of the other lines are enough to tell the time
			return false
		}
		l, _ := parse(data)
		if isCall && l.Session == session {
			ids[l.CallID] = true
		}
		return l.ID != "" && l.Event != LateCall && l.Time.Before(floor)
	})
	return ids
}
