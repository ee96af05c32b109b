// Telling the host where the game is.
#pragma once

#include "front/server/server.h"

// Prints the address of a listening socket, with a QR code where a phone could reach it.
void banner_print(const ServerOptions *options, int socket);
