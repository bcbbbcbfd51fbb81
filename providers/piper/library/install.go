package library

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"ttsq/internal/hint"
	"ttsq/internal/nn"
	"ttsq/internal/store"
	"ttsq/providers/piper/vits"
)

// IsFile reports whether an argument of "voices install" is a path, and not the name of a voice.
func IsFile(argument string) bool {
	extension := strings.ToLower(filepath.Ext(argument))
	return extension == ".onnx" || extension == ".json" || strings.ContainsAny(argument, `/\`)
}

// InstallFile copies a voice from NAME.onnx and the NAME.onnx.json beside it. The path may be that of either.
func (l Library) InstallFile(path string) (Voice, error) {
	const advice = "give the path of a Piper voice's .onnx file, and keep its .onnx.json file beside it"
	path = strings.TrimSuffix(path, ".json")
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return Voice{}, hint.With(cmp.Or(err, fmt.Errorf("%s is not a file", path)), advice)
	}
	config, err := os.ReadFile(path + ".json")
	if err != nil {
		return Voice{}, hint.With(err, advice)
	}
	// Commas and colons divide the value of the voice setting.
	name := strings.NewReplacer(",", "_", ":", "_").Replace(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	return l.install(name, func(dir string) error {
		_ = os.Remove(filepath.Join(dir, cardFile)) // An unfinished download of the same name may have left one.
		return errors.Join(store.Write(filepath.Join(dir, configFile), config), copyFile(filepath.Join(dir, modelFile), path))
	})
}

func copyFile(to, from string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }()
	return store.Commit(to, func(f *os.File) error {
		_, err := io.Copy(f, source)
		return cmp.Or(err, f.Sync())
	})
}

// install has fill put a voice's files into a folder, tries the voice, and moves it into place.
func (l Library) install(name string, fill func(dir string) error) (Voice, error) {
	if !filepath.IsLocal(name) || strings.HasPrefix(name, ".") || strings.ContainsAny(name, `/\`) {
		return Voice{}, fmt.Errorf("a voice cannot be called %q", name)
	}
	unlock, err := l.lock()
	if err != nil {
		return Voice{}, err
	}
	defer unlock()
	partial := filepath.Join(l.Dir, partialDir, name)
	if err := os.MkdirAll(partial, 0o700); err != nil {
		return Voice{}, err
	}
	if err := fill(partial); err != nil {
		return Voice{}, err
	}
	v, err := try(partial)
	if err != nil {
		_ = os.RemoveAll(partial)
		return v, unusable(name, err)
	}
	v.Name, v.Dir = name, filepath.Join(l.Dir, name)
	if err := store.Save(filepath.Join(partial, receiptFile), v); err != nil {
		return v, err
	}
	if _, err := os.Lstat(v.Dir); err == nil {
		if err := l.discard(v.Dir); err != nil {
			return v, err
		}
	}
	return v, os.Rename(partial, v.Dir)
}

// Prefer makes an installed voice the latest, as installing it again would.
func (l Library) Prefer(v Voice) (Voice, error) {
	if voices := l.Voices(); len(voices) > 0 && voices[0].Name == v.Name {
		return v, nil
	}
	v.Installed = time.Now()
	return v, store.Save(filepath.Join(v.Dir, receiptFile), v)
}

func unusable(name string, cause error) error {
	return hint.With(fmt.Errorf("%s cannot be used: %w", name, cause), "choose another from `ttsq voices --available`")
}

// try runs every layer of the voice in dir once, and returns its receipt.
func try(dir string) (Voice, error) {
	v := Voice{Dir: dir, Installed: time.Now()}
	config, err := v.Config()
	if err != nil {
		return v, err
	}
	model, checksum, err := open(dir, config)
	if err != nil {
		return v, err
	}
	defer model.Close()
	v.Checksum, v.Language = checksum, languageTag(cmp.Or(config.Language.Code, config.Espeak.Voice))
	options := vits.Options{Length: 1, Random: rand.New(rand.NewPCG(0, 0))}
	sentence, err := model.Start(&nn.Workspace{}, config.Encode("a."), options)
	if err == nil {
		_, err = sentence.Next()
	}
	return v, err
}

// lock keeps two commands from changing the library at once.
func (l Library) lock() (unlock func(), err error) {
	if err := os.MkdirAll(l.Dir, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(l.Dir, ".lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, hint.With(errors.New("another ttsq is installing or removing a voice"), "wait for it to finish")
	}
	return func() { _ = lock.Unlock() }, nil
}
