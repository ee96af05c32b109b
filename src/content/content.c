#include "content/content.h"

#include "ai/bot.h"
#include "content/adventure_data.h"
#include "content/brain_data.h"
#include "content/duel_data.h"

const Rival *content_rival(const Content *content, const char *id) {
    int index = id_find(content->rivals, sizeof(Rival), content->rival_count, id);
    return index < 0 ? NULL : &content->rivals[index];
}

static void read_rivals(Node root, void *into) {
    Content *content = into;
    const char *ids[MAX_KITS];
    Names champions = champion_names(&content->duel, ids);
    for (int i = 0, count = node_count(root, 1, MAX_RIVALS); i < count; i++) {
        Node entry = node_item(root, i);
        Rival rival = {.bot = bot_read(node_get(entry, "bot"), &content->brain),
                       .mode = (Mode)node_name(node_get(entry, "mode"), &MODE_NAMES),
                       .remembers = node_bool(node_get(entry, "remembers"))};
        node_id(node_get(entry, "id"), rival.id);
        if (node_is_set(node_get(entry, "champion")))
            rival.kit = node_name(node_get(entry, "champion"), &champions);
        if (content_rival(content, rival.id))
            node_fault(entry, "repeats the id %s", rival.id);
        if (rival.remembers && !bot_learns(rival.bot))
            node_fault(entry, "a random rival cannot remember");
        content->rivals[content->rival_count++] = rival;
    }
}

static void read_sprite(Node node, Sprite *sprite) {
    for (int i = 0, count = node_count(node, ART_ROWS, ART_ROWS); i < count; i++) {
        const char *row = node_string(node_item(node, i));
        bool fits = g_strlcpy(sprite->row[i], row, ART_COLUMNS + 1) <= ART_COLUMNS;
        while (g_ascii_isprint(*row))
            row++;
        if (!fits || *row)
            node_fault(node_item(node, i), "must be at most %d ASCII characters", ART_COLUMNS);
    }
}

static void read_art(Node root, void *into) {
    Content *content = into;
    for (int shape = 0; shape <= SHAPES; shape++) {
        Node poses = node_get(root, shape == HERO_SHAPE ? "hero" : SHAPE_NAMES.all[shape]);
        for (int pose = 0, count = node_count(poses, POSE_COUNT, POSE_COUNT); pose < count; pose++)
            read_sprite(node_item(poses, pose), &content->sprites[shape][pose]);
    }
}

void content_free(Content *content) {
    json_decref(content->duel_source);
    json_decref(content->adventure_edits);
    json_decref(content->gauntlet.technique_source);
    g_clear_pointer(&content->folder, folder_free);
    g_free(content);
}

Content *content_load(const char *path, GError **error) {
    g_autoptr(Content) content = g_new0(Content, 1);
    content->brain.rules = &content->duel;
    if (path && !(content->folder = folder_open(path, error)))
        return NULL;
    const Folder *folder = content->folder;
    bool loaded =
        (content->duel_source = duel_data_load(folder, &content->duel, error)) &&
        brain_data_load(folder, &content->brain, error) &&
        (content->adventure_edits = adventure_data_keep(folder, &content->adventure, error)) &&
        folder_read(folder, "adventure/art.json", read_art, content, error) &&
        gauntlet_data_load(folder, &content->gauntlet, error) &&
        folder_read(folder, "rivals.json", read_rivals, content, error);
    return loaded ? g_steal_pointer(&content) : NULL;
}
