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
	w.rehearse(func() { h.content.Write(w.put) })

	for _, root := range []*node{h.content, h.styles} {
		faces := part(root, "office:font-face-decls")
		faces.Children = slices.DeleteFunc(faces.Children, func(n *node) bool { return n.Attr("style:name") == fonts.ChessFamily })
		faces.Append(&node{Fill: func() { w.put(w.chessFace()) }})
	}
	part(h.content, "office:automatic-styles").Append(&node{Fill: w.automaticStyles})
	part(h.styles, "office:styles").Append(&node{Fill: w.namedStyles})
	h.manifest.Append(&node{Fill: w.manifestMedia})
	for _, entry := range h.manifest.Children {
		entry.Start = strings.Replace(entry.Start, mediaType+templateSuffix, mediaType, 1)
	}

	changed := map[string]*node{contentFile: h.content, stylesFile: h.styles, manifestFile: h.manifest}
	for _, f := range h.files {
		if root := changed[f.Name]; root != nil {
			w.out = z.Create(f.Name)
			w.put(declaration)
			root.Write(w.put)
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
	case root.Name != rootName:
		err = fmt.Errorf("it is no %s", rootName)
	default:
		err = declare(root, prefixes...)
	}
	if err != nil {
		return nil, office.Damaged(fmt.Errorf("%s: %w", file, err))
	}
	return root, nil
}

func (h *host) index() {
	h.byName, h.masters, h.layouts = map[[2]string]*node{}, map[string]*node{}, map[string]*node{}
	for _, group := range []*node{h.styles.Child("office:styles"), h.content.Child("office:automatic-styles")} {
		for s := range group.All("style:style") {
			h.byName[[2]string{s.Attr("style:family"), s.Attr("style:name")}] = s
		}
	}
	for layout := range h.styles.Child("office:automatic-styles").All("style:page-layout") {
		h.layouts[layout.Attr("style:name")] = layout.Child("style:page-layout-properties")
	}
	masters := h.styles.Child("office:master-styles")
	for m := range masters.All("style:master-page") {
		h.masters[m.Attr("style:name")] = m
	}
	h.masters[""] = cmp.Or(h.masters["Standard"], masters.Child("style:master-page"))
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
	for s := range h.styles.Child("office:styles").All("style:style") {
		family, name := s.Attr("style:family"), s.Attr("style:name")
		names[styleID{family, strings.ReplaceAll(name, "_20_", " ")}] = name
		if display := s.Attr("style:display-name"); display != "" {
			names[styleID{family, display}] = name
		}
	}
	return names
}

func (h *host) tabsFromMargin() (set bool) {
	settings, _ := parse(h.file(settingsFile)) // the file is optional, and so is the item
	settings.Walk(func(n *node) bool {
		if n.Attr("config:name") == relativeTabs {
			set = n.Content() == "false"
		}
		return true
	})
	return set
}
