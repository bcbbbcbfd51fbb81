// Package hint attaches advice to errors.
package hint

import "errors"

type hinted struct {
	error
	advice string
}

func (h hinted) Hint() string  { return h.advice }
func (h hinted) Unwrap() error { return h.error }

// With returns err with advice on how to fix it, or nil if err is nil.
func With(err error, advice string) error {
	if err == nil {
		return nil
	}
	return hinted{err, advice}
}

// Of returns the advice of the outermost error that has a Hint method.
func Of(err error) string {
	var h interface{ Hint() string }
	if errors.As(err, &h) {
		return h.Hint()
	}
	return ""
}

// Sentence puts an error and its advice on one line, for the log.
func Sentence(err error) string {
	if advice := Of(err); advice != "" {
		return err.Error() + " (" + advice + ")"
	}
	return err.Error()
}
