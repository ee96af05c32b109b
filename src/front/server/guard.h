// Who a request is from, and whether it may come in.
#pragma once

#include "game/table.h"

#include <event2/http.h>

typedef struct {
    const char *listen_host;
    GUri *url;           // the address that players use; may be NULL
    GHashTable *budgets; // for each player or address, when its allowance will be whole again
} Guard;

static inline const char *request_header(struct evhttp_request *request, const char *name) {
    return evhttp_find_header(evhttp_request_get_input_headers(request), name);
}

static inline void reply_header(struct evhttp_request *request, const char *name,
                                const char *value) {
    evhttp_add_header(evhttp_request_get_output_headers(request), name, value);
}

// A page elsewhere can point its own name at this machine, so the name must be one of ours.
bool guard_knows_host(const Guard *guard, struct evhttp_request *request);

bool guard_is_same_origin(const Guard *guard, struct evhttp_request *request);

// The player is a hash of the cookie's token, so the store holds nothing that opens a seat.
bool guard_find_player(struct evhttp_request *request, char player[PLAYER_SIZE]);

// The same, giving a newcomer a token, and renewing the cookie.
void guard_welcome(const Guard *guard, struct evhttp_request *request, char player[PLAYER_SIZE]);

// Counts a request, and says whether it is within the rates allowed.
bool guard_admit(Guard *guard, struct evhttp_request *request);

// Forgets those who have been quiet.
void guard_tidy(Guard *guard);
