package repeats

import (
	"encoding/binary"
	"encoding/hex"
	"math/bits"
)

// The most signs, of 128, in which posts that are Same are likely to differ.
const near, nearFault = 40, 70

// Sketch is small enough to sit in an index, and picks out the few posts that
// are worth comparing in full. The zero Sketch is near nothing.
type Sketch struct {
	signs [2]uint64
	// fault has a bit for each thing that a plain report of a fault names.
	fault uint64
}

// Sketch returns the question's sketch.
func (q Question) Sketch() (s Sketch) {
	for i, x := range q.embedding[:min(len(q.embedding), 128)] {
		if int8(x) > 0 {
			s.signs[i/64] |= 1 << (i % 64)
		}
	}
	if q.fault {
		if read := q.read(); symptomOf(read.words) != unclear {
			s.fault = read.references.bits()
		}
	}
	return s
}

// Distance is lower for posts that are more alike. ok is false for posts that are not worth comparing.
func (s Sketch) Distance(other Sketch) (distance int, ok bool) {
	distance = bits.OnesCount64(s.signs[0]^other.signs[0]) + bits.OnesCount64(s.signs[1]^other.signs[1])
	if s.fault&other.fault != 0 {
		distance -= nearFault - near
	}
	return distance, distance <= near && !s.Empty() && !other.Empty()
}

// Empty tells whether the post had no embedding.
func (s Sketch) Empty() bool { return s.signs[0]|s.signs[1] == 0 }

// String is the sketch in hexadecimal, or "" when it is empty.
func (s Sketch) String() string {
	if s.Empty() {
		return ""
	}
	packed := binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, s.signs[0]), s.signs[1])
	if s.fault != 0 {
		packed = binary.BigEndian.AppendUint64(packed, s.fault)
	}
	return hex.EncodeToString(packed)
}

// ParseSketch undoes String. Anything else gives an empty sketch.
func ParseSketch(text string) Sketch {
	var packed [24]byte
	if len(text) != 32 && len(text) != 48 {
		return Sketch{}
	}
	if _, err := hex.Decode(packed[:], []byte(text)); err != nil {
		return Sketch{}
	}
	word := binary.BigEndian.Uint64
	return Sketch{[2]uint64{word(packed[:]), word(packed[8:])}, word(packed[16:])}
}
