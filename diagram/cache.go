package diagram

import "sync"

// cacheBytes holds every tile of several sizes and styles of board at 600 dpi.
const cacheBytes = 32 << 20

// drawn remembers pixels. They depend on their key alone and never change, so
// no picture can tell what was drawn before it.
var drawn cache

type cache struct {
	mu      sync.Mutex
	entries map[string][]byte
	bytes   int
}

// get calls paint unless the key is known. A full cache starts afresh.
func (c *cache) get(key string, paint func() []byte) []byte {
	c.mu.Lock()
	pixels, ok := c.entries[key]
	c.mu.Unlock()
	if ok {
		return pixels
	}
	pixels = paint()
	const overhead = 64 // of an entry in the map
	size := overhead + len(key) + len(pixels)
	if size > cacheBytes/2 {
		return pixels
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries == nil || c.bytes+size > cacheBytes {
		c.entries, c.bytes = map[string][]byte{}, 0
	}
	c.entries[key] = pixels
	c.bytes += size
	return pixels
}
