//go:build linux

// Package e2e tests the built binary against a private sound server that is recorded.
package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"ttsq/internal/journal"
	"ttsq/internal/lab"
	"ttsq/internal/lateinit"
	"ttsq/internal/mock"
)

// binary has the race detector if these tests have. release never has.
var binary, release string

func TestMain(m *testing.M) {
	lateinit.MCP() // for the tests' own client
	dir, err := os.MkdirTemp("", "ttsq-e2e-")
	release = filepath.Join(dir, "ttsq")
	binary = release
	if err == nil {
		err = lab.Build("ttsq/cmd/ttsq", release)
	}
	if info, _ := debug.ReadBuildInfo(); err == nil && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		binary = filepath.Join(dir, "race", "ttsq")
		err = lab.Build("ttsq/cmd/ttsq", binary, "-race")
	}
	code := 1
	if err != nil {
		fmt.Fprintln(os.Stderr, "cannot build ttsq:", err)
	} else {
		code = m.Run()
	}
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

// stage is a home with a sound device, and a voice that answers in tones.
type stage struct {
	*lab.Home
	t      *testing.T
	room   *lab.Room
	server *mock.Server
}

func newStage(t *testing.T, toneLength time.Duration) stage {
	t.Parallel()
	return newBusyStage(t, toneLength)
}

// newBusyStage is for a test that would starve the sound of others beside it.
func newBusyStage(t *testing.T, toneLength time.Duration) stage {
	room, server := lab.NewRoom(t), mock.New(t)
	return stage{lab.NewHome(t, binary, room).Voiced(server, toneLength), t, room, server}
}

// newRoom is a home with a sound device and no keys.
func newRoom(t *testing.T) (*lab.Home, *lab.Room) {
	t.Parallel()
	room := lab.NewRoom(t)
	return lab.NewHome(t, binary, room), room
}

// heard checks the recording: these pitches, in this order, and nothing else.
func (s stage) heard(want ...int) []lab.Tone {
	s.t.Helper()
	tones := s.room.Tones()
	if !slices.Equal(lab.Pitches(tones), want) {
		s.t.Fatalf("heard %+v, want the pitches %v\n%s", tones, want, s.Run("log"))
	}
	return tones
}

// timesHeard counts short messages of one pitch, which a recording joins into one
// tone if they come close together.
func (s stage) timesHeard(hz int) int {
	var heard time.Duration
	for _, tone := range s.room.Tones() {
		if tone.Hz == hz {
			heard += tone.Heard
		}
	}
	return int(heard.Round(short) / short)
}

// hold keeps the player busy with a tone of 300 Hz, until release is called.
func (s stage) hold() (release func()) {
	s.Voiced(s.server, time.Minute/4)
	s.Run("say", "300 "+strings.Repeat("and on ", 27)) // the longest that is one sentence
	s.room.AwaitSound()
	s.Voiced(s.server, short)
	time.Sleep(100 * time.Millisecond) // long enough to be told from a click
	return func() { s.Run("skip") }
}

func outcomes(records []journal.Record) string {
	var all []string
	for _, r := range records {
		all = append(all, string(r.Outcome))
	}
	return strings.Join(all, " ")
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%.2000s", part, text)
		}
	}
}

// stored returns everything in the home's state and cache.
func stored(h *lab.Home) string {
	var all strings.Builder
	for _, dir := range []string{h.State(), filepath.Join(h.Dir, ".cache")} {
		_ = filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
			if err == nil && entry.Type().IsRegular() {
				data, _ := os.ReadFile(path)
				all.Write(data)
			}
			return nil
		})
	}
	return all.String()
}
