//go:build !darwin && !windows

package audio

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"sync"

	"ttsq/config"
	"ttsq/internal/hint"
)

// openDevice tries PulseAudio, which PipeWire and WSLg also serve, then ALSA.
func openDevice(server string) (device, error) {
	p, err := openPulse(cmp.Or(server, config.SoundServers()))
	if err == nil {
		return p, nil
	}
	if server != "" {
		return nil, hint.With(fmt.Errorf("no sound device: %w", err), "start that sound server, or correct PULSE_SERVER")
	}
	if d, err := openALSA(); err == nil {
		return d, nil
	}
	return nil, hint.With(errors.New("no sound device: neither PulseAudio, PipeWire nor aplay answers"),
		"start a sound server; on a remote machine use `ttsq listen`; `ttsq say --out FILE.wav` needs no device")
}

func aplay(ctx context.Context) *exec.Cmd {
	return exec.CommandContext(ctx, "aplay", "-q", "-t", "raw", "-f", "S16_LE", "-c", "1",
		"-r", strconv.Itoa(int(Rate)), "-B", strconv.FormatInt(buffered.Microseconds(), 10))
}

func openALSA() (device, error) {
	// With no input, aplay only opens the device, and so tells whether there is one.
	probe, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if err := aplay(probe).Run(); err != nil {
		return nil, err
	}
	ctx, kill := context.WithCancel(context.Background())
	cmd := aplay(ctx)
	in, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		kill()
		return nil, err
	}
	return &pipe{out: in, end: sync.OnceFunc(func() { kill(); _ = cmd.Wait() })}, nil
}
