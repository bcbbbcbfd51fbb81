package providers

import (
	"context"

	"ttsq/config"
)

// voiceEntry is a row of the table of voices.
type voiceEntry struct {
	locate func(*config.Settings, config.Keys) target
	open   func(*call) Voice
	// list is nil for a provider with no voices to choose from.
	list func(context.Context, *call) ([]VoiceInfo, error)
	// chosen names, without the network, the voice that would speak a request.
	// Services have it, for the cache.
	chosen func(*call, Request) string
}

func voiceTable() map[string]voiceEntry {
	return map[string]voiceEntry{
		"elevenlabs": {locateElevenLabs, func(c *call) Voice { return elevenLabs{c} }, listElevenLabs, chosenElevenLabs},
		"openai":     {locateOpenAIVoice, openOpenAIVoice, listOpenAI, chosenOpenAI},
		"say":        {locateSay, func(c *call) Voice { return say{c} }, listSay, nil},
		"windows":    {locateSAPI, func(c *call) Voice { return sapi{c} }, listSAPI, nil},
		"command":    {locateCommand, func(c *call) Voice { return command{c} }, nil, nil},
		"espeak":     {locateEspeak, func(c *call) Voice { return espeak{c} }, listEspeak, nil},
	}
}

// summarizerEntry is a row of the table of summarisers.
type summarizerEntry struct {
	// locate is told whether the user named the provider in summarizers.
	locate func(s *config.Settings, k config.Keys, named bool) target
	open   func(*call) model
	// agent is the one whose replies this company wrote.
	agent string
}

func summarizerTable() map[string]summarizerEntry {
	return map[string]summarizerEntry{
		"openai":    {locateOpenAIChat, func(c *call) model { return openAIChat{c} }, "codex"},
		"anthropic": {locateAnthropic, func(c *call) model { return anthropic{c} }, "claude"},
		"ollama":    {locateOllama, func(c *call) model { return ollama{c} }, ""},
	}
}
