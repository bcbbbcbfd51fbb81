//go:build unix && !linux

package queue

func closeAllOnExec() { closeEachOnExec() }
