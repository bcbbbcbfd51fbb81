package queue

import (
	"math"

	"golang.org/x/sys/unix"
)

// closeAllOnExec keeps every descriptor after standard error from the programs that this process starts.
func closeAllOnExec() {
	if unix.CloseRange(3, math.MaxUint32, unix.CLOSE_RANGE_CLOEXEC) != nil { // before Linux 5.11
		closeEachOnExec()
	}
}
