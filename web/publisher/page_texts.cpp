#include "web/publisher/page_texts.h"

#include "support/language.h"
#include "support/literals.h"

#include <QTranslator>

namespace brick::web {
namespace {

struct PageText {
    const char* name;
    const char* english;
};

const PageText kPageTexts[] = {
    {"about", QT_TRANSLATE_NOOP("WebPage", "About this game")},
    {"accept", QT_TRANSLATE_NOOP("WebPage", "Take up a challenge")},
    {"back", QT_TRANSLATE_NOOP("WebPage", "Back")},
    {"cannotShare",
     QT_TRANSLATE_NOOP("WebPage",
                       "This game cannot be sent: it is too long, or its start was not recorded.")},
    {"cannotStart",
     QT_TRANSLATE_NOOP("WebPage", "The game could not start. It needs a current browser with WebAssembly.")},
    {"challenge", QT_TRANSLATE_NOOP("WebPage", "Challenge a friend")},
    {"close", QT_TRANSLATE_NOOP("WebPage", "Close")},
    {"controls", QT_TRANSLATE_NOOP("WebPage", "Steer with the arrow keys, W A S D, a gamepad, or by swiping. "
                                              "Enter or the wide key selects, and Esc or C goes back.")},
    {"copied", QT_TRANSLATE_NOOP("WebPage", "Copied")},
    {"copy", QT_TRANSLATE_NOOP("WebPage", "Copy")},
    {"credits", QT_TRANSLATE_NOOP("WebPage", "Credits")},
    {"damagedChallenge",
     QT_TRANSLATE_NOOP("WebPage", "This challenge is damaged or cut short. Ask for it again.")},
    {"focus", QT_TRANSLATE_NOOP("WebPage", "Click the phone to use the keyboard.")},
    {"foreign", QT_TRANSLATE_NOOP("WebPage", "With another pack's maze or rules")},
    {"fullScreen", QT_TRANSLATE_NOOP("WebPage", "Full screen")},
    {"howToPlay", QT_TRANSLATE_NOOP("WebPage", "How to play")},
    {"hugeChallenge", QT_TRANSLATE_NOOP("WebPage", "This challenge is too long to open.")},
    {"madeWith",
     QT_TRANSLATE_NOOP("WebPage", "Made with Brickphone, which is free software under the MIT licence.")},
    {"mute", QT_TRANSLATE_NOOP("WebPage", "Mute")},
    {"newerChallenge", QT_TRANSLATE_NOOP("WebPage", "This challenge needs a newer version of the game.")},
    {"noChallenge", QT_TRANSLATE_NOOP("WebPage", "That is not a challenge link or code.")},
    {"open", QT_TRANSLATE_NOOP("WebPage", "Open")},
    {"paste", QT_TRANSLATE_NOOP("WebPage", "Paste a link or a code")},
    {"pause", QT_TRANSLATE_NOOP("WebPage", "Pause")},
    {"playFirst",
     QT_TRANSLATE_NOOP("WebPage", "Finish a game first. Your friend can then watch it, or race your ghost.")},
    {"race", QT_TRANSLATE_NOOP("WebPage", "Race")},
    {"scoreToBeat", QT_TRANSLATE_NOOP("WebPage", "Score to beat:")},
    {"screen", QT_TRANSLATE_NOOP("WebPage", "The phone's screen")},
    {"select", QT_TRANSLATE_NOOP("WebPage", "Select")},
    {"sendCode",
     QT_TRANSLATE_NOOP(
         "WebPage",
         "Send this code. Your friend pastes it into this game, and can watch yours or race your ghost.")},
    {"sendLink",
     QT_TRANSLATE_NOOP("WebPage", "Send this link. Your friend can watch your game, or race your ghost.")},
    {"space", QT_TRANSLATE_NOOP("WebPage", "Space")},
    {"steer", QT_TRANSLATE_NOOP("WebPage", "Steer")},
    {"steerToStart", QT_TRANSLATE_NOOP("WebPage", "Steer to start the race.")},
    {"touch", QT_TRANSLATE_NOOP("WebPage", "Steer with 2, 4, 6 and 8, or swipe.")},
    {"view", QT_TRANSLATE_NOOP("WebPage", "Change the view")},
    {"watch", QT_TRANSLATE_NOOP("WebPage", "Watch")},
    {"yourScore", QT_TRANSLATE_NOOP("WebPage", "Your score:")},
};

} // namespace

QJsonObject pageTexts() {
    QJsonObject byLanguage;
    for (const QString& code : languageCodes()) {
        QTranslator translator;
        // English has no catalogue.
        std::ignore = translator.load(u"brickphone_"_s + code, u":/translations"_s);
        QJsonObject texts;
        for (const auto& [name, english] : kPageTexts) {
            const QString translated = translator.translate("WebPage", english);
            texts[QLatin1String(name)] = translated.isEmpty() ? QString::fromUtf8(english) : translated;
        }
        byLanguage[code] = texts;
    }
    return byLanguage;
}

} // namespace brick::web
