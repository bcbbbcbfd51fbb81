// tileNEON computes one tile of 4 rows by 16 columns, as kernel.go defines it, with its sums in V0 to V15.
//
//	R0  the tile                   R4 to R7  the weights of each row    R11  input channels left
//	R1  x at this input channel    R8        bytes between rows of x    R12  taps left
//	R2  x at this tap              R9        bytes between taps of x
//	R3  bias, and later dst        R10       bytes between rows of weights, and later of dst

#include "go_asm.h"
#include "textflag.h"

#define START_ROW(a, b, c, d) \
	VLD1R.P 4(R3), [a.S4]; \
	VMOV    a.B16, b.B16; \
	VMOV    a.B16, c.B16; \
	VMOV    a.B16, d.B16

#define MULTIPLY(weights, weight, a, b, c, d) \
	VLD1R.P 4(weights), [weight.S4]; \
	VFMLA   V16.S4, weight.S4, a.S4; \
	VFMLA   V17.S4, weight.S4, b.S4; \
	VFMLA   V18.S4, weight.S4, c.S4; \
	VFMLA   V19.S4, weight.S4, d.S4

// Go's assembler has no vector addition of floats, so this multiplies by the ones in V20 and adds.
#define FINISH_ROW(a, b, c, d) \
	VLD1  (R3), [V16.S4, V17.S4, V18.S4, V19.S4]; \
	VFMLA a.S4, V20.S4, V16.S4; \
	VFMLA b.S4, V20.S4, V17.S4; \
	VFMLA c.S4, V20.S4, V18.S4; \
	VFMLA d.S4, V20.S4, V19.S4; \
	VST1  [V16.S4, V17.S4, V18.S4, V19.S4], (R3); \
	ADD   R10, R3

TEXT ·tileNEON(SB), NOSPLIT, $0-8
	MOVD t+0(FP), R0
	MOVD tile_x(R0), R1
	MOVD tile_bias(R0), R3
	MOVD tile_weights(R0), R4
	MOVD tile_weightStride(R0), R10
	LSL  $2, R10
	ADD  R10, R4, R5
	ADD  R10, R5, R6
	ADD  R10, R6, R7
	MOVD tile_xStride(R0), R8
	LSL  $2, R8
	MOVD tile_dilation(R0), R9
	LSL  $2, R9
	MOVD tile_inputs(R0), R11
	START_ROW(V0, V1, V2, V3)
	START_ROW(V4, V5, V6, V7)
	START_ROW(V8, V9, V10, V11)
	START_ROW(V12, V13, V14, V15)

input:
	MOVD R1, R2
	MOVD tile_taps(R0), R12

tap:
	VLD1 (R2), [V16.S4, V17.S4, V18.S4, V19.S4]
	MULTIPLY(R4, V20, V0, V1, V2, V3)
	MULTIPLY(R5, V21, V4, V5, V6, V7)
	MULTIPLY(R6, V22, V8, V9, V10, V11)
	MULTIPLY(R7, V23, V12, V13, V14, V15)
	ADD  R9, R2
	SUBS $1, R12
	BNE  tap
	ADD  R8, R1
	SUBS $1, R11
	BNE  input

	MOVD  tile_dst(R0), R3
	MOVD  tile_dstStride(R0), R10
	LSL   $2, R10
	FMOVS $1.0, F20
	VDUP  V20.S[0], V20.S4
	FINISH_ROW(V0, V1, V2, V3)
	FINISH_ROW(V4, V5, V6, V7)
	FINISH_ROW(V8, V9, V10, V11)
	FINISH_ROW(V12, V13, V14, V15)
	RET
