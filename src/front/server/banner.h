// Telling the host where the game is.
#pragma once

#include "front/server/server.h"

// Where players find a listening socket. The voice keeps it.
const char *banner_address(const ServerOptions *options, int socket);

// Prints an address, with a QR code where a phone could reach it.
void banner_print(const ServerOptions *options, const char *address);
