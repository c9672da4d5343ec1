package odt

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/chessdoc/chessdoc/fonts"
	"github.com/chessdoc/chessdoc/render/internal/office"
)

// host is a user's own document.
type host struct {
	files                     []office.File
	content, styles, manifest *node
	byName                    map[[2]string]*node // styles, by family and name
	masters, layouts          map[string]*node
}

// fill writes the XML files of the user's document, with its placeholders filled.
func (w *writer) fill(z *office.Zip) error {
	h, err := openHost(w.opts.Into)
	if err != nil {
		return err
	}
	w.prefix = h.freePrefix()
	w.media.Prefix, w.automatic.prefix = w.prefix, w.prefix
	w.theirs, w.tabsFromMargin = h.namedStyles(), h.tabsFromMargin()
	if err := w.fillPlaceholders(h); err != nil {
		return err
	}
	w.rehearse(func() { w.node(h.content) })

	for _, root := range []*node{h.content, h.styles} {
		faces := root.part("office:font-face-decls")
		faces.children = slices.DeleteFunc(faces.children, func(n *node) bool { return n.attr("style:name") == fonts.ChessFamily })
		faces.add(func() { w.put(w.chessFace()) })
	}
	h.content.part("office:automatic-styles").add(w.automaticStyles)
	h.styles.part("office:styles").add(w.namedStyles)
	h.manifest.add(w.manifestMedia)
	for _, entry := range h.manifest.children {
		entry.open = strings.Replace(entry.open, mediaType+templateSuffix, mediaType, 1)
	}

	changed := map[string]*node{contentFile: h.content, stylesFile: h.styles, manifestFile: h.manifest}
	for _, f := range h.files {
		if root := changed[f.Name]; root != nil {
			w.out = z.Create(f.Name)
			w.put(declaration)
			w.node(root)
		} else if f.Name != typeFile {
			z.Add(f.Name, f.Data)
		}
	}
	return nil
}

// templateSuffix ends the media type of an .ott file.
const templateSuffix = "-template"

func openHost(data []byte) (*host, error) {
	files, err := office.Unzip(data)
	if err != nil {
		return nil, err
	}
	h := &host{files: files}
	if kind := strings.TrimSpace(string(h.file(typeFile))); strings.TrimSuffix(kind, templateSuffix) != mediaType {
		return nil, office.Damaged(errors.New("it is not an OpenDocument text"))
	}
	if h.manifest, err = h.parse(manifestFile, "manifest:manifest", "manifest"); err != nil {
		return nil, err
	}
	if h.content, err = h.parse(contentFile, "office:document-content", prefixes[:]...); err != nil {
		return nil, err
	}
	if h.styles, err = h.parse(stylesFile, "office:document-styles", prefixes[:]...); err != nil {
		return nil, err
	}
	h.index()
	return h, nil
}

func (h *host) file(name string) []byte {
	if i := slices.IndexFunc(h.files, func(f office.File) bool { return f.Name == name }); i >= 0 {
		return h.files[i].Data
	}
	return nil
}

func (h *host) parse(file, rootName string, prefixes ...string) (*node, error) {
	root, err := parse(h.file(file))
	switch {
	case h.file(file) == nil:
		err = errors.New("it is missing")
	case err != nil:
	case root.name != rootName:
		err = fmt.Errorf("it is no %s", rootName)
	default:
		err = root.declare(prefixes...)
	}
	if err != nil {
		return nil, office.Damaged(fmt.Errorf("%s: %w", file, err))
	}
	return root, nil
}

func (h *host) index() {
	h.byName, h.masters, h.layouts = map[[2]string]*node{}, map[string]*node{}, map[string]*node{}
	for _, s := range slices.Concat(h.styles.child("office:styles").all("style:style"), h.content.child("office:automatic-styles").all("style:style")) {
		h.byName[[2]string{s.attr("style:family"), s.attr("style:name")}] = s
	}
	for _, layout := range h.styles.child("office:automatic-styles").all("style:page-layout") {
		h.layouts[layout.attr("style:name")] = layout.child("style:page-layout-properties")
	}
	masters := h.styles.child("office:master-styles")
	for _, m := range masters.all("style:master-page") {
		h.masters[m.attr("style:name")] = m
	}
	h.masters[""] = cmp.Or(h.masters["Standard"], masters.child("style:master-page"))
}

// freePrefix returns a word that no name in the document starts with. It may be
// one that was filled before, so the word comes from its content.
func (h *host) freePrefix() string {
	const usual = "Chessdoc_"
	for _, f := range h.files {
		if strings.Contains(f.Name, usual) || bytes.Contains(f.Data, []byte(usual)) {
			return fmt.Sprintf("%s%.4x_", usual, sha256.Sum256(h.file(contentFile)))
		}
	}
	return usual
}

func (h *host) namedStyles() map[styleID]string {
	names := map[styleID]string{}
	for _, s := range h.styles.child("office:styles").all("style:style") {
		family, name := s.attr("style:family"), s.attr("style:name")
		names[styleID{family, strings.ReplaceAll(name, "_20_", " ")}] = name
		if display := s.attr("style:display-name"); display != "" {
			names[styleID{family, display}] = name
		}
	}
	return names
}

func (h *host) tabsFromMargin() (set bool) {
	settings, _ := parse(h.file(settingsFile)) // the file is optional, and so is the item
	settings.walk(func(n *node) bool {
		if n.attr("config:name") == relativeTabs && len(n.children) > 0 {
			set = n.children[0].text == "false"
		}
		return true
	})
	return set
}
