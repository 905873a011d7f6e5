package ontology

import (
	"bufio"
	"fmt"
	"io"
)

// maxIndent keeps a long chain's output from growing with the square of its length.
const maxIndent = 30

// WriteTree draws the prerequisites of the concept that Find gives for name.
// Each concept is expanded once, where it is nearest to the root. Its other
// places, if it has prerequisites, point there.
func (o *Ontology) WriteTree(w io.Writer, name string) error {
	root, err := o.Find(name)
	if err != nil {
		return err
	}
	direct := o.direct()
	_, parents := o.reach(root)
	shown := map[string]bool{root: true}
	out := bufio.NewWriter(w)

	var branch func(concept, indent string, depth int)
	branch = func(concept, indent string, depth int) {
		children := direct(concept)
		for i, child := range children {
			fork, below := "├── ", "│   "
			if i == len(children)-1 {
				fork, below = "└── ", "    "
			}
			note := ""
			switch expand := parents[child] == concept; {
			case expand || len(direct(child)) == 0:
			case shown[child]:
				note = " (see above)"
			default:
				note = " (see below)"
			}
			if depth >= maxIndent {
				below, note = "", fmt.Sprintf("%s [for %s]", note, concept)
			}
			fmt.Fprintf(out, "%s%s%s%s\n", indent, fork, child, note)
			if parents[child] == concept {
				shown[child] = true
				branch(child, indent+below, depth+1)
			}
		}
	}
	fmt.Fprintln(out, root)
	branch(root, "", 0)
	return out.Flush()
}
