package vits

import (
	"fmt"
	"math"
	"slices"

	"ttsq/internal/nn"
	"ttsq/providers/piper/onnx"
)

// weights finds a graph's layers by the names that they had in PyTorch, such as
// "dec.conv_pre". Its methods panic if a layer is missing, and Load recovers.
type weights struct {
	graph *onnx.Graph
	// reader has the first node that reads each value, and writer has the node that makes it.
	reader, writer map[string]onnx.Node
	// speaker is the chosen speaker's embedding, or nil if the model has only one speaker.
	speaker []float32
}

func newWeights(graph *onnx.Graph, speaker int) *weights {
	w := &weights{graph: graph, reader: map[string]onnx.Node{}, writer: map[string]onnx.Node{}}
	for _, node := range slices.Backward(graph.Nodes) {
		switch node.Op {
		case "Conv", "ConvTranspose", "Sub", "Mul", "Exp", "Neg", "Identity":
			w.writer[node.Output] = node
			for _, input := range node.Inputs {
				w.reader[input] = node
			}
		}
	}
	if speakers := w.embedding("sid"); speakers.Rows > 0 {
		w.speaker = speakers.Row(speaker)
	}
	return w
}

// embedding returns the table in which one of the graph's inputs is looked up, or an empty matrix.
func (w *weights) embedding(input string) nn.Matrix {
	for _, node := range w.graph.Nodes {
		if node.Op == "Gather" && node.Inputs[1] == input {
			return asMatrix(w.tensor(node.Inputs[0]))
		}
	}
	return nn.Matrix{}
}

// tensor returns a stored tensor, or one that the graph derives from a stored one. Exporters differ in what they work out beforehand.
func (w *weights) tensor(name string) onnx.Tensor {
	const maxSteps = 4
	var steps []string
	for range maxSteps {
		if t, ok := w.graph.Tensors[name]; ok {
			return derive(t, steps)
		}
		node := w.writer[name]
		if node.Op != "Identity" && node.Op != "Neg" && node.Op != "Exp" {
			break
		}
		steps, name = append(steps, node.Op), node.Inputs[0]
	}
	panic("it has no float32 weights called " + name)
}

// derive applies the operations to t, the last one first.
func derive(t onnx.Tensor, ops []string) onnx.Tensor {
	for _, op := range slices.Backward(ops) {
		t.Values = slices.Clone(t.Values)
		for i, value := range t.Values {
			switch op {
			case "Neg":
				t.Values[i] = -value
			case "Exp":
				t.Values[i] = float32(math.Exp(float64(value)))
			}
		}
	}
	return t
}

// asMatrix gives a tensor one row for each index of its first dimension.
func asMatrix(t onnx.Tensor) nn.Matrix {
	cols := len(t.Values) / t.Shape[0]
	return nn.Matrix{Rows: t.Shape[0], Cols: cols, Stride: cols, Data: t.Values}
}

// convNode finds a convolution by its bias if it has one, because exporting renames many weights but no bias.
func (w *weights) convNode(name string) (onnx.Node, bool) {
	if node, ok := w.reader[name+".bias"]; ok {
		return node, true
	}
	node, ok := w.reader[name+".weight"]
	return node, ok
}

// count returns how many convolutions are named by format with 0, 1, 2 and so on.
func (w *weights) count(format string) int {
	for n := 0; ; n++ {
		if _, ok := w.convNode(fmt.Sprintf(format, n)); !ok {
			return n
		}
	}
}

func (w *weights) conv(name string) nn.Conv {
	const maxSpan = 1024 // Real layers span at most 72 columns. A stream takes memory in proportion.
	node, ok := w.convNode(name)
	if !ok {
		panic("it has no layer called " + name)
	}
	kernel := w.tensor(node.Inputs[1])
	c := nn.Conv{Weights: asMatrix(kernel), Taps: kernel.Shape[2], Dilation: node.Dilation}
	if c.Dilation < 1 || c.Dilation > maxSpan/c.Taps {
		panic(name + " is too wide")
	}
	if len(node.Inputs) > 2 {
		c.Bias = w.tensor(node.Inputs[2]).Values
	}
	return c
}

// convAfterGELU is conv for a layer whose input is a GELU, which a graph writes as x * (1 + erf) * 0.5.
// A simplifier may have moved that half into the layer's weights, and then it is taken out again.
func (w *weights) convAfterGELU(name string) nn.Conv {
	c := w.conv(name)
	node, _ := w.convNode(name)
	product := w.writer[node.Inputs[0]]
	if product.Op != "Mul" || w.halves(product) || w.halves(w.writer[product.Inputs[0]]) || w.halves(w.writer[product.Inputs[1]]) {
		return c
	}
	c.Weights.Data = slices.Clone(c.Weights.Data)
	nn.Add(c.Weights.Data, c.Weights.Data)
	return c
}

func (w *weights) halves(node onnx.Node) bool {
	isHalf := func(input string) bool { return slices.Equal(w.graph.Tensors[input].Values, []float32{0.5}) }
	return node.Op == "Mul" && slices.ContainsFunc(node.Inputs, isHalf)
}

func (w *weights) upsampler(name string) nn.Upsampler {
	c := w.conv(name)
	node, _ := w.convNode(name)
	if c.Taps != 2*node.Stride || node.Stride%2 != 0 {
		panic(fmt.Sprintf("%s has %d taps and a stride of %d", name, c.Taps, node.Stride))
	}
	return nn.NewUpsampler(c.Weights, c.Bias, node.Stride)
}

func (w *weights) norm(name string) nn.Norm {
	return nn.Norm{Scale: w.tensor(name + ".gamma").Values, Shift: w.tensor(name + ".beta").Values}
}

// withSpeaker folds the speaker into the bias of c. The network adds the named layer's
// outputs, from offset on, to those of c, and they are the same in every column.
func (w *weights) withSpeaker(c nn.Conv, name string, offset int) nn.Conv {
	if w.speaker == nil {
		return c
	}
	layer := w.conv(name).OutputRange(offset, offset+c.Outputs())
	c.Bias = slices.Clone(c.Bias)
	nn.Add(c.Bias, layer.Bias)
	for row := range c.Bias {
		for i, weight := range layer.Weights.Row(row) {
			c.Bias[row] += weight * w.speaker[i]
		}
	}
	return c
}
