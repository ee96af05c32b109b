// Everything in data/ apart from text, validated.
#pragma once

#include "content/adventure_names.h"
#include "content/bot_names.h"
#include "content/duel_data.h"
#include "content/duel_names.h"
#include "content/gauntlet_data.h"
#include "core/adventure/rules.h"

enum { MAX_RIVALS = 64, HERO_SHAPE = SHAPES, ART_ROWS = 5, ART_COLUMNS = 16 };

typedef enum { POSE_IDLE, POSE_ATTACKING, POSE_HURT, POSE_COUNT } Pose;

typedef struct {
    char row[ART_ROWS][ART_COLUMNS + 1];
} Sprite;

typedef struct {
    Id id;
    Bot bot;
    int kit; // its champion
    Mode mode;
    bool remembers; // the player's habits, from one match to the next
} Rival;

typedef struct {
    Folder *folder; // what it was loaded from, or NULL
    DuelRules duel;
    json_t *duel_source;
    Brain brain;
    AdventureRules adventure;
    json_t *adventure_edits;
    Gauntlet gauntlet;
    int rival_count;
    Rival rivals[MAX_RIVALS];
    Sprite sprites[SHAPES + 1][POSE_COUNT];
} Content;

// `path` is a rule folder's, or NULL.
Content *content_load(const char *path, GError **error);
void content_free(Content *content);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Content, content_free)

// NULL if there is none by that id.
const Rival *content_rival(const Content *content, const char *id);
