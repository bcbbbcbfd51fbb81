package relay

import (
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"ttsq/config"
	"ttsq/internal/journal"
	"ttsq/queue"
)

// receive returns what reaches the spool from a stream. The test holds the
// player's lock, so none is started.
func receive(t *testing.T, dir, stream string) (events []*queue.Event) {
	q := queue.Queue{Dir: dir}
	lock, err := q.TakePlayerLock(false)
	if err != nil {
		t.Fatal(err)
	}
	defer lock.ReleaseIf(func() bool { return true })
	in, err := NewInbox(&config.Config{Dirs: config.Dirs{State: dir}, Settings: config.Defaults()})
	if err != nil {
		t.Fatal(err)
	}
	err = readFrames(strings.NewReader(stream), func(f frame) error { return in.accept(t.Context(), "", f, 0) })
	if !errors.Is(err, io.EOF) {
		t.Fatal(err)
	}
	for _, entry := range q.Scan() {
		e, err := entry.Read()
		if err != nil {
			t.Fatal(err)
		}
		events = append(events, e)
	}
	return events
}

const sample = `$ {"ttsq":1,"origin":"far","age_ms":60000,"local_only":true,` +
	`"event":{"id":"a1","type":"say","text":"hi","time":"2099-01-01T00:00:00Z","priority":99}}` + "\r\n"

func TestEventKeepsItsAgeAndPrivacyWhateverTheClocksAndComesOnceAcrossRestarts(t *testing.T) {
	dir := t.TempDir()
	receive(t, dir, sample+sample)
	events := receive(t, dir, sample)
	if len(events) != 1 {
		t.Fatalf("got %d events", len(events))
	}
	e := events[0]
	if age := time.Since(e.Time); age < time.Minute || age > 2*time.Minute || !e.Settings.LocalOnly || e.Priority != queue.Urgent {
		t.Errorf("got %+v", e)
	}
}

func TestEventThatAKilledListenerOnlyLoggedIsQueuedWhenItComesAgain(t *testing.T) {
	answer := strings.Replace(sample, `"type":"say"`, `"type":"`+string(queue.Prompt)+`"`, 1)
	for name, test := range map[string]struct {
		stream  string
		outcome journal.Outcome // what a player gave it, if one did
		queued  int
	}{
		"a message":               {sample, "", 1},
		"an answer":               {answer, "", 1},
		"a message that was said": {sample, journal.Spoken, 0},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			log := journal.In(dir)
			id := receive(t, dir, test.stream)[0].ID
			err := queue.Queue{Dir: dir}.Scan()[0].Remove()
			if test.outcome != "" {
				err = errors.Join(err, log.Settle(id, journal.Result{Outcome: test.outcome}))
			}
			events := receive(t, dir, test.stream+test.stream)
			arrivals, readErr := log.Arrivals(10)
			if err := errors.Join(err, readErr); err != nil || len(events) != test.queued || len(arrivals) != 1 {
				t.Errorf("%d events are queued and %d logged, with the error %v", len(events), len(arrivals), err)
			}
		})
	}
}

func TestEventTooLargeForAFrameIsShortenedAndStillArrives(t *testing.T) {
	facts := queue.Facts{ID: "a1", Type: queue.Question, Text: "Which one?", More: strings.Repeat("\"é\" ", 50000)}
	line, err := frameOf(&queue.Event{Facts: facts, Local: queue.Local{Settings: &config.Settings{}}}, "far").line()
	events := receive(t, t.TempDir(), string(line))
	if err != nil || len(events) != 1 || events[0].Text != facts.Text || events[0].More == "" {
		t.Errorf("got %d events from %d bytes, and the error %v", len(events), len(line), err)
	}
}

func FuzzFrames(f *testing.F) {
	f.Add(sample)
	f.Add(`{"ttsq":1,"origin":"a","age_ms":-1,"event":{"id":"b","type":"roll","open":["x"],"host":"\u001b]0;",` +
		`"subject":"\u001b[2J","worktree":"a\nb","call_id":"\u001b","transcript":"/x"}}` + "\n")
	f.Fuzz(func(t *testing.T, stream string) {
		for _, e := range receive(t, t.TempDir(), stream) {
			e.Settings = nil
			e.Surroundings = "" // the listener's own
			labels := []string{e.Project, e.OriginHost, e.Title, e.Worktree, e.CallID, e.Subject, string(e.Type)}
			steers := strings.ContainsAny(strings.Join(append(labels, e.Open...), ""), "\x1b\n")
			if e.Local != (queue.Local{}) || e.Origin == "" || e.Time.After(time.Now()) || steers {
				t.Errorf("a remote event became %+v", e)
			}
		}
	})
}
