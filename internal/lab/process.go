//go:build linux

package lab

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// Players lists this home's players.
func (h *Home) Players() (pids []int) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, _ := strconv.Atoi(entry.Name())
		if line, _ := os.ReadFile("/proc/" + entry.Name() + "/cmdline"); !bytes.Contains(line, []byte("\x00player\x00")) {
			continue
		}
		if env, _ := os.ReadFile("/proc/" + entry.Name() + "/environ"); bytes.Contains(env, []byte("HOME="+h.Dir+"\x00")) {
			pids = append(pids, pid)
		}
	}
	return pids
}

// KillPlayers ends this home's players without warning.
func (h *Home) KillPlayers() {
	for _, pid := range h.Players() {
		_ = syscall.Kill(pid, syscall.SIGKILL)
		Until(h.T, "the player to die", func() bool {
			tasks, _ := os.ReadDir("/proc/" + strconv.Itoa(pid) + "/task")
			return len(tasks) <= 1 && !slices.Contains(h.Players(), pid)
		})
	}
}

// Status reads a number from a process's status, such as VmRSS in kB.
func Status(path, field string) int {
	data, _ := os.ReadFile("/proc/" + path + "/status")
	_, rest, _ := strings.Cut(string(data), "\n"+field+":")
	n, _ := strconv.Atoi(append(strings.Fields(rest), "")[0])
	return n
}

// WakeUps counts how often a process's threads have gone back to sleep.
func WakeUps(pid int) (n int) {
	dir := strconv.Itoa(pid) + "/task/"
	tasks, _ := os.ReadDir("/proc/" + dir)
	for _, task := range tasks {
		n += Status(dir+task.Name(), "voluntary_ctxt_switches")
	}
	return n
}
