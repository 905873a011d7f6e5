package course

import (
	"encoding/binary"

	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
)

// A learner's member of learnersIndex carries their whole history, because one
// range of 20,000 members is read several times as fast as 20,000 records.

// history returns a learner's record for editing.
func (l *ledger) history(pseudonym string) *storev1.Learner {
	history := l.learners.edit(pseudonym)
	if _, seen := l.rostered[pseudonym]; !seen {
		l.rostered[pseudonym] = pack(pseudonym, history)
	}
	return history
}

// settleRoster replaces the members of the learners whose history has changed.
func (l *ledger) settleRoster() {
	for pseudonym, old := range l.rostered {
		history := l.learners.get(pseudonym)
		if len(history.Aliases) == 0 {
			history.Reset() // With their last post goes the mark that someone reached out.
		}
		member := pack(pseudonym, history)
		if member != old && old != "" {
			l.tx.Index(learnersIndex, old, false)
		}
		if member != old && member != "" {
			l.tx.Index(learnersIndex, member, true)
		}
	}
}

// pack returns a learner's member, or "" if they have no posts.
func pack(pseudonym string, history *storev1.Learner) string {
	if len(history.Aliases) == 0 {
		return ""
	}
	packed := make([]byte, 0, 64+8*len(history.Days))
	for _, text := range []string{pseudonym, history.Aliases[0].Id, history.Aliases[0].Name, history.ContactedBy} {
		packed = append(binary.AppendUvarint(packed, uint64(len(text))), text...)
	}
	packed = binary.AppendUvarint(binary.AppendUvarint(packed, uint64(history.ContactedAt)), uint64(history.Answers))
	for _, d := range history.Days {
		for _, n := range []int32{d.Day, d.Confused, d.Neutral, d.Unconfused, d.Distress, d.Unanswered} {
			packed = binary.AppendUvarint(packed, uint64(n))
		}
	}
	return string(packed)
}

// unpacker undoes pack. Each history that it returns is valid until the next.
type unpacker struct {
	rest    string
	history storev1.Learner
	days    []*storev1.Day
}

func (u *unpacker) unpack(member string) (pseudonym string, history *storev1.Learner) {
	if u.rest, history = member, &u.history; history.Aliases == nil {
		history.Aliases = []*storev1.Alias{{}}
	}
	pseudonym, history.Aliases[0].Id, history.Aliases[0].Name, history.ContactedBy = u.text(), u.text(), u.text(), u.text()
	history.ContactedAt, history.Answers = int64(u.number()), int32(u.number())
	count := 0
	for ; u.rest != ""; count++ {
		if count == len(u.days) {
			u.days = append(u.days, &storev1.Day{})
		}
		d := u.days[count]
		for _, n := range []*int32{&d.Day, &d.Confused, &d.Neutral, &d.Unconfused, &d.Distress, &d.Unanswered} {
			*n = int32(u.number())
		}
	}
	history.Days = u.days[:count]
	return pseudonym, history
}

func (u *unpacker) number() uint64 {
	if rest := u.rest; rest != "" && rest[0] < 0x80 {
		u.rest = rest[1:]
		return uint64(rest[0])
	}
	n, size := binary.Uvarint([]byte(u.rest[:min(len(u.rest), binary.MaxVarintLen64)]))
	u.rest = u.rest[min(max(size, 1), len(u.rest)):]
	return n
}

func (u *unpacker) text() string {
	size := min(u.number(), uint64(len(u.rest)))
	text := u.rest[:size]
	u.rest = u.rest[size:]
	return text
}
