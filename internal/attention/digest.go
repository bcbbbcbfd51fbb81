package attention

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ttsq/config"
	"ttsq/internal/session"
	"ttsq/speech"
)

const (
	// namedOneByOne is the most sessions that a sentence of a digest names. Of
	// more, it gives their number and their projects.
	namedOneByOne = 8
	// namedProjects is the most projects that it names then.
	namedProjects = 6
)

// digest tells several items at once, by their sessions' names in three groups.
// If only one has anything to tell, that one is said in the usual way.
func (m *Machine) digest(items []*item) *Utterance {
	news := slices.DeleteFunc(slices.Clone(items), func(it *item) bool { return it.kind == session.Recap })
	u := newUtterance(items)
	if len(news) == 1 && news[0].session != nil {
		u = m.utter(news)
		u.items = items
	} else {
		u.isDigest = true
		m.wordDigest(u, news)
	}
	first := items[0]
	switch {
	case first.kind == session.Recap:
		u.why = whySaid(session.Recap)
	case u.isDigest:
		u.why = fmt.Sprintf("a digest of %d announcements", len(news))
	}
	u.speakWithSettingsOf(first, items)
	return u
}

// speakWithSettingsOf takes one item's settings and keys for all, but keeps the words
// on this machine if any item asks for that.
func (u *Utterance) speakWithSettingsOf(first *item, items []*item) {
	settings := *first.event.Settings
	asked := first.kind == session.Recap && !first.isAutomaticRecap()
	u.Senders = nil
	for _, it := range items {
		own := it.event.Settings
		if own.LocalOnly != first.event.Settings.LocalOnly {
			settings.LocalOnly = true
			settings.LocalEndpoints = nil
		}
		if u.isDigest && own.Voice != first.event.Settings.Voice {
			settings.Voice = ""
		}
		if !asked { // whoever asks for a recap hears it with their own keys
			u.Senders = append(u.Senders, it.event)
		}
	}
	if u.isDigest {
		settings.VoicePerProject = false
		u.Style.Voice = settings.Voice
	}
	speaker := *first.event
	speaker.Settings = &settings
	u.Event = &speaker
}

func (m *Machine) wordDigest(u *Utterance, news []*item) {
	settings := u.Event.Settings
	var sentences []string
	for _, group := range []struct {
		phrase string
		kinds  []session.Kind // the first gives the chime
	}{
		{"digest_waiting", []session.Kind{session.Question, session.Permission, session.Reminder}},
		{"digest_failed", []session.Kind{session.Failed, session.Error}},
		{"digest_done", []session.Kind{session.Done}},
		{"digest_messages", []session.Kind{session.Say}},
	} {
		members := slices.DeleteFunc(slices.Clone(news), func(it *item) bool { return !slices.Contains(group.kinds, it.kind) })
		if len(members) == 0 {
			continue
		}
		ownSound := u.Kind == session.Recap && u.Style.Sound != ""
		if len(sentences) == 0 && !ownSound {
			u.Kind = group.kinds[0]
			u.Style.Sound = styleOf(u.Kind, u.Event).Sound
		}
		fields := speech.Fields{Text: listNames(members, settings), Count: speech.Count(len(members), settings.Language)}
		sentences = append(sentences, speech.Fill(settings.Phrase(group.phrase), fields))
		destructive := slices.DeleteFunc(members, func(it *item) bool { return it.dialog == nil || !it.dialog.Event.Destructive })
		if len(destructive) > 0 {
			fields = speech.Fields{Text: listNames(destructive, settings), Count: speech.Count(len(destructive), settings.Language)}
			sentences = append(sentences, speech.Fill(settings.Phrase("digest_destructive"), fields))
		}
	}
	u.setText(cmp.Or(strings.Join(sentences, " "), settings.Phrase("recap_empty")))
}

// listNames names each session, or if there are many only counts them and names some projects.
func listNames(items []*item, settings *config.Settings) string {
	var names, projects []string
	seen := map[*session.Session]bool{nil: true}
	for _, it := range items {
		if seen[it.session] {
			continue
		}
		seen[it.session] = true
		names = append(names, it.name())
		project := cmp.Or(it.session.SpokenProject, it.session.Agent)
		if len(projects) <= namedProjects && !slices.Contains(projects, project) {
			projects = append(projects, project)
		}
	}
	if len(names) <= namedOneByOne {
		return joinWithAnd(names, settings)
	}
	if len(projects) > namedProjects {
		projects[namedProjects] = settings.Phrase("digest_others")
	}
	fields := speech.Fields{Text: joinWithAnd(projects, settings), Count: speech.Count(len(names), settings.Language)}
	return speech.Fill(settings.Phrase("digest_count"), fields)
}

func joinWithAnd(names []string, settings *config.Settings) string {
	last := len(names) - 1
	if last <= 0 {
		return strings.Join(names, "")
	}
	return speech.Fill(settings.Phrase("digest_and"), speech.Fields{Name: strings.Join(names[:last], ", "), Text: names[last]})
}
