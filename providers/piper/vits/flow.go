package vits

import (
	"fmt"

	"ttsq/internal/nn"
)

// coupling is one step of the flow. It reverses the order of the channels, and
// subtracts from their second half what a WaveNet makes of the first half.
type coupling struct {
	input, output nn.Conv
	layers        []waveNetLayer
}

type waveNetLayer struct {
	// filter makes the values, followed by the gates that they pass through.
	filter nn.Conv
	// mix makes what is added to the next layer's input, followed by this layer's share
	// of the result. In the last layer it makes only that share.
	mix nn.Conv
}

func loadFlow(w *weights) []coupling {
	var steps []coupling
	// Speaking runs the steps of training backwards.
	for _, name := range []string{"flow.flows.6", "flow.flows.4", "flow.flows.2", "flow.flows.0"} {
		c := coupling{input: w.conv(name + ".pre"), output: w.conv(name + ".post")}
		for i := range w.count(name + ".enc.in_layers.%d") {
			filter := w.conv(fmt.Sprintf("%s.enc.in_layers.%d", name, i))
			c.layers = append(c.layers, waveNetLayer{
				filter: w.withSpeaker(filter, name+".enc.cond_layer", i*filter.Outputs()),
				mix:    w.conv(fmt.Sprintf("%s.enc.res_skip_layers.%d", name, i)),
			})
		}
		steps = append(steps, c)
	}
	return steps
}

func (c coupling) apply(f curves, x *nn.Stream) *nn.Stream {
	half := x.Rows / 2
	copyReversed := func(dst []float32, row int, inputs []nn.Matrix) {
		copy(dst, inputs[len(inputs)-1].Row(x.Rows-1-row))
	}
	firstHalf := nn.Combine(half, copyReversed, x)
	shift := c.waveNet(f, firstHalf.Convolve(c.input)).Convolve(c.output)
	return nn.Combine(x.Rows, func(dst []float32, row int, inputs []nn.Matrix) {
		copyReversed(dst, row, inputs)
		if row >= half {
			nn.AddScaled(dst, inputs[0].Row(row-half), -1)
		}
	}, shift, x)
}

func (c coupling) waveNet(f curves, x *nn.Stream) *nn.Stream {
	channels := x.Rows
	gate := func(dst []float32, row int, inputs []nn.Matrix) {
		gates := inputs[0].Row(channels + row)
		for i, value := range inputs[0].Row(row) {
			dst[i] = f.tanh.At(value) * f.sigmoid.At(gates[i])
		}
	}
	shares := make([]nn.Term, len(c.layers))
	for i, layer := range c.layers {
		gated := nn.Combine(channels, gate, x.Convolve(layer.filter))
		outputs := layer.mix.Outputs()
		// The last layer looks furthest ahead, so its share goes first.
		shares[len(shares)-1-i] = nn.Term{Conv: layer.mix.OutputRange(outputs-channels, outputs), Input: gated}
		if i < len(c.layers)-1 {
			x = nn.Sum(x, nn.Term{Conv: layer.mix.OutputRange(0, channels), Input: gated})
		}
	}
	return nn.Sum(nil, shares...)
}
