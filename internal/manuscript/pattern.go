package manuscript

import (
	"regexp"
	"sync"
)

// pattern compiles a regular expression at first use, to keep start-up short.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
