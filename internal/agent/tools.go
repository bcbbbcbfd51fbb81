package agent

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// toolInput is the part of a tool's input that says what it is for.
type toolInput struct {
	Description string `json:"description"`
	Command     string `json:"command"`
	File        string `json:"file_path"`
	Notebook    string `json:"notebook_path"`
	Skill       string `json:"skill"`
	Name        string `json:"name"`
	Agent       string `json:"agent_name"`
	Message     string `json:"message"`
	Questions   []struct {
		Question string `json:"question"`
		Title    string `json:"title"`
	} `json:"questions"`
}

func (p *Payload) input() (in toolInput) {
	lenient(p.ToolInput, &in)
	return in
}

func (in toolInput) question() string {
	if all := in.Questions; len(all) > 0 {
		return cmp.Or(all[0].Question, all[0].Title)
	}
	return ""
}

// action completes "needs permission to". It is never the command itself.
func (p *Payload) action() string {
	in := p.input()
	file := cmp.Or(in.File, in.Notebook)
	file = cmp.Or(file[strings.LastIndexAny(file, `/\`)+1:], "a file")
	switch p.Tool {
	case "Bash", "PowerShell", "run_shell_command", "shell", "exec_command":
		return described(in)
	case "Edit", "MultiEdit", "NotebookEdit", "replace":
		return "edit " + file
	case "Write", "write_file":
		return "write " + file
	case "Read", "read_file":
		return "read " + file
	case "apply_patch":
		return "edit " + patchedFile(in.Command)
	case "Glob", "Grep", "glob", "grep_search":
		return "search files"
	case "WebFetch", "web_fetch":
		return "fetch a web page"
	case "WebSearch", "google_web_search":
		return "search the web"
	case "Agent", "Task":
		return "start a subagent"
	case "Skill", "activate_skill":
		return "use the skill " + cmp.Or(in.Skill, in.Name)
	case "EnterPlanMode", "enter_plan_mode":
		return "switch to plan mode"
	case "":
		return ""
	}
	if server, tool, ok := strings.Cut(strings.TrimPrefix(p.Tool, "mcp__"), "__"); ok {
		return "use " + tool + " from " + server
	}
	return "use " + p.Tool
}

// described fits a command's description, which may be an order, a statement
// or a question, after "to".
func described(in toolInput) string {
	text := strings.TrimRight(strings.TrimSpace(in.Description), ".?!")
	if command := strings.TrimSpace(in.Command); text == "" || text == command || strings.Contains(command, " ") && strings.Contains(text, command) {
		return "run a command"
	}
	for _, opening := range []string{"may i ", "can i ", "should i ", "do you want me to ", "do you want to allow me to ", "do you want to ", "allow me to ", "i need to ", "need to "} {
		if len(text) > len(opening) && strings.EqualFold(text[:len(opening)], opening) {
			text = text[len(opening):]
			break
		}
	}
	verb, _, _ := strings.Cut(text, " ")
	first, size := utf8.DecodeRuneInString(verb)
	if rest := verb[size:]; rest == strings.ToLower(rest) {
		text = string(unicode.ToLower(first)) + text[size:]
	}
	if !isBaseVerb(strings.ToLower(verb)) || !strings.Contains(text, " ") {
		return "run a command: " + text
	}
	return text
}

func isBaseVerb(word string) bool {
	inflected := strings.HasSuffix(word, "ing") && len(word) > 5 || strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss")
	return !inflected && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz-") == "" &&
		!slices.Contains([]string{"the", "a", "an", "i", "we", "it", "allow", "do", "git", "npm"}, word)
}

func patchedFile(patch string) string {
	_, rest, _ := strings.Cut(patch, " File: ")
	path, rest, _ := strings.Cut(rest, "\n")
	if path == "" || strings.Contains(rest, " File: ") {
		return "files"
	}
	return path[strings.LastIndexAny(path, `/\`)+1:]
}

// buildsOrTests reports whether the tool ran a build or a test suite.
func (p *Payload) buildsOrTests() bool {
	runners := strings.Fields("make pytest jest vitest tsc mvn gradle gradlew rspec ctest tox phpunit ninja")
	drivers := strings.Fields("go cargo npm pnpm yarn bun dotnet mix swift bazel docker deno zig")
	for step := range strings.FieldsFuncSeq(p.input().Command, func(r rune) bool { return strings.ContainsRune(";&|\n", r) }) {
		words := slices.DeleteFunc(strings.Fields(step), func(word string) bool {
			return strings.Contains(word, "=") || slices.Contains([]string{"npx", "uv", "run", "python", "python3", "-m", "time"}, word)
		})
		words = append(words, "", "")
		if program := strings.TrimPrefix(words[0], "./"); slices.Contains(runners, program) ||
			slices.Contains(drivers, program) && (strings.HasPrefix(words[1], "test") || strings.HasPrefix(words[1], "build")) {
			return true
		}
	}
	return false
}
