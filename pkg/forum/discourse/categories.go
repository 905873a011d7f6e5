package discourse

import (
	"cmp"
	"context"
	"net/url"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
)

// covers reports whether a topic is in the course's category or below it, and is no personal message.
func (f *source) covers(t topic, known categories) bool {
	const deepest = 3
	if t.archetype == "private_message" {
		return false
	}
	id := t.category
	for range deepest {
		if id == f.settings.ForumCourse {
			break
		}
		id = known[id].parent
	}
	return f.settings.ForumCourse == "" || id == f.settings.ForumCourse
}

type categories map[string]struct{ name, parent string }

func (f *source) loadCategories(ctx context.Context) (categories, error) {
	reply, err := f.client.Get(ctx, "categories.json", url.Values{"include_subcategories": {"true"}})
	if err != nil {
		return nil, err
	}
	list, err := forum.Items(reply.JSON.Get("category_list.categories"))
	if err != nil {
		return nil, err
	}
	known := categories{}
	known.add(list, "")
	for id := range known {
		if f.covers(topic{category: id}, known) {
			f.everListed.Store(id, true)
		}
	}
	return known, nil
}

func (known categories) add(list []gjson.Result, parent string) {
	for _, c := range list {
		id := forum.ID(c.Get("id"))
		known[id] = struct{ name, parent string }{c.Get("name").Str, cmp.Or(parent, forum.ID(c.Get("parent_category_id")))}
		known.add(c.Get("subcategory_list").Array(), id)
	}
}

// inSight fails if a category has vanished: Discourse also answers "not found" for what the key may no longer see.
func (f *source) inSight(ctx context.Context) error {
	now, err := f.loadCategories(ctx)
	if forum.Refused(err) {
		return nil
	} else if err != nil {
		return err
	}
	_, whole := now[f.settings.ForumCourse]
	whole = whole || f.settings.ForumCourse == ""
	for id := range f.everListed.Range {
		_, still := now[id.(string)]
		whole = whole && still
	}
	if !whole {
		return forum.Errorf(forum.Forbidden, "the key can no longer see a category, so topics that it cannot find are not taken to be deleted")
	}
	return nil
}

// categoriesFor returns the categories, listed again if some post is in one that may be new.
// Each is sought once, since one that is closed to the key never turns up.
func (f *source) categoriesFor(ctx context.Context, posts ...gjson.Result) (categories, error) {
	known, err := f.categories.Get(ctx)
	if err != nil || known == nil {
		return known, err
	}
	var unknown []string
	for _, item := range posts {
		id := topicOf(item).category
		_, listed := known[id]
		if _, sought := f.sought.Load(id); id != "" && !listed && !sought {
			unknown = append(unknown, id)
		}
	}
	if len(unknown) == 0 {
		return known, nil
	}
	if known, err = f.categories.Refresh(ctx); err == nil {
		for _, id := range unknown {
			f.sought.Store(id, true)
		}
	}
	return known, err
}
