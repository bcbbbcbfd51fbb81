// Package lateinit initialises some libraries when they are first needed.
//
// Go initialises every package of a program before main. These libraries build tables and
// compile patterns then, which would be a quarter of the time of a hook that uses none of them.
// So code that uses one calls its function here first. Each may be called any number of times.
//
// This package must import nothing that imports "unicode", as "fmt" and "strings" do. Go initialises
// packages in the order of their paths, each after its imports, and all these libraries wait for "unicode".
package lateinit

import "sync"

// A library is packages that are initialised together.
type library struct {
	once      sync.Once
	postponed []*task // each after those that it imports
}

var mp3, nats, mcp, openAI, markdown, shell, dotEnv, yaml library

// MP3 readies the decoder behind beep's package mp3.
func MP3() { mp3.initialise() }

// NATS readies the NATS client and JetStream.
func NATS() { nats.initialise() }

// MCP readies the MCP SDK.
func MCP() { mcp.initialise() }

// OpenAI readies go-openai.
func OpenAI() { openAI.initialise() }

// Markdown readies goldmark.
func Markdown() { markdown.initialise() }

// Shell readies the parser of shell commands.
func Shell() { shell.initialise() }

// ViperFormat readies the parser that viper has for a format.
func ViperFormat(format string) {
	switch format {
	case "env", "dotenv":
		dotEnv.initialise()
	case "yaml", "yml":
		yaml.initialise()
	}
}

func (l *library) initialise() {
	l.once.Do(func() {
		for _, t := range l.postponed {
			t.run()
		}
	})
}
