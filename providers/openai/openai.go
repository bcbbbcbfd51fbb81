// Package openai speaks and summarises through OpenAI, or through a server with the same API.
package openai

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"

	sdk "github.com/sashabaranov/go-openai"

	"ttsq/internal/lateinit"
	"ttsq/providers"
)

const name = "openai"

// The keys of the settings.
const (
	apiKey       = "openai_api_key"
	baseURL      = "openai_base_url"
	speechAPI    = "openai_speech_api"
	speechModel  = "openai_speech_model"
	defaultVoice = "openai_voice"
	chatModel    = "openai_model"
)

// Provider describes OpenAI.
func Provider() providers.Provider {
	return providers.Provider{
		Name: name,
		Settings: []providers.Setting{
			{Key: apiKey, Variable: "OPENAI_API_KEY", Kind: providers.Key, Meaning: "Key for OpenAI's voices and summaries"},
			{Key: baseURL, Variable: "OPENAI_BASE_URL", Kind: providers.Address, Meaning: "A server with OpenAI's API, in place of OpenAI"},
			{
				Key: speechAPI, Kind: providers.Choice, Choices: []string{"auto", "realtime", "speech"}, Default: "auto",
				Meaning: "Which API speaks: auto, realtime or speech",
			},
			{Key: speechModel, Meaning: "OpenAI's model for speech"},
			{Key: defaultVoice, Meaning: "OpenAI's default voice"},
			{Key: chatModel, Default: "gpt-6-luna", Meaning: "OpenAI's model for summaries"},
		},
		Voice: &providers.VoiceRole{Locate: locateVoice, Open: openVoice, AtOnce: 8},
		Summarizer: &providers.SummarizerRole{
			Locate: locateChat,
			Open:   func(s providers.Setup) providers.Summarizer { return chat{s} },
		},
	}
}

// locate needs no key for a server of the user's own.
func locate(o providers.Options) providers.Target {
	t := providers.AtURL(cmp.Or(o.Values[baseURL], "https://api.openai.com/v1"))
	if !t.Remote() {
		return t
	}
	if isOpenAI(t.URL) && o.Values[apiKey] == "" {
		return providers.WithoutKey("OPENAI_API_KEY")
	}
	if strings.Trim(t.URL.Path, "/") == "" {
		t.URL.Path = "/v1"
	}
	return t
}

func locateVoice(o providers.Options) providers.Target {
	t := locate(o)
	// Realtime opens a connection, sets up a session and reasons before it speaks.
	t.SlowStart = t.Remote() && usesRealtime(o, t)
	return t
}

// locateChat needs a key unless the user has named this summariser: a base URL alone may be there for a voice server.
func locateChat(o providers.Options) providers.Target {
	if o.Values[apiKey] == "" && !o.Named {
		return providers.WithoutKey("OPENAI_API_KEY")
	}
	return locate(o)
}

// isOpenAI reports OpenAI's own host, or one of its regional ones.
func isOpenAI(u *url.URL) bool {
	return strings.HasSuffix("."+strings.ToLower(u.Hostname()), ".api.openai.com")
}

// usesRealtime is true by default at OpenAI's own host, whose speech endpoint closes on 2027-01-06.
func usesRealtime(o providers.Options, t providers.Target) bool {
	api := o.Values[speechAPI]
	return api == "realtime" || api != "speech" && isOpenAI(t.URL)
}

func openVoice(s providers.Setup) providers.Voice {
	if usesRealtime(s.Options, s.Target) {
		return realtime{s}
	}
	return speech{s}
}

// usualVoice is the project's among the built-in voices, else the user's default, else the first of them.
func usualVoice(s providers.Setup, r providers.Request, builtIn []string) string {
	return cmp.Or(r.ProjectVoice(builtIn), s.Values[defaultVoice], builtIn[0])
}

func describe(names []string) []providers.VoiceInfo {
	var voices []providers.VoiceInfo
	for _, voice := range names {
		voices = append(voices, providers.VoiceInfo{ID: voice, Name: voice})
	}
	return voices
}

func bearer(s providers.Setup) http.Header {
	if s.Values[apiKey] == "" {
		return nil
	}
	return http.Header{"Authorization": {"Bearer " + s.Values[apiKey]}}
}

func client(s providers.Setup) *sdk.Client {
	lateinit.OpenAI()
	cfg := sdk.DefaultConfig(s.Values[apiKey])
	cfg.BaseURL, cfg.HTTPClient = s.Target.URL.String(), s.HTTP
	return sdk.NewClientWithConfig(cfg)
}
