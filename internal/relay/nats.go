package relay

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"ttsq/config"
	"ttsq/internal/store"
	"ttsq/queue"
)

const (
	stream  = "TTSQ"
	subject = "ttsq.events"

	natsPatience = 3 * time.Second
)

func connect(keys config.Keys, options ...nats.Option) (jetstream.JetStream, error) {
	options = append(options, nats.Name("ttsq"), nats.Timeout(natsPatience), nats.NoReconnect())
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
		_, err = js.CreateStream(ctx, jetstream.StreamConfig{
			Name: stream, Subjects: []string{subject}, Storage: jetstream.FileStorage,
			MaxAge: maxAge, Duplicates: 15 * time.Minute, MaxMsgs: 1_000_000, MaxMsgSize: maxFrame,
		})
	}
	if err != nil && !errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
		return fmt.Errorf("cannot open the JetStream stream %s: %w", stream, err)
	}
	return nil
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
		if p.js, err = connect(p.Keys); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, natsPatience)
	defer cancel()
	data, err := store.Line(frameOf(e, p.Origin))
	if err != nil {
		return err
	}
	send := func() error {
		_, err := p.js.Publish(ctx, subject, data, jetstream.WithMsgID(e.ID), jetstream.WithRetryAttempts(0))
		return err
	}
	// Only the first sender needs the right to make the stream.
	if err = send(); errors.Is(err, jetstream.ErrNoStreamResponse) {
		if err = ensureStream(ctx, p.js); err == nil {
			err = send()
		}
	}
	return err
}

// Close implements Uplink.
func (p *Publisher) Close() {
	if p.js != nil {
		p.js.Conn().Close()
		p.js = nil
	}
}
