package attention

import (
	"cmp"
	"slices"
	"strings"

	"ttsq/config"
	"ttsq/speech"
)

// digest names every project once in each of three groups, the worst first.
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
		sentences = append(sentences, speech.Fill(settings.Phrase(group.phrase), speech.Fields{Text: m.listProjects(members, &settings)}))
	}
	u.Text = strings.Join(sentences, " ")
	return u
}

func (m *Machine) listProjects(items []*Item, settings *config.Settings) string {
	var projects []string
	sessions := map[string][]*Session{}
	for _, it := range items {
		project := cmp.Or(it.session.Project, it.session.Agent)
		if sessions[project] == nil {
			projects = append(projects, project)
		}
		if !slices.Contains(sessions[project], it.session) {
			sessions[project] = append(sessions[project], it.session)
		}
	}
	for i, project := range projects {
		switch all := sessions[project]; {
		case len(all) > 1:
			projects[i] = speech.Fill(settings.Phrase("digest_count"), speech.Fields{Name: project, Count: speech.Count(len(all), settings.Language)})
		case all[0].Title == "":
			projects[i] = m.Name(all[0], settings)
		}
	}
	last := len(projects) - 1
	if last == 0 {
		return projects[0]
	}
	return speech.Fill(settings.Phrase("digest_and"), speech.Fields{Name: strings.Join(projects[:last], ", "), Text: projects[last]})
}
