package attention

import (
	"slices"
	"time"

	"ttsq/queue"
	"ttsq/speech"
)

// Notice is text for a screen.
type Notice struct {
	Event  *queue.Event
	Phone  bool // else a desktop banner
	Urgent bool
	Title  string
	Text   string
}

// announceOnScreens sends what the user wants to see whether or not it is heard.
func (m *Machine) announceOnScreens(it *Item, now time.Time) {
	settings := it.Event.Settings
	if m.Mutes.singlesOut(it.Event, now) || it.Event.Type == queue.StillWaiting {
		return
	}
	if settings.Banners == "always" && styleOf(it.Kind, it.Event).Mode != off {
		m.notify(it, false)
	}
	if slices.Contains(settings.PushEvents, string(it.Kind)) || it.Kind.subagent() && slices.Contains(settings.PushEvents, "subagent") {
		m.notify(it, true)
	}
}

func (m *Machine) notify(it *Item, phone bool) {
	if !phone && (it.noticed || it.Event.Settings.Banners == "off") {
		return
	}
	it.noticed = it.noticed || !phone
	if phone && it.dialog != nil {
		it.dialog.Pushed = true
	}
	template, fields := m.wording([]*Item{it})
	m.effects.Notices = append(m.effects.Notices, Notice{it.Event, phone, it.priority() == queue.Urgent, fields.Name, speech.Fill(template, fields)})
}
