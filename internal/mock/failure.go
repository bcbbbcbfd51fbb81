package mock

import (
	"io"
	"net/http"
)

// Failure is a way for an endpoint to go wrong.
type Failure string

// The failures of any endpoint.
const (
	None        Failure = ""
	BadKey      Failure = "bad-key" // the message repeats the key
	Quota       Failure = "quota"
	RateLimit   Failure = "rate-limit" // with Retry-After: 120
	ServerError Failure = "server-error"
	NotFound    Failure = "not-found" // the voice, or the model
	Hang        Failure = "hang"      // no answer at all
	Empty       Failure = "empty"     // a success with nothing in it
	HTML        Failure = "html"      // a 200 with a web page
)

// The failures of voices alone.
const (
	Break   Failure = "break"   // the connection drops after half the audio
	Stall   Failure = "stall"   // nothing follows half the audio
	Endless Failure = "endless" // the audio never ends
	Answer  Failure = "answer"  // Realtime answers the text instead of reading it
	AddOn   Failure = "add-on"  // Realtime reads the text, then answers it
)

// refuse answers with the set failure, if it is one that replaces the answer.
func (x *exchange) refuse() bool {
	elevenLabs := x.Endpoint == ElevenLabs || x.Endpoint == ElevenLabsVoices
	switch f := x.failure; {
	case f == BadKey:
		x.complain(http.StatusUnauthorized, "invalid_api_key", "Incorrect API key provided: "+x.Key+"\x1b[31m")
	case f == Quota && elevenLabs:
		x.complain(http.StatusUnauthorized, "quota_exceeded", "This request exceeds your quota.")
	case f == Quota && x.Endpoint == Anthropic:
		x.complain(http.StatusBadRequest, "invalid_request_error", "Your credit balance is too low.")
	case f == Quota:
		x.complain(http.StatusTooManyRequests, "insufficient_quota", "You exceeded your current quota.")
	case f == RateLimit:
		x.w.Header().Set("Retry-After", "120")
		x.complain(http.StatusTooManyRequests, "rate_limit_exceeded", "Too many requests.")
	case f == ServerError:
		x.complain(http.StatusServiceUnavailable, "server_error", "Try again later.")
	case f == NotFound && elevenLabs:
		x.noSuchVoice()
	case f == NotFound:
		x.complain(http.StatusNotFound, "model_not_found", "The model does not exist.")
	case f == Hang:
		x.hang()
	case f == Empty && x.Endpoint != Realtime:
		x.w.WriteHeader(http.StatusOK)
	case f == HTML:
		x.w.Header().Set("Content-Type", "text/html")
		_, _ = io.WriteString(x.w, "<!DOCTYPE html><html><body>Sign in to use this network.</body></html>")
	default:
		return false
	}
	return true
}

type complaint struct {
	Type    string `json:"type,omitzero"`
	Code    string `json:"code,omitzero"`
	Status  string `json:"status,omitzero"`
	Message string `json:"message"`
}

// complain answers with an error in the shape that the endpoint's maker uses.
func (x *exchange) complain(status int, code, message string) {
	var body struct {
		Type   string    `json:"type,omitzero"`
		Error  complaint `json:"error,omitzero"`
		Detail complaint `json:"detail,omitzero"`
	}
	switch x.Endpoint {
	case ElevenLabs, ElevenLabsVoices:
		body.Detail = complaint{Status: code, Message: message}
	case Anthropic:
		body.Type, body.Error = "error", complaint{Type: code, Message: message}
	default:
		body.Error = complaint{Type: code, Code: code, Message: message}
	}
	x.reply(status, body)
}

func (x *exchange) invalid(message string) {
	x.complain(http.StatusBadRequest, "invalid_request_error", message)
}
