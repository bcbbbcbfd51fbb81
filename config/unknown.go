package config

import (
	"fmt"
	"slices"
	"strings"

	"ttsq/internal/hint"
)

// applyUnknown warns of an entry that names no setting. If it is plainly a wish for privacy or
// quiet, it is honoured all the same: to ignore it would send or say what was meant to stay.
func (c *Config) applyUnknown(e entry) {
	if meant := c.honourWish(e); meant != "" {
		if e.source.name != "" {
			meant = prefixed(meant)
		}
		c.ignore(e, "there is no setting %q here; it was taken to mean %s", e.key, meant)
		return
	}
	c.warnUnknown(e)
}

func (c *Config) warnUnknown(e entry) {
	if len(c.Ignored) >= mostWarnings {
		return
	}
	if _, known := c.find(lastPart(e.key)); known && e.source.path != nil && lastPart(e.key) != e.key {
		c.ignore(e, "there is no setting %q; to set %s, move it above the first [table]", e.key, lastPart(e.key))
		return
	}
	near := hint.Nearest(e.key, c.namesToSuggest())
	if len(near) == 0 {
		// The environment may have a variable with the prefix for another purpose.
		if e.source.file != "" {
			c.ignore(e, "there is no setting %q", e.key)
		}
		return
	}
	if e.source.name != "" {
		for i, key := range near {
			s, _ := c.find(key)
			near[i] = variableOf(s)
		}
	}
	c.ignore(e, "there is no setting %q; did you mean %s?", e.key, strings.Join(near, " or "))
}

// namesToSuggest adds to Names each "events.KIND", which is short for that kind's mode.
func (c *Config) namesToSuggest() []string {
	names := c.Names()
	for _, kind := range kindNames() {
		names = append(names, eventsTable+"."+kind)
	}
	return names
}

// honourWish applies a misspelt or misplaced entry if it makes ttsq stricter, and returns the key that it was taken for.
func (c *Config) honourWish(e entry) string {
	name := strings.ReplaceAll(lastPart(e.key), "-", "_")
	if resemblesLocalOnly(name) {
		c.fail(fmt.Errorf("%s: %q: there is no such setting; the name is local_only, above any [table]", e.source, e.key))
		return ""
	}
	s, known := c.find(wishBehind(name))
	if !known {
		return ""
	}
	before := s.value.String()
	if !c.tighten(s, e) || s.value.String() == before {
		return ""
	}
	return s.key
}

// wishBehind returns the setting for privacy or quiet that a name seems to mean, or "".
func wishBehind(name string) string {
	switch name {
	case "local", "only_local", "offline", "offline_only", "private", "privacy", "no_cloud", "no_network":
		return localOnly
	case "mute", "muted", "quiet", "silent", "silence":
		return "mute"
	}
	// Short names are too easily near one another.
	const shortest = 8
	near := hint.Nearest(name, []string{localOnly, "quiet_hours", "summarizers", "providers"})
	if len(name) < shortest || len(near) == 0 {
		return ""
	}
	return near[0]
}

// resemblesLocalOnly reports a name that is made of the letters of local_only, in about its length.
func resemblesLocalOnly(name string) bool {
	return strings.HasPrefix(name, "lo") && len(name) >= 8 && len(name) <= 11 && strings.Trim(name, "locany_ ") == ""
}

// isMisplaced catches a wish that was added at the end of a file, and so fell into a table that takes any key.
func isMisplaced(e entry) bool {
	table, name, _ := strings.Cut(e.key, ".")
	if table != pronunciationsTable && table != subagentsTable {
		return false
	}
	isWish := slices.Contains([]string{"quiet_hours", "summarizers", "providers"}, name) || name == "mute" && e.text == "true"
	return isWish || resemblesLocalOnly(strings.ReplaceAll(name, "-", "_")) && e.text == "true"
}

func lastPart(key string) string { return key[strings.LastIndexByte(key, '.')+1:] }
