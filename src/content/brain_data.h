// The opponents' files: styles/, levels.json and value/.
#pragma once

#include "content/bot_names.h"
#include "content/folder.h"

bool brain_data_load(const Folder *folder, Brain *brain, GError **error);

// A file of styles/, but for the id.
void style_read(Node root, Style *style);

// The text of a file of value/. Free it with g_free.
char *network_to_text(const Network *network);
