#include "front/server/banner.h"

#include "front/server/guard.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <qrencode.h>
#include <stdio.h>

static bool is_dark(const QRcode *code, int x, int y) {
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           (code->data[y * code->width + x] & 1);
}

// Two rows to a line. With colour it is black on white, whatever the terminal's theme.
static void print_qr_code(const char *url, bool colour) {
    enum { MARGIN = 4 };
    static const char *const LIGHT_HALVES[] = {"█", "▄", "▀", " "};
    QRcode *code = QRcode_encodeString(url, 0, QR_ECLEVEL_L, QR_MODE_8, 1);
    for (int y = -MARGIN; code && y < code->width + MARGIN; y += 2) {
        fputs(colour ? "\033[97;40m" : "", stdout);
        for (int x = -MARGIN; x < code->width + MARGIN; x++)
            fputs(LIGHT_HALVES[is_dark(code, x, y) + 2 * is_dark(code, x, y + 1)], stdout);
        puts(colour ? "\033[0m" : "");
    }
    QRcode_free(code);
}

// Where others find a server that listens on every address.
static void find_network_address(char host[NI_MAXHOST]) {
    struct ifaddrs *all = NULL;
    g_strlcpy(host, "127.0.0.1", NI_MAXHOST);
    getifaddrs(&all);
    for (const struct ifaddrs *one = all; one; one = one->ifa_next)
        if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING &&
            getnameinfo(one->ifa_addr, sizeof(struct sockaddr_in), host, NI_MAXHOST, NULL, 0,
                        NI_NUMERICHOST) == 0)
            break;
    freeifaddrs(all);
}

const char *banner_address(Voice *voice, int socket) {
    struct sockaddr_storage address;
    socklen_t length = sizeof address;
    char host[NI_MAXHOST] = "";
    char port[NI_MAXSERV] = "";
    getsockname(socket, (struct sockaddr *)&address, &length);
    getnameinfo((struct sockaddr *)&address, length, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    if (g_str_equal(host, "0.0.0.0") || g_str_equal(host, "::"))
        find_network_address(host);
    return format(voice, strchr(host, ':') ? "http://[%s]:%s/" : "http://%s:%s/", host, port);
}

void banner_print(Voice *voice, const char *address, bool colour) {
    puts(say(voice, "serve.ready", "url", address));
    if (!address_is_local(address))
        print_qr_code(address, colour);
    fflush(stdout);
}
