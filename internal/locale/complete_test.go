package locale

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"
)

// complete are the languages that never fall back on an English word.
var complete = []string{"en", "de", "es", "fr", "it", "nl", "pt", "pl", "ru"}

// entries returns the paths of the texts that a language's own file has under a key.
func entries(t *testing.T, code, key string) []string {
	text, err := data.ReadFile("data/" + code + ".json")
	if err != nil {
		t.Fatal(err)
	}
	var file map[string]any
	if err := json.Unmarshal(text, &file); err != nil {
		t.Fatal(err)
	}
	return paths(key, file[key])
}

func paths(path string, value any) (found []string) {
	if object, ok := value.(map[string]any); ok {
		for _, key := range slices.Sorted(maps.Keys(object)) {
			found = append(found, paths(path+"."+key, object[key])...)
		}
	} else if value != nil && value != "" {
		found = []string{path}
	}
	return found
}

func TestCompleteLanguagesLackNoWord(t *testing.T) {
	for _, code := range complete[1:] {
		// English has its settings' words as their defaults, so German is the measure of those.
		for key, model := range map[string]string{"words": "en", "settings": "de"} {
			own := entries(t, code, key)
			for _, path := range entries(t, model, key) {
				if !slices.Contains(own, path) {
					t.Errorf("%s lacks %s", code, path)
				}
			}
		}
	}
}
