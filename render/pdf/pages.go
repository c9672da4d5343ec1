package pdf

import (
	"fmt"
	"strings"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/layout"
)

// Pages are grouped, so that a viewer need not load all to find one.
const pagesPerGroup = 128

// pageTree knows the objects of a book's pages, which are numbered in a row.
type pageTree struct {
	book  *layout.Book
	first objectID
}

func addPages(f *file, book *layout.Book, contents []string, resources objectID, withLinks bool) pageTree {
	tree := pageTree{book: book, first: f.reserve(len(book.Pages))}
	var groups []objectID
	for start := 0; start < len(book.Pages); start += pagesPerGroup {
		group := f.reserve(1)
		var kids []objectID
		for i := start; i < min(start+pagesPerGroup, len(book.Pages)); i++ {
			page := &book.Pages[i]
			var size code
			size.lengths(page.Width, page.Height)
			var links string
			if withLinks {
				links = tree.addLinks(f, page)
			}
			f.set(tree.page(i), "<</Type/Page/Parent "+group.String()+"/MediaBox[0 0 "+string(size)+
				"]/Resources "+resources.String()+"/Contents "+f.add(contents[i]).String()+links+">>")
			kids = append(kids, tree.page(i))
		}
		f.set(group, fmt.Sprintf("<</Type/Pages/Parent %v/Count %d/Kids%v>>", pageTreeID, len(kids), kids))
		groups = append(groups, group)
	}
	f.set(pageTreeID, fmt.Sprintf("<</Type/Pages/Count %d/Kids%v>>", len(book.Pages), groups))
	return tree
}

func (t pageTree) page(index int) objectID { return t.first + objectID(index) }

// destination scrolls to a height and leaves the reader's zoom alone.
func (t pageTree) destination(d layout.Destination) string {
	var top code
	top.lengths(t.book.Pages[d.Page].Height - d.Y)
	return "/Dest[" + t.page(d.Page).String() + "/XYZ null " + string(top) + "null]"
}

// addLinks stores a page's links and returns the page's entry for them.
func (t pageTree) addLinks(f *file, page *layout.Page) string {
	var links []objectID
	for _, link := range page.Links {
		target, ok := t.target(link.Target)
		if !ok {
			continue
		}
		var rect code
		rect.lengths(link.X, page.Height-link.Y-link.Height, link.X+link.Width, page.Height-link.Y)
		links = append(links, f.add("<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect["+string(rect)+"]"+target+">>"))
	}
	if len(links) == 0 {
		return ""
	}
	return fmt.Sprint("/Annots", links)
}

// target reports false for an anchor that is not in the book.
func (t pageTree) target(link *document.Link) (string, bool) {
	if link.URL != "" {
		return "/A<</S/URI/URI" + uriString(link.URL) + ">>", true
	}
	destination, ok := t.book.Anchors[link.Anchor]
	if !ok {
		return "", false
	}
	return t.destination(destination), true
}

// pageLabels returns the ranges that make a viewer show the printed numbers.
func pageLabels(pages []layout.Page) string {
	var b strings.Builder
	for i := range pages {
		page := &pages[i]
		switch {
		case page.Number < 1: // a label cannot count from there
			fmt.Fprintf(&b, "%d<<>>", i)
		case i > 0 && page.Number > 1 && page.Number == pages[i-1].Number+1 && page.Numerals == pages[i-1].Numerals:
			// The range goes on.
		case page.Numerals == document.Roman:
			fmt.Fprintf(&b, "%d<</S/r/St %d>>", i, page.Number)
		default:
			fmt.Fprintf(&b, "%d<</S/D/St %d>>", i, page.Number)
		}
	}
	return b.String()
}
