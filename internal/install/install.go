package install

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"ttsq/internal/agent"
	"ttsq/internal/hint"
	"ttsq/internal/store"
)

const maxSettings = 16 << 20

// Edit is a change to one settings file, worked out but not yet made.
type Edit struct {
	Agent  agent.Agent
	Path   string
	Events []string // those registered
	// Private asks that git be told to ignore the file.
	Private bool

	stateDir      string
	before, after []byte
	receipt       *receipt
	removing      bool
}

func open(a agent.Agent, path string) (*document, []byte, error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > maxSettings) {
		return nil, nil, hint.With(fmt.Errorf("%s is not a regular file of at most 16 MiB", path), "nothing was changed")
	}
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, hint.With(err, "check the file's permissions; nothing was changed")
	}
	d, err := parse(data, a.Comments)
	return d, data, refusal(path, err)
}

func refusal(path string, err error) error {
	if err == nil {
		return nil
	}
	return hint.With(fmt.Errorf("%s %w", path, err), "correct the file and try again; nothing was changed")
}

// Add works out how to register program for the events that version knows.
func Add(a agent.Agent, path, version, program, stateDir string) (*Edit, error) {
	d, data, err := open(a, path)
	if err != nil {
		return nil, err
	}
	e := &Edit{Agent: a, Path: path, Events: a.Events(version), stateDir: stateDir, before: data, receipt: loadReceipt(stateDir, path)}
	if !slices.ContainsFunc(d.hooks(), func(h Hook) bool { _, ours := ParseCall(h.Command); return ours }) {
		_, noFolder := os.Stat(filepath.Dir(path))
		e.receipt = &receipt{Absent: data == nil, NoFolder: noFolder != nil}
		if len(bytes.TrimSpace(bytes.TrimPrefix(data, []byte(bom)))) == 0 {
			e.receipt.Blank = new(string(data))
		}
	}
	if version != "" { // after a downgrade, a newer name could disable the whole file
		d.unregister(func(event string) bool {
			return slices.Contains(a.AllEvents(), event) && !slices.Contains(e.Events, event)
		}, e.receipt)
	}
	if err := d.register(e.Events, program, a.Name, a.Timeout, e.receipt); err != nil {
		return nil, refusal(path, err)
	}
	e.after = d.bytes()
	return e, nil
}

// Remove works out how to take every ttsq hook out of the file.
func Remove(a agent.Agent, path, stateDir string) (*Edit, error) {
	d, data, err := open(a, path)
	if err != nil {
		return nil, err
	}
	e := &Edit{Agent: a, Path: path, stateDir: stateDir, before: data, after: data, receipt: loadReceipt(stateDir, path), removing: true}
	untouched := d.bytes()
	if d.unregister(func(string) bool { return true }, e.receipt); bytes.Equal(untouched, d.bytes()) {
		return e, nil
	}
	if e.after = d.bytes(); e.receipt.Blank != nil && string(bytes.TrimSpace(d.root.Pack())) == "{}" {
		e.after = []byte(*e.receipt.Blank)
	}
	return e, nil
}

// Changes reports whether the edit would change the file.
func (e *Edit) Changes() bool { return !bytes.Equal(e.before, e.after) }

// Apply makes the edit.
func (e *Edit) Apply() error {
	if !e.Changes() {
		return nil
	}
	if now, _ := os.ReadFile(e.Path); !bytes.Equal(now, e.before) {
		return hint.With(fmt.Errorf("%s changed while ttsq was reading it", e.Path), "try again")
	}
	target, r := resolve(e.Path), e.receipt
	if e.removing && r.Absent && len(e.after) == 0 {
		if err := os.Remove(target); err != nil {
			return err
		}
		if r.NoFolder {
			_ = os.Remove(filepath.Dir(e.Path))
		}
	} else if err := replace(target, e.after); err != nil {
		return hint.With(fmt.Errorf("cannot write %s: %w", e.Path, err), "check its folder's permissions and free space; nothing was changed")
	}
	if e.removing {
		if r.Excluded && r.Absent && len(e.after) == 0 {
			include(e.Path)
		}
		return os.RemoveAll(receiptPath(e.stateDir, e.Path))
	}
	r.Excluded = r.Excluded || e.Private && exclude(e.Path)
	_ = store.Save(receiptPath(e.stateDir, e.Path), r) // without it, uninstall may leave an empty file
	return nil
}
