package nn

import "golang.org/x/sys/cpu"

const (
	avx2   instructions = "AVX2"
	avx512 instructions = "AVX-512"
)

// vectorKernels lists the assembly kernels that this processor can run, fastest first.
func vectorKernels() []kernel {
	var kernels []kernel
	if cpu.X86.HasAVX512F {
		kernels = append(kernels, kernel{avx512, 8, 48, 16})
	}
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		kernels = append(kernels, kernel{avx2, 4, 24, 24})
	}
	return kernels
}

func (k kernel) runAssembly(t *tile) {
	switch {
	case k.instructions == avx2:
		tileAVX2(t)
	case t.cols == k.wide:
		tileAVX512(t)
	default:
		tileAVX512Narrow(t)
	}
}

//go:noescape
func tileAVX2(t *tile)

//go:noescape
func tileAVX512(t *tile)

//go:noescape
func tileAVX512Narrow(t *tile)
