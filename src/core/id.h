// The name by which data and saves refer to a piece of content.
#pragma once

enum { ID_SIZE = 32 };

typedef char Id[ID_SIZE];
