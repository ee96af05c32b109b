// The opponents' files: styles/, levels.json and value/.
#pragma once

#include "content/bot_names.h"
#include "content/folder.h"

bool brain_data_load(const Folder *folder, Brain *brain, GError **error);

// A file of styles/, but for the id.
void style_read(Node root, Style *style);

// A mode's file of value/, and its text. Free them with g_free.
char *network_path(Mode mode);
char *network_to_text(const Network *network);
