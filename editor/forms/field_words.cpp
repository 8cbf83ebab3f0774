#include "editor/forms/field_words.h"

#include "core/pack/fields.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QCoreApplication>

#include <map>

namespace brick::editor {
namespace {

using Glossary = std::map<std::string_view, FieldWords>;

class Fields {
    Q_DECLARE_TR_FUNCTIONS(Fields)

public:
    static Glossary glossary();
    static std::map<std::string_view, QString> choices();
};

Glossary Fields::glossary() {
    const QString ms = tr(" ms");
    const QString percent = tr("%");
    Glossary words;
    FieldGroup group;
    const auto add = [&](std::string_view key, const QString& label, const QString& hint,
                         const QString& unit = {}, const QString& lowestLabel = {}) {
        words.emplace(key,
                      FieldWords{group, label, hint, unit, unit == percent, lowestLabel, int(words.size())});
    };
    const QString cells = tr(" cells");
    const QString points = tr(" points");
    const QString none = tr("None");

    group = {u"mode-basics"_s, tr("Basics"), true};
    add("step_ms", tr("A step takes"),
        tr("How long the snake takes to move one cell when a game begins at level 7. Less is faster."), ms);
    add("speed_up_ms", tr("Speed-up with each food"), tr("How much shorter the step gets with each food."),
        ms, none);
    add("edges", tr("Edges"), tr("Whether the snake comes back in at the other side, or crashes."));
    add("start_length", tr("The snake starts at"), tr("How many cells the snake covers at first."), cells);
    add("bonus_trigger", tr("A bonus appears"), tr("When a bonus comes out."));

    group = {u"mode-scoring"_s, tr("Scoring")};
    add("food_points", tr("A food scores"), tr("What each food scores, whatever the level."), points);
    add("food_points_per_level", tr("and for each level"), tr("Added to each food for each level."), points);
    add("bonus_points", tr("A bonus scores"), tr("What the bonus scores, whatever the level."), points);
    add("bonus_points_per_level", tr("and for each level"), tr("Added to the bonus for each level."), points);
    add("bonus_points_per_count", tr("and for each step left"),
        tr("Added for each step left on the countdown, or each second if the bonus is timed in "
           "milliseconds."),
        points);

    group = {u"mode-bonus"_s, tr("Bonus")};
    add("bonus_foods", tr("Comes after"),
        tr("A bonus comes after this many foods, or by chance after one in this many."), tr(" foods"));
    add("bonus_shape", tr("Shape"), tr("A creature covers two cells and a packet one."));
    add("bonus_clock", tr("Timed in"), tr("The unit of the next two values."));
    add("bonus_life", tr("Stays for"), tr("How long the bonus stays."));
    add("bonus_blink", tr("Blinks for the last"), tr("How long the bonus blinks before it goes."));
    add("bonus_growth", tr("Makes the snake grow"), tr("How many cells the snake gains by eating it."),
        cells);

    group = {u"mode-details"_s, tr("Finer rules")};
    add("fastest_step_ms", tr("Speed-up stops at"), tr("The step never gets shorter than this at level 7."),
        ms);
    add("grace_ms", tr("Time to dodge a crash"),
        tr("The time left to turn away from a crash. With none, the first touch kills."), ms, none);
    add("shutter_moves", tr("Shutters change after"),
        tr("How many steps a shutter stays open, and then shut."), tr(" steps"));
    add("dice", tr("Food placement"),
        tr("Food can follow the real phone's random numbers, or better mixed ones (xorshift)."));

    group = {u"mode-levels"_s, tr("Pace of each level")};
    for (int level = 0; level < kLevelCount; ++level)
        add(kLevelPaceKeys[level], tr("Level %1").arg(level + 1),
            tr("The length of this level's step, relative to level 7's: twice the number is half the "
               "speed."));

    group = {u"palette-basics"_s, tr("Basics"), true};
    add("ink", tr("Ink"), tr("The dots that are on."));
    add("paper", tr("Paper"), tr("The dots that are off. The gap and the backlight follow it."));
    add("colouring", tr("Colouring"), tr("Whether food, bonus and snake have colours of their own."));

    group = {u"palette-screen"_s, tr("Screen")};
    add("gap", tr("Between the dots"), tr("The colour of the thin lines between the dots."));
    add("backlight", tr("Backlight"), tr("The light near the lamps."));
    add("ghosting", tr("Ghosting"),
        tr("How slowly the dots change. At 100% they are as slow as the real panel."), percent);
    add("gap_strength", tr("Gap strength"), tr("How clearly the lines between the dots show."), percent);
    add("shadow", tr("Shadow"), tr("The shadow that dark dots cast on the reflector."), percent);
    add("scheme", tr("Automatic with"),
        tr("With the phone's palette set to Automatic, this palette is used under this desktop theme."));

    group = {u"palette-play"_s, tr("Colours in play")};
    add("food", tr("Food"), tr("The colour of the food."));
    add("bonus", tr("Bonus"), tr("The colour of the bonus."));
    add("head", tr("Head"), tr("The snake shades from this colour to the tail's."));
    add("tail", tr("Tail"), tr("The snake shades from the head's colour to this."));

    group = {u"palette-tiles"_s, tr("Colours of tiles")};
    const QString hint = tr("Leave it empty for a colour that suits the paper.");
    const QString automatic = tr("Automatic");
    add("exit", tr("Exit"), hint, {}, automatic);
    add("key", tr("Keys and doors"), hint, {}, automatic);
    add("portal", tr("Portals"), hint, {}, automatic);
    add("one_way", tr("One-way cells"), hint, {}, automatic);
    add("shutter", tr("Shutters"), hint, {}, automatic);
    add("patroller", tr("Patrollers"), hint, {}, automatic);

    group = {u"palette-effects"_s, tr("Effects")};
    add("rainbow", tr("Rainbow"), tr("How much of the colour wheel the body runs through."), percent);
    add("glow", tr("Glow"), tr("The light around the snake and the food, and the burst on eating."), percent);
    add("traces", tr("Traces"), tr("Faint circuit traces behind the board."), percent);

    group = {u"personality-weights"_s, tr("How the demo snake weighs its moves"), true};
    add("hunger", tr("Hunger for food"), tr("How strongly it heads for the food."), percent);
    add("straightness", tr("Liking for straight lines"), tr("How much it likes to keep going straight."),
        percent);
    add("caution", tr("Care to keep room"), tr("How much it likes to keep room around it."), percent);
    add("shyness", tr("Shyness of new food"), tr("How long it avoids food that has only just appeared."),
        percent);
    add("greed", tr("Greed for the bonus"), tr("How strongly it heads for the bonus."), percent);
    add("whim", tr("Left to chance"), tr("How much is left to chance."), percent);

    group = {u"cube-lights"_s, tr("Lights"), true};
    add("head_colour", tr("Head"), tr("The snake shades from this colour to the tail's."));
    add("tail_colour", tr("Tail"), tr("The snake shades from the head's colour to this."));
    add("dot_colour", tr("Dot"), tr("The colour of a ripe dot."));
    add("drift", tr("Colour drift"), tr("How fast the three colours go round the colour wheel together."),
        percent);

    group = {u"cube-game"_s, tr("Game"), true};
    add("move_ms", tr("A move takes"), tr("How long a move lasts. It is rounded to whole frames of 20 ms."),
        ms);
    add("winning_length", tr("Wins at"), tr("The snake wins when it covers this many lights."),
        tr(" lights"));
    return words;
}

std::map<std::string_view, QString> Fields::choices() {
    return {{"wrap", tr("Wrap round")},
            {"deadly", tr("Deadly")},
            {"phone", tr("As on the phone")},
            {"xorshift", tr("More random")},
            {"never", tr("Never")},
            {"count", tr("Regularly")},
            {"chance", tr("At random")},
            {"creature", tr("Creature")},
            {"packet", tr("Packet")},
            {"steps", tr("Steps")},
            {"milliseconds", tr("Milliseconds")},
            {"none", tr("Neither theme")},
            {"light", tr("Light theme")},
            {"dark", tr("Dark theme")},
            {"monochrome", tr("Monochrome")},
            {"coloured", tr("Coloured")}};
}

} // namespace

FieldWords wordsFor(std::string_view key) {
    static const Glossary glossary = Fields::glossary();
    return glossary.contains(key)
               ? glossary.at(key)
               : FieldWords{.group = {u"other-fields"_s, Fields::tr("Other")}, .label = toQString(key)};
}

QString choiceLabel(std::string_view name) {
    static const auto labels = Fields::choices();
    return labels.contains(name) ? labels.at(name) : toQString(name);
}

} // namespace brick::editor
