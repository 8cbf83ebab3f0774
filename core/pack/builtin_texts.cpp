// The texts of resources/builtin.brick, listed so that lupdate collects them.
#include "core/engine/language.h"

#include <array>

namespace brick {
namespace {

[[maybe_unused]] constexpr std::array kBuiltinNames{
    Lcd::tr("No maze"), Lcd::tr("Maze 1"), Lcd::tr("Maze 2"), Lcd::tr("Maze 3"), Lcd::tr("Maze 4"),
    Lcd::tr("Maze 5"), Lcd::tr("Classic"), Lcd::tr("Circuit"), Lcd::tr("Green"), Lcd::tr("Grey"),
    Lcd::tr("Amber"), Lcd::tr("Light"), Lcd::tr("Dark"), Lcd::tr("Rainbow"), Lcd::tr("Jam harsh"),
    Lcd::tr("Jam gray"), Lcd::tr("Steady"), Lcd::tr("Glutton"), Lcd::tr("Timid"), Lcd::tr("Cruiser"),
    Lcd::tr("Dizzy"), Lcd::tr("The Brickphone authors"),
    //: Translate this as the name of your own language, in that language.
    Lcd::tr("English")};

[[maybe_unused]] constexpr std::array kBuiltinCampaignTexts{
    Lcd::tr("Wake up"),
    Lcd::tr("Round the bend"),
    Lcd::tr("Over the edge"),
    Lcd::tr("Snack bar"),
    Lcd::tr("Keypad lock"),
    Lcd::tr("Three keys"),
    Lcd::tr("Spare room"),
    Lcd::tr("Current"),
    Lcd::tr("No way back"),
    Lcd::tr("Roundabout"),
    Lcd::tr("Call waiting"),
    Lcd::tr("Switchboard"),
    Lcd::tr("Wrong number"),
    Lcd::tr("Long distance"),
    Lcd::tr("Alarm clock"),
    Lcd::tr("Tick, tock"),
    Lcd::tr("Snooze"),
    Lcd::tr("Low battery"),
    Lcd::tr("Bugs"),
    Lcd::tr("Rush hour"),
    Lcd::tr("Hold the line"),
    Lcd::tr("Night watch"),
    Lcd::tr("Crossed wires"),
    Lcd::tr("The aerial"),
    Lcd::tr("The way out"),
    Lcd::tr("Lost in the phone! Eat up to open the way."),
    Lcd::tr("Fewer steps win more stars."),
    Lcd::tr("Leave by one edge and come in at the other."),
    Lcd::tr("Eat five, wherever they fall."),
    Lcd::tr("Stuck? Press 0 before you move for a hint."),
    Lcd::tr("The keypad is locked. Fetch the key."),
    Lcd::tr("A door needs every key."),
    Lcd::tr("One way in and out. Do not meet your own tail."),
    Lcd::tr("Unlocked! On to the wiring."),
    Lcd::tr("Current flows one way only."),
    Lcd::tr("Clear each room before you leave."),
    Lcd::tr("Miss your turn, and round you go."),
    Lcd::tr("A signal! Follow it."),
    Lcd::tr("In at one portal, out of its twin."),
    Lcd::tr("You keep your heading. Aim before you jump."),
    Lcd::tr("The key is two calls away."),
    Lcd::tr("Grow to 15 cells."),
    Lcd::tr("The line is clear. What ticks up ahead?"),
    Lcd::tr("Shutters flicker, then shut. Circle and wait."),
    Lcd::tr("As one shuts, the next one opens."),
    Lcd::tr("They never hurt your body. Only your head."),
    Lcd::tr("The battery is low. Mind the steps!"),
    Lcd::tr("Charged. But something is moving in there."),
    Lcd::tr("Bugs walk to and fro. Do not bite one."),
    Lcd::tr("Your body turns them round."),
    Lcd::tr("Just stay alive for 120 steps."),
    Lcd::tr("Two keys, well guarded."),
    Lcd::tr("The aerial is near. One last climb!"),
    Lcd::tr("Think first. The snake will wait."),
    Lcd::tr("All that you have learnt. Go!"),
    Lcd::tr("Up the aerial and away. Message sent!\nThank you for playing. Now for all 72 stars?")};

} // namespace
} // namespace brick
