// The blocks that are pictures, in character cells.
#pragma once

#include "front/draw/canvas.h"
#include "screen/block.h"

enum { LANE_ROWS = 3, TALL_LANE_ROWS = 6, CHART_ROWS = 6 };

void draw_lane(Canvas *canvas, Box box, const LaneFacts *lane);
void draw_picture(Canvas *canvas, Box box, const Content *art, const PictureFacts *picture);
void draw_chart(Canvas *canvas, Box box, const ChartFacts *chart);
