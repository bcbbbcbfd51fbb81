package audio

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jfreymuth/pulse/proto"
)

// patience is how long the server may go without asking for more. A sink that
// is waking from suspension can take two seconds.
const patience = 4 * time.Second

// pulse speaks the protocol directly: the library's stream type has waits
// with no deadline, which a restarting server never ends.
type pulse struct {
	client *proto.Client
	conn   net.Conn

	stream *proto.CreatePlaybackStreamReply
	credit atomic.Int64 // bytes that the server has asked for
	gone   atomic.Bool
	news   chan struct{}
}

func openPulse(server string) (*pulse, error) {
	if strings.Contains(server, "{") && !strings.Contains(server, "}") {
		return nil, fmt.Errorf("%q is not the address of a sound server", server)
	}
	client, conn, err := proto.Connect(server)
	if err != nil || client == nil {
		return nil, cmp.Or(err, errors.New("the sound server is on another host"))
	}
	p := &pulse{client: client, conn: conn, news: make(chan struct{}, 1)}
	client.Callback = p.hear
	name := proto.SetClientName{Props: proto.PropList{"application.name": proto.PropListString("ttsq")}}
	if err := client.Request(&name, &proto.SetClientNameReply{}); err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

func (p *pulse) hear(message any) {
	switch m := message.(type) {
	case *proto.Request:
		p.credit.Add(int64(m.Length))
	case *proto.ConnectionClosed, *proto.PlaybackStreamKilled:
		p.gone.Store(true)
	}
	select {
	case p.news <- struct{}{}:
	default:
	}
}

func (p *pulse) write(pcm []byte) error {
	_ = p.conn.SetWriteDeadline(time.Now().Add(2 * patience))
	if p.stream == nil {
		if err := p.openStream(); err != nil {
			return fmt.Errorf("the sound server refused to play: %w", err)
		}
	}
	for deadline := time.After(patience); p.credit.Load() <= 0 && !p.gone.Load(); {
		select {
		case <-p.news:
		case <-deadline:
			return errors.New("the sound server stopped taking audio")
		}
	}
	p.credit.Add(-int64(len(pcm)))
	if p.gone.Load() || p.client.Send(p.stream.StreamIndex, pcm) != nil {
		return errors.New("the sound server went away")
	}
	return nil
}

func (p *pulse) openStream() error {
	var reply proto.CreatePlaybackStreamReply
	err := p.client.Request(&proto.CreatePlaybackStream{
		SampleSpec:            proto.SampleSpec{Format: proto.FormatInt16LE, Channels: 1, Rate: uint32(Rate)},
		ChannelMap:            proto.ChannelMap{proto.ChannelMono},
		ChannelVolumes:        proto.ChannelVolumes{proto.VolumeNorm},
		SinkIndex:             proto.Undefined,
		BufferMaxLength:       proto.Undefined,
		BufferTargetLength:    uint32(bytesOf(buffered)),
		BufferPrebufferLength: uint32(bytesOf(step)),
		BufferMinimumRequest:  uint32(bytesOf(step)),
		EarlyRequests:         true, // keeps the buffer on our side of the sink, where a late write is absorbed
		Properties:            proto.PropList{"media.name": proto.PropListString("Announcement")},
	}, &reply)
	if err == nil {
		p.stream = &reply
		p.credit.Add(int64(reply.Missing))
	}
	return err
}

func (p *pulse) drain() error {
	if p.stream == nil {
		return nil
	}
	// A drain ends when the sink has taken the last sample, a little before it is heard.
	if err := p.write(make([]byte, bytesOf(3*step))); err != nil {
		return err
	}
	p.client.SetTimeout(patience)
	if err := p.client.Request(&proto.DrainPlaybackStream{StreamIndex: p.stream.StreamIndex}, nil); err != nil {
		return fmt.Errorf("the sound server went away: %w", err)
	}
	return nil
}

func (p *pulse) close() { _ = p.conn.Close() }

func (p *pulse) bluetooth() bool {
	var server proto.GetServerInfoReply
	return p.client.Request(&proto.GetServerInfo{}, &server) == nil && strings.Contains(server.DefaultSinkName, "bluez")
}
