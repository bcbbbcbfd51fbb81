//go:build gc && !go1.27

package lateinit_test

import (
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	_ "github.com/gopxl/beep/v2/mp3"
	_ "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/nats-io/nats.go/jetstream"
	_ "github.com/sashabaranov/go-openai"
	_ "github.com/spf13/viper"
	_ "github.com/yuin/goldmark/v2/parser"
	_ "mvdan.cc/sh/v3/syntax"

	"ttsq/internal/lateinit"
)

func TestEveryListedPackageIsPostponed(t *testing.T) {
	want := map[string]int{"mp3": 3, "nats": 5, "mcp": 4, "openai": 1, "markdown": 3, "shell": 1, "env": 1, "yaml": 1}
	if got := lateinit.Postponed(); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v; a package has been renamed, or is initialised before lateinit", got, want)
	}
}

func TestLibraryIsInitialisedOnce(t *testing.T) {
	lateinit.NATS()
	first := jetstream.ErrJetStreamNotEnabled
	lateinit.NATS()
	if first == nil || any(first) != any(jetstream.ErrJetStreamNotEnabled) {
		t.Errorf("got %v, and then another value", first)
	}
}

// A package that imports a postponed one could use it too early. Those that are
// known here use it only in functions that ttsq calls after lateinit's.
func TestNoOtherPackageUsesAPostponedOne(t *testing.T) {
	source, err := os.ReadFile("postpone.go")
	if err != nil {
		t.Fatal(err)
	}
	var postponed []string
	for word := range strings.FieldsSeq(string(source)) {
		if path, isTask := strings.CutSuffix(word, "..inittask"); isTask {
			postponed = append(postponed, strings.ReplaceAll(path, "%2e", "."))
		}
	}
	wrappers := []string{
		"github.com/hajimehoshi/go-mp3", "github.com/gopxl/beep/v2/mp3", "github.com/modelcontextprotocol/go-sdk/auth",
		"github.com/spf13/viper/internal/encoding/dotenv", "github.com/spf13/viper/internal/encoding/yaml", "github.com/spf13/viper",
		"github.com/modelcontextprotocol/go-sdk/internal/jsonrpc2", "github.com/modelcontextprotocol/go-sdk/jsonrpc",
		"mvdan.cc/sh/v3/syntax", "github.com/yuin/goldmark/v2/text",
	}
	late := slices.Concat(postponed, wrappers)
	listing, err := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "ttsq/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		importer, imports := paths[0], paths[1:]
		if slices.Contains(late, importer) || slices.Contains(imports, "ttsq/internal/lateinit") {
			continue
		}
		for _, path := range imports {
			if slices.Contains(late, path) {
				t.Errorf("%s imports %s, but not lateinit", importer, path)
			}
		}
	}
}
