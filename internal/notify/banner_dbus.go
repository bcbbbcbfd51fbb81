//go:build !darwin && !windows

package notify

import (
	"context"
	"fmt"
	"slices"

	"github.com/godbus/dbus/v5"

	"ttsq/config"
)

// Banner shows a desktop notification.
func Banner(ctx context.Context, m Message) error {
	const service = "org.freedesktop.Notifications"
	bus, err := dbus.Connect(config.SessionBus(), dbus.WithContext(ctx))
	if err != nil {
		return fmt.Errorf("there is no desktop session: %w", err)
	}
	defer func() { _ = bus.Close() }()
	daemon := bus.Object(service, "/org/freedesktop/Notifications")

	var abilities []string
	if err := daemon.CallWithContext(ctx, service+".GetCapabilities", 0).Store(&abilities); err != nil {
		return fmt.Errorf("there is no notification daemon: %w", err)
	}
	body := m.body()
	if slices.Contains(abilities, "body-markup") {
		body = escapeMarkup(body)
	}
	// Critical urgency would leave the banner up after the dialog is answered.
	timeout := int32(-1)
	if m.Urgent {
		timeout = 20000
	}
	return daemon.CallWithContext(ctx, service+".Notify", 0,
		"ttsq", uint32(0), "", m.Title, body, []string{}, map[string]dbus.Variant{}, timeout).Err
}
