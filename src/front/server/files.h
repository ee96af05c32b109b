// The files of web/: compressed once, and sent again only when they have changed.
#pragma once

#include <event2/http.h>
#include <glib.h>

// What has been worked out about each file so far.
GHashTable *files_cache_new(void);

// A path that names no file is one of the game's addresses, and gets the page.
void files_serve(GHashTable *cache, struct evhttp_request *request, const char *path);

// The page, with tags added to its head. They may be NULL.
void files_serve_page(struct evhttp_request *request, const char *tags);
