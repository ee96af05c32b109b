// Telling the host where the game is.
#pragma once

#include "text/voice.h"

#include <stdbool.h>

// Where players find a listening socket. The voice keeps it.
const char *banner_address(Voice *voice, int socket);

// Prints an address, with a QR code where a phone could reach it.
void banner_print(Voice *voice, const char *address, bool colour);
