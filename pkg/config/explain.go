package config

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

var (
	unknownKey = regexp.MustCompile(`field (\S+) not found in type \S+`)
	wrongType  = regexp.MustCompile(`(?s)^(line \d+): cannot unmarshal .* into (\S+)$`)
)

// explain puts the decoder's errors, which speak of Go types and tokens, in the words of the person who wrote the file.
func explain(err error) error {
	if date, ok := errors.AsType[*time.ParseError](err); ok {
		return fmt.Errorf("the date %q must be written like 2027-01-11, without quotes", date.Value)
	}
	mistakes, ok := errors.AsType[*yaml.TypeError](err)
	if !ok {
		return fmt.Errorf("it must be YAML, saved as UTF-8, with plain spaces to indent and after each colon: %w", err)
	}
	var explained []string
	for _, mistake := range mistakes.Errors {
		if m := wrongType.FindStringSubmatch(mistake); m != nil {
			mistake = m[1] + ": expected " + expected(m[2])
		}
		explained = append(explained, unknownKey.ReplaceAllString(mistake, `unknown key "$1"`))
	}
	return errors.New(strings.Join(explained, "; "))
}

func expected(goType string) string {
	switch {
	case goType == "string":
		return "text: put it in quotes"
	case goType == "bool":
		return "true or false"
	case goType == "time.Duration":
		return "a duration, such as 90s or 2h"
	case strings.HasPrefix(goType, "[]"):
		return "a list, such as [a, b]"
	case strings.HasPrefix(goType, "int"), strings.HasPrefix(goType, "uint"):
		return "a whole number, without quotes"
	case strings.HasPrefix(goType, "float"):
		return "a number, without quotes"
	}
	return "keys with values, indented below"
}
