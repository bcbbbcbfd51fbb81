// Each function computes one tile, as kernel.go defines it, with all of its sums in registers.
//
//	SI   x at this input channel     R8   bytes between rows of weights    R12  bytes between taps of x
//	AX   x at this tap               R9   three times R8                   R13  bytes between rows of x
//	DX   weights of rows 0 to 3      R10  input channels left              CX   taps left
//	BX   weights of rows 4 to 7      R11  bias, and later dst              DI   the tile

#include "go_asm.h"
#include "textflag.h"

#define LOAD_TILE \
	MOVQ tile_x(DI), SI; \
	MOVQ tile_weights(DI), DX; \
	MOVQ tile_weightStride(DI), R8; \
	SHLQ $2, R8; \
	LEAQ (R8)(R8*2), R9; \
	LEAQ (DX)(R8*4), BX; \
	MOVQ tile_inputs(DI), R10; \
	MOVQ tile_bias(DI), R11; \
	MOVQ tile_dilation(DI), R12; \
	SHLQ $2, R12; \
	MOVQ tile_xStride(DI), R13; \
	SHLQ $2, R13

#define BEGIN_LOOPS \
input: \
	MOVQ SI, AX; \
	MOVQ tile_taps(DI), CX; \
tap:

// END_LOOPS leaves dst in R11, and the bytes between its rows in R8.
#define END_LOOPS \
	ADDQ $4, DX; \
	ADDQ $4, BX; \
	ADDQ R12, AX; \
	DECQ CX; \
	JNZ  tap; \
	ADDQ R13, SI; \
	DECQ R10; \
	JNZ  input; \
	MOVQ tile_dst(DI), R11; \
	MOVQ tile_dstStride(DI), R8; \
	SHLQ $2, R8

#define START_ROW(row, a, b, c) \
	VBROADCASTSS (4*row)(R11), a; \
	VMOVAPS      a, b; \
	VMOVAPS      a, c

#define ADD_TO_DST(offset, sum) \
	VADDPS  offset(R11), sum, sum; \
	VMOVUPS sum, offset(R11)

#define FINISH_ROW(bytes, a, b, c) \
	ADD_TO_DST(0, a); \
	ADD_TO_DST(bytes, b); \
	ADD_TO_DST((2*bytes), c); \
	ADDQ R8, R11

#define MULTIPLY_Y(weight, a, b, c) \
	VBROADCASTSS weight, Y15; \
	VFMADD231PS  Y12, Y15, a; \
	VFMADD231PS  Y13, Y15, b; \
	VFMADD231PS  Y14, Y15, c

// 4 rows by 24 columns.
TEXT ·tileAVX2(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), DI
	LOAD_TILE
	START_ROW(0, Y0, Y1, Y2)
	START_ROW(1, Y3, Y4, Y5)
	START_ROW(2, Y6, Y7, Y8)
	START_ROW(3, Y9, Y10, Y11)
	BEGIN_LOOPS
	VMOVUPS (AX), Y12
	VMOVUPS 32(AX), Y13
	VMOVUPS 64(AX), Y14
	MULTIPLY_Y((DX), Y0, Y1, Y2)
	MULTIPLY_Y((DX)(R8*1), Y3, Y4, Y5)
	MULTIPLY_Y((DX)(R8*2), Y6, Y7, Y8)
	MULTIPLY_Y((DX)(R9*1), Y9, Y10, Y11)
	END_LOOPS
	FINISH_ROW(32, Y0, Y1, Y2)
	FINISH_ROW(32, Y3, Y4, Y5)
	FINISH_ROW(32, Y6, Y7, Y8)
	FINISH_ROW(32, Y9, Y10, Y11)
	VZEROUPPER
	RET

#define MULTIPLY_Z(weight, a, b, c) \
	VBROADCASTSS weight, Z27; \
	VFMADD231PS  Z24, Z27, a; \
	VFMADD231PS  Z25, Z27, b; \
	VFMADD231PS  Z26, Z27, c

// 8 rows by 48 columns.
TEXT ·tileAVX512(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), DI
	LOAD_TILE
	START_ROW(0, Z0, Z1, Z2)
	START_ROW(1, Z3, Z4, Z5)
	START_ROW(2, Z6, Z7, Z8)
	START_ROW(3, Z9, Z10, Z11)
	START_ROW(4, Z12, Z13, Z14)
	START_ROW(5, Z15, Z16, Z17)
	START_ROW(6, Z18, Z19, Z20)
	START_ROW(7, Z21, Z22, Z23)
	BEGIN_LOOPS
	VMOVUPS (AX), Z24
	VMOVUPS 64(AX), Z25
	VMOVUPS 128(AX), Z26
	MULTIPLY_Z((DX), Z0, Z1, Z2)
	MULTIPLY_Z((DX)(R8*1), Z3, Z4, Z5)
	MULTIPLY_Z((DX)(R8*2), Z6, Z7, Z8)
	MULTIPLY_Z((DX)(R9*1), Z9, Z10, Z11)
	MULTIPLY_Z((BX), Z12, Z13, Z14)
	MULTIPLY_Z((BX)(R8*1), Z15, Z16, Z17)
	MULTIPLY_Z((BX)(R8*2), Z18, Z19, Z20)
	MULTIPLY_Z((BX)(R9*1), Z21, Z22, Z23)
	END_LOOPS
	FINISH_ROW(64, Z0, Z1, Z2)
	FINISH_ROW(64, Z3, Z4, Z5)
	FINISH_ROW(64, Z6, Z7, Z8)
	FINISH_ROW(64, Z9, Z10, Z11)
	FINISH_ROW(64, Z12, Z13, Z14)
	FINISH_ROW(64, Z15, Z16, Z17)
	FINISH_ROW(64, Z18, Z19, Z20)
	FINISH_ROW(64, Z21, Z22, Z23)
	VZEROUPPER
	RET

#define FINISH_NARROW_ROW(sum) \
	ADD_TO_DST(0, sum); \
	ADDQ R8, R11

// 8 rows by 16 columns.
TEXT ·tileAVX512Narrow(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), DI
	LOAD_TILE
	VBROADCASTSS (R11), Z0
	VBROADCASTSS 4(R11), Z1
	VBROADCASTSS 8(R11), Z2
	VBROADCASTSS 12(R11), Z3
	VBROADCASTSS 16(R11), Z4
	VBROADCASTSS 20(R11), Z5
	VBROADCASTSS 24(R11), Z6
	VBROADCASTSS 28(R11), Z7
	BEGIN_LOOPS
	VMOVUPS          (AX), Z8
	VFMADD231PS.BCST (DX), Z8, Z0
	VFMADD231PS.BCST (DX)(R8*1), Z8, Z1
	VFMADD231PS.BCST (DX)(R8*2), Z8, Z2
	VFMADD231PS.BCST (DX)(R9*1), Z8, Z3
	VFMADD231PS.BCST (BX), Z8, Z4
	VFMADD231PS.BCST (BX)(R8*1), Z8, Z5
	VFMADD231PS.BCST (BX)(R8*2), Z8, Z6
	VFMADD231PS.BCST (BX)(R9*1), Z8, Z7
	END_LOOPS
	FINISH_NARROW_ROW(Z0)
	FINISH_NARROW_ROW(Z1)
	FINISH_NARROW_ROW(Z2)
	FINISH_NARROW_ROW(Z3)
	FINISH_NARROW_ROW(Z4)
	FINISH_NARROW_ROW(Z5)
	FINISH_NARROW_ROW(Z6)
	FINISH_NARROW_ROW(Z7)
	VZEROUPPER
	RET
