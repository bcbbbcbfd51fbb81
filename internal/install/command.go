package install

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/tailscale/hujson"

	"ttsq/internal/hint"
)

// Program returns the path that hooks should call: the one that ttsq was
// started by. A link is not followed, since an upgrade may repoint it.
func Program() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	if strings.Contains(filepath.ToSlash(self), "/go-build") {
		return "", hint.With(errors.New("this ttsq is a temporary build, which hooks could not find later"), "run `go install ./cmd/ttsq`, then `ttsq install`")
	}
	if called, err := exec.LookPath(os.Args[0]); err == nil && SameFile(called, self) {
		return filepath.Abs(called)
	}
	return self, nil
}

// SameFile reports whether two paths lead to one file.
func SameFile(a, b string) bool {
	first, err1 := os.Stat(a)
	second, err2 := os.Stat(b)
	return err1 == nil && err2 == nil && os.SameFile(first, second)
}

// Call is a hook command that runs ttsq and nothing else.
type Call struct {
	Variables []string // NAME=value words in front
	Program   string
	Args      []string
}

// ParseCall recognises ttsq by its program's name and first argument, so a
// script that only mentions it is left alone.
func ParseCall(command string) (Call, bool) {
	if runtime.GOOS == "windows" {
		command = strings.ReplaceAll(strings.TrimPrefix(command, "& "), `\`, "/")
	}
	words, err := shellquote.Split(command)
	i := slices.IndexFunc(words, func(word string) bool {
		name, _, assigns := strings.Cut(word, "=")
		return !assigns || strings.Contains(name, "/")
	})
	if err != nil || i < 0 || i+1 == len(words) || words[i+1] != "hook" || strings.ContainsAny(strings.Join(words[i+1:], ""), ";&|<>$`") {
		return Call{}, false
	}
	name := strings.TrimSuffix(strings.ToLower(filepath.Base(words[i])), ".exe")
	self, _ := os.Executable()
	return Call{words[:i], words[i], words[i+1:]}, name == "ttsq" || SameFile(words[i], self)
}

// Path finds the program as a shell would.
func (c Call) Path() (string, error) {
	home, _ := os.UserHomeDir()
	return exec.LookPath(strings.NewReplacer("~/", home+"/", "$HOME", home, "${HOME}", home).Replace(c.Program))
}

// repoint rewrites a hook that calls some other copy of ttsq, or none.
func (c Call) repoint(hook *hujson.Value, program, agent string) {
	if path, err := c.Path(); err == nil && SameFile(path, program) {
		return
	}
	line := program
	if args, _ := member(hook, "args"); args == nil {
		line = quoteProgram(program, agent) + " " + quote(c.Args...)
		for _, variable := range slices.Backward(c.Variables) {
			name, value, _ := strings.Cut(variable, "=")
			line = name + "=" + quote(value) + " " + line
		}
	}
	command, _ := member(hook, "command")
	command.Value = hujson.String(line)
}

func commandLine(program, agent string) string {
	return quoteProgram(program, agent) + " hook " + agent
}

func quote(words ...string) string { return shellquote.Join(words...) }
