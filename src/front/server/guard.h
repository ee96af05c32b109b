// Who a request is from, and whether it may come in.
#pragma once

#include "front/server/http.h"
#include "store/players.h"

typedef struct {
    const char *listen_host;
    const char *address; // where the server is, as its host was told
    GUri *url;           // the address that players use; may be NULL
    GHashTable *budgets; // for each player or address, when its allowance will be whole again
} Guard;

// A page elsewhere can point its own name at this machine, so the name must be one of ours.
bool guard_knows_host(const Guard *guard, struct evhttp_request *request);

bool guard_is_same_origin(const Guard *guard, struct evhttp_request *request);

// Whether a URL leads only to the machine that it is opened on.
bool address_is_local(const char *url);

// What links begin with, and whether nobody on another machine could open them. Free it.
char *guard_site(const Guard *guard, struct evhttp_request *request, bool *is_local);

// A browser is a hash of the cookie's token, so the store holds nothing that opens a seat.
bool guard_find_browser(struct evhttp_request *request, char browser[PLAYER_SIZE]);

// The same, renewing the cookie. A newcomer is given a token, and false is returned.
bool guard_welcome(const Guard *guard, struct evhttp_request *request, char browser[PLAYER_SIZE]);

// Counts a request, and says whether it is within the rates allowed.
bool guard_admit(Guard *guard, struct evhttp_request *request);

// Forgets those who have been quiet.
void guard_tidy(Guard *guard);
