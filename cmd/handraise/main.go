// Handraise tells a course's staff which forum posts need them now, which
// concepts confuse the class and which learners are slipping.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/handraise/handraise/pkg/clean"
)

func main() {
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // As it is under nohup.
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), endings...)
	// A later signal ends the process at once. One that follows straight away is only a supervisor signalling the whole group.
	context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })
	// A closed pipe becomes a failed write, so that temporary files are still removed.
	signal.Ignore(syscall.SIGPIPE)
	err := rootCommand().ExecuteContext(ctx)
	if err == nil {
		return
	}
	if ctx.Err() != nil || brokenPipe(err) {
		os.Exit(130)
	}
	for line := range strings.Lines(err.Error()) {
		fmt.Fprintln(os.Stderr, "handraise:", clean.Line(line))
	}
	os.Exit(1)
}
