package relay

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"ttsq/config"
	"ttsq/internal/lateinit"
	"ttsq/queue"
)

const (
	stream  = "TTSQ"
	subject = "ttsq.events"

	natsTimeout = 3 * time.Second
)

func connect(keys config.Keys, options ...nats.Option) (jetstream.JetStream, error) {
	lateinit.NATS()
	options = append(options, nats.Name("ttsq"), nats.Timeout(natsTimeout), nats.NoReconnect())
	if keys.NATSCreds != "" {
		options = append(options, nats.UserCredentials(keys.NATSCreds))
	}
	if keys.NATSCA != "" {
		options = append(options, nats.RootCAs(keys.NATSCA))
	}
	conn, err := nats.Connect(keys.NATSURL, options...)
	if err != nil {
		return nil, fmt.Errorf("cannot connect to NATS: %w", err)
	}
	js, err := jetstream.New(conn)
	if err != nil {
		conn.Close()
	}
	return js, err
}

// ensureStream makes the stream unless it is there, as its owner may have tuned it.
func ensureStream(ctx context.Context, js jetstream.JetStream) error {
	_, err := js.Stream(ctx, stream)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		err = createStream(ctx, js)
	}
	if err != nil && !errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
		return fmt.Errorf("cannot open the JetStream stream %s: %w", stream, err)
	}
	return nil
}

// createStream gives the stream a size, which some accounts require. The server
// reserves that much, so it asks for less and less until the account has room.
func createStream(ctx context.Context, js jetstream.JetStream) (err error) {
	for _, size := range []int64{256 << 20, 32 << 20, 4 << 20, 512 << 10} {
		_, err = js.CreateStream(ctx, jetstream.StreamConfig{
			Name: stream, Subjects: []string{subject}, Storage: jetstream.FileStorage,
			MaxAge: maxAge, Duplicates: 15 * time.Minute, MaxBytes: size, MaxMsgSize: maxFrame,
		})
		_, refused := errors.AsType[*jetstream.APIError](err)
		if !refused || errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
			break
		}
	}
	return err
}

// Publisher is an Uplink to a NATS server. It connects when it has to.
type Publisher struct {
	Keys   config.Keys
	Origin string

	js jetstream.JetStream
}

// Send implements Uplink. The server drops an id that it has already stored.
func (p *Publisher) Send(ctx context.Context, events []*queue.Event) (int, error) {
	for i, e := range events {
		if err := p.publish(ctx, e); err != nil {
			p.Close()
			return i, err
		}
	}
	return len(events), nil
}

func (p *Publisher) publish(ctx context.Context, e *queue.Event) (err error) {
	if p.js == nil || !p.js.Conn().IsConnected() {
		p.Close()
		p.js, err = connect(p.Keys)
		if err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, natsTimeout)
	defer cancel()
	data, err := frameOf(e, p.Origin).line()
	if err != nil {
		return err
	}
	send := func() error {
		_, err := p.js.Publish(ctx, subject, data, jetstream.WithMsgID(e.ID), jetstream.WithRetryAttempts(0))
		return err
	}
	// Only the first sender needs the right to make the stream.
	if err := send(); !errors.Is(err, jetstream.ErrNoStreamResponse) {
		return err
	}
	if err := ensureStream(ctx, p.js); err != nil {
		return err
	}
	return send()
}

// Close implements Uplink.
func (p *Publisher) Close() {
	if p.js != nil {
		p.js.Conn().Close()
		p.js = nil
	}
}
