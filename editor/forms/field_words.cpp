#include "editor/forms/field_words.h"

#include "core/pack/fields.h"
#include "support/bytes.h"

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
    QString group;
    const auto add = [&](std::string_view key, const QString& label, const QString& hint,
                         const QString& unit = {}) {
        words[key] = {group, label, hint, unit, unit == percent};
    };

    group = tr("Board and snake");
    add("edges", tr("Edges"), tr("Whether the snake comes back in at the other side, or crashes."));
    add("start_length", tr("Start length"), tr("How many cells the snake covers at first."));
    add("grace_ms", tr("Grace time"),
        tr("The time left to turn away from a crash. With none, the first touch kills."), ms);
    add("dice", tr("Food placement"),
        tr("Food can follow the real phone's random numbers, or better mixed ones (xorshift)."));

    add("shutter_moves", tr("Shutter time"), tr("How many moves a shutter stays open, and then shut."));

    group = tr("Speed");
    add("step_ms", tr("Step at the start"), tr("How long a step lasts at level 7 when the game begins."), ms);
    add("speed_up_ms", tr("Speed-up for each food"), tr("How much shorter the step gets with each food."),
        ms);
    add("fastest_step_ms", tr("Fastest step"), tr("The step never gets shorter than this at level 7."), ms);

    group = tr("Pace of each level");
    for (int level = 0; level < kLevelCount; ++level)
        add(kLevelPaceKeys[level], tr("Level %1").arg(level + 1),
            tr("The length of this level's step, relative to level 7's: twice the number is half the "
               "speed."));

    group = tr("Food");
    add("food_points", tr("Points"), tr("What each food scores."));
    add("food_points_per_level", tr("Points for each level"), tr("Added to each food for each level."));

    group = tr("Bonus");
    add("bonus_trigger", tr("Appears"), tr("When a bonus comes out."));
    add("bonus_foods", tr("Foods between bonuses"),
        tr("A bonus comes after this many foods, or by chance after one in this many."));
    add("bonus_shape", tr("Shape"), tr("A creature covers two cells and a packet one."));
    add("bonus_clock", tr("Timed in"), tr("The unit of the next two values."));
    add("bonus_life", tr("Stays for"), tr("How long the bonus stays."));
    add("bonus_blink", tr("Blinks for"), tr("How long the bonus blinks before it goes."));
    add("bonus_points", tr("Points"), tr("What the bonus scores."));
    add("bonus_points_per_level", tr("Points for each level"), tr("Added to the bonus for each level."));
    add("bonus_points_per_count", tr("Points for each step left"),
        tr("Added for each step left on the countdown, or each second if the bonus is timed in "
           "milliseconds."));
    add("bonus_growth", tr("Growth"), tr("How many cells the snake gains by eating it."));

    group = tr("Screen colours");
    add("ink", tr("Ink"), tr("The dots that are on."));
    add("paper", tr("Paper"), tr("The dots that are off. The gap and the backlight follow it."));
    add("gap", tr("Gap"), tr("The thin lines between the dots."));
    add("backlight", tr("Backlight"), tr("The light near the lamps."));
    add("scheme", tr("Automatic with"),
        tr("With the phone's palette set to Automatic, this palette is used under this desktop theme."));

    group = tr("Liquid crystal");
    add("ghosting", tr("Ghosting"),
        tr("How slowly the dots change. At 100% they are as slow as the real panel."), percent);
    add("gap_strength", tr("Gap strength"), tr("How clearly the lines between the dots show."), percent);
    add("shadow", tr("Shadow"), tr("The shadow that dark dots cast on the reflector."), percent);

    group = tr("Colours in play");
    add("colouring", tr("Colouring"), tr("Whether food, bonus and snake have colours of their own."));
    add("food", tr("Food"), tr("The colour of the food."));
    add("bonus", tr("Bonus"), tr("The colour of the bonus."));
    add("head", tr("Head"), tr("The snake shades from this colour to the tail's."));
    add("tail", tr("Tail"), tr("The snake shades from the head's colour to this."));

    group = tr("Colours of tiles");
    const QString automatic = tr("Black stands for a colour that suits the paper.");
    add("exit", tr("Exit"), automatic);
    add("key", tr("Keys and doors"), automatic);
    add("portal", tr("Portals"), automatic);
    add("one_way", tr("One-way cells"), automatic);
    add("shutter", tr("Shutters"), automatic);
    add("patroller", tr("Patrollers"), automatic);

    group = tr("Effects");
    add("rainbow", tr("Rainbow"), tr("How much of the colour wheel the body runs through."), percent);
    add("glow", tr("Glow"), tr("The light around the snake and the food, and the burst on eating."), percent);
    add("traces", tr("Traces"), tr("Faint circuit traces behind the board."), percent);

    group = tr("How the demo snake weighs its moves");
    add("hunger", tr("Hunger"), tr("How strongly it heads for the food."), percent);
    add("straightness", tr("Straightness"), tr("How much it likes to keep going straight."), percent);
    add("caution", tr("Caution"), tr("How much it likes to keep room around it."), percent);
    add("shyness", tr("Shyness"), tr("How long it avoids food that has only just appeared."), percent);
    add("greed", tr("Greed"), tr("How strongly it heads for the bonus."), percent);
    add("whim", tr("Whim"), tr("How much is left to chance."), percent);

    group = tr("Lights");
    add("head_colour", tr("Head"), tr("The snake shades from this colour to the tail's."));
    add("tail_colour", tr("Tail"), tr("The snake shades from the head's colour to this."));
    add("dot_colour", tr("Dot"), tr("The colour of a ripe dot."));
    add("drift", tr("Drift"), tr("How fast the three colours go round the colour wheel together."), percent);

    group = tr("Game");
    add("move_ms", tr("Move"), tr("How long a move lasts. It is rounded to whole frames of 20 ms."), ms);
    add("winning_length", tr("Winning length"), tr("The snake wins when it covers this many lights."));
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
    return glossary.contains(key) ? glossary.at(key) : FieldWords{.label = toQString(key)};
}

QString choiceLabel(std::string_view name) {
    static const auto labels = Fields::choices();
    return labels.contains(name) ? labels.at(name) : toQString(name);
}

} // namespace brick::editor
