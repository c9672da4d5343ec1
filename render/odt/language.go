package odt

import bcp47 "golang.org/x/text/language"

// language names the likeliest country too, since Writer finds dictionaries by both.
func language(tag string) string {
	parsed, err := bcp47.Parse(tag)
	if err != nil {
		return ""
	}
	base, _ := parsed.Base()
	region, _ := parsed.Region()
	if !region.IsCountry() {
		return attr("fo:language", base.String())
	}
	return attr("fo:language", base.String()) + attr("fo:country", region.String())
}
