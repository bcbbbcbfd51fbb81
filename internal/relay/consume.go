package relay

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/time/rate"

	"ttsq/config"
	"ttsq/internal/hint"
	"ttsq/internal/lateinit"
	"ttsq/speech/redact"
)

// Consume hears other machines through NATS until ctx ends. The server remembers how
// far this machine has got, so nothing is missed while it is away.
func (in *Inbox) Consume(ctx context.Context, keys config.Keys, report func(string)) error {
	lateinit.NATS()
	leave, err := in.queue.ListenToNATS()
	if err != nil {
		return err
	}
	defer leave()
	return reconnect(ctx, report, func(connected func()) error {
		err := in.consumeOnce(ctx, keys, connected)
		said := errors.New(redact.Text(err.Error(), keys.Secrets()))
		if errors.Is(err, nats.ErrAuthorization) || errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount) {
			return hint.With(said, "check nats_url and nats_creds, and that the account has JetStream")
		}
		return said
	})
}

func (in *Inbox) consumeOnce(ctx context.Context, keys config.Keys, connected func()) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	closed := func(*nats.Conn) { stop(errors.New("the connection closed")) }
	js, err := connect(keys, nats.PingInterval(pingEvery), nats.ClosedHandler(closed))
	if err != nil {
		return err
	}
	defer js.Conn().Close()
	consumer, clockAhead, err := in.subscribe(ctx, js)
	if err != nil {
		return err
	}
	messages, err := consumer.Messages(jetstream.PullMaxMessages(64))
	if err != nil {
		return err
	}
	defer messages.Stop()
	context.AfterFunc(ctx, messages.Stop)
	connected()

	limit := rate.NewLimiter(perSecond, perSecond)
	for {
		message, err := messages.Next()
		if err == nil {
			err = limit.Wait(ctx)
		}
		if err == nil {
			err = in.take(ctx, message, clockAhead)
		}
		if cause := context.Cause(ctx); cause != nil {
			return cause
		}
		if err != nil {
			return err
		}
	}
}

func (in *Inbox) take(ctx context.Context, message jetstream.Msg, clockAhead time.Duration) error {
	stored, err := message.Metadata()
	if err != nil {
		return err
	}
	if f, ok := parseFrame(message.Data()); ok && f.Protocol == protocol {
		transit := time.Now().Add(clockAhead).Sub(stored.Timestamp)
		if err := in.accept(ctx, "", f, transit); err != nil {
			return err
		}
	}
	return message.Ack()
}

// subscribe returns a consumer that starts at the first event this machine has
// not taken, and by how much the server's clock is ahead of this machine's.
//
// A consumer that was cut off holds some events unacknowledged, and would give
// them out again only after newer ones: answers before their questions. So the
// lasting consumer is made anew each time, from where the old one's acks end.
func (in *Inbox) subscribe(ctx context.Context, js jetstream.JetStream) (jetstream.Consumer, time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*natsTimeout)
	defer cancel()
	if err := ensureStream(ctx, js); err != nil {
		return nil, 0, err
	}
	settings := jetstream.ConsumerConfig{
		Durable: "listener-" + in.origin, AckPolicy: jetstream.AckAllPolicy, AckWait: time.Hour, InactiveThreshold: maxAge,
	}
	old, err := js.Consumer(ctx, stream, settings.Durable)
	if err == nil {
		info := old.CachedInfo()
		settings.DeliverPolicy = jetstream.DeliverByStartSequencePolicy
		settings.OptStartSeq = max(info.AckFloor.Stream+1, info.Config.OptStartSeq)
		err = js.DeleteConsumer(ctx, stream, settings.Durable)
	}
	if err != nil && !errors.Is(err, jetstream.ErrConsumerNotFound) {
		return nil, 0, err
	}
	consumer, err := js.CreateConsumer(ctx, stream, settings)
	if err != nil {
		return nil, 0, err
	}
	return consumer, time.Until(consumer.CachedInfo().Created), nil
}
