// Text that was typed with the keyboard in the other language: "qkddj" for 방어, "ㄹㅁ그" for farm.
#pragma once

// The same keys in the other layout, or NULL if they spell nothing there. Free it with g_free.
char *keyboard_switch(const char *text);
