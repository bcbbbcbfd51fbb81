//go:build unix

package queue

import (
	"cmp"
	"fmt"
	"net"
	"os"
	"strconv"
	"syscall"
	"time"

	"ttsq/config"
)

// detach starts a program in a session of its own, with the socket already open,
// so that the next sender finds a player even while this one is still starting.
// It avoids os/exec, whose first use forks once more to probe the kernel.
func (q Queue) detach(argv []string, stdin *os.File, withSocket bool) (pid int, err error) {
	null, err := syscall.Open(os.DevNull, syscall.O_WRONLY|syscall.O_CLOEXEC, 0)
	if err != nil {
		return 0, err
	}
	defer func() { _ = syscall.Close(null) }()
	files := []uintptr{stdin.Fd(), uintptr(null), uintptr(null)}
	if withSocket {
		if socket, err := q.listenForChild(); err == nil {
			defer func() { _ = syscall.Close(socket) }()
			files = append(files, uintptr(socket))
		}
	}
	closeAllOnExec() // whatever else the caller left open, it may be waiting for its end
	pid, err = syscall.ForkExec(argv[0], argv, &syscall.ProcAttr{
		Dir: "/", Env: config.BareEnvironment(), Files: files, Sys: &syscall.SysProcAttr{Setsid: true},
	})
	if err == nil {
		// A long-lived sender must reap it. A hook has gone by then, and is spared a thread.
		time.AfterFunc(time.Second, func() { _, _ = syscall.Wait4(pid, nil, 0, nil) })
	}
	return pid, err
}

func closeEachOnExec() {
	open, _ := os.ReadDir("/dev/fd")
	for _, entry := range open {
		if fd, _ := strconv.Atoi(entry.Name()); fd > syscall.Stderr {
			syscall.CloseOnExec(fd)
		}
	}
}

// listenForChild is listen without package net, whose first listener would cost a hook 0.1 ms.
func (q Queue) listenForChild() (socket int, err error) {
	const backlog = 4096
	path, err := q.socketPath()
	if err != nil {
		return 0, err
	}
	socket, err = syscall.Socket(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return 0, err
	}
	_ = syscall.Unlink(path)
	err = cmp.Or(syscall.Bind(socket, &syscall.SockaddrUnix{Name: path}), syscall.Chmod(path, 0o600), syscall.Listen(socket, backlog))
	if err != nil {
		_ = syscall.Close(socket)
	}
	return socket, err
}

// resume lets a player go on that has been stopped, and does nothing to one that runs.
func resume(pid int) { _ = syscall.Kill(pid, syscall.SIGCONT) }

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
	dir := fmt.Sprintf("/tmp/ttsq-%d", os.Geteuid())
	_ = os.Mkdir(dir, 0o700)
	info, err := os.Lstat(dir)
	if err != nil {
		return "", err
	}
	owner, ok := info.Sys().(*syscall.Stat_t)
	if !ok || int(owner.Uid) != os.Geteuid() || !info.IsDir() || info.Mode().Perm() != 0o700 {
		return "", fmt.Errorf("%s is not a private folder of this user", dir)
	}
	return dir, nil
}
