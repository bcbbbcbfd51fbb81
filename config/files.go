package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"github.com/spf13/viper"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"ttsq/config/tomledit"
	"ttsq/config/value"
	"ttsq/internal/lateinit"
	"ttsq/internal/store"
)

const (
	mostSettings = 1000 // in one file
	mostKeyParts = 4 * mostSettings
	// keyDelimiter stands in for viper's dot, which would split a subagent type or a project's name.
	keyDelimiter = "\x00"
)

// An entry is one assignment in one layer.
type entry struct {
	key    string
	text   string
	items  []string // not nil for an array
	source source
}

// assignTo gives v the entry's value.
func (e entry) assignTo(v value.Value) error {
	if e.items == nil {
		return v.Set(strings.TrimSpace(e.text))
	}
	if many, ok := v.(value.Many); ok {
		return many.SetAll(e.items)
	}
	return errors.New("want one value, not a list")
}

// source is where an entry stands. Its line is worked out only when it is shown, which a hook seldom does.
type source struct {
	file     string
	name     string                    // "$VARIABLE" or "--flag"
	document func() *tomledit.Document // of a TOML file
	path     []string                  // of the key in it
}

func (s source) String() string {
	if s.path != nil {
		return fmt.Sprintf("%s line %d", s.file, s.document().LineOf(s.path))
	}
	return strings.TrimSpace(s.file + " " + s.name)
}

func readText(path string) (string, error) {
	data, err := store.ReadSmall(path)
	if len(data) == 0 {
		return "", err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(data), err
}

func parse(format, text string) (*viper.Viper, error) {
	lateinit.ViperFormat(format)
	v := viper.NewWithOptions(viper.KeyDelimiter(keyDelimiter))
	v.SetConfigType(format)
	return v, v.ReadConfig(strings.NewReader(text))
}

func readTOML(path string) ([]entry, error) {
	text, err := readText(path)
	if text == "" {
		return nil, err
	}
	return parseTOML(path, text)
}

func parseTOML(path, text string) ([]entry, error) {
	document := sync.OnceValue(func() *tomledit.Document { return tomledit.Parse(text) })
	// The decoder's time grows with the square of the keys, so they are counted first if there may be too many.
	if strings.Count(text, "=")+strings.Count(text, "[")+strings.Count(text, ".") > mostSettings && document().Size() > mostKeyParts {
		return nil, fmt.Errorf("%s is over the limit of %d settings", path, mostSettings)
	}
	v, err := parse("toml", tomledit.LowerKeys(text))
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		return nil, fmt.Errorf("%s line %d: %s", path, line, strings.TrimPrefix(syntax.Error(), "toml: "))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	keys := v.AllKeys()
	if len(keys) > mostSettings {
		return nil, fmt.Errorf("%s is over the limit of %d settings", path, mostSettings)
	}
	slices.Sort(keys)
	entries := make([]entry, len(keys))
	for i, key := range keys {
		parts := strings.Split(key, keyDelimiter)
		e := entry{key: strings.Join(parts, "."), source: source{file: path, document: document, path: parts}}
		switch parsed := v.Get(key).(type) {
		case []any:
			e.items = make([]string, len(parsed))
			for i, item := range parsed {
				e.items[i] = fmt.Sprint(item)
			}
		default:
			e.text = fmt.Sprint(parsed)
		}
		entries[i] = e
	}
	return entries, nil
}

// readEnvFile returns the NAME=value pairs of the user's own file.
func readEnvFile(path string) ([]string, error) {
	text, err := readText(path)
	if text == "" {
		return nil, err
	}
	pairs, err := parseEnv(text)
	if err != nil {
		// The parser's own message quotes the line, which may hold a key.
		bad := slices.IndexFunc(strings.Split(text, "\n"), func(line string) bool {
			_, err := parseEnv(line)
			return err != nil
		})
		return nil, fmt.Errorf("%s line %d: want NAME=value", path, bad+1)
	}
	return pairs, nil
}

func parseEnv(text string) ([]string, error) {
	v, err := parse("env", text)
	var pairs []string
	for _, name := range slices.Sorted(slices.Values(v.AllKeys())) {
		pairs = append(pairs, strings.ToUpper(name)+"="+v.GetString(name))
	}
	return pairs, err
}

const mostProjectVariables = 100

// unreadable stands for a value in a project's .env that ttsq will not work out.
const unreadable = "$"

// readProjectEnv returns the wanted variables of a project's .env. The rest of that
// file is the project's business, its faults included, and no variable may expand another.
func readProjectEnv(path string, wanted func(name string) bool) []string {
	text, _ := readText(path)
	var pairs []string
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		name, _, assigns := strings.Cut(strings.TrimPrefix(strings.TrimSpace(line), "export "), "=")
		name = strings.ToUpper(strings.TrimSpace(name))
		if !assigns || !wanted(name) {
			continue
		}
		if len(pairs) >= mostProjectVariables {
			return append(pairs, prefixed(localOnly)+"="+unreadable) // which counts as broken, in case a wish follows
		}
		parsed, err := parseEnv(line)
		if err != nil || len(parsed) != 1 || strings.Contains(line, "$") {
			parsed = []string{name + "=" + unreadable}
		}
		pairs = append(pairs, parsed[0])
	}
	return pairs
}
