package vits

import (
	"fmt"
	"math"
	"slices"

	"ttsq/internal/nn"
)

// durationPredictor bends two rows of noise, step by step, into the logarithms of the phonemes' lengths.
type durationPredictor struct {
	context separableNetwork
	// Each step bends one row along a spline that the other row and the text decide.
	steps        []separableNetwork
	shift, scale float32
}

// separableNetwork is a stack of cheap convolutions between two projections.
type separableNetwork struct {
	input, output nn.Conv
	layers        []separableLayer
}

// separableLayer filters each channel by itself, and then mixes the channels.
type separableLayer struct {
	filter, mix           nn.Conv
	afterFilter, afterMix nn.Norm
}

func loadDurationPredictor(w *weights) durationPredictor {
	d := durationPredictor{context: loadSeparableNetwork(w, "dp")}
	d.context.input = w.withSpeaker(d.context.input, "dp.cond", 0)
	// Speaking runs the steps of training backwards, and leaves out the one numbered 1.
	for _, name := range []string{"dp.flows.7", "dp.flows.5", "dp.flows.3"} {
		d.steps = append(d.steps, loadSeparableNetwork(w, name))
	}
	// The scale loses its name in exporting. It is what the shifted value is multiplied by.
	d.shift = w.tensor("dp.flows.0.m").Values[0]
	shifted := w.reader["dp.flows.0.m"].Output
	d.scale = w.tensor(w.reader[shifted].Inputs[1]).Values[0]
	return d
}

func loadSeparableNetwork(w *weights, name string) separableNetwork {
	n := separableNetwork{input: w.conv(name + ".pre"), output: w.conv(name + ".proj")}
	for i := range w.count(name + ".convs.convs_sep.%d") {
		part := func(kind string) string { return fmt.Sprintf("%s.convs.%s.%d", name, kind, i) }
		n.layers = append(n.layers, separableLayer{
			filter: w.conv(part("convs_sep")), afterFilter: w.norm(part("norms_1")),
			mix: w.convAfterGELU(part("convs_1x1")), afterMix: w.norm(part("norms_2")),
		})
	}
	return n
}

// predict returns the number of frames of each phoneme.
func (d durationPredictor) predict(work *nn.Workspace, f curves, text nn.Matrix, o Options) []int {
	defer work.Scope()()
	context := d.context.apply(work, f, work.Matrix(text.Rows, text.Cols), text)
	fixed, bent := work.Matrix(1, text.Cols), work.Matrix(1, text.Cols)
	for i := range text.Cols {
		fixed.Data[i] = o.normal() * o.DurationNoise
		bent.Data[i] = o.normal() * o.DurationNoise
	}
	for _, step := range d.steps {
		endScope := work.Scope()
		fixed, bent = bent, fixed
		hidden := work.Matrix(context.Rows, context.Cols)
		hidden.CopyFrom(context)
		splines := work.Transpose(step.apply(work, f, hidden, fixed))
		for i, value := range bent.Row(0) {
			bent.Data[i] = float32(invertSpline(splines.Row(i), context.Rows, float64(value)))
		}
		endScope()
	}
	frames := make([]int, text.Cols)
	for i, value := range bent.Row(0) {
		length := math.Exp(float64((value-d.shift)*d.scale)) * float64(o.Length)
		if math.IsNaN(length) {
			panic("its weights are not numbers")
		}
		const longestPhoneme = 400 // frames, or about five seconds
		frames[i] = int(math.Ceil(min(length, longestPhoneme)))
	}
	return frames
}

// apply adds the projection of input to x, which it then uses as working space.
func (n separableNetwork) apply(work *nn.Workspace, f curves, x, input nn.Matrix) nn.Matrix {
	work.AddConv(x, n.input, input)
	gelu := func(values []float32, _ int) {
		for i, value := range values {
			values[i] = value * f.normalCDF.At(value)
		}
	}
	for _, layer := range n.layers {
		endScope := work.Scope()
		filtered := work.Depthwise(layer.filter, x)
		work.Normalize(layer.afterFilter, filtered)
		work.EachRow(filtered, gelu)
		mixed := work.Apply(layer.mix, filtered)
		work.Normalize(layer.afterMix, mixed)
		work.EachRow(mixed, func(values []float32, row int) {
			gelu(values, row)
			nn.Add(x.Row(row), values)
		})
		endScope()
	}
	return work.Apply(n.output, x)
}

const (
	splineBins  = 10
	splineLimit = 5    // Outside -5 to 5 the spline is the identity.
	splineFloor = 1e-3 // the least share of a bin, and the least slope
)

// invertSpline returns the x at which a rational quadratic spline is y (Durkan and others, 2019, arXiv:1906.04032).
// Its parameters are the bins' widths, their heights, and the slopes between them.
func invertSpline(parameters []float32, channels int, y float64) float64 {
	if !(y > -splineLimit && y < splineLimit) {
		return y
	}
	xs := binEdges(parameters[:splineBins], channels)
	ys := binEdges(parameters[splineBins:2*splineBins], channels)
	slopeAt := func(edge int) float64 {
		if edge == 0 || edge == splineBins {
			return 1
		}
		return splineFloor + math.Log1p(math.Exp(float64(parameters[2*splineBins+edge-1])))
	}
	bin := slices.IndexFunc(ys[1:], func(edge float64) bool { return edge > y })
	width, height, rise := xs[bin+1]-xs[bin], ys[bin+1]-ys[bin], y-ys[bin]
	meanSlope, leftSlope := height/width, slopeAt(bin)
	bend := rise * (leftSlope + slopeAt(bin+1) - 2*meanSlope)
	a := bend + height*(meanSlope-leftSlope)
	b := height*leftSlope - bend
	c := -meanSlope * rise
	return xs[bin] + width*2*c/(-b-math.Sqrt(max(0, b*b-4*a*c)))
}

// binEdges shares out the spline's range by the softmax of the scores.
func binEdges(scores []float32, channels int) (edges [splineBins + 1]float64) {
	for i, score := range scores {
		edges[i+1] = edges[i] + math.Exp(float64(score)/math.Sqrt(float64(channels)))
	}
	total := edges[splineBins]
	for i, sum := range edges {
		share := splineFloor*float64(i) + (1-splineFloor*splineBins)*sum/total
		edges[i] = (2*share - 1) * splineLimit
	}
	edges[splineBins] = splineLimit
	return edges
}
