package attention

import (
	"cmp"
	"slices"
	"strings"

	"ttsq/config"
	"ttsq/speech"
)

// namedInDigest is the most sessions that a digest names one by one.
const namedInDigest = 6

// digest accounts for every item in one of three groups, the worst first.
func (m *Machine) digest(items []*Item) *Utterance {
	u := newUtterance(items)
	u.isDigest = true
	settings := *u.Event.Settings
	for _, it := range items {
		if it.Event.Settings.LocalOnly != u.Event.Settings.LocalOnly {
			settings.LocalOnly, settings.LocalEndpoints = true, nil
		}
		if it.Event.Settings.Voice != settings.Voice {
			settings.Voice = ""
		}
	}
	settings.VoicePerProject = false
	speaker := *u.Event
	speaker.Settings, u.Event, u.Voice = &settings, &speaker, settings.Voice

	var sentences []string
	for _, group := range []struct {
		phrase string
		kinds  []Kind
	}{
		{"digest_waiting", []Kind{Question, Permission, Reminder}},
		{"digest_failed", []Kind{Failed, Error}},
		{"digest_done", []Kind{Done}},
	} {
		members := slices.DeleteFunc(slices.Clone(items), func(it *Item) bool { return !slices.Contains(group.kinds, it.Kind) })
		if len(members) == 0 {
			continue
		}
		if sentences == nil {
			u.Kind = group.kinds[0]
		}
		sentences = append(sentences, speech.Fill(settings.Phrase(group.phrase), speech.Fields{Text: m.list(members, len(items) > namedInDigest, &settings)}))
	}
	u.Text = strings.Join(sentences, " ")
	return u
}

// list names each session, or if there are many only counts them and names their projects.
func (m *Machine) list(items []*Item, many bool, settings *config.Settings) string {
	var names []string
	sessions := map[*Session]bool{}
	for _, it := range items {
		name := cmp.Or(it.session.Project, it.session.Agent)
		if !many {
			name = m.Name(it.session, settings)
		}
		if sessions[it.session] = true; !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	text := names[0]
	if last := len(names) - 1; last > 0 {
		text = speech.Fill(settings.Phrase("digest_and"), speech.Fields{Name: strings.Join(names[:last], ", "), Text: names[last]})
	}
	if len(sessions) == len(names) {
		return text
	}
	return speech.Fill(settings.Phrase("digest_count"), speech.Fields{Text: text, Count: speech.Count(len(sessions), settings.Language)})
}
