//go:build linux

package main

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"time"

	_ "embed"

	"ttsq/internal/lab"
	"ttsq/internal/nn"
	"ttsq/internal/store"
	"ttsq/providers/piper/vits"
)

//go:embed piper_reference.py
var referenceScript string

// reference is the makers' own piper-tts, with a voice loaded.
type reference struct {
	b             *bench
	python, model string
	process       *lab.Daemon
	questions     io.Writer
	answers       *bufio.Reader
}

type referenceAnswer struct {
	IDs     []int     `json:"ids"`
	Samples []float64 `json:"samples"`
	CPU     float64   `json:"cpu"`
	Seconds float64   `json:"seconds"`
}

func (b *bench) startReference(python, model string) *reference {
	cmd := exec.Command(python, "-c", referenceScript, model)
	questions, err := cmd.StdinPipe()
	lab.Must(b, err)
	answers, err := cmd.StdoutPipe()
	lab.Must(b, err)
	return &reference{b, python, model, lab.Start(b, cmd), questions, bufio.NewReader(answers)}
}

func (r *reference) ask(text string) (answer referenceAnswer) {
	_, _ = fmt.Fprintln(r.questions, text)
	line, err := r.answers.ReadBytes('\n')
	if err != nil {
		r.b.Fatalf("piper-tts failed: %s", r.process.Said())
	}
	lab.Must(r.b, store.Decode(line, &answer))
	return answer
}

// coldStart times the piper command, up to the first byte of its audio.
func (r *reference) coldStart(text string) time.Duration {
	cmd := exec.Command(r.python, "-m", "piper", "-m", r.model, "--output-raw")
	cmd.Stdin = strings.NewReader(text)
	audio, err := cmd.StdoutPipe()
	lab.Must(r.b, err)
	start := time.Now()
	defer lab.Start(r.b, cmd).Stop()
	_, err = audio.Read(make([]byte, 1))
	lab.Must(r.b, err)
	return time.Since(start)
}

// compareWaveform gives both the same phonemes, with the noise at zero.
func (r *reference) compareWaveform(text string) {
	want := r.ask("=" + text)
	file, err := os.ReadFile(r.model)
	lab.Must(r.b, err)
	model, err := vits.Load(file, 0)
	lab.Must(r.b, err)
	sentence, err := model.Start(&nn.Workspace{}, want.IDs, vits.Options{Length: 1, Random: rand.New(rand.NewPCG(0, 0))})
	lab.Must(r.b, err)
	if sentence.Left() != len(want.Samples) {
		r.b.Fatalf("ttsq makes %d samples, and ONNX Runtime %d", sentence.Left(), len(want.Samples))
	}
	var largest float64
	for rest := want.Samples; len(rest) > 0; {
		got, err := sentence.Next()
		lab.Must(r.b, err)
		for i, sample := range got {
			largest = max(largest, math.Abs(float64(sample)-rest[i]))
		}
		rest = rest[len(got):]
	}
	fmt.Printf("largest difference from ONNX Runtime in %d samples, with %s: %.6f of full scale\n\n",
		len(want.Samples), nn.Instructions(), largest)
}
