package install

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"
)

// quoteProgram has to suit Git Bash, cmd and PowerShell, which agree only on a
// path with forward slashes that needs no quotes. A folder's short name is one.
func quoteProgram(path, agent string) string {
	const special = " '\"&()$`;,%^!{}@#"
	dir, name := filepath.Split(path)
	if long, err := windows.UTF16PtrFromString(dir); err == nil && strings.ContainsAny(dir, special) {
		short := make([]uint16, windows.MAX_PATH)
		if n, err := windows.GetShortPathName(long, &short[0], windows.MAX_PATH); err == nil && n < windows.MAX_PATH {
			dir = windows.UTF16ToString(short)
		}
	}
	switch path = filepath.ToSlash(dir + name); {
	case !strings.ContainsAny(path, special):
		return path
	case agent == "claude": // Git Bash
		return quote(path)
	}
	return `& "` + strings.NewReplacer("`", "``", "$", "`$").Replace(path) + `"` // PowerShell
}

// keepOwner has nothing to do: a new file inherits its folder's rights.
func keepOwner(*os.File, fs.FileInfo) {}
