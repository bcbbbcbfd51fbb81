package config

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"ttsq/config/value"
	"ttsq/internal/hint"
	"ttsq/internal/project"
	"ttsq/speech"
	"ttsq/speech/redact"
)

// Row is one setting as it is shown to people.
type Row struct {
	Key     string `json:"key"`
	Value   string `json:"value"`
	Source  string `json:"source"`
	Meaning string `json:"meaning"`
}

// Rows lists every setting with a fixed key, each event's mode, and whatever else is set. No secret is among them.
func (c *Config) Rows() []Row {
	var keys []string
	for _, s := range c.settings {
		keys = append(keys, s.key)
	}
	for _, name := range kindNames() {
		keys = append(keys, eventsTable+"."+name+"."+modeField)
	}
	for _, key := range slices.Sorted(maps.Keys(c.sources)) {
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	rows := make([]Row, len(keys))
	for i, key := range keys {
		s, _ := c.find(key)
		rows[i] = c.rowOf(s)
	}
	return rows
}

func (c *Config) rowOf(s setting) Row {
	r := Row{Key: s.key, Value: s.value.String(), Source: "default", Meaning: s.meaning}
	switch {
	case s.secrecy == secret && r.Value != "":
		r.Value = "(set)"
	case s.secrecy == address:
		r.Value = redact.Text(r.Value, c.Keys.Secrets())
	}
	if from, isSet := c.sources[s.key]; isSet {
		r.Source = from.String()
	}
	return r
}

// Get returns one setting. For projects.NAME.KEY, it is the value that the user's files give KEY in a project of that name.
func (c *Config) Get(key string) (Row, error) {
	name, s, err := c.lookUp(key)
	if err != nil {
		return Row{}, err
	}
	if name != "" {
		other := newConfig(c.Dirs, project.Project{Name: name})
		other.applyFiles()
		other.pairKeys()
		return other.Get(s.key)
	}
	return c.rowOf(s), nil
}

// lookUp resolves a key as a person typed it. The name is that of a project, for projects.NAME.KEY.
func (c *Config) lookUp(typed string) (name string, s setting, err error) {
	key := strings.ToLower(strings.TrimSpace(typed))
	if projectName, rest := c.cutProject(key); projectName != "" {
		name, key = projectName, rest
	}
	s, known := c.find(key)
	if !known {
		s, known = c.find(keyOfVariable(strings.TrimPrefix(strings.ReplaceAll(key, "-", "_"), "ttsq_")))
	}
	if !known {
		advice := hint.Suggest(key, c.namesToSuggest(), "`ttsq config` lists the settings")
		return "", s, hint.With(fmt.Errorf("there is no setting %.60q", key), advice)
	}
	return name, s, nil
}

// Names lists the keys that can be set, apart from those that hold a name of the user's own.
func (c *Config) Names() []string {
	var names []string
	for _, s := range c.settings {
		names = append(names, s.key)
	}
	for _, field := range []string{modeField, voiceField, soundField} {
		for _, name := range kindNames() {
			names = append(names, eventsTable+"."+name+"."+field)
		}
	}
	for _, name := range speech.PhraseNames() {
		names = append(names, eventsTable+"."+name+"."+phraseField)
	}
	return names
}

// Choices lists the values that a key takes, if they are few. It also reports whether the key takes the path of a file.
func (c *Config) Choices(key string) (values []string, takesFile bool) {
	_, s, _ := c.lookUp(key)
	if v, ok := s.value.(value.Few); ok {
		values = v.Choices()
	}
	return values, isPath(s.value)
}

// UnusedProjectKeys names the keys in the project's .env that the user has not set anywhere that ttsq reads.
func (c *Config) UnusedProjectKeys() []string {
	unset := func(name string) bool {
		return slices.ContainsFunc(c.settings, func(s setting) bool {
			return s.variable == name && name != "" && s.secrecy == secret && s.value.String() == ""
		})
	}
	var names []string
	for _, pair := range readProjectEnv(filepath.Join(c.Project.Root, ".env"), unset) {
		if name, text, _ := strings.Cut(pair, "="); text != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// FromEnvironment names the secrets that are set only in this terminal.
func (c *Config) FromEnvironment() []string {
	var names []string
	for _, s := range c.settings {
		if from, isSet := c.sources[s.key]; isSet && from.file == "" && s.secrecy == secret {
			names = append(names, strings.TrimPrefix(from.name, "$"))
		}
	}
	return names
}

// UnusedAddresses explains each address in the environment that was left to the agent.
func (c *Config) UnusedAddresses() []string {
	var lines []string
	for _, e := range c.declined {
		const format = "%s may be meant for another program, so ttsq sends nothing there; to use it, run `ttsq config set %s ADDRESS`"
		lines = append(lines, fmt.Sprintf(format, e.source, e.key))
	}
	return lines
}

// Files lists the settings files that apply here, whether or not they exist.
func (c *Config) Files() []string {
	files := []string{c.Dirs.File(), c.Dirs.EnvFile()}
	for _, dir := range slices.Concat(c.Project.Related, c.Project.Layers) {
		files = append(files, filepath.Join(dir, project.SettingsFile))
	}
	return files
}
