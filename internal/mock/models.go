package mock

import (
	"encoding/json"
	"net/http"
)

// DefaultSummary is what the models of a new server answer.
const DefaultSummary = "The model says the work is finished."

type message struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

// prompt is a request to any of the models.
type prompt struct {
	Model, System       string
	Messages            []message
	Temperature         *float64
	MaxTokens           int `json:"max_tokens"`
	MaxCompletionTokens int `json:"max_completion_tokens"`
}

func (p prompt) request(e Endpoint, key string) Request {
	req := Request{Endpoint: e, Key: key, Model: p.Model, Instructions: p.System}
	for _, m := range p.Messages {
		if m.Role == "user" {
			req.Text += m.Content
		} else {
			req.Instructions += m.Content
		}
	}
	return req
}

func (s *Server) chat(e Endpoint) http.HandlerFunc {
	type choice struct {
		Message message `json:"message"`
		Finish  string  `json:"finish_reason"`
	}
	return func(w http.ResponseWriter, r *http.Request) {
		var p prompt
		decode(r, &p)
		switch x := s.receive(w, r, p.request(e, bearer(r))); {
		case x == nil:
		case x.Model == "" || x.Text == "":
			x.invalid("A model and a message are required.")
		case e == OpenAIChat && p.MaxTokens != 0:
			x.invalid("Unsupported parameter: max_tokens. Use max_completion_tokens.")
		case e == Ollama && p.MaxCompletionTokens != 0:
			x.invalid("Ollama would ignore max_completion_tokens.")
		default:
			x.reply(http.StatusOK, map[string][]choice{"choices": {{message{"assistant", x.summary}, "stop"}}})
		}
	}
}

func (s *Server) anthropic(w http.ResponseWriter, r *http.Request) {
	type block struct {
		Type     string `json:"type"`
		Text     string `json:"text,omitzero"`
		Thinking string `json:"thinking,omitzero"`
	}
	var p prompt
	decode(r, &p)
	switch x := s.receive(w, r, p.request(Anthropic, r.Header.Get("X-Api-Key"))); {
	case x == nil:
	case x.Key == "":
		x.complain(http.StatusUnauthorized, "authentication_error", "x-api-key header is required")
	case r.Header.Get("Anthropic-Version") == "" || x.Model == "" || p.MaxTokens == 0:
		x.invalid("anthropic-version, model and max_tokens are required.")
	case p.Temperature != nil || len(p.Messages) != 1 || p.Messages[0].Role != "user":
		x.invalid("The model takes no temperature or prefill.")
	default:
		x.reply(http.StatusOK, struct {
			Content []block `json:"content"`
			Stop    string  `json:"stop_reason"`
		}{[]block{{Type: "thinking", Thinking: "One sentence will do."}, {Type: "text", Text: x.summary}}, "end_turn"})
	}
}

// ollamaModels lists, before the one that can summarise, two that must not be chosen.
func (s *Server) ollamaModels(w http.ResponseWriter, r *http.Request) {
	if x := s.receive(w, r, Request{Endpoint: OllamaModels}); x != nil {
		x.reply(http.StatusOK, json.RawMessage(
			`{"object":"list","data":[{"id":"nomic-embed-text:latest"},{"id":"big:120b-cloud"},{"id":"small:1b"}]}`))
	}
}
