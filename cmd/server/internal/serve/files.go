package serve

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"loopscope/cmd/server/internal/site"
)

type file struct {
	name, etag string
	content    []byte
	immutable  bool
}

func newFile(name string, content []byte) *file {
	sum := sha256.Sum256(content)
	// Weak, because the same tag goes out with and without compression.
	return &file{name: name, content: content, etag: fmt.Sprintf(`W/"%x"`, sum[:12])}
}

func (f *file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("ETag", f.etag)
	w.Header().Set("Cache-Control", "no-cache")
	if f.immutable {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if path.Ext(f.name) == ".js" {
		// Some Windows registries call scripts text/plain, which browsers will not run.
		w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	}
	if path.Ext(f.name) == ".bin" {
		// The engine is gzipped already, and the page unpacks it.
		w.Header().Set(gzhttp.HeaderNoCompression, "1")
	}
	http.ServeContent(w, r, f.name, time.Time{}, bytes.NewReader(f.content))
}

func requestedName(r *http.Request) string {
	name := r.URL.Path
	if strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	return strings.TrimPrefix(name, "/")
}

// assetRoute serves the playground, whose files never change while the server runs.
type assetRoute struct {
	files  fs.FS
	loaded sync.Map
}

func (route *assetRoute) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := requestedName(r)
	found, ok := route.loaded.Load(name)
	if !ok {
		content, err := fs.ReadFile(route.files, name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		asset := newFile(name, content)
		asset.immutable = strings.HasPrefix(name, "assets/")
		found, _ = route.loaded.LoadOrStore(name, asset)
	}
	// Pages on other sites load the embed and the engine from here.
	w.Header().Set("Access-Control-Allow-Origin", "*")
	found.(*file).ServeHTTP(w, r)
}

// lessonRoute serves the lessons, reading them at the first request and after each change.
type lessonRoute struct {
	files  fs.FS
	reload bool

	mu       sync.Mutex
	site     *site.Site
	revision string
}

func (route *lessonRoute) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	current, revision, err := route.current()
	if err != nil {
		http.Error(w, "The lessons cannot be read: "+err.Error(), http.StatusInternalServerError)
		return
	}
	name := strings.TrimPrefix(requestedName(r), site.Folder)
	if route.reload && name == site.RevisionFile {
		writeJSON(w, http.StatusOK, revision)
		return
	}
	content, err := current.File(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		http.NotFound(w, r)
	case err != nil:
		http.Error(w, err.Error(), http.StatusInternalServerError)
	default:
		if strings.HasPrefix(name, site.AttachmentFolder) {
			// An attached SVG or HTML file must not run scripts next to the run route.
			w.Header().Set("Content-Security-Policy", "sandbox")
		}
		newFile(name, content).ServeHTTP(w, r)
	}
}

func (route *lessonRoute) current() (*site.Site, string, error) {
	route.mu.Lock()
	defer route.mu.Unlock()
	revision := ""
	if route.reload {
		revision = site.Revision(route.files)
	}
	if route.site == nil || revision != route.revision {
		loaded, err := site.New(route.files, revision)
		if err != nil {
			return nil, "", err
		}
		route.site, route.revision = loaded, revision
	}
	return route.site, route.revision, nil
}
