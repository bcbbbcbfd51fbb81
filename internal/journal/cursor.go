package journal

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"ttsq/internal/store"
)

const block = 64 << 10

// cursor is a place in the log.
type cursor struct {
	journal Journal
	file    string
	offset  int64
}

// end returns the place after the last line.
func (j Journal) end() *cursor {
	c := &cursor{journal: j}
	if names, _ := j.files(); len(names) > 0 {
		c.file = names[len(names)-1]
		if info, err := os.Stat(filepath.Join(j.dir, c.file)); err == nil {
			c.offset = info.Size()
		}
	}
	return c
}

// advance visits each whole line from the cursor on, and moves past them.
func (c *cursor) advance(visit func(data []byte) error) error {
	names, err := c.journal.files()
	if err != nil {
		return err
	}
	for _, name := range names {
		if name < c.file {
			continue
		} else if name > c.file {
			c.file, c.offset = name, 0
		}
		if err := c.advanceInFile(visit); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func (c *cursor) advanceInFile(visit func(data []byte) error) error {
	f, size, err := c.journal.open(c.file)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	if size < c.offset { // deleted and begun again
		c.offset = 0
	}
	lines := bufio.NewReaderSize(io.NewSectionReader(f, c.offset, size-c.offset), block)
	for {
		data, err := lines.ReadBytes('\n')
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		c.offset += int64(len(data))
		if err := visit(data); err != nil {
			return err
		}
	}
}

// rewind visits lines from the newest back until stop agrees, and returns the
// place before that line. Its cost depends only on how far it goes.
func (j Journal) rewind(oldest string, stop func(data []byte) bool) (*cursor, error) {
	names, err := j.files()
	for _, name := range slices.Backward(names) {
		if name < oldest {
			break
		}
		offset, err := j.rewindInFile(name, stop)
		if offset >= 0 || err != nil {
			return &cursor{j, name, offset}, err
		}
	}
	return &cursor{journal: j, file: oldest}, err
}

func (j Journal) rewindInFile(name string, stop func(data []byte) bool) (int64, error) {
	f, size, err := j.open(name)
	if err != nil {
		return -1, err
	}
	defer func() { _ = f.Close() }()
	return store.Rewind(f, 0, size, stop)
}

func (j Journal) open(name string) (*os.File, int64, error) {
	f, err := os.Open(filepath.Join(j.dir, name))
	if err != nil {
		return nil, 0, err
	}
	size, err := f.Seek(0, io.SeekEnd)
	if err != nil {
		_ = f.Close()
	}
	return f, size, err
}
