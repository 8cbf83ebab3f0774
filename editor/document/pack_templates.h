#pragma once

// The packs that come with the program. They are part of it, so no Save can replace one.

#include "pack/pack.h"

namespace brick::editor {

struct PackTemplate {
    QString key;
    QString title;
    /// A few words, and a sentence or two.
    QString summary;
    QString description;
    /// Offered as the new pack's name.
    QString usualName;
};

/// Snake, a campaign and a blank game, and then `extraKey` if that is another of gameTemplates().
QList<PackTemplate> packTemplates(const QString& extraKey = {});

/// A pack with that name and an id of its own, so that it shares no scores or saved data with another.
Pack newPack(const QString& key, const QString& name);

/// Their paths, which readPackFile() takes.
QStringList examples();
bool isExample(const QString& path);

} // namespace brick::editor
