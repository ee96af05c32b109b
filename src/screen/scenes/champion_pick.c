#include "screen/scenes/champion_pick.h"

#include "content/duel_data.h"
#include "text/ability.h"

typedef struct {
    Scene scene;
    char *then;
} PickScene;

static void draw(Session *session, Scene *scene, Screen *screen) {
    Voice *voice = screen->voice;
    const DuelRules *rules = &session_content(session)->duel;
    const char *ids[MAX_KITS];
    Names champions = champion_names(rules, ids);
    screen->address = format(voice, "/pick %s", ((PickScene *)scene)->then);
    screen->title = word(voice, "pick.champion");
    screen->first_choice = MAX(names_find(&champions, setting(session, "champion", "")), 0);
    for (int i = 0; i < champions.count; i++) {
        const Kit *kit = &rules->kits[MODE_INTENT][i];
        Choice *choice =
            screen_choice(screen, format(voice, "/as %s", kit->id), describe_champion(voice, kit),
                          describe_champion_about(voice, kit));
        choice->portrait = format(voice, "champion.%s", kit->id);
        choice->style = i == screen->first_choice ? CHOICE_PRIMARY : CHOICE_PLAIN;
    }
    screen_choice(screen, "/champions", word(voice, "pick.champion.learn"), NULL);
}

static bool command(Session *session, Scene *scene, const char *verb, const char *argument) {
    const DuelRules *rules = &session_content(session)->duel;
    int kit = g_str_equal(verb, "as") ? champion_find(rules, argument) : -1;
    if (kit < 0)
        return false;
    setting_change(session, "champion", champion_id(rules, kit));
    if (!session->notice.text) {
        scene_pop(session);
        scene_run(session, "%s", ((PickScene *)scene)->then);
    }
    return true;
}

static void leave(Session *session, Scene *scene) {
    (void)session;
    g_free(((PickScene *)scene)->then);
}

// An address can come from anybody's link, and picking must not be made to do anything else.
static bool starts_a_match(const char *command) {
    const Names starters =
        NAMES("/duel", "/rematch", "/invite", "/accept", "/rival", "/venture", "/haunt");
    return take_name(&command, &starters) >= 0;
}

void champion_pick_command(Session *session, const char *argument) {
    static const SceneKind PICK = {
        .name = "pick", .draw = draw, .command = command, .leave = leave};
    PickScene *pick = g_new(PickScene, 1);
    *pick = (PickScene){.scene.kind = &PICK,
                        .then = g_strdup(starts_a_match(argument) ? argument : "/duel")};
    scene_push(session, &pick->scene);
}
