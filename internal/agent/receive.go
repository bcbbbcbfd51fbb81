package agent

import (
	"errors"
	"fmt"
	"io"
	"os"
	"time"
)

const (
	// An agent writes its payload as soon as it has started the hook.
	stallTime = 500 * time.Millisecond
	totalTime = 3 * time.Second
)

// Receive is Decode, but gives up on a stream that stalls or trickles.
func Receive(in *os.File) (*Payload, error) {
	if info, err := in.Stat(); err == nil && info.Mode().IsRegular() {
		return Decode(in)
	}
	type result struct {
		payload *Payload
		err     error
	}
	stalled, done := time.NewTimer(stallTime), make(chan result, 1)
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				done <- result{nil, fmt.Errorf("a fault in ttsq: %v", fault)}
			}
		}()
		p, err := Decode(watched{in, stalled})
		done <- result{p, err}
	}()
	select {
	case r := <-done:
		return r.payload, r.err
	case <-stalled.C:
	case <-time.After(totalTime):
	}
	return nil, errors.New("stdin stayed open, but no whole payload came")
}

// watched runs the timer only while a read is waiting.
type watched struct {
	in    io.Reader
	timer *time.Timer
}

func (w watched) Read(p []byte) (int, error) {
	w.timer.Reset(stallTime)
	defer w.timer.Stop()
	return w.in.Read(p)
}
