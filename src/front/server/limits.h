// What one server allows. docs/hosting.md states these.
#pragma once

enum {
    MAX_CONNECTIONS = 25000,
    MAX_VISITS = 12000,
    MAX_TABS = 8, // for each player
    MAX_HEADER_BYTES = 8 << 10,
    MAX_BODY_BYTES = 512 << 10,   // a hero's file, escaped
    MAX_UNREAD_BYTES = 256 << 10, // of a stream whose reader has stalled
    PLAYER_REQUESTS_A_SECOND = 20,
    ADDRESS_REQUESTS_A_SECOND = 100,
    BURST_SECONDS = 10,
    IDLE_CONNECTION_SECONDS = 30,
    DETACHED_VISIT_SECONDS = 10 * 60,
    LOCK_WAIT_SECONDS = 5, // for a change, while another process is writing
};
