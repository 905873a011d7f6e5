package stream

import (
	"google.golang.org/protobuf/proto"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Public returns a post as analysts may see it: p itself, or for a private post
// a copy without text, concepts, embedding or learner.
func Public(p *v1.LabeledPost) *v1.LabeledPost {
	if !p.Private {
		return p
	}
	p = proto.CloneOf(p)
	p.Text, p.Concepts, p.Embedding, p.Learner = nil, nil, nil, nil
	return p
}
