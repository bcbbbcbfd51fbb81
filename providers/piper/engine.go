package piper

import (
	"context"
	"runtime/debug"
	"sync"
	"time"

	"ttsq/internal/hint"
	"ttsq/internal/nn"
	"ttsq/providers"
	"ttsq/providers/piper/library"
	"ttsq/providers/piper/phonemes"
	"ttsq/providers/system"
)

// idleTime is how long a voice stays loaded after it has spoken. It can be short, because loading takes about 10 ms.
const idleTime = 15 * time.Second

// engine keeps the voice that spoke last ready for the next message, and speaks one message at a time.
type engine struct {
	mu     sync.Mutex
	loaded *loadedVoice // nil while idle
	idle   *time.Timer
}

// loadedVoice is everything that takes memory.
type loadedVoice struct {
	voice  library.Voice
	config library.Config
	model  *library.Model
	work   nn.Workspace

	espeakPath string
	// espeak has been started for the next text, or is nil.
	espeak *phonemes.Espeak
}

func (e *engine) speak(ctx context.Context, v library.Voice, espeakPath string, r providers.Request, out providers.Sink) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.idle != nil {
		e.idle.Stop()
	}
	e.idle = time.AfterFunc(idleTime, e.rest)
	defer e.idle.Reset(idleTime)

	if e.loaded == nil || !e.loaded.is(v, espeakPath) {
		e.unload()
		loaded, err := load(v, espeakPath)
		if err != nil {
			return err
		}
		e.loaded = loaded
	}
	err := e.loaded.speak(ctx, r, out)
	if err != nil {
		e.unload()
		return err
	}
	e.loaded.startEspeak()
	return nil
}

// rest gives the voice's memory back to the system.
func (e *engine) rest() {
	e.mu.Lock()
	e.unload()
	e.mu.Unlock()
	debug.FreeOSMemory()
}

func (e *engine) unload() {
	if e.loaded != nil {
		e.loaded.close()
		e.loaded = nil
	}
}

func load(v library.Voice, espeakPath string) (*loadedVoice, error) {
	config, err := v.Config()
	if err != nil {
		return nil, badModel(v, err)
	}
	l := &loadedVoice{voice: v, config: config, espeakPath: espeakPath}
	l.startEspeak() // It gets ready while the model loads.
	l.model, err = v.Open(config)
	if err != nil {
		l.close()
		return nil, badModel(v, err)
	}
	return l, nil
}

func badModel(v library.Voice, cause error) error {
	return hint.With(providers.Fail(providers.BadModel, "%s: %v", v.Name, cause), "run `ttsq voices install "+v.Name+"` again")
}

func (l *loadedVoice) is(v library.Voice, espeakPath string) bool {
	return l.voice.Dir == v.Dir && l.voice.Installed.Equal(v.Installed) && l.espeakPath == espeakPath
}

func (l *loadedVoice) close() {
	if l.espeak != nil {
		l.espeak.Stop()
	}
	if l.model != nil {
		l.model.Close()
	}
}

func (l *loadedVoice) newEspeak() (*phonemes.Espeak, error) {
	return phonemes.Start(system.EspeakProgram(l.espeakPath), l.config.Espeak.Voice)
}

// startEspeak starts the program ahead of the next text. If that fails, phonemesOf tries again and reports why.
func (l *loadedVoice) startEspeak() {
	if espeak, err := l.newEspeak(); err == nil {
		l.espeak = espeak
	}
}

func (l *loadedVoice) phonemesOf(ctx context.Context, text string) ([]string, error) {
	if waiting := l.espeak; waiting != nil {
		l.espeak = nil
		// It may have been killed while it waited, so a failure is not final.
		if sentences, err := waiting.Sentences(ctx, text); err == nil || ctx.Err() != nil {
			return sentences, ctx.Err()
		}
	}
	espeak, err := l.newEspeak()
	if err != nil {
		return nil, err
	}
	return espeak.Sentences(ctx, text)
}
