package mock

import (
	"net/http"
	"slices"
)

// speechVoices are those of a Kokoro server, which also answers to OpenAI's names.
func speechVoices() []string {
	return []string{"af_heart", "am_adam", "alloy", "echo", "fable", "nova", "onyx", "shimmer"}
}

func (s *Server) openAISpeech(w http.ResponseWriter, r *http.Request) {
	var body struct {
		Model, Input, Voice string
		Speed               float64
		Format              string `json:"response_format"`
	}
	decode(r, &body)
	x := s.receive(w, r, Request{
		Endpoint: OpenAISpeech, Key: bearer(r), Text: body.Input, Voice: body.Voice, Model: body.Model, Speed: body.Speed,
	})
	switch {
	case x == nil:
	case x.Text == "" || x.Model == "" || body.Format != "wav":
		x.invalid("The mock needs input and a model, and makes only wav.")
	case !slices.Contains(speechVoices(), x.Voice):
		x.invalid("Voice not found.")
	default:
		x.stream("audio/wav", WAVHeader())
	}
}

func (s *Server) openAIVoices(w http.ResponseWriter, r *http.Request) {
	if x := s.receive(w, r, Request{Endpoint: OpenAIVoices, Key: bearer(r)}); x != nil {
		x.reply(http.StatusOK, map[string][]string{"voices": speechVoices()})
	}
}
