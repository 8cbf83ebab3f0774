#include "editor/document/game_templates.h"

#include "pack/pack_reader.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QUuid>

#include <array>

namespace brick::editor {

namespace {

/// In the blank game's script.
constexpr std::array kBlankGameTexts{
    QT_TRANSLATE_NOOP("GameTemplates",
                      "Click the phone and use the arrows. Then change a number here, and watch."),
    QT_TRANSLATE_NOOP("GameTemplates", "Tutorial, above, makes a whole game from this."),
    QT_TRANSLATE_NOOP("GameTemplates", "Hello!"), QT_TRANSLATE_NOOP("GameTemplates", "stay on the screen")};

} // namespace

QString unnamedGame() {
    return QCoreApplication::translate("GameTemplates", "My game");
}

QList<GameTemplate> gameTemplates() {
    return {
        {u"blank"_s, QCoreApplication::translate("GameTemplates", "&Blank game")},
        {u"moth"_s, QCoreApplication::translate("GameTemplates", "&Moth, a side-scrolling shooter")},
        {u"marble"_s, QCoreApplication::translate("GameTemplates", "M&arble, a puzzle on a scrolling map")}};
}

Pack newGame(const QString& key) {
    Pack pack = orFail(readPackFile(u":/games/%1.brick"_s.arg(key))).pack;
    pack.text(PackText::Id) = QUuid::createUuid().toString(QUuid::Id128);
    if (key == u"blank") {
        pack.name = unnamedGame();
        for (const char* text : kBlankGameTexts)
            pack.scripts.first().content.source.replace(QLatin1String(text),
                                                        QCoreApplication::translate("GameTemplates", text));
    }
    return pack;
}

} // namespace brick::editor
