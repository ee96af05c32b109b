// Drawing a whole frame.
#pragma once

#include "front/tui/layout.h"

// Takes the canvas.
Frame frame_draw(Canvas canvas, const Screen *screen, const Content *art, Controls *controls);
void frame_clear(Frame *frame);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Frame, frame_clear)
