#include "front/server/server.h"
bool server_run(const ServerOptions *options, GError **error) {
    (void)options;
    (void)error;
    return false;
}
