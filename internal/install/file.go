package install

import (
	"os"
	"path/filepath"

	"ttsq/internal/store"
)

// resolve follows links, even to a file that is not there yet.
func resolve(path string) string {
	for range 40 {
		if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
			path = filepath.Join(dir, filepath.Base(path))
		}
		next, err := os.Readlink(path)
		if err != nil {
			break
		} else if !filepath.IsAbs(next) {
			next = filepath.Join(filepath.Dir(path), next)
		}
		path = next
	}
	return path
}

// replace commits by rename, with the old file's mode and owner.
func replace(path string, data []byte) error {
	old, noOld := os.Stat(path)
	return store.Commit(path, func(f *os.File) error {
		if noOld == nil {
			keepOwner(f, old)
			if err := f.Chmod(old.Mode().Perm()); err != nil {
				return err
			}
		}
		if _, err := f.Write(data); err != nil {
			return err
		}
		return f.Sync()
	})
}
