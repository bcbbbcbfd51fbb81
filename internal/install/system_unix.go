//go:build !windows

package install

import (
	"io/fs"
	"os"
	"syscall"
)

func quoteProgram(path, _ string) string { return quote(path) }

// keepOwner matters under sudo, where the user would lose the file.
func keepOwner(f *os.File, old fs.FileInfo) {
	if owner, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = f.Chown(int(owner.Uid), int(owner.Gid))
	}
}
