//go:build gc && !go1.27

// This file depends on the type initTask in Go's runtime/proc.go. Before a newer
// Go is allowed above, compare that type with task, and run this package's tests.

package lateinit

import "unsafe"

// A task is the linker's record of one package's initialisation.
type task struct {
	state uint32
	count uint32  // of functions
	first uintptr // the address of the first function, which the others follow
}

// The states of a task. The runtime passes over one that is done.
const (
	notBegun = 0
	done     = 2
)

//go:linkname mp3Huffman github.com/hajimehoshi/go-mp3/internal/huffman..inittask
var mp3Huffman task

//go:linkname mp3Data github.com/hajimehoshi/go-mp3/internal/maindata..inittask
var mp3Data task

//go:linkname mp3Frame github.com/hajimehoshi/go-mp3/internal/frame..inittask
var mp3Frame task

//go:linkname natsCompression github.com/klauspost/compress/flate..inittask
var natsCompression task

//go:linkname natsIDs github.com/nats-io/nuid..inittask
var natsIDs task

//go:linkname natsKeys github.com/nats-io/nkeys..inittask
var natsKeys task

//go:linkname natsClient github.com/nats-io/nats%2ego..inittask
var natsClient task

//go:linkname natsJetStream github.com/nats-io/nats.go/jetstream..inittask
var natsJetStream task

//go:linkname mcpJSON github.com/modelcontextprotocol/go-sdk/internal/json..inittask
var mcpJSON task

//go:linkname mcpSchema github.com/google/jsonschema-go/jsonschema..inittask
var mcpSchema task

//go:linkname mcpOAuth github.com/modelcontextprotocol/go-sdk/oauthex..inittask
var mcpOAuth task

//go:linkname mcpSDK github.com/modelcontextprotocol/go-sdk/mcp..inittask
var mcpSDK task

//go:linkname openAIClient github.com/sashabaranov/go-openai..inittask
var openAIClient task

//go:linkname markdownTables github.com/yuin/goldmark/v2/util..inittask
var markdownTables task

//go:linkname markdownNodes github.com/yuin/goldmark/v2/ast..inittask
var markdownNodes task

//go:linkname markdownParser github.com/yuin/goldmark/v2/parser..inittask
var markdownParser task

//go:linkname shellFiles mvdan.cc/sh/v3/fileutil..inittask
var shellFiles task

//go:linkname dotEnvParser github.com/subosito/gotenv..inittask
var dotEnvParser task

//go:linkname yamlParser go.yaml.in/yaml/v3..inittask
var yamlParser task

func init() { //nolint:gochecknoinits // it has to run before the libraries' own
	mp3.postpone(&mp3Huffman, &mp3Data, &mp3Frame)
	nats.postpone(&natsCompression, &natsIDs, &natsKeys, &natsClient, &natsJetStream)
	mcp.postpone(&mcpJSON, &mcpSchema, &mcpOAuth, &mcpSDK)
	openAI.postpone(&openAIClient)
	markdown.postpone(&markdownTables, &markdownNodes, &markdownParser)
	shell.postpone(&shellFiles)
	dotEnv.postpone(&dotEnvParser)
	yaml.postpone(&yamlParser)
}

// postpone leaves alone a package that is initialised already, or is not in this program.
func (l *library) postpone(tasks ...*task) {
	for _, t := range tasks {
		if t.state == notBegun && t.count > 0 {
			t.state = done
			l.postponed = append(l.postponed, t)
		}
	}
}

func (t *task) run() {
	addresses := unsafe.Slice(&t.first, t.count)
	for i := range addresses {
		function := &addresses[i] // a func value is a pointer to the address of its code
		(*(*func())(unsafe.Pointer(&function)))()
	}
}
