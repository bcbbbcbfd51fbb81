//go:build !amd64 && !arm64

package nn

func vectorKernels() []kernel { return nil }

func (kernel) runAssembly(*tile) { panic("there is no assembly kernel for this processor") }
