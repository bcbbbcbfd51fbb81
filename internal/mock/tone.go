package mock

import (
	"encoding/binary"
	"math"
	"net/http"
	"slices"
	"time"
)

// Rate is the sample rate of every voice.
const Rate = 24000

// Tone is a sine wave that stands for speech, so that a recording shows what
// was said and when.
type Tone struct {
	Hz     float64
	Length time.Duration
}

// PCM returns the tone as 16-bit little-endian mono at Rate, at half of full scale.
func (t Tone) PCM() []byte {
	var pcm []byte
	for i := range int(t.Length * Rate / time.Second) {
		sample := int16(math.MaxInt16 / 2 * math.Sin(2*math.Pi*t.Hz*float64(i)/Rate))
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(sample))
	}
	return pcm
}

// WAVHeader starts a stream of Tone.PCM. Its lengths are placeholders, as a
// streaming server's are.
func WAVHeader() []byte {
	le := binary.LittleEndian
	header := []byte("RIFF\xff\xff\xff\xffWAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00")
	header = le.AppendUint32(le.AppendUint32(header, Rate), 2*Rate)
	return append(header, "\x02\x00\x10\x00data\xff\xff\xff\xff"...)
}

// play sends the text's tone, or as much as the set failure allows, and reports
// whether it ended well.
func (x *exchange) play(send func([]byte) error) bool {
	// An odd size splits samples, as networks do.
	const chunkSize = 4801
	pcm := x.tone(x.Text).PCM()
	if x.failure == Break || x.failure == Stall {
		pcm = pcm[:len(pcm)/2]
	}
	for again := true; again; again = x.failure == Endless && x.wait(0) {
		for chunk := range slices.Chunk(pcm, chunkSize) {
			if send(chunk) != nil {
				return false
			}
		}
	}
	if x.failure == Stall {
		x.hang()
	}
	return x.failure != Break && x.failure != Stall && x.failure != Endless
}

// stream plays the tone as the body of a response, after header.
func (x *exchange) stream(contentType string, header []byte) {
	x.w.Header().Set("Content-Type", contentType)
	_, _ = x.w.Write(header)
	ended := x.play(func(chunk []byte) error {
		if _, err := x.w.Write(chunk); err != nil {
			return err
		}
		return http.NewResponseController(x.w).Flush()
	})
	if !ended {
		panic(http.ErrAbortHandler)
	}
}
