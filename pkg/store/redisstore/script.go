package redisstore

import (
	_ "embed" // for the script

	"github.com/handraise/handraise/pkg/store"
)

//go:embed commit.lua
var commitScript string

// section is the keys and arguments of one part of a change.
type section struct{ keys, args []any }

func (s *section) add(key string, args ...any) {
	s.keys, s.args = append(s.keys, key), append(s.args, args...)
}

// addGroups adds each key with the number of its items, which are width arguments each.
func (s *section) addGroups(stem string, groups map[string][]any, width int) {
	for key, items := range groups {
		s.add(stem+key, len(items)/width)
		s.args = append(s.args, items...)
	}
}

// evalArgs lays a change out as commit.lua takes it, after two free places for the command and the script.
func evalArgs(stem string, change *store.Change) []any {
	var expected, written, counters, inserts, removals, deleted section
	for key, value := range change.Expect {
		expected.add(stem+key, value)
	}
	for key, value := range change.Put {
		if len(value) == 0 {
			deleted.add(stem + key)
		} else {
			written.add(stem+key, value)
		}
	}
	fields := map[string][]any{}
	for counter, n := range change.Add {
		fields[counter.Key] = append(fields[counter.Key], counter.Field, n)
	}
	counters.addGroups(stem, fields, 2)
	members := map[bool]map[string][]any{true: {}, false: {}}
	for entry, present := range change.Index {
		members[present][entry.Index] = append(members[present][entry.Index], entry.Member)
	}
	inserts.addGroups(stem, members[true], 1)
	removals.addGroups(stem, members[false], 1)

	sections := []section{expected, written, counters, inserts, removals, deleted}
	keys, size := 0, 3
	for _, s := range sections {
		keys, size = keys+len(s.keys), size+1+len(s.keys)+len(s.args)
	}
	args := append(make([]any, 0, size), nil, nil, keys)
	for _, s := range sections {
		args = append(args, s.keys...)
	}
	for _, s := range sections {
		args = append(args, len(s.keys))
	}
	for _, s := range sections {
		args = append(args, s.args...)
	}
	return args
}
