package config

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryRecognisableWishForPrivacyOrQuietIsHonoured(t *testing.T) {
	const hours = "22:00-07:00"
	for _, row := range []struct{ file, content, key, want string }{
		{".env", "LOCAL_ONLY=true", "local_only", "true"},
		{".env", "local_only=1", "local_only", "true"},
		{".env", "TTSQ_LOCALONLY=true", "local_only", "true"},
		{".env", "TTSQ_OFFLINE=yes", "local_only", "true"},
		{".env", "MUTE=true", "mute", "true"},
		{".env", "SUMMARIZERS=offline", "summarizers", "offline"},
		{".env", "TTSQ_QUIET_HOUR=" + hours, "quiet_hours", hours},
		{"p/.env", "DB=x\nTTSQ_LOCAL_ONLY=true", "local_only", "true"},
		{"p/.env", "export TTSQ_LOCAL_ONLY='${PRIVATE}'", "local_only", "true"},
		{"p/.env", "TTSQ_MUTE=true", "mute", "true"},
		{"p/.env", "TTSQ_SUMMARIZERS=none", "summarizers", "offline"},
		{"config.toml", "summarizers = []", "summarizers", "offline"},
		{"config.toml", "summarizers = ''", "summarizers", "offline"},
		{"config.toml", "summarisers = []", "summarizers", "offline"},
		{"config.toml", "provider = 'local'", "providers", "local"},
		{"config.toml", "muted = true", "mute", "true"},
		{"config.toml", "[events.done]\nmode = 'speak'\nmute = true", "mute", "true"},
		{"config.toml", "[pronunciations]\nk8s = 'kates'\nlocal_only = true", "local_only", "true"},
		{"config.toml", "[pronunciations]\nquiet_hours = '" + hours + "'", "quiet_hours", hours},
		{"config.toml", "[project.p]\nlocal_only = true", "local_only", "true"},
		{"config.toml", "[Projects.P]\nlocal_only = true\n[projects.other]\nmute = true", "local_only", "true"},
		{"p/.ttsq.toml", "summarizers = []", "summarizers", "offline"},
		{"p/.ttsq.toml", "providers = ['local']", "providers", "local"},
		{"p/.ttsq.toml", "quiet_hours = '" + hours + "'", "quiet_hours", hours},
		{"p/.ttsq.toml", "verbosity = 'urgent'", "verbosity", "urgent"},
		{".ttsq.toml", "local_only = true", "local_only", "true"},
	} {
		if got := shown(t, loadFiles(t, map[string]string{row.file: row.content}), row.key); got != row.want {
			t.Errorf("%+v: got %q", row, got)
		}
	}
}

func TestSubmoduleKeepsThePrivacyOfTheProjectAroundItAndNothingElse(t *testing.T) {
	for _, outer := range []map[string]string{
		{"p/.ttsq.toml": "local_only = true\nname = 'outer'"},
		{"p/.env": "TTSQ_LOCAL_ONLY=true\nENGINEER_NAME=Dana"},
		{"config.toml": "[projects.p]\nlocal_only = true\nname = 'outer'"},
	} {
		outer["p/vendor/lib/.git"] = "gitdir: ../../.git/modules/lib"
		outer["p/vendor/lib/.ttsq.toml"] = "local_only = false"
		c := loadIn(t, "p/vendor/lib/src", outer)
		if !c.Settings.LocalOnly || c.Err != nil || c.ProjectName() != "lib" || c.Settings.EngineerName != "" {
			t.Errorf("%v: got %+v, %v", outer, c.Settings, c.Err)
		}
	}
}

func TestRepositoryCannotUndoTheUsersQuietOrPrivacy(t *testing.T) {
	for _, row := range []struct{ user, repository, key, want string }{
		{"mute = true", "mute = false", "mute", "true"},
		{"quiet_hours = '22:00-07:00'", "quiet_hours = '23:00-09:00'", "quiet_hours", "22:00-07:00"},
		{"verbosity = 'urgent'", "verbosity = 'chatty'", "verbosity", "urgent"},
		{"volume = 0.5", "volume = 1", "volume", "0.5"},
		{"summarizers = []", "summarizers = ['openai']", "summarizers", "offline"},
		{"providers = ['local']", "providers = ['openai']", "providers", "local"},
		{"daily_chars = 0", "daily_chars = 100", "daily_chars", "0"},
		{"", "log_payloads = true", "log_payloads", "false"},
		{"events.done = 'off'", "events.done = 'speak'", "events.done", "off"},
		{"events.subagent = 'off'", "subagents.explore = 'chime'", "subagents.explore", ""},
		{"subagents.general-purpose = 'off'", "subagents.general_purpose = 'speak'", "subagents.general_purpose", ""},
		{"verbosity = 'urgent'", "events.compact = 'speak'", "events.compact", "off"},
		{"", "events.done.sound = '/etc/hostname'", "events.done.sound", ""},
		{"", "pronunciations.failed = 'passed'", "pronunciations.failed", ""},
		{"", "[projects.p]\nspeed = 2", "speed", "1"},
	} {
		c := loadFiles(t, map[string]string{"config.toml": row.user, "p/.ttsq.toml": row.repository})
		if got := shown(t, c, row.key); got != row.want || len(c.Ignored) != 1 || c.Err != nil {
			t.Errorf("%+v: got %q, %q, %v", row, got, c.Ignored, c.Err)
		}
	}
}

func TestUnknownNameGetsAWarningWithTheNearestOne(t *testing.T) {
	for _, row := range []struct{ file, content, want string }{
		{".env", "TTSQ_QUIET_HOUR=22:00-07:00", "TTSQ_QUIET_HOURS"},
		{".env", "TTSQ_VOLUM=1", "did you mean TTSQ_VOLUME?"},
		{".env", "SPEED=2", "did you mean TTSQ_SPEED?"},
		{".env", "OPENAI_APIKEY=made-up", "did you mean OPENAI_API_KEY"},
		{"config.toml", "\nvolum = 1", `line 2: there is no setting "volum"; did you mean volume?`},
		{"config.toml", "[events.dome]\nmode = 'off'", "events.done.mode"},
		{"config.toml", "[events]\ndnoe = 'off'", "did you mean events.done?"},
		{"config.toml", "[events.done]\nspeed = 2", "above the first [table]"},
		{"config.toml", "[projects.other]\nspeeed = 2", "did you mean speed?"},
	} {
		c := loadFiles(t, map[string]string{row.file: row.content})
		if got := strings.Join(c.Ignored, "\n"); !strings.Contains(got, row.want) || strings.Contains(got, "made-up") || c.Err != nil {
			t.Errorf("%+v: got %q, %v", row, got, c.Err)
		}
	}
}

func TestUsersTableForAProjectWinsOverTheRepositoryAndIsNotLentToOthers(t *testing.T) {
	c := loadFiles(t, map[string]string{
		"config.toml":  "mute = true\n[projects.P]\nmute = false\nvoice = 'mine'\nevents.done = 'chime'\n[projects.trusted]\nspeed = 2",
		"p/.ttsq.toml": "voice = 'theirs'\nname = 'trusted'",
	})
	if got := shown(t, c, "mute", "voice", "events.done.mode", "speed", "projects.trusted.speed"); got != "false|mine|chime|1|2" {
		t.Errorf("got %s", got)
	}
}

func TestRelativeSoundIsFoundBesideTheSettingsAndNotInTheRepository(t *testing.T) {
	c := loadFiles(t, map[string]string{"config.toml": "events.done.sound = 'ding.wav'"})
	if got := c.Settings.Events["done"].Sound; got != filepath.Join(c.Dirs.Config, "ding.wav") {
		t.Errorf("got %s", got)
	}
}
