package submit

import (
	"cmp"
	"errors"
	"time"
	"unicode/utf8"

	"ttsq/config"
	"ttsq/internal/hint"
	"ttsq/internal/state"
	"ttsq/providers/pool"
	"ttsq/queue"
)

// TooLong refuses text past queue.MaxSay.
func TooLong() error {
	return hint.With(errors.New("the text is over the limit of 20,000 characters"), "say it in parts, or shorten it with `ttsq summarize`")
}

// Words returns a prepared event that says text as it is given, less Markdown, code and secrets.
func Words(c *config.Config, name, text string, priority queue.Priority) (*queue.Event, error) {
	if utf8.RuneCountInString(text) > queue.MaxSay {
		return nil, TooLong()
	}
	e := New(name, queue.Say)
	e.Text = text
	e.Priority = priority
	Prepare(c, e)
	if e.Text == "" {
		return nil, hint.With(errors.New("there is nothing to say"), `give some text, as in: ttsq say "The build is done"`)
	}
	return e, nil
}

// Say sends an event that a command made, and fails at once if there is no way
// to deliver it. The warning says why it will not be heard now, if that is known.
func Say(c *config.Config, e *queue.Event) (warning, err error) {
	q := queue.Queue{Dir: c.Dirs.State}
	if !e.Type.Local() && (e.NATS || q.RelayWithin(2*time.Minute)) {
		return nil, Send(c, e, "", "")
	}
	sound := CheckSound(&c.Settings)
	switch {
	case sound.Err == nil || playerMayBeHeard(q):
		err = Send(c, e, "", "")
	case e.Session != "": // it still has to show on the board
		return nil, cmp.Or(Send(c, e, "", ""), sound.Err)
	default:
		return nil, Refuse(c.Dirs, e, sound.Err)
	}
	if err == nil && sound.Err == nil && e.Text != "" && len(pool.Voices(e.Settings, c.Keys)) == 0 {
		advice := "install espeak-ng, or set ELEVENLABS_API_KEY or OPENAI_API_KEY"
		err = hint.With(errors.New("there is no voice, so only the chime will play"), advice)
	}
	muted, advice := state.Store{Dir: q.Dir}.Mutes(time.Now()).Explain(e, time.Now())
	switch {
	case muted != "":
		return hint.With(errors.New("it will not be heard: "+muted), advice), err
	case sound.Obstacle.Cause != "":
		return hint.With(errors.New("it is held while "+sound.Obstacle.Cause), sound.Obstacle.Fix), err
	}
	return sound.DeviceErr, err
}

// playerMayBeHeard is for a sender with no sound device, as in a sandbox. It
// reports whether a player in other surroundings is running, and may have one.
func playerMayBeHeard(q queue.Queue) bool {
	info := q.PlayerInfo()
	return info.Surroundings != queue.Surroundings() && !info.NoDevice && state.Store{Dir: q.Dir}.HadSound() && q.Wake(queue.Message{})
}
