// Package lazy puts off work that would slow every start.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp compiles a regular expression at its first use.
func Regexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
