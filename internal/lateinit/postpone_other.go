//go:build !gc || go1.27

package lateinit

// With a Go whose runtime has not been checked, nothing is postponed. The program only starts a little slower.
type task struct{}

func (*task) run() {}
