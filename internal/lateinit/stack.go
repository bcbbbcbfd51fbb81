package lateinit

// The main goroutine's stack starts small. Each time that it doubles, Go reads the tables of
// every function on it, which are spread over the program's file. So it is grown once, while it is nearly empty.
func init() { reserveStack(0) } //nolint:gochecknoinits // it has to run before the deep calls in the libraries' own

// reserveStack has a large frame, which it does not touch when index is 0.
//
//go:noinline
func reserveStack(index int) byte {
	if index == 0 {
		return 0
	}
	var frame [48 << 10]byte
	frame[index] = 1
	return frame[index/2]
}
