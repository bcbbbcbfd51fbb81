//go:build linux

package e2e

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"ttsq/internal/lab"
	"ttsq/internal/mock"
)

var (
	soakEvents = flag.Int("soak", 600, "how many events the soak sends")
	soakSeed   = flag.Uint64("seed", 1, "the soak's seed")
)

func TestSoak(t *testing.T) {
	const toneTime = 200 * time.Millisecond
	room, server := lab.NewRoom(t), mock.New(t)
	h := lab.NewHome(t, release, room).Voiced(server, toneTime).With("TTSQ_DAILY_CHARS=1000000000", "TTSQ_NAME_CHANCE=0", "PATH=/nowhere")
	keys := server.Keys()
	// The second voice answers in tones as well, and there is no third.
	h = h.With("OPENAI_BASE_URL="+keys.OpenAIURL, "OPENAI_API_KEY="+keys.OpenAIKey)
	random := rand.New(rand.NewPCG(*soakSeed, 0))
	mishaps := []func(){
		h.KillPlayers,
		func() { room.Close(); room.Open() },
		func() { server.SetFailure(mock.ElevenLabs, mock.Hang) },
		func() { _ = os.RemoveAll(h.State()) },
		h.KillPlayers,
		func() { server.SetFailure(mock.ElevenLabs, mock.None) },
	}

	// Each round says every pitch once, among other events, and then checks the recording.
	const round, pitches = 200, 25
	var peakFiles, peakKB, said int
	for sent := 0; sent < *soakEvents; sent += round {
		room.Clear()
		moment := random.IntN(round / 2)
		for i := range round {
			session := strconv.Itoa(random.IntN(50))
			in := h.In("project-" + string(rune('a'+session[0]%7)))
			switch n := random.IntN(20); {
			case i%(round/pitches) == 0:
				_ = h.Command("say", strconv.Itoa(400+100*(i/(round/pitches)))).Run() // fails while there is no server
			case n < 3:
				in.Hook(lab.Stop(session, "Added retries."))
			case n < 5:
				in.Hook(lab.Permission(session, "Create a marker"))
			case n < 7:
				in.Hook(lab.Payload{Event: "UserPromptSubmit", Session: session})
			default:
				in.Hook(lab.ToolEnd(session))
			}
			if i%(round/2) == moment {
				mishaps[(sent+i)/(round/2)%len(mishaps)]()
			}
			time.Sleep(time.Duration(random.IntN(20)) * time.Millisecond)
		}
		h.Hook(lab.ToolEnd("last")) // after a kill, the next event takes over
		h.Settled(1)
		tones := room.Tones()
		seen := map[int]bool{}
		for _, tone := range tones {
			if tone.Hz == 0 || tone.Hz >= 400 && (seen[tone.Hz] || tone.Heard > toneTime+40*time.Millisecond) {
				t.Fatalf("after %d events, %+v is an overlap or a repeat in %v", sent, tone, lab.Pitches(tones))
			}
			seen[tone.Hz] = true
		}
		said += len(slices.DeleteFunc(tones, func(t lab.Tone) bool { return t.Hz < 400 }))
		lab.Until(t, "one player and an empty spool", func() bool {
			files, _ := os.ReadDir(h.State() + "/spool")
			return len(h.Players()) <= 1 && !slices.ContainsFunc(files, func(f os.DirEntry) bool { return f.Name()[0] != '.' })
		})
		for _, pid := range h.Players() {
			files, _ := os.ReadDir("/proc/" + strconv.Itoa(pid) + "/fd")
			peakFiles, peakKB = max(peakFiles, len(files)), max(peakKB, lab.Status(strconv.Itoa(pid), "VmHWM"))
		}
	}
	t.Logf("%d numbered messages were heard; the player peaked at %d descriptors and %d kB", said, peakFiles, peakKB)
	if said < *soakEvents/round*pitches/2 || peakFiles > 24 || peakKB > 40<<10 {
		t.Error("which is too few, or too much")
	}
	h.With("TTSQ_IDLE_EXIT=10ms").Hook(lab.Stop("last", "Finished."))
	lab.Until(t, "the player to leave", func() bool { return len(h.Players()) == 0 })
}
