package nn

// vectorKernels lists the assembly kernels that this processor can run. Every arm64 processor has NEON.
func vectorKernels() []kernel { return []kernel{{"NEON", 4, 16, 16}} }

func (kernel) runAssembly(t *tile) { tileNEON(t) }

//go:noescape
func tileNEON(t *tile)
