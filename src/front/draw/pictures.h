// A screen's parts in character cells, for both plain and full-screen play.
#pragma once

#include "front/draw/canvas.h"
#include "screen/screen.h"

enum { LANE_ROWS = 3, TALL_LANE_ROWS = 6, GRAPH_ROWS = 6 };

void draw_gauge(Canvas *canvas, Box box, const Gauge *gauge, int label_width, int text_width);

// Returns the rows that the panel needs, which may be more than the box has. With `tight`, all
// gauges but the first share a row.
int draw_panel(Canvas *canvas, Box box, Voice *voice, const Panel *panel, bool tight);

void draw_lane(Canvas *canvas, Box box, const LanePicture *lane);
void draw_fight(Canvas *canvas, Box box, const FightPicture *fight);
void draw_graph(Canvas *canvas, Box box, const Screen *screen);
