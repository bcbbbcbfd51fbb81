package vits

import (
	"fmt"
	"math"

	"ttsq/internal/nn"
)

// encoder is a transformer over the phonemes.
type encoder struct {
	embedding nn.Matrix
	layers    []encoderLayer
	// project makes the mean of each phoneme's code, followed by the logarithm of its standard deviation.
	project nn.Conv
}

type encoderLayer struct {
	attention                      attention
	expand, contract               nn.Conv
	afterAttention, afterExpansion nn.Norm
}

// attention is self-attention that also knows the distance between nearby phonemes.
type attention struct {
	query, key, value, output nn.Conv
	// These have a row for each distance, from -4 to 4 in Piper, and a column for each channel of one head.
	distanceKeys, distanceValues nn.Matrix
}

func loadEncoder(w *weights) encoder {
	e := encoder{embedding: w.embedding("input"), project: w.conv("enc_p.proj")}
	for i := range w.count("enc_p.encoder.attn_layers.%d.conv_q") {
		name := func(format string) string { return fmt.Sprintf("enc_p.encoder."+format, i) }
		byDistance := func(format string) nn.Matrix {
			t := w.tensor(name(format))
			t.Shape = t.Shape[1:]
			return asMatrix(t)
		}
		e.layers = append(e.layers, encoderLayer{
			attention: attention{
				query:          w.conv(name("attn_layers.%d.conv_q")),
				key:            w.conv(name("attn_layers.%d.conv_k")),
				value:          w.conv(name("attn_layers.%d.conv_v")),
				output:         w.conv(name("attn_layers.%d.conv_o")),
				distanceKeys:   byDistance("attn_layers.%d.emb_rel_k"),
				distanceValues: byDistance("attn_layers.%d.emb_rel_v"),
			},
			expand:         w.conv(name("ffn_layers.%d.conv_1")),
			contract:       w.conv(name("ffn_layers.%d.conv_2")),
			afterAttention: w.norm(name("norm_layers_1.%d")),
			afterExpansion: w.norm(name("norm_layers_2.%d")),
		})
	}
	if e.embedding.Rows == 0 || len(e.layers) == 0 {
		panic("it has no text encoder")
	}
	return e
}

// encode returns a column for each phoneme.
func (e encoder) encode(work *nn.Workspace, f curves, ids []int) nn.Matrix {
	padded, x := withPadding(work, e.embedding.Cols, len(ids), e.layers[0].expand.Span())
	scale := float32(math.Sqrt(float64(x.Rows)))
	for col, id := range ids {
		for row, value := range e.embedding.Row(id) {
			x.Row(row)[col] = value * scale
		}
	}
	for _, layer := range e.layers {
		endScope := work.Scope()
		layer.attention.addTo(work, f, x)
		work.Normalize(layer.afterAttention, x)
		paddedWide, wide := withPadding(work, layer.expand.Outputs(), x.Cols, layer.contract.Span())
		work.AddConv(wide, layer.expand, padded)
		work.EachRow(wide, func(values []float32, _ int) { nn.LeakyReLU(values, values, 0) })
		work.AddConv(x, layer.contract, paddedWide)
		work.Normalize(layer.afterExpansion, x)
		endScope()
	}
	return x
}

// withPadding returns a matrix with span extra columns of zeros around it, and a view of it without them.
func withPadding(work *nn.Workspace, rows, cols, span int) (padded, inner nn.Matrix) {
	padded = work.Matrix(rows, cols+span)
	return padded, padded.ColumnRange(span/2, span/2+cols)
}

func (a attention) addTo(work *nn.Workspace, f curves, x nn.Matrix) {
	queries, keys, values := work.Apply(a.query, x), work.Apply(a.key, x), work.Apply(a.value, x)
	mixed := work.Matrix(x.Rows, x.Cols)
	size := a.distanceKeys.Cols
	for row := 0; row < x.Rows; row += size {
		head := func(m nn.Matrix) nn.Matrix { return m.RowRange(row, row+size) }
		a.addHead(work, f, head(mixed), head(queries), head(keys), head(values))
	}
	work.AddConv(x, a.output, mixed)
}

func (a attention) addHead(work *nn.Workspace, f curves, dst, queries, keys, values nn.Matrix) {
	defer work.Scope()()
	// The scores have a row for each key and a column for each query.
	scores := work.Apply(nn.Product(work.Transpose(keys)), queries)
	byDistance := work.Apply(nn.Product(a.distanceKeys), queries)
	eachNearPair(byDistance, func(near *float32, key, query int) { scores.Row(key)[query] += *near })
	work.Softmax(f.exp, scores, float32(1/math.Sqrt(float64(queries.Rows))))
	work.AddConv(dst, nn.Product(values), scores)
	byDistance.Clear()
	eachNearPair(byDistance, func(near *float32, key, query int) { *near = scores.Row(key)[query] })
	work.AddConv(dst, nn.Product(work.Transpose(a.distanceValues)), byDistance)
}

// eachNearPair visits the values of a matrix that has a row for each distance and a column for each query.
// It skips those whose key would lie outside the sentence.
func eachNearPair(byDistance nn.Matrix, visit func(near *float32, key, query int)) {
	for row := range byDistance.Rows {
		for query := range byDistance.Cols {
			key := query + row - byDistance.Rows/2
			if key >= 0 && key < byDistance.Cols {
				visit(&byDistance.Row(row)[query], key, query)
			}
		}
	}
}
