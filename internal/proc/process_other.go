//go:build !linux

package proc

import (
	"errors"
	"os"
	"runtime"
	"syscall"
)

func started(pid int) (string, bool) {
	if pid <= 0 {
		return "", false
	}
	p, err := os.FindProcess(pid)
	if err != nil {
		return "", false
	}
	defer func() { _ = p.Release() }()
	// On Windows, finding a process has already opened it.
	return "", runtime.GOOS == "windows" || !errors.Is(p.Signal(syscall.Signal(0)), os.ErrProcessDone)
}

func space() string { return "" }

// Ancestor finds nothing: only Linux shows other processes' arguments cheaply.
func Ancestor(string) Process { return Process{} }
