// Package incoming reads the JSON that an agent sends to a hook.
package incoming

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"ttsq/internal/store"
	"ttsq/speech/redact"
	"ttsq/speech/words"
)

// MaxPayload is the most bytes that a hook reads.
const MaxPayload = 64 << 20

const maxPath = 4096

// Payload is one JSON object from an agent.
type Payload struct {
	// Flaw says what was wrong with a field that was left out.
	Flaw string
	// Err says why no event could be made of the payload.
	Err error
	// Acknowledgement is what the client that sent the payload wants printed.
	Acknowledgement string

	raw []byte
}

// Decode reads one JSON object and does not wait for the end of the input.
func Decode(in io.Reader) (*Payload, error) {
	limited := &io.LimitedReader{R: in, N: MaxPayload + 1}
	text := transform.NewReader(bufio.NewReaderSize(limited, 16<<10), unicode.BOMOverride(transform.Nop))
	raw, err := jsontext.NewDecoder(text, store.Dialect()).ReadValue()
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case len(raw) > MaxPayload || err != nil && limited.N == 0:
		return nil, errors.New("the payload is over the limit of 64 MiB")
	case errors.Is(err, io.EOF):
		return nil, errors.New("the payload is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the payload is cut off")
	case isSyntax:
		return nil, fmt.Errorf("the payload is not valid JSON at byte %d: %w", syntax.ByteOffset, syntax.Err)
	case err != nil:
		return nil, err
	case raw.Kind() != '{':
		return nil, errors.New("the payload is not a JSON object")
	}
	return &Payload{raw: raw}, nil
}

// Decode fills v with the fields that have the right type, and notes one that has not.
func (p *Payload) Decode(v any) {
	if wrong, ok := errors.AsType[*json.SemanticError](store.Decode(p.raw, v)); ok {
		p.Flaw = fmt.Sprintf("the payload's %.40q has the wrong type", wrong.JSONPointer.LastToken())
		Lenient(p.raw, v)
	}
}

// Refuse keeps the first reason why the payload is of no use.
func (p *Payload) Refuse(why error) {
	switch {
	case p.Err != nil:
	case p.Flaw != "":
		p.Err = errors.New(p.Flaw)
	default:
		p.Err = why
	}
}

// Path returns "" for a text that is too long to be a path.
func (p *Payload) Path(text string) string {
	if len(text) > maxPath {
		p.Flaw = "a path in the payload is too long to be one"
		return ""
	}
	return text
}

// Lenient decodes the fields that have the right type and leaves the rest.
func Lenient(raw []byte, v any) {
	if len(raw) > 0 {
		_ = json.Unmarshal(raw, v, store.Dialect(), jsonv1.ReportErrorsWithLegacySemantics(true))
	}
}

// Excerpt returns the payload for the log: its fields as plain lines, without
// code blocks or secrets, and no longer than 8 KB.
func (p *Payload) Excerpt(secrets []string) string {
	const most = 8 << 10
	var lines strings.Builder
	name := ""
	for dec := jsontext.NewDecoder(bytes.NewBuffer(p.raw), store.Dialect()); lines.Len() < most; {
		token, err := dec.ReadToken()
		if err != nil {
			break
		}
		switch kind, count := dec.StackIndex(dec.StackDepth()); {
		case strings.ContainsRune("{}[]", rune(token.Kind())):
		case kind == '{' && count%2 == 1:
			name = token.String()
		default:
			value := words.Scrub(token.String(), secrets)
			if name == "command" || name == "description" {
				value = redact.Arguments(value)
			}
			lines.WriteString(redact.Text(fmt.Sprintf("%q: \"%s\"\n", name, value), secrets))
		}
	}
	return strings.ToValidUTF8(lines.String()[:min(most, lines.Len())], "")
}

// StringOf returns "" for a value that is not a string.
func StringOf(value jsontext.Value) (text string) {
	Lenient(value, &text)
	return text
}

// Checksum is the same for a payload that comes twice.
func (p *Payload) Checksum() uint32 { return crc32.ChecksumIEEE(p.raw) }
