package vits

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ttsq/internal/nn"
	"ttsq/providers/piper/pipertest"
)

func speak(file []byte, work *nn.Workspace, ids []int, o Options) ([]float32, error) {
	model, err := Load(file, 0)
	if err != nil {
		return nil, err
	}
	o.Random = rand.New(rand.NewPCG(1, 2))
	sentence, err := model.Start(work, ids, o)
	var all, next []float32
	for err == nil && sentence.Left() > 0 {
		next, err = sentence.Next()
		all = append(all, next...)
	}
	return all, err
}

// The expected values are every 1,499th sample that ONNX Runtime 1.32 makes with en_US-ljspeech-medium and the scales 0, 1, 0.
func TestTheRealVoiceMatchesONNXRuntime(t *testing.T) {
	ids := []int{
		1, 0, 41, 0, 59, 0, 3, 0, 15, 0, 120, 0, 74, 0, 24, 0, 17, 0, 3, 0, 19, 0, 120, 0, 74, 0, 26, 0, 74, 0, 96, 0, 32, 0, 3,
		0, 14, 0, 26, 0, 17, 0, 3, 0, 120, 0, 54, 0, 122, 0, 24, 0, 3, 0, 32, 0, 35, 0, 120, 0, 61, 0, 24, 0, 34, 0, 3, 0, 32,
		0, 120, 0, 61, 0, 31, 0, 32, 0, 31, 0, 3, 0, 28, 0, 120, 0, 14, 0, 31, 0, 3, 0, 52, 0, 26, 0, 41, 0, 59, 0, 3, 0, 25, 0,
		120, 0, 18, 0, 74, 0, 26, 0, 3, 0, 15, 0, 88, 0, 120, 0, 14, 0, 26, 0, 32, 0, 96, 0, 10, 0, 2,
	}
	want := []float64{
		-0.00714, -0.00240, 0.00092, 0.13973, -0.01427, -0.00707, -0.00002, -0.00907, -0.04667, 0.04015, -0.03275, 0.05124,
		0.00874, -0.01942, -0.00166, -0.00074, 0.00016, -0.10062, 0.07943, -0.00432, 0.12284, 0.03000, 0.00159, -0.00678,
		0.00448, -0.03242, 0.11400, -0.04559, -0.00059, -0.00049, -0.00934, 0.01017, -0.01240, -0.07782, 0.00234, -0.00278,
		0.03293, 0.00060, -0.02251, 0.03685, -0.08622, 0.02703, 0.03886, -0.01825, -0.05517, -0.01001, -0.04625, -0.01637,
		0.05694, -0.04563, -0.00245, -0.05465, -0.03173, -0.02033, -0.00305, -0.00108, -0.00533, 0.00972, 0.00136, 0.00092,
	}
	file, err := os.ReadFile(filepath.Join(pipertest.RealVoice(t), "model.onnx"))
	if err != nil {
		t.Fatal(err)
	}
	got, err := speak(file, &nn.Workspace{Cores: 2}, ids, Options{Length: 1})
	if err != nil || len(got) != 89344 {
		t.Fatalf("got %d samples, and %v", len(got), err)
	}
	for i, expected := range want {
		if sample := float64(got[i*1499]); math.Abs(sample-expected) > 1e-4 {
			t.Errorf("sample %d is %v, want %v", i*1499, sample, expected)
		}
	}
}

func TestSpeechDependsOnNeitherTheCoresNorTheSentenceBefore(t *testing.T) {
	file, ids := pipertest.Model(1), slices.Repeat([]int{1, 0, 7, 0, 9}, 40)
	o := Options{Length: 1, Noise: 0.6, DurationNoise: 0.8}
	want, err := speak(file, &nn.Workspace{}, ids, o)
	if err != nil || len(want) < 256*len(ids) {
		t.Fatalf("got %d samples, and %v", len(want), err)
	}
	used := &nn.Workspace{Cores: 3}
	if _, err := speak(pipertest.Model(2), used, slices.Repeat([]int{5}, 333), o); err != nil {
		t.Fatal(err)
	}
	if got, err := speak(file, used, ids, o); err != nil || !slices.Equal(got, want) {
		t.Errorf("the speech differs; the error is %v", err)
	}
}

func TestAModelOfAnotherKindIsAnErrorThatNamesTheLayer(t *testing.T) {
	file := bytes.ReplaceAll(pipertest.Model(1), []byte("dec.conv_pre"), []byte("dec.istft_in"))
	if _, err := Load(file, 0); err == nil || !strings.Contains(err.Error(), "no layer called dec.conv_pre") {
		t.Errorf("got %v", err)
	}
	if _, err := speak(pipertest.Model(1), &nn.Workspace{}, []int{1, 9999}, Options{Length: 1}); err == nil {
		t.Error("a phoneme that the model does not have was spoken")
	}
}

func FuzzADamagedModelGivesAnErrorOrSamples(f *testing.F) {
	model := pipertest.Model(1)
	f.Add(uint16(0), []byte{0x3a})
	f.Add(uint16(3000), []byte{0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff})
	f.Fuzz(func(t *testing.T, at uint16, damage []byte) {
		file := slices.Clone(model)
		copy(file[int(at)%len(file):], damage)
		samples, _ := speak(file, &nn.Workspace{Cores: 2}, []int{1, 0, 7, 0, 2}, Options{Length: 1, Noise: 0.5})
		if slices.ContainsFunc(samples, func(s float32) bool { return !(s >= -1 && s <= 1) }) {
			t.Error("a sample is out of range")
		}
	})
}
