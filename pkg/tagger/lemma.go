package tagger

// Inflection is undone by rule. A dictionary of lemmas is slow to load and
// lacks a course's own terms, and a stemmer would join "probably" to "probability".

// singular rewrites a word, in place, to its singular in American spelling.
// The result need not be a real word, so long as both numbers give the same one.
func (l *lexicon) singular(word []byte) []byte {
	if lemma, ok := l.irregular[string(word)]; ok {
		return append(word[:0], lemma...)
	}
	n := len(word)
	switch {
	case n < 4 || word[n-1] != 's' || endsIn(word, "ss", "us", "is"):
	case n > 4 && endsIn(word, "ies"):
		word = append(word[:n-3], 'y')
	case endsIn(word, "yses", "theses", "gnoses"):
		word[n-2] = 'i'
	case endsIn(word, "sses", "xes", "ches", "shes"):
		word = word[:n-2]
	default:
		word = word[:n-1]
	}
	if n = len(word); n > 6 {
		for _, ending := range [...]string{"isation", "ise", "ised", "ising", "iser", "yse", "ysed", "ysing"} {
			if word[n-1] == ending[len(ending)-1] && endsIn(word, ending) {
				word[n-len(ending)+1] = 'z'
			}
		}
	}
	return word
}

func endsIn(word []byte, endings ...string) bool {
	for _, ending := range endings {
		if len(word) >= len(ending) && string(word[len(word)-len(ending):]) == ending {
			return true
		}
	}
	return false
}

// verbStems calls try with each verb that a word in -ed or -ing could be a
// form of, until it returns true. It writes over the word.
func verbStems(word []byte, try func(stem []byte) bool) {
	var stem []byte
	switch n := len(word); {
	case n > 4 && endsIn(word, "ied"):
		try(append(word[:n-3], 'y'))
		return
	case n > 4 && endsIn(word, "ed"):
		stem = word[:n-2]
	case n > 5 && endsIn(word, "ing"):
		stem = word[:n-3]
	default:
		return
	}
	if n := len(stem); !try(append(stem, 'e')) && !try(stem) && stem[n-1] == stem[n-2] {
		try(stem[:n-1])
	}
}
