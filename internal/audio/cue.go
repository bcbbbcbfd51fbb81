package audio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/mp3"
	"github.com/gopxl/beep/v2/vorbis"
	"github.com/gopxl/beep/v2/wav"

	"ttsq/internal/hint"
	"ttsq/internal/lateinit"
)

const (
	maxCueBytes = 10 << 20
	// maxCueTime is how much of a sound file is played, as the words wait behind it.
	maxCueTime = 5 * time.Second

	minCueRate, maxCueRate = 4000, 384000
)

// Cue returns the sound that opens a kind of news: the user's file if one is
// named, else the chime. If the file cannot be played, it returns the chime and the cause.
// A file is made as loud as speech, and loses the silence at both its ends.
func Cue(kind, file string) (beep.Streamer, error) {
	if file == "" {
		return Chime(kind), nil
	}
	data, err := readCue(file)
	if err != nil {
		return Chime(kind), cueError(file, err)
	}
	sound, err := decodeCue(data)
	if err != nil {
		return Chime(kind), cueError(file, err)
	}
	return sound, nil
}

func cueError(file string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return hint.With(fmt.Errorf("cannot play %s: %w", file, err), "name a WAV (8, 16 or 24 bits), MP3 or Ogg Vorbis file of at most 10 MB")
}

func readCue(file string) ([]byte, error) {
	info, err := os.Stat(file)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	case info.Size() > maxCueBytes:
		return nil, errors.New("it is larger than 10 MB")
	case info.Size() == 0:
		return nil, errors.New("it is empty")
	}
	return os.ReadFile(file)
}

func decodeCue(data []byte) (sound beep.Streamer, err error) {
	defer func() {
		if recover() != nil { // the decoders trust the sizes in a file
			err = errors.New("it is damaged")
		}
	}()
	source, format, err := decoderFor(data)
	if err != nil {
		return nil, err
	}
	if format.SampleRate < minCueRate || format.SampleRate > maxCueRate {
		return nil, fmt.Errorf("its sample rate is %d Hz", format.SampleRate)
	}
	clip := NewClip()
	clip.Begin(int(format.SampleRate))
	_, _ = clip.Write(monoPCM(source, format.SampleRate.N(maxCueTime)))
	clip.Close()
	switch {
	case !clip.silent():
		return clip.Sound(), nil
	case source.Err() != nil:
		return nil, source.Err()
	}
	return nil, errors.New("its first five seconds are silent")
}

// decoderFor goes by the file's first bytes, whatever its name ends in.
func decoderFor(data []byte) (beep.Streamer, beep.Format, error) {
	reader := io.NopCloser(bytes.NewReader(data))
	switch {
	case bytes.HasPrefix(data, []byte("RIFF")):
		if !fitChunks(data) {
			return nil, beep.Format{}, errors.New("it is damaged")
		}
		return wav.Decode(reader)
	case bytes.HasPrefix(data, []byte("OggS")):
		return vorbis.Decode(reader)
	case bytes.HasPrefix(data, []byte("ID3")), bytes.HasPrefix(data, []byte{0xff}):
		lateinit.MP3()
		return mp3.Decode(reader)
	}
	return nil, beep.Format{}, errors.New("it is not a WAV, MP3 or Ogg file")
}

// fitChunks checks the sizes in a WAV file, for which the decoder would set aside
// any amount of memory. The size of the samples is corrected instead, because
// a program that writes to a pipe cannot know it.
func fitChunks(data []byte) bool {
	const fileHeader, chunkHeader = 12, 8
	for at := fileHeader; at+chunkHeader <= len(data); {
		size := binary.LittleEndian.Uint32(data[at+4:])
		left := uint32(len(data) - at - chunkHeader)
		if string(data[at:at+4]) == "data" {
			binary.LittleEndian.PutUint32(data[at+4:], min(size, left))
			return true
		}
		if size > left {
			break
		}
		at += chunkHeader + int(size+size%2)
	}
	return false
}

// monoPCM reads at most that many samples of a sound, at 16 bits each.
func monoPCM(source beep.Streamer, most int) []byte {
	var pcm []byte
	block := make([][2]float64, 512)
	for left := most; left > 0; {
		n, _ := source.Stream(block[:min(left, len(block))])
		if n == 0 {
			break
		}
		left -= n
		for _, sample := range block[:n] {
			pcm = appendSample(pcm, (sample[0]+sample[1])/2)
		}
	}
	return pcm
}
