//go:build unix

package queue

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// detach starts cmd in a session of its own, with the socket already open, so
// that the next sender finds a player even while this one is still starting.
func (q Queue) detach(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	// Whatever else the caller left open, it may be waiting for its end.
	open, _ := os.ReadDir("/dev/fd")
	for _, entry := range open {
		if fd, _ := strconv.Atoi(entry.Name()); fd > syscall.Stderr {
			syscall.CloseOnExec(fd)
		}
	}
	l, err := q.listen()
	if err != nil {
		return cmd.Start()
	}
	defer func() { _ = l.Close() }()
	socket, err := l.(*net.UnixListener).File()
	if err != nil {
		return err
	}
	defer func() { _ = socket.Close() }()
	cmd.ExtraFiles = []*os.File{socket}
	return cmd.Start()
}

func inheritedListener() net.Listener {
	const fd = 3
	if _, err := syscall.Getsockname(fd); err != nil { // the sender could not open one
		return nil
	}
	socket := os.NewFile(fd, "player.sock")
	defer func() { _ = socket.Close() }()
	l, _ := net.FileListener(socket)
	return l
}

// shortDir holds the socket when the state folder's path is too long. Keys go
// through that socket, so the folder must be this user's alone.
func shortDir() (string, error) {
	dir := fmt.Sprintf("/tmp/ttsq-%d", os.Getuid())
	_ = os.Mkdir(dir, 0o700)
	info, err := os.Lstat(dir)
	if err != nil {
		return "", err
	}
	if owner, ok := info.Sys().(*syscall.Stat_t); !ok || int(owner.Uid) != os.Getuid() || !info.IsDir() || info.Mode().Perm() != 0o700 {
		return "", fmt.Errorf("%s is not a private folder of this user", dir)
	}
	return dir, nil
}
