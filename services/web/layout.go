package web

import (
	"cmp"
	"fmt"
	"slices"
)

const (
	// A row of the picture holds up to rowSlots concepts, each a box in a slot.
	rowSlots, slotWidth, rowHeight = 5, 180, 84
	nodeWidth, nodeHeight          = 168, 44
	// passageWidth is the room that an edge takes to pass through a row.
	passageWidth = 14
)

// rows puts each concept as low as it can go above all that rest on it. The first row is the bottom one.
func (g *graph) rows() (rows [][]*node) {
	var place func(n *node)
	place = func(n *node) {
		if n.row >= 0 {
			return
		}
		n.row = 0 // A cycle that leads back here stops.
		lowest := 0
		for _, dependent := range n.below {
			place(dependent)
			lowest = max(lowest, dependent.row+1)
		}
		for n.row = lowest; n.row < len(rows) && len(rows[n.row]) == rowSlots; {
			n.row++
		}
		for len(rows) <= n.row {
			rows = append(rows, nil)
		}
		rows[n.row] = append(rows[n.row], n)
	}
	for _, n := range g.Nodes {
		place(n)
	}
	return rows
}

// route gives each edge that skips a row a passage through it, since an edge that ran behind
// a box would seem to start there. It returns each edge's stops, from the top.
func (g *graph) route(rows [][]*node) (edges [][]*node) {
	for _, n := range g.Nodes {
		for _, p := range n.above {
			stops := []*node{p}
			for row := p.row - 1; row > n.row; row-- {
				passage := &node{row: row, width: passageWidth}
				rows[row], stops = append(rows[row], passage), append(stops, passage)
			}
			edges = append(edges, append(stops, n))
		}
	}
	for _, n := range g.Nodes {
		n.above, n.below = nil, nil
	}
	for _, stops := range edges {
		for i, stop := range stops[1:] {
			stop.above, stops[i].below = append(stop.above, stops[i]), append(stops[i].below, stop)
		}
	}
	return edges
}

// layOut moves each concept towards its neighbours, row by row and a few times over, which untangles most edges.
// Until the end, X is a box's middle.
func (g *graph) layOut() {
	rows := g.rows()
	edges := g.route(rows)
	for _, row := range rows {
		width := 0
		for _, n := range row {
			n.X, n.Y = width+n.width/2, 4+(len(rows)-1-n.row)*rowHeight
			width += n.width
		}
		g.Width = max(g.Width, width)
	}
	g.Width += slotWidth / 2
	g.Height = max(len(rows)*rowHeight-(rowHeight-nodeHeight)+8, 0)
	for pass := range 12 {
		for i := range rows {
			switch {
			case pass >= 7:
				g.settle(rows[i], func(n *node) []*node { return slices.Concat(n.above, n.below) })
			case pass%2 == 0:
				g.settle(rows[i], func(n *node) []*node { return n.below })
			default:
				g.settle(rows[len(rows)-1-i], func(n *node) []*node { return n.above })
			}
		}
	}
	for _, stops := range edges {
		g.Edges = append(g.Edges, pathThrough(stops))
	}
	for _, n := range g.Nodes {
		n.X -= nodeWidth / 2
	}
}

func pathThrough(stops []*node) string {
	const bend, arrow = 22, 6
	x, y := stops[0].X, stops[0].Y+nodeHeight
	path := fmt.Sprintf("M%d %d", x, y)
	for i, stop := range stops[1:] {
		toX, toY, last := stop.X, stop.Y, i == len(stops)-2
		if last {
			// Arrows land side by side, in the order in which they come.
			from := slices.SortedStableFunc(slices.Values(stop.above), func(a, b *node) int { return cmp.Compare(a.X, b.X) })
			toX, toY = toX-nodeWidth/2+nodeWidth*(slices.Index(from, stops[i])+1)/(len(from)+1), toY-arrow
		}
		path += fmt.Sprintf("C%d %d %d %d %d %d", x, y+bend, toX, toY-bend, toX, toY)
		if x, y = toX, toY+nodeHeight; !last {
			path += fmt.Sprintf("V%d", y)
		}
	}
	return path
}

// settle orders a row by where its members' neighbours are, and puts each as near there as the others allow.
func (g *graph) settle(row []*node, neighbours func(*node) []*node) {
	wanted, rest := map[*node]int{}, 0
	for _, n := range row {
		sum, near := 0, neighbours(n)
		for _, other := range near {
			sum += other.X
		}
		if wanted[n], rest = n.X, rest+n.width; len(near) > 0 {
			wanted[n] = sum / len(near)
		}
	}
	slices.SortStableFunc(row, func(a, b *node) int { return cmp.Compare(wanted[a], wanted[b]) })
	left := 0
	for i, n := range row {
		// Those that want the same place share it out evenly.
		crowd := 0
		for j, x := i+1, wanted[n]; j < len(row); j++ {
			x += (row[j-1].width + row[j].width) / 2
			crowd = max(crowd, x-wanted[row[j]])
		}
		n.X = min(max(wanted[n]-crowd/2, left+n.width/2), g.Width-rest+n.width/2)
		left, rest = n.X+n.width/2, rest-n.width
	}
}
