package clean

import (
	"regexp"
	"strings"
)

// E.164 allows 15 digits, and a local number has at least 7.
const minPhoneDigits, maxPhoneDigits = 7, 15

// maskPhones replaces phone numbers. Course forums are full of other numbers, so a run of digits must have a
// phone's shape or follow a word such as "call".
func maskPhones(s string) string {
	e := editor{src: s}
	for i := 0; i < len(s); i++ {
		if !isDigit(s[i]) {
			continue
		}
		start := i
		for _, prefix := range [...]byte{'+', '('} {
			if start > e.done && s[start-1] == prefix {
				start--
			}
		}
		end, digits := numberRun(s, i)
		if byteAt(s, start) == '(' && !strings.Contains(s[start:end], ")") {
			start++
		}
		if digits >= minPhoneDigits && digits <= maxPhoneDigits && isPhone(s[:start], s[start:end], s[end:], digits) {
			e.replace(start, end, markPhone)
		}
		i = end
	}
	return e.String()
}

// numberRun follows groups of digits joined as phone numbers are, and returns their end and the count of digits.
func numberRun(s string, i int) (end, digits int) {
	for {
		for ; isDigit(byteAt(s, i)); i++ {
			digits++
		}
		end = i
		for _, gap := range [...]string{"-", ".", " ", ")", "(", ") ", ")-", " (", "‑"} {
			if strings.HasPrefix(s[end:], gap) && isDigit(byteAt(s, end+len(gap))) {
				i = end + len(gap)
			}
		}
		// A North American number is complete, whatever follows: "555-010-0199 9am to 5pm".
		if i == end || (digits == 10 || digits == 11) && s[end] == ' ' && byteAt(s, end-5) == '-' {
			return end, digits
		}
	}
}

var (
	phoneWords    = newVocabulary("phone telephone tel call ring text sms mobile mob cell cellphone whatsapp wechat telegram viber reach contact fax ph")
	northAmerican = regexp.MustCompile(`^(?:1[-. ]?)?(?:\(\d{3}\)[- ]?\d{3}[-. ]|\d{3}[- ]\d{3}-|\d{3}\.\d{3}\.|\d{3} 555 )\d{4}$`)
	national      = regexp.MustCompile(`^(?:\(0\d{1,4}\) ?|0[1-9]\d{0,3}[-. ]?)\d{2,}(?:[-. ]\d{2,})*$`)
	dateOrRange   = regexp.MustCompile(`^(?:\d{4}[-.]\d\d?[-.]\d\d?|\d\d?[-.]\d\d?[-.]\d{4}|(?:19|20)\d\d-(?:19|20)\d\d)(?: |$)`)
)

func isPhone(before, number, after string, digits int) bool {
	const cueDistance = 32
	left, right := byteAt(before, len(strings.TrimRight(before, " "))-1), byteAt(strings.TrimLeft(after, " "), 0)
	lead := before[max(0, len(before)-cueDistance):]
	cued := phoneWords.occursIn(lead) || strings.Contains(strings.ToLower(lead), "my number")
	switch touching := byteAt(before, len(before)-1); {
	case isAlnum(touching), isAlnum(byteAt(after, 0)) && after[0] != 'x', oneOf(touching, "$_"):
		return false
	case strings.Count(number, ".") == 1 && !strings.Contains(number, ")"), dateOrRange.MatchString(number):
		return false
	case touching == '(' && isAlnum(byteAt(before, len(before)-2)), oneOf(right, "=*^%"):
		return false
	case northAmerican.MatchString(number):
		return cued || !oneOf(left, "=*^+")
	case !cued && (oneOf(left, "=*/^+<>%") || right == '+'):
		return false
	case strings.HasPrefix(strings.TrimPrefix(number, "("), "+"):
		return digits > minPhoneDigits+1 && !isDigit(left) || cued
	case digits >= 10 && digits <= 12 && national.MatchString(number):
		return cued || touching != '.' && touching != ',' && strings.Trim(number, "01 ") != ""
	}
	// Many short groups are a row of data, even after "cell".
	return cued && 2*strings.Count(number, " ")+2 < digits
}
