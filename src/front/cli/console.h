// Standard input and output, line by line.
#pragma once

#include "front/draw/canvas.h"

// Takes up the user's locale, but always reads and writes UTF-8.
void console_start(void);

bool console_has_unicode(void);
bool console_has_colour(void);

// Whether both input and output are a terminal that can do more than print.
bool console_is_interactive(void);

// The terminal's width, or else 80.
int console_width(void);

// The width to wrap text at: none in a pipe.
int console_text_width(void);

void print_line(Tone tone, const char *text);

// Wrapped on a terminal, and whole in a pipe.
void print_lines(Voice *voice, const Line *lines, int count);

void print_canvas(const Canvas *canvas);

// Takes the JSON, and prints it on one line.
void print_json(json_t *json);

void print_complaint(const char *message);

// Reads a line without its end. Past `limit` bytes, it keeps one more and skips the rest.
bool read_line(GString *line, size_t limit);

// Asks on standard error. Only a plain yes is one.
bool user_agrees(const char *question);
