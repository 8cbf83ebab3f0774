#include "editor/document/game_templates.h"

#include "pack/pack_reader.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QUuid>

namespace brick::editor {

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
        pack.scripts.first().content.source.replace(u"Hello!"_s,
                                                    QCoreApplication::translate("GameTemplates", "Hello!"));
    }
    return pack;
}

} // namespace brick::editor
