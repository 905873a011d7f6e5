package bus

import "context"

// Backlog counts the messages that wait for any role. It looks at the topics in
// the order that posts move, so a post in flight is never missed.
func Backlog(ctx context.Context, b Bus) (int64, error) {
	var total int64
	for _, topic := range Topics() {
		if !topic.Worked {
			continue
		}
		lag, err := b.Lag(ctx, topic.Name)
		if err != nil {
			return 0, err
		}
		total += lag
	}
	return total, nil
}
