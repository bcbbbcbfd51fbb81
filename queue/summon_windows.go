package queue

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/windows"
)

// detach starts cmd with a hidden console of its own, outside the agent's job
// if the job allows that. A socket cannot be inherited here, so two senders
// may each start a player; the loser passes its keys to the winner.
func (Queue) detach(cmd *exec.Cmd) error {
	const flags = windows.CREATE_NO_WINDOW | windows.CREATE_NEW_PROCESS_GROUP
	inJob := *cmd
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: flags | windows.CREATE_BREAKAWAY_FROM_JOB}
	if cmd.Start() == nil {
		return nil
	}
	*cmd = inJob
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: flags}
	return cmd.Start()
}

func inheritedListener() net.Listener { return nil }

// shortDir holds the socket when the state folder's path is too long.
func shortDir() (string, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(home, ".ttsq")
	return dir, os.MkdirAll(dir, 0o700)
}
