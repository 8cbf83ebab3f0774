#pragma once

#include "emulator/preferences.h"

#include <QStringList>

namespace brick::app {

/// The pack files that were used lately, and the pack to reopen at the next launch.
class RecentPacks {
public:
    explicit RecentPacks(emulator::Preferences& preferences) : preferences_(preferences) {}

    /// The latest comes first.
    QStringList files() const;
    /// A file or an example; empty for the built-in pack.
    QString last() const;

    /// `source` is as last() gives it.
    void use(const QString& source);
    /// From the list only.
    void remove(const QString& path);

private:
    emulator::Preferences& preferences_;
};

} // namespace brick::app
