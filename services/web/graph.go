package web

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/ontology"
)

const (
	// graphNodes is the most concepts that a picture can hold and still be read.
	graphNodes = 20
	// A row of the picture has rowSlots places of slotWidth, and each concept is a box in one.
	rowSlots, slotWidth, rowHeight = 6, 172, 84
	nodeWidth, nodeHeight          = 156, 44
	nodeLetters                    = 23
)

// graph is some concepts and their prerequisites, with the foundations at the top.
type graph struct {
	Nodes []*node `json:"nodes"`
	// Omitted counts the further prerequisites, for which there was no room.
	Omitted int `json:"omitted"`

	Width, Height int      `json:"-"`
	Edges         []string `json:"-"`
}

type node struct {
	Concept string `json:"concept"`
	// Prerequisites are the direct ones among the nodes.
	Prerequisites []string `json:"prerequisites"`
	course.Confusion

	X, Y         int `json:"-"`
	above, below []*node
	row          int
}

// Label is the concept's name, cut to fit its box.
func (n *node) Label() string {
	if letters := []rune(n.Concept); len(letters) > nodeLetters {
		return string(letters[:nodeLetters-1]) + "…"
	}
	return n.Concept
}

// graphAround draws some concepts and, nearest first, as many of their prerequisites as fit.
func graphAround(o *ontology.Ontology, seeds []string, counts []course.Concept) *graph {
	direct, confusion := map[string][]string{}, map[string]course.Confusion{}
	for _, c := range o.Concepts {
		direct[c.Name] = c.Prerequisites
	}
	for _, c := range counts {
		confusion[c.Concept] = c.Confusion
	}
	names, seen := slices.Compact(slices.Clone(seeds)), map[string]bool{}
	for _, name := range names {
		seen[name] = true
	}
	for i := 0; i < len(names); i++ {
		for _, name := range direct[names[i]] {
			if !seen[name] {
				names, seen[name] = append(names, name), true
			}
		}
	}
	g := &graph{Nodes: []*node{}, Omitted: max(len(names)-graphNodes, 0)}
	nodes := map[string]*node{}
	for _, name := range names[:len(names)-g.Omitted] {
		nodes[name] = &node{Concept: name, Prerequisites: []string{}, Confusion: confusion[name], row: -1}
		g.Nodes = append(g.Nodes, nodes[name])
	}
	for _, n := range g.Nodes {
		for _, name := range direct[n.Concept] {
			if p := nodes[name]; p != nil && p != n {
				n.Prerequisites, n.above, p.below = append(n.Prerequisites, name), append(n.above, p), append(p.below, n)
			}
		}
	}
	g.layOut()
	return g
}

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

// layOut moves each concept towards its neighbours, row by row and a few times over, which untangles most edges.
func (g *graph) layOut() {
	rows := g.rows()
	for _, row := range rows {
		g.Width = max(g.Width, len(row)*slotWidth)
	}
	g.Height = max(len(rows)*rowHeight-(rowHeight-nodeHeight)+8, 0)
	for _, row := range rows {
		for i, n := range row {
			n.X, n.Y = (g.Width-len(row)*slotWidth)/2+i*slotWidth, 4+(len(rows)-1-n.row)*rowHeight
		}
	}
	for range 8 {
		for _, row := range rows {
			g.settle(row)
		}
	}
	for _, n := range g.Nodes {
		n.X += (slotWidth - nodeWidth) / 2
	}
	for _, n := range g.Nodes {
		slices.SortStableFunc(n.above, func(a, b *node) int { return cmp.Compare(a.X, b.X) })
		for i, p := range n.above {
			x1, y1, x2, y2 := p.X+nodeWidth/2, p.Y+nodeHeight, n.X+nodeWidth*(i+1)/(len(n.above)+1), n.Y-6
			g.Edges = append(g.Edges, fmt.Sprintf("M%d %dC%d %d %d %d %d %d", x1, y1, x1, y1+22, x2, y2-22, x2, y2))
		}
	}
}

func (g *graph) settle(row []*node) {
	wanted := map[*node]int{}
	for _, n := range row {
		sum, neighbours := 0, slices.Concat(n.above, n.below)
		for _, other := range neighbours {
			sum += other.X
		}
		if wanted[n] = n.X; len(neighbours) > 0 {
			wanted[n] = sum / len(neighbours)
		}
	}
	slices.SortStableFunc(row, func(a, b *node) int { return cmp.Compare(wanted[a], wanted[b]) })
	left := 0
	for i, n := range row {
		// Those that want the same place share it out evenly.
		crowd := 0
		for j := i + 1; j < len(row) && wanted[row[j]] < wanted[n]+(j-i)*slotWidth; j++ {
			crowd = max(crowd, wanted[n]+(j-i)*slotWidth-wanted[row[j]])
		}
		n.X = min(max(wanted[n]-crowd/2, left), g.Width-(len(row)-i)*slotWidth)
		left = n.X + slotWidth
	}
}
