package queue

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"ttsq/config"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnePlayerLockWhichAProbeDoesNotTakeAndWhoseLossIsNoticed(t *testing.T) {
	q := Queue{t.TempDir()}
	if q.PlayerRunning() {
		t.Error("running before any player")
	}
	lock, err := q.TakePlayerLock(false)
	must(t, err)
	hasSocket := lock.Listener != nil
	if !hasSocket && runtime.GOOS != "windows" { // Wine and old versions of Windows have none
		t.Error("the player has no socket")
	}
	if q.Wake(Message{}) != hasSocket || q.PlayerInfo().NoSocket == hasSocket {
		t.Error("senders are wrong about whether the player can be woken")
	}
	if _, err := q.TakePlayerLock(false); !errors.Is(err, ErrTaken) || !q.PlayerRunning() ||
		lock.ReleaseIf(func() bool { return false }) || lock.Lost() {
		t.Errorf("a second player got %v", err)
	}
	if runtime.GOOS != "windows" { // where a locked file cannot be deleted
		must(t, os.Remove(filepath.Join(q.Dir, "player.lock")))
		if q.PlayerRunning() || !lock.Lost() {
			t.Error("a replaced lock file went unnoticed")
		}
	}
	if !lock.ReleaseIf(func() bool { return true }) || q.Wake(Message{}) || q.PlayerRunning() {
		t.Error("the player has not left")
	}
}

func TestSpoolKeepsOrderAndClaimsAndNoKeys(t *testing.T) {
	q, keys := Queue{t.TempDir()}, config.Keys{NtfyToken: "made-up-key-value"}
	for _, id := range []string{"z", "a"} {
		e := &Event{Facts{ID: id}, Local{Settings: &config.Settings{}}}
		e.Sign(keys)
		_, err := q.Put(e)
		must(t, err)
	}
	must(t, q.Scan()[0].Claim(true))
	entries := q.Scan()
	e, err := entries[0].Read()
	must(t, err)
	data, _ := os.ReadFile(entries[0].path())
	if e.ID != "z" || !entries[0].Claimed || entries[1].Claimed || strings.Contains(string(data), "made-up") {
		t.Errorf("got %+v, %s", entries, data)
	}
	if !e.SignedBy(keys) || e.SignedBy(config.Keys{}) || e.SignedBy(config.Keys{NtfyToken: keys.NtfyToken, NtfyURL: "elsewhere"}) {
		t.Error("the fingerprint does not single out the sender's keys")
	}
}
