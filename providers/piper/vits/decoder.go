package vits

import (
	"fmt"
	"slices"

	"ttsq/internal/nn"
)

// decoder is a HiFi-GAN generator. Each stage raises the rate of the signal and refines it.
type decoder struct {
	input, output nn.Conv
	stages        []decoderStage
}

type decoderStage struct {
	upsampler nn.Upsampler
	// The blocks run side by side, each with a different reach, and their results are averaged.
	blocks [][]residual
}

// residual is one or two convolutions whose result is added to their input.
type residual []nn.Conv

const (
	leakSlope     = 0.1
	lastLeakSlope = 0.01
)

func loadDecoder(w *weights) decoder {
	d := decoder{input: w.withSpeaker(w.conv("dec.conv_pre"), "dec.cond", 0), output: w.conv("dec.conv_post")}
	// Voices of high quality have two convolutions in each residual, and the others have one.
	kinds := []string{"convs"}
	if w.count("dec.resblocks.0.convs1.%d") > 0 {
		kinds = []string{"convs1", "convs2"}
	}
	stages := w.count("dec.ups.%d")
	blocks := w.count("dec.resblocks.%d." + kinds[0] + ".0")
	if stages == 0 || blocks == 0 || blocks%stages != 0 {
		panic("it has no HiFi-GAN decoder")
	}
	for i := range stages {
		stage := decoderStage{upsampler: w.upsampler(fmt.Sprintf("dec.ups.%d", i))}
		for j := range blocks / stages {
			stage.blocks = append(stage.blocks, loadBlock(w, fmt.Sprintf("dec.resblocks.%d", i*blocks/stages+j), kinds))
		}
		d.stages = append(d.stages, stage)
	}
	if d.samplesPerFrame() > 1024 {
		panic("its frames are too long")
	}
	return d
}

func loadBlock(w *weights, name string, kinds []string) []residual {
	block := make([]residual, w.count(name+"."+kinds[0]+".%d"))
	for i := range block {
		for _, kind := range kinds {
			block[i] = append(block[i], w.conv(fmt.Sprintf("%s.%s.%d", name, kind, i)))
		}
	}
	return block
}

func (d decoder) samplesPerFrame() int {
	samples := 1
	for _, stage := range d.stages {
		samples *= stage.upsampler.Factor
	}
	return samples
}

// decode takes the output of d.input. It returns one row, whose hyperbolic tangent is the samples.
func (d decoder) decode(x *nn.Stream) *nn.Stream {
	x = x.LeakyReLU(leakSlope)
	for i, stage := range d.stages {
		slope := float32(leakSlope)
		if i == len(d.stages)-1 {
			slope = lastLeakSlope
		}
		x = stage.apply(x, slope)
	}
	return x.Convolve(d.output)
}

// apply ends with a leaky ReLU of the given slope.
func (s decoderStage) apply(x *nn.Stream, slope float32) *nn.Stream {
	x = x.Upsample(s.upsampler)
	activated := x.LeakyReLU(leakSlope)
	var results []*nn.Stream
	// The last block looks furthest ahead, so its result goes first.
	for _, block := range slices.Backward(s.blocks) {
		sum := block[0].addTo(x, activated)
		for _, next := range block[1:] {
			sum = next.addTo(sum, sum.LeakyReLU(leakSlope))
		}
		results = append(results, sum)
	}
	return nn.Combine(x.Rows, func(dst []float32, row int, inputs []nn.Matrix) {
		clear(dst)
		for _, input := range inputs {
			nn.AddScaled(dst, input.Row(row), 1/float32(len(inputs)))
		}
		nn.LeakyReLU(dst, dst, slope)
	}, results...)
}

// addTo returns x plus the residual's result. The caller passes in the leaky ReLU of x, which several blocks share.
func (r residual) addTo(x, activated *nn.Stream) *nn.Stream {
	last := len(r) - 1
	for _, conv := range r[:last] {
		activated = activated.Convolve(conv).LeakyReLU(leakSlope)
	}
	return nn.Sum(x, nn.Term{Conv: r[last], Input: activated})
}
