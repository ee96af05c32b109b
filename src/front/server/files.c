#include "front/server/files.h"

#include "content/embedded.h"
#include "front/server/http.h"

#define ZLIB_CONST
#include <zlib.h>

#define PAGE "index.html"

typedef struct {
    char etag[sizeof "W/\"12345678-12345678\""];
    size_t length;
    unsigned char gzipped[];
} Packed;

GHashTable *files_cache_new(void) { return g_hash_table_new_full(NULL, NULL, NULL, g_free); }

static Packed *pack(const Embedded *file) {
    enum { GZIP_WINDOW = 16 + MAX_WBITS };
    z_stream zip = {.next_in = (const Bytef *)file->bytes, .avail_in = (uInt)embedded_length(file)};
    deflateInit2(&zip, Z_BEST_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MAX_MEM_LEVEL,
                 Z_DEFAULT_STRATEGY);
    zip.avail_out = (uInt)deflateBound(&zip, zip.avail_in);
    Packed *packed = g_malloc(sizeof *packed + zip.avail_out);
    zip.next_out = packed->gzipped;
    deflate(&zip, Z_FINISH);
    packed->length = zip.total_out;
    g_snprintf(packed->etag, sizeof packed->etag, "W/\"%lx-%lx\"", zip.adler, zip.total_in);
    deflateEnd(&zip);
    return packed;
}

static const char *type_of(const char *path) {
    static const char *const TYPES[][2] = {{".html", "text/html" UTF8},
                                           {".css", "text/css" UTF8},
                                           {".js", "text/javascript" UTF8},
                                           {".svg", "image/svg+xml"},
                                           {".png", "image/png"}};
    for (size_t i = 0; i < G_N_ELEMENTS(TYPES); i++)
        if (g_str_has_suffix(path, TYPES[i][0]))
            return TYPES[i][1];
    return "application/json" UTF8;
}

static bool header_has(struct evhttp_request *request, const char *name, const char *part) {
    const char *value = request_header(request, name);
    return value && strstr(value, part);
}

// Such as /favicon.ico or /.env, which would be no use as a page.
static bool asks_for_a_file(const char *name) {
    const char *dot = name + strcspn(name, "./");
    return *dot == '.' && dot[1] != '\0';
}

void files_serve(GHashTable *cache, struct evhttp_request *request, const char *path) {
    const char *name = path + (*path == '/');
    const Embedded *file = embedded_find(WEB_FILES, name);
    if (!file && asks_for_a_file(name)) {
        refuse(request, HTTP_NOTFOUND, "There is no such page.");
        return;
    }
    file = file ? file : embedded_find(WEB_FILES, PAGE);
    Packed *packed = g_hash_table_lookup(cache, file);
    if (!packed)
        g_hash_table_insert(cache, (void *)file, packed = pack(file));
    evhttp_remove_header(evhttp_request_get_output_headers(request), "Cache-Control");
    reply_header(request, "Cache-Control", "no-cache");
    reply_header(request, "ETag", packed->etag);
    reply_header(request, "Vary", "Accept-Encoding");
    if (header_has(request, "If-None-Match", packed->etag)) {
        evhttp_send_reply(request, HTTP_NOTMODIFIED, NULL, NULL);
    } else if (header_has(request, "Accept-Encoding", "gzip")) {
        reply_header(request, "Content-Encoding", "gzip");
        reply(request, HTTP_OK, type_of(file->path), packed->gzipped, packed->length);
    } else {
        reply(request, HTTP_OK, type_of(file->path), file->bytes, embedded_length(file));
    }
}

void files_serve_page(struct evhttp_request *request, const char *tags) {
    const Embedded *file = embedded_find(WEB_FILES, PAGE);
    g_autoptr(GString) page = g_string_new_len(file->bytes, (gssize)embedded_length(file));
    if (tags)
        g_string_insert(page, strstr(page->str, "</head>") - page->str, tags);
    reply(request, HTTP_OK, type_of(PAGE), page->str, page->len);
}
