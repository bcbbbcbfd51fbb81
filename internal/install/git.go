package install

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// git runs in the project that holds a settings file, which lies one folder down.
func git(file string, args ...string) (string, error) {
	out, err := exec.Command("git", append([]string{"-C", filepath.Dir(filepath.Dir(file))}, args...)...).Output()
	return strings.TrimSpace(string(out)), err
}

// Committed reports whether git tracks a project's settings file.
func Committed(file string) bool {
	_, err := git(file, "ls-files", "--error-unmatch", "--", file)
	return err == nil
}

// excludeEntry finds the clone's own list of ignored files, and the file's line for it.
func excludeEntry(file string) (list string, line []byte, ok bool) {
	list, err1 := git(file, "rev-parse", "--path-format=absolute", "--git-path", "info/exclude")
	prefix, err2 := git(file, "rev-parse", "--show-prefix")
	return list, []byte("\n/" + prefix + filepath.Base(filepath.Dir(file)) + "/" + filepath.Base(file) + "\n"), err1 == nil && err2 == nil
}

// exclude keeps the file out of commits, and reports whether that took a change.
func exclude(file string) bool {
	list, line, ok := excludeEntry(file)
	if _, notIgnored := git(file, "check-ignore", "-q", "--", file); !ok || notIgnored == nil {
		return false
	}
	old, _ := os.ReadFile(list)
	return replace(list, append(old, line...)) == nil
}

func include(file string) {
	if list, line, ok := excludeEntry(file); ok {
		if old, err := os.ReadFile(list); err == nil {
			_ = replace(list, bytes.Replace(old, line, nil, 1))
		}
	}
}
