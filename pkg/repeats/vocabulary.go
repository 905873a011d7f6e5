package repeats

import (
	"strings"
	"sync"
)

// sense is a set of the parts that a word can play.
type sense uint16

const (
	// empty words say nothing of what a post asks: grammar, courtesies, pleas and the cleaner's placeholders.
	empty sense = 1 << iota
	// routine words are in the questions of every course, so sharing one is little evidence. They are listed by stem.
	routine
	// failure words say by themselves that something is broken. The working ones do after a refusal.
	failure
	working
	refusal
	// mishap words say that something is broken only in a post about submitting.
	mishap
	// past turns a refusal into something that the learner did not do.
	past
	submit
	// handing words mean to submit when "in" or "through" follows.
	handing
	media
	mark
	// ownCase words tell of a learner's circumstances, slips or peer reviews, which need a reply of their own.
	// So do essays, which are handed in, reviewed and revised, and can fail at any of those stages.
	ownCase
	period
)

func sensesOf(words ...string) (all sense) {
	for _, word := range words {
		all |= vocabulary()[word]
	}
	return all
}

var vocabulary = sync.OnceValue(func() map[string]sense {
	senses := map[string]sense{}
	for is, words := range map[sense]string{
		empty:   emptyWords,
		routine: routineWords,
		failure: `blank broken bug crash crashed crashes crashing error errors fail failing fails freezes freezing froze frozen glitch grayed
			greyed greys hanging hangs nothing refused refuses rejected rejects spinning spins timeout unresponsive disappeared vanished`,
		mishap:  "failed kicks logs loses lost stuck",
		working: "load loading open play respond responding work working",
		refusal: "cannot cant doesnt impossible not stopped stops t timed times timing unable wont",
		past:    "did didn",
		submit:  "accept button save saving send submission submit submitting upload uploading",
		handing: "go hand turn turned",
		media:   "audio captions download figure graph image images picture pictures sound subtitles transcript",
		mark:    "credit grade graded grades incorrect marked progress score scores",
		ownCase: `accident accidentally closed died emergency essay extend extended extension family feedback flagged flu forgot forgotten funeral
			grading hospital ill illness late missed mistake mistakenly passed peer peers resubmit resubmitted retake sick stolen surgery
			travel traveling travelling writing`,
		period: "day days time week",
	} {
		for word := range strings.FieldsSeq(words) {
			if is == routine {
				word = stem(word)
			}
			senses[word] |= is
		}
	}
	return senses
})

const emptyWords = `
a about above after again all already also am an and another any anybody anymore anyone anything are aren as at be because been
before being both but by can cannot cant could couldn did didn didnt do does doesn doesnt doing don done dont each either else
even ever every few for from had has hasn have haven having he her here him his how however if im in into is isn it its ive just
ll many may maybe me might mine more most much must my myself no nor not now of off on one only or other others our out over own
re really same she should shouldn since so some somebody someone something still such than that the their them then there these
they this those though through to too under until up us ve very was wasn we well were what when where whether which while who why
will with without won wont would wouldn yes yet you your
advance advice advise appreciate appreciated asap best cheers dear dr everybody everyone folks greatly guys hello help helpful hey
hi hope kind kindly madam please pls plz prof professor regards sir sorry staff thank thanks urgent urgently
get gets getting got go going know like look need needs ok okay possible say says see seem seems tell thing things think try tried
trying want way wonder wondering
happen happened happening happens idea ideas issue issues problem problems question questions similar stuck trouble update updates
news experiencing facing fix solution solve explain understand confused lost work works working link name image code email`

const routineWords = `
course class lecture video quiz test exam homework hw assignment essay unit module week session lesson section part exercise
answer correct wrong incorrect right submit submitted submission resubmit peer review grade grader score mark point feedback
progress page system button click error message response student teacher school deadline time day today yesterday first second
third last next final complete finish receive write read find show give take make use good new people example mean post
comment`
