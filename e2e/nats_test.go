//go:build linux

package e2e

import (
	"crypto/x509"
	"encoding/pem"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"ttsq/internal/journal"
	"ttsq/internal/lab"
)

func TestThroughNATSEveryEventArrivesOnceAcrossARestartAndAnAbsence(t *testing.T) {
	const senders, each = 50, 100
	server := lab.NewNATS(t)
	near := lab.NewHome(t, release, nil).With("TTSQ_MUTE=true")
	listener := listen(near, "--nats", server.URL)
	var machines []*lab.Home
	for range senders {
		machines = append(machines, lab.NewHome(t, release, nil).With("TTSQ_NATS_URL="+server.URL))
	}
	send := func(from, to int) {
		var group sync.WaitGroup
		for _, part := range [][]*lab.Home{machines[:senders/2], machines[senders/2:]} {
			group.Go(func() {
				for i := from; i < to; i++ {
					for _, h := range part {
						h.Hook([]lab.Payload{lab.Stop("s", "Finished step "+strconv.Itoa(i)), lab.ToolEnd("s")}[i%2])
					}
				}
			})
		}
		group.Wait()
	}
	send(0, 25)
	server.Close()
	send(25, 45)
	server.Open()
	send(45, 60)
	listener.Stop()
	send(60, 90)
	for pause := range 20 { // it is killed at many moments of taking in the backlog
		listener = listen(near, "--nats", server.URL)
		time.Sleep(time.Duration(pause) * time.Millisecond)
		listener.Stop()
	}
	listener = listen(near, "--nats", server.URL)
	send(90, each)

	arrived := map[string]int{}
	for _, r := range near.Settled(senders * each) {
		arrived[r.ID]++
	}
	for _, h := range machines {
		for _, r := range h.Settled(each) {
			if arrived[r.ID] != 1 || r.Outcome != journal.Forwarded && r.Outcome != journal.Silent {
				t.Fatalf("%+v arrived %d times", r, arrived[r.ID])
			}
		}
	}
	equal(t, "events", len(arrived), senders*each)
	kB := lab.Status(strconv.Itoa(listener.Process.Pid), "VmHWM")
	t.Logf("the listener peaked at %d kB", kB)
	if kB > 50<<10 {
		t.Error("which is over 50 MB")
	}
}

func TestNATSOverTLSNeedsItsCredentialsAndNeverGetsLocalOnlyText(t *testing.T) {
	s := newStage(t, short)
	// The standard library's test certificate is good for 127.0.0.1.
	source := httptest.NewTLSServer(nil)
	source.Close()
	key, err := x509.MarshalPKCS8PrivateKey(source.TLS.Certificates[0].PrivateKey)
	lab.Must(t, err)
	certFile := s.Write("cert.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: source.Certificate().Raw})))
	keyFile := s.Write("key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	server := lab.NewNATS(t, "--user", "team", "--pass", "open-sesame", "--tls", "--tlscert", certFile, "--tlskey", keyFile)
	url := strings.Replace(server.URL, "nats://", "tls://team:open-sesame@", 1)
	s.Home = s.With("TTSQ_NATS_CA=" + certFile)
	out, err := s.Command("listen", "--nats", strings.Replace(url, "open", "shut", 1)).CombinedOutput()
	contains(t, string(out), "ttsq: hint:")
	if err == nil || strings.Contains(string(out), "sesame") {
		t.Errorf("with the wrong password: %v, %s", err, out)
	}
	here, far := s.With("TTSQ_NATS_URL="+url), lab.NewHome(t, binary, nil).With("TTSQ_NATS_URL="+url, "TTSQ_NATS_CA="+certFile)
	listen(here)
	far.With("TTSQ_LOCAL_ONLY=true").Hook(lab.Stop("a", "Added 900 private tests."))
	far.Run("say", "--wait", "400")
	s.Settled(1)
	here.Run("say", "--wait", "500") // the machine that listens plays its own
	equal(t, "outcomes", outcomes(far.Settled(2))+", "+outcomes(s.Log()), "failed forwarded, spoken spoken")
	s.heard(400, 500)
	if strings.Contains(stored(far)+stored(s.Home), "sesame") {
		t.Error("the password was stored")
	}
}

func TestSmallNATSAccountThatRequiresAStreamSizeGetsOne(t *testing.T) {
	t.Parallel()
	near := lab.NewHome(t, binary, nil).With("TTSQ_MUTE=true")
	settings := near.Write("nats.conf", `accounts: {team: {
		jetstream: {max_file: 10MB, max_bytes_required: true}
		users: [{user: team, password: made-up}]
	}}`)
	url := strings.Replace(lab.NewNATS(t, "-c", settings).URL, "//", "//team:made-up@", 1)
	listen(near, "--nats", url)
	lab.NewHome(t, binary, nil).With("TTSQ_NATS_URL="+url).Run("say", "--wait", "400")
	equal(t, "events", len(near.Settled(1)), 1)
}
