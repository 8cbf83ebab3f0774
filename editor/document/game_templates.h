#pragma once

#include "pack/pack.h"

namespace brick::editor {

/// The name of the blank game, until it is saved.
QString unnamedGame();

struct GameTemplate {
    /// Its file's name in examples/games.
    QString key;
    QString title;
};

QList<GameTemplate> gameTemplates();

/// A copy with an id of its own, so that it shares no saved data with other copies.
Pack newGame(const QString& key);

} // namespace brick::editor
