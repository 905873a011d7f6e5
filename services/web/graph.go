package web

import (
	"slices"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/ontology"
)

// graphNodes is the most concepts that a picture can hold and still be read, and nodeLetters the longest name that fits a box.
const graphNodes, nodeLetters = 20, 24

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
	row, width   int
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
		nodes[name] = &node{Concept: name, Prerequisites: []string{}, Confusion: confusion[name], row: -1, width: slotWidth}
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
