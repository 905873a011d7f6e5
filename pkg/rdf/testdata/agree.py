"""Exits with 0 if rdflib reads a file to the graph given as N-Triples on standard input."""

import sys
from hashlib import sha256

from rdflib import XSD, BNode, Graph, Literal
from rdflib.term import Node


def described(graph: Graph) -> set[tuple[str, ...]]:
    """Names each blank node by a hash of its surroundings, refined until it is stable.

    rdflib's own test of isomorphism takes too long over thousands of OWL restrictions.
    """
    names = {node: "_" for node in graph.all_nodes() if isinstance(node, BNode)}

    def name(node: Node) -> str:
        if isinstance(node, BNode):
            return names[node]
        if isinstance(node, Literal):
            # RDF 1.1 makes "a" and "a"^^xsd:string one literal; rdflib keeps two.
            datatype = None if node.datatype == XSD.string else node.datatype
            return repr((str(node), (node.language or "").lower(), datatype))
        return str(node)

    while True:
        refined = {}
        for node, old in names.items():
            outward = sorted((name(p), name(o)) for p, o in graph.predicate_objects(node))
            inward = sorted((name(s), name(p)) for s, p in graph.subject_predicates(node))
            refined[node] = sha256(repr((old, outward, inward)).encode()).hexdigest()
        stable = len(set(refined.values())) == len(set(names.values()))
        names.update(refined)
        if stable:
            return {tuple(name(node) for node in triple) for triple in graph}


def main(path: str, syntax: str, base: str) -> int:
    theirs = described(Graph().parse(path, format=syntax, publicID=base))
    ours = described(Graph().parse(data=sys.stdin.buffer.read(), format="nt"))
    for triple in list(theirs - ours)[:10]:
        print("only rdflib:", triple)
    for triple in list(ours - theirs)[:10]:
        print("only ours:", triple)
    print(len(theirs), "triples")
    return int(theirs != ours)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
