package audio

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/effects"
	"github.com/gopxl/beep/v2/wav"

	"ttsq/internal/store"
)

// WriteWAV writes sound to path. It leaves a file that is already there alone
// unless keep, called after the last sample, returns nil.
func WriteWAV(path string, sound beep.Streamer, volume float64, keep func() error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", path)
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return store.Commit(path, func(f *os.File) error {
		format := beep.Format{SampleRate: Rate, NumChannels: 1, Precision: 2}
		return cmp.Or(wav.Encode(f, &effects.Gain{Streamer: sound, Gain: volume - 1}, format), keep())
	})
}
